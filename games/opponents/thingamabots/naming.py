"""What the computer types: a robot's new name, or its try at an old one."""

from random import Random

from games.rules.thingamabots.view import Shown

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
TYPO = 0.15
KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
NEXT_KEYS = {
    key: row[max(0, n - 1) : n] + row[n + 1 : n + 2]
    for row in KEY_ROWS
    for n, key in enumerate(row)
}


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


def typed_in_haste(name: str, chance: Random) -> str:
    """Now and then with one typo, which the name check nearly always forgives."""
    places = [n for n, letter in enumerate(name) if n and letter in NEXT_KEYS]
    if not places or chance.random() >= TYPO:
        return name
    n = chance.choice(places)
    before, letter, after = name[:n], name[n], name[n + 1 :]
    neighbor = chance.choice(NEXT_KEYS[letter])
    swapped = after[:1] + letter + after[1:]
    return before + chance.choice([after, neighbor + after, letter * 2 + after, swapped])


def misremembered(name: str, shown: Shown, chance: Random) -> str:
    """Another robot's name, half of this one's, or nothing at all."""
    recent = (shown.old_names + shown.names)[-6:]
    others = [tag.name for tag in recent if tag.name != name]
    slips = ["", _half_of(name, chance), _half_of(name, chance)]
    if others:
        slips += chance.choices(others, k=2)
    return chance.choice(slips)


def _half_of(name: str, chance: Random) -> str:
    first, _, rest = name.partition(" ")
    if rest:
        return chance.choice([first, rest, f"{first} {chance.choice(SURNAMES)}"])
    # Only whole words are put together: a cut or spliced one could spell anything.
    alike = [word for word in SURNAMES if word[0] == name[:1].upper() and word != name]
    return chance.choice(alike or SURNAMES)
