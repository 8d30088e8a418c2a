"""What each robot looks like, in sprite order: the accessible names of the pictures."""

ROBOTS: tuple[str, ...] = (
    "a red robot juggling on one wheel",
    "a round orange robot with one eye",
    "a grumpy green robot with big fists",
    "a yellow triangle robot with a lightbulb",
    "a flying robot with a propeller",
    "a purple robot with six legs",
    "a teal robot with two heads",
    "a pink robot bouncing on a spring",
    "a brown robot dog with floppy ears",
    "a surprised silver robot popping out toast",
    "a blue robot bird with long legs",
    "a sleepy wind-up robot snail",
)
