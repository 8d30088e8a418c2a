"""What the lobby offers for Thing Thing."""

from games.rules.basics import Option

SAID_ALOUD = "said_aloud"

OFFERED = (
    Option(
        SAID_ALOUD,
        "Said aloud",
        "For one room: say your category, and nobody has to type. "
        "Not with computer players, who can’t hear.",
    ),
)
