"""Inventing a robot's name: short, silly, and all on a phone's first keyboard."""

from random import Random

from games.rules.thingamabots.shown import Shown

TITLES = (
    "Admiral", "Agent", "Auntie", "Baron", "Bossy", "Captain", "Coach", "Cousin", "Dizzy", "Earl",
    "Granny", "Lady", "Lord", "Mayor", "Mega", "Mister", "Nurse", "Pirate", "Prince", "Sheriff",
    "Sneaky", "Soggy", "Space", "Super", "Tiny", "Wizard", "Wobbly", "Zippy",
)  # fmt: skip
FIRST_NAMES = (
    "Agnes", "Alan", "Barry", "Betty", "Boris", "Brenda", "Carlos", "Colin", "Dennis", "Doris",
    "Edna", "Fatima", "Frank", "Gary", "Gladys", "Hank", "Ingrid", "Jeff", "Kenji", "Kevin",
    "Lola", "Mabel", "Norma", "Olga", "Pam", "Pedro", "Priya", "Rita", "Stanley", "Susan",
    "Trevor", "Vera", "Walter", "Wanda", "Yuki", "Zelda",
)  # fmt: skip
SURNAMES = (
    "Bagel", "Banjo", "Beans", "Bubbles", "Cabbage", "Cheddar", "Custard", "Donut", "Doodle",
    "Dumpling", "Elbow", "Fudge", "Gravy", "Gumdrop", "Jelly", "Kettle", "Llama", "Mango",
    "Meatball", "Mittens", "Nacho", "Nutmeg", "Onion", "Pancake", "Peanut", "Popcorn", "Potato",
    "Pudding", "Radish", "Slippers", "Sneeze", "Spoon", "Taco", "Tofu", "Trombone", "Turnip",
    "Walrus", "Wombat", "Yogurt", "Zipper",
)  # fmt: skip
NONSENSE = (
    "Bloop", "Bonkers", "Dingle Dangle", "Fizzbop", "Flim Flam", "Gizmo", "Hubbub", "Jibber Jabber",
    "Kerplunk", "Malarkey", "Moo Moo", "Not Steve", "Oodles", "Other Dave", "Pip Pop", "Shazam",
    "Skedaddle", "Snorkel", "Splat", "Squiggle", "Wiggles", "Yeehaw", "Zigzag", "Zoink",
)  # fmt: skip
LOOKS = (
    ("Juggles", "Wheelie", "Circus", "Ketchup", "Tomato", "Butterfingers"),
    ("Blinky", "Cyclops", "Pumpkin", "Goggle", "Marmalade", "Eyeball"),
    ("Grumbles", "Knuckles", "Broccoli", "Crabby", "Sulky", "Smash"),
    ("Eureka", "Cheese", "Pointy", "Sparky", "Lampy", "Pyramid"),
    ("Whirly", "Chopper", "Breezy", "Hover", "Twirls", "Whoosh"),
    ("Scuttle", "Grape", "Skitter", "Six Socks", "Beetle", "Tiptoes"),
    ("Twins", "Ditto", "Double", "Echo", "Minty", "Chit Chat"),
    ("Bouncy", "Pogo", "Bubblegum", "Sproing", "Hoppy", "Jumpy"),
    ("Woofles", "Barkley", "Kibble", "Rover", "Fetch", "Waggy"),
    ("Crumbs", "Toasty", "Butter", "Crusty", "Breakfast", "Popup"),
    ("Stilts", "Beaky", "Tweets", "Blueberry", "Knees", "Squawk"),
    ("Snoozy", "Speedy", "Shelly", "Yawns", "Slowpoke", "Naptime"),
)
"""What each robot brings to mind, in the order of `ROBOTS`."""

TRIES = 8


def invent(shown: Shown, chance: Random, refused: str | None = None) -> str:
    """A name that is new to this game and shares no word with a live one, if one comes soon."""
    live = {word for tag in shown.names for word in tag.name.title().split()}
    used = {tag.name for tag in shown.old_names}
    tries = 0
    while True:
        name, tries = _idea(LOOKS[shown.center[-1]], chance), tries + 1
        fresh = name not in used and live.isdisjoint(name.split())
        if name != refused and (fresh or tries >= TRIES):
            return name


def _idea(looks: tuple[str, ...], chance: Random) -> str:
    title, first = chance.choice(TITLES), chance.choice(FIRST_NAMES)
    look, surname = chance.choice(looks), chance.choice(SURNAMES)
    alliterative = chance.choice([word for word in SURNAMES if word[0] == first[0]] or SURNAMES)
    appeals = {
        look: 2,
        f"{title} {look}": 2,
        f"{first} {look}": 1,
        f"{title} {surname}": 2,
        f"{title} {first}": 1,
        f"{first} {alliterative}": 2,
        first: 1,
        chance.choice(NONSENSE): 1,
    }
    [name] = chance.choices(list(appeals), list(appeals.values()))
    return name
