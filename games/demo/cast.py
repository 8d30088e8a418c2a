"""The sample players, and everything that they write."""

from games.rules.basics import Level

PLAYERS = {
    **dict.fromkeys(["Grandma Bea", "Priya", "Kofi", "Little Mei"], Level.SHARP),
    **dict.fromkeys(["Anders", "Dolores", "Inês", "Noor", "Yuki"], Level.NORMAL),
    **dict.fromkeys(["Uncle Walt", "Fergus", "Lola", "Rosa Next Door"], Level.EASY),
}
FACES = dict(zip(PLAYERS, "🦉🐯😎🦄🐧🌵🐙🦊🐼🤠🦖🐸🐝", strict=True))
SUNDAYS, OFFICE = "Sunday at Bea's (sample)", "Third Floor Lunch Break (sample)"
CLUBS = {
    SUNDAYS: (
        *("Grandma Bea", "Kofi", "Little Mei", "Uncle Walt"),
        *("Rosa Next Door", "Lola", "Priya", "Inês"),
    ),
    OFFICE: ("Dolores", "Anders", "Noor", "Yuki", "Fergus", "Priya"),
}
"""Who comes to each."""
HOSTS = (("Grandma Bea", SUNDAYS), ("Kofi", SUNDAYS), ("Dolores", OFFICE))
"""In turn. A club's first host makes it."""
HOUSE_CARDS = {
    SUNDAYS: (("Walt's Chair", "🪑"), ("The Tin That Isn't Biscuits", "🧵"), ("Seconds", "🥧")),
    OFFICE: (("Somebody's Mug", "☕"), ("The Printer's Mood", "🖨️"), ("Reply All", "📧")),
}

NICKNAMES = (
    *("Sir Draws-a-Lot", "The Human Draw Pile", "Count von Pass", "Duchess of Almost"),
    *("Technically a Soup", "Keeper of the Cards", "Two Hands Full", "Lord Overruled"),
    *("The Slow Cooker", "Still Thinking", "Minister of Maybe", "Wet Sandwich"),
    *("Fan of Cards", "Last Bus Home", "Objection Biscuit", "The Collector"),
    *("Gravy Without a Boat", "Hear Me Out", "Nine Cards Nigel", "Participation Trophy"),
    *("Baroness Backfire", "It Sort of Fits", "The Long Goodbye", "Plan Q"),
)

WINNERS_CARDS = (
    *(("The Other Sock", "🧦"), ("A Suspicious Goose", "🦆"), ("Cold Toast", "🍞")),
    *(("Dad's Shortcut", "🗺️"), ("Haunted Accordion", "🪗"), ("The Last Dumpling", "🥟")),
    *(("Emergency Cheese", "🧀"), ("A Very Small Horse", "🐴"), ("Wet Trampoline", "💦")),
    *(("The Good Scissors", "✂️"), ("Retired Pirate", "🦜"), ("Monday", "📅")),
    *(("Inflatable Castle", "🏰"), ("A Snail in a Hurry", "🐌"), ("Mystery Leftovers", "🥡")),
    *(("The Neighbor's Tuba", "🎺"), ("Glitter, Forever", "✨"), ("Half a Canoe", "🛶")),
    *(("An Overdue Library Book", "📕"), ("Disco Potato", "🥔"), ("One Loud Cricket", "🦗")),
    *(("Grandma's Secret Drawer", "🗝️"), ("A Polite Volcano", "🌋"), ("Soup on a Plate", "🍽️")),
    *(("The Wobbly Table Leg", "🪑"), ("Pocket Pancake", "🥞"), ("A Moth with a Plan", "🦋")),
)

SHARED_DECK = "Back of the Fridge (sample)"
WAITING_DECK = "Camping Gone Wrong (sample)"
DECKS = {
    SHARED_DECK: (
        *(("Bendy Carrot", "🥕"), ("Half a Lemon", "🍋"), ("Ancient Mustard", "🌭")),
        *(("One Olive", "🫒"), ("Furry Strawberry", "🍓"), ("Unlabeled Jar", "🫙")),
        *(("Birthday Cake Corner", "🍰"), ("Brave Yogurt", "🥛"), ("Sprouting Onion", "🧅")),
        *(("Last Week's Rice", "🍚"), ("Frozen Lettuce", "🥬"), ("Egg of Unknown Age", "🥚")),
    ),
    WAITING_DECK: (
        *(("Leaky Tent", "⛺"), ("Damp Matches", "🔥"), ("Curious Bear", "🐻")),
        *(("Upside-Down Map", "🗺️"), ("Mosquito Choir", "🦟"), ("Burnt Marshmallow", "🍡")),
        *(("Burnt Marshmallows", ""), ("Dead Flashlight", "🔦")),
    ),
}
REPORTED_CARD = "Brave Yogurt"
CARD_COMPLAINT = "That was my yogurt, and I was saving it."
NICKNAME_COMPLAINT = "It is accurate, but it is not kind."
