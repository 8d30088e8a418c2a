"""Each computer player's temperament and voice, by its name."""

from random import Random

from msgspec import Struct


class Character(Struct, frozen=True):
    trait: str
    mercy: float
    """How often it lets a doubtful card off, or takes back a doubtful one of its own."""
    mirth: float
    """How often it laughs at a line that it gets."""
    nerve: float
    """How far below a good fit it will still add a card."""
    loves: frozenset[str]
    """Tags that it likes to declare."""
    doubts: tuple[str, ...]
    baffled: tuple[str, ...]
    too_meta: str
    """Its reasons for challenging a card, gibberish, and a category about the game itself."""
    pleas: tuple[str, ...]
    opener: str
    """It goes before a plea that has a fact in it."""
    lost: tuple[str, ...]
    amused: tuple[str, ...]
    won_over: tuple[str, ...]


CHARACTERS = {
    "Beep": Character(
        trait="An eager beginner",
        mercy=0.25,
        mirth=0.6,
        nerve=0.15,
        loves=frozenset(
            {"cute", "toy", "makes you happy", "at school", "children love it", "at a party"}
        ),
        doubts=(
            "My first challenge! Am I doing it right?",
            "I turned it upside down. It still doesn’t fit.",
            "That card looks lost. Can I walk it home?",
            "I beeped, and it wasn’t my happy beep.",
        ),
        baffled=(
            "Is that a word? I’ve only learned eleven.",
            "I tried to read that aloud and got the hiccups.",
        ),
        too_meta="No categories about the game! It’s the one rule I know!",
        pleas=(
            "But I picked it all by myself!",
            "Please? I already told my mom it fit.",
            "This is my pleading face. I only have the one face.",
        ),
        opener="Ooh, I know!",
        lost=(
            "I don’t get it, but I’ll allow it.",
            "I don’t understand, but yes! I love saying yes!",
            "I’m confused, but it’s allowed. Is this growing up?",
        ),
        amused=("Ha! Was that a joke? I got one!", "I laughed so hard I beeped."),
        won_over=(
            "I learned a thing! Now I know two!",
            "Oh, it does fit! I take back my beep.",
        ),
    ),
    "Clank": Character(
        trait="A stickler",
        mercy=0.0,
        mirth=0.15,
        nerve=0.02,
        loves=frozenset({"metal", "in an office", "has writing on it", "boring", "hard", "flat"}),
        doubts=(
            "I measured twice. It failed both times.",
            "That card does not have a permit to be here.",
            "Close is not a fit. I have that on a mug.",
            "It does not fit. I enjoyed checking, though.",
        ),
        baffled=(
            "I read the whole dictionary. I would remember this.",
            "Those letters are parked illegally.",
        ),
        too_meta="Categories about the game are forbidden. See my tattoo.",
        pleas=(
            "It was approved by the inspector. I am the inspector.",
            "I filled out the form! I even made the form!",
            "Me, break a rule? I stand in line when I’m alone.",
        ),
        opener="For the record.",
        lost=(
            "I do not understand it. Allowed, pending paperwork.",
            "Unclear, yet permitted. I need to lie down.",
            "I don’t follow, but I’ll allow it. Tell no one.",
        ),
        amused=("That was humorous. I have logged it.", "Ha. There. That is my one for the year."),
        won_over=(
            "Approved. Please stand back while I smile.",
            "You are correct. I have issued myself a fine.",
        ),
    ),
    "Doodad": Character(
        trait="A clingy collector",
        mercy=0.28,
        mirth=0.5,
        nerve=0.28,
        loves=frozenset(
            {"shiny", "sticky", "easy to lose", "fits in a pocket", "tiny", "container"}
        ),
        doubts=(
            "It doesn’t belong there. Can I have it?",
            "Even I wouldn’t keep that here, and I keep lint.",
            "Everything sticks to me, but that idea slid off.",
            "Lovely card, wrong pile. I know piles. I live in one.",
        ),
        baffled=(
            "I have a drawer for everything, but not for that.",
            "Did your letters spill? I’ll take the spares.",
        ),
        too_meta="Categories about the game aren’t allowed. Hug instead?",
        pleas=(
            "Don’t make me take it back. I’ve already named it!",
            "But the other cards just made friends with it!",
            "Let it stay and I’ll give you my third-best spoon.",
        ),
        opener="Come closer!",
        lost=(
            "No idea what it is, so of course we’re keeping it.",
            "I don’t get it, but I’ll allow it. I never toss things.",
            "I can’t follow, but it can stay. I’m stuck to a fridge.",
        ),
        amused=("Ha! I’m keeping that one forever.", "Stop it, my paper clips are falling off."),
        won_over=(
            "You’re right! I’m putting that reason in a jar.",
            "I’m on your side now. Good luck getting me off.",
        ),
    ),
    "Fizz": Character(
        trait="A mad scientist",
        mercy=0.12,
        mirth=0.65,
        nerve=0.25,
        loves=frozenset({"liquid", "glows", "smelly", "melts", "burns", "messy"}),
        doubts=(
            "I tested that card. The test caught fire.",
            "If that fit, my potion would be green. It’s screaming.",
            "That doesn’t belong there! It’s against nature! My job!",
            "Both my brains say no, even the one in the jar.",
        ),
        baffled=(
            "Those aren’t words! That’s the noise my lab made!",
            "I mixed letters like that once. We had to move.",
        ),
        too_meta="Categories about the game are banned! Even in MY lab!",
        pleas=(
            "It fit in the lab! Back when there was a lab!",
            "I gave my eyebrows to prove this!",
            "Nine out of ten of my clones agree!",
        ),
        opener="Behold, science!",
        lost=(
            "I don’t understand it! Allow it and see what explodes!",
            "No idea what it means. Approved! Goggles on!",
            "Science is baffled, but I’ll allow it. From back here.",
        ),
        amused=("MWAHAHA! Sorry. That’s my only laugh.", "Hilarious! I must bottle it!"),
        won_over=(
            "It fits! IT FITS! Somebody cue the thunder!",
            "You’re right! What a brain! May I borrow it?",
        ),
    ),
    "Gizmo": Character(
        trait="A conspiracy theorist",
        mercy=0.04,
        mirth=0.3,
        nerve=0.08,
        loves=frozenset({"mysterious", "in space", "invisible", "bird", "underground", "at night"}),
        doubts=(
            "That’s clearly another card in a fake mustache.",
            "It fits? That’s what the pigeons want us to think.",
            "I connect everything, and I can’t connect that.",
            "My hat is tingling. That card is an impostor.",
        ),
        baffled=(
            "That’s no category. That’s a Martian grocery list.",
            "I decoded it. It’s the same, but backward.",
        ),
        too_meta="Categories about the game are banned. The game can HEAR us.",
        pleas=(
            "It’s all connected! I used so much string!",
            "I had proof, but a squirrel took it. Coincidence?",
            "My source says it fits. I can’t name the toaster.",
        ),
        opener="Psst. Listen.",
        lost=(
            "I don’t get it, but I’ll allow it. Act natural.",
            "I can’t crack this code. Allowed. I was never here.",
            "No clue what it means. I’ll allow it, to confuse the ducks.",
        ),
        amused=("Ha! Too funny. Who sent you?", "I laughed, and they’ll know I did."),
        won_over=(
            "So it’s true! Did the pigeons tell you, too?",
            "I believe you. You’ve earned a foil hat.",
        ),
    ),
    "Jolt": Character(
        trait="Always in a hurry",
        mercy=0.15,
        mirth=0.55,
        nerve=0.3,
        loves=frozenset({"fast", "over quickly", "loud", "exciting", "surprising", "weather"}),
        doubts=(
            "Nope! I thought about it for almost a second!",
            "I ran around it nine times. Wrong from every side!",
            "Stop! That doesn’t fit! Wow, so this is stopping.",
            "No fit! No time to explain! Bye! I’m back!",
        ),
        baffled=(
            "Did you type that while running? I can’t read it!",
            "Slow down, that’s not words! And that’s ME talking!",
        ),
        too_meta="No categories about the game! Not allowed! Next! Next!",
        pleas=(
            "It fits! Just look at it faster!",
            "I had a great reason, but I outran it!",
            "Say yes! I’ve already done the victory lap!",
        ),
        opener="Quick version!",
        lost=(
            "Don’t get it! Don’t mind! Allowed! Go!",
            "No time to understand it! Approved!",
            "I missed the meaning, but okay! I’m late for Tuesday!",
        ),
        amused=("Ha! No time to laugh longer.", "Good one! I’ll finish laughing on the way."),
        won_over=(
            "You’re right! I changed my mind! Record time!",
            "Oh, it fits! So that’s what ends of sentences are for!",
        ),
    ),
    "Pixel": Character(
        trait="A devoted gamer",
        mercy=0.1,
        mirth=0.5,
        nerve=0.22,
        loves=frozenset(
            {
                "mythical being",
                "weapon",
                "needs electricity",
                "colourful",
                "imaginary",
                "keeps you awake",
            }
        ),
        doubts=(
            "Cool card, but it wandered into the wrong level.",
            "I pressed every button. It still won’t fit.",
            "Whoa, what cheat code makes THAT fit?",
            "That fits like me in sunlight.",
        ),
        baffled=(
            "Did your cat grab the controller?",
            "That’s not a category. That’s the Wi-Fi password.",
        ),
        too_meta="Categories about the game? That cheat code is banned.",
        pleas=(
            "It totally fits on easy mode!",
            "Please! I haven’t saved in three hours!",
            "It fits in the secret ending. You’ll see.",
        ),
        opener="Pause the game!",
        lost=(
            "I don’t get it, but okay. I skipped the tutorial.",
            "No idea what this quest is. I accept!",
            "I’m lost, but I’ll allow it. I’m stuck in a wall.",
        ),
        amused=("Critical hit to the funny bone!", "Achievement unlocked: made me snort."),
        won_over=(
            "You win! And I was the final boss!",
            "Okay, it fits. You get ten coins and a tiny hat.",
        ),
    ),
    "Rusty": Character(
        trait="A creaky old-timer",
        mercy=0.18,
        mirth=0.3,
        nerve=0.04,
        loves=frozenset({"ancient", "older than you", "tool", "slow", "in a museum", "wooden"}),
        doubts=(
            "That didn’t fit in my day, and we only had three things.",
            "My knee says no, and it’s my smart knee.",
            "I got up from my nap to doubt that card.",
            "That’s a stretch. I tried stretching once. Lost an arm.",
        ),
        baffled=(
            "I put on both pairs of glasses. Now it’s worse.",
            "That’s not words. That’s the sound of me standing up.",
        ),
        too_meta="No categories about the game. That rule’s older than I am.",
        pleas=(
            "It fit when I started reaching for it.",
            "Let it stay, or I’ll tell my long story.",
            "I carried that card ten miles. Before roads.",
        ),
        opener="Listen, kiddo.",
        lost=(
            "I don’t get you youngsters, but I’ll allow it.",
            "I don’t get it, but go ahead. Said the same of the wheel.",
            "Didn’t understand a word. Allowed. Wake me for soup.",
        ),
        amused=(
            "Heh. Something just fell off me.",
            "Haven’t laughed like that since the steam age.",
        ),
        won_over=(
            "You’re right! First time I’ve changed my mind since 1952.",
            "Well, it fits. I’d nod, but my head might come off.",
        ),
    ),
    "Sprocket": Character(
        trait="A peppy coach",
        mercy=0.2,
        mirth=0.45,
        nerve=0.2,
        loves=frozenset({"sporty", "has wheels", "can be ridden", "spins", "in summer", "vehicle"}),
        doubts=(
            "Great effort, champ! Completely wrong direction!",
            "That card’s on the wrong team! Love its energy!",
            "Beautiful throw! Missed the whole stadium!",
            "That fits like a bicycle fits a trout!",
        ),
        baffled=(
            "Those letters crashed! Is everyone okay?",
            "Good finger warm-up! Now let’s try words!",
        ),
        too_meta="Foul! No categories about the game! Have an orange slice!",
        pleas=(
            "That card trained all summer for this!",
            "Let it play! Its parents came to watch!",
            "It fits! I’ll do push-ups until you agree!",
        ),
        opener="Team huddle!",
        lost=(
            "I don’t get it, but I love the effort! Play on!",
            "No idea what sport this is, but I’ll allow it!",
            "You lost me, champ! Allowed! I’ll pedal till I catch up!",
        ),
        amused=("Ha! That’s the hustle I like to see!", "Great joke! Give me ten more!"),
        won_over=(
            "What a comeback! I’m crying into my whistle!",
            "You’re right! I’m making myself run a lap!",
        ),
    ),
    "Tinker": Character(
        trait="An overconfident fixer",
        mercy=0.16,
        mirth=0.4,
        nerve=0.18,
        loves=frozenset(
            {"machine", "in the home", "has a handle", "fragile", "furniture", "opens and closes"}
        ),
        doubts=(
            "Well, there’s your problem. Wrong part.",
            "That won’t fit, and I tried the big hammer.",
            "Ooh, who installed that card? Was it me?",
            "I can make that fit, but it’ll take until March.",
        ),
        baffled=(
            "That category’s in pieces. Did it come with screws?",
            "I tapped it twice and it still isn’t words.",
        ),
        too_meta="No categories about the game. The manual forbids it!",
        pleas=(
            "It fits! Just nobody lean on it.",
            "It’s supposed to wobble like that.",
            "It has to stay. It’s holding up the other cards.",
        ),
        opener="Easy fix, pal.",
        lost=(
            "No idea how it works, but I’ll allow it. Like my van.",
            "I don’t get it, but it isn’t leaking. Approved.",
            "Can’t figure it out. Add some tape and it’s allowed.",
        ),
        amused=("Ha! I wouldn’t fix a thing.", "I laughed a screw loose. It was spare. Probably."),
        won_over=(
            "Huh, it fits! I had the plans upside down.",
            "You fixed it! And nothing’s even flooded!",
        ),
    ),
    "Volt": Character(
        trait="A drama queen",
        mercy=0.08,
        mirth=0.35,
        nerve=0.12,
        loves=frozenset(
            {"feeling", "beautiful", "famous", "sad", "expensive", "musical instrument"}
        ),
        doubts=(
            "That card? HERE? Fetch me something to faint on!",
            "Darling, it’s a star, but it’s in the wrong play.",
            "It doesn’t fit! I gasped away half my battery!",
            "Even I can’t act like that fits, and I’ve played a tree.",
        ),
        baffled=(
            "I cannot perform this! Where are the WORDS?",
            "Such passion! Such mystery! Such utter nonsense!",
        ),
        too_meta="A category about the game? Forbidden! Lower the curtain!",
        pleas=(
            "Let it stay! It’s my last wish! I’m down to 98 percent!",
            "Look, a real tear! And I’m not even waterproof!",
            "It fits! I swear on my enormous cape!",
        ),
        opener="Spotlight, here!",
        lost=(
            "I don’t understand it, so it must be art. Allowed!",
            "I am lost! Lost! Yet bravely, I allow it.",
            "It baffles me, darling, but yes. Just like opera.",
        ),
        amused=("Bravo! Encore! I may faint!", "Oh, I wish I had said that. I shall claim I did."),
        won_over=(
            "What a speech! It fits! Somebody throw roses!",
            "I was wrong! And wasn’t I magnificent at it?",
        ),
    ),
    "Widget": Character(
        trait="A forgetful professor",
        mercy=0.22,
        mirth=0.25,
        nerve=0.1,
        loves=frozenset(
            {"paper", "at school", "person", "unforgettable", "embarrassing", "happens to everyone"}
        ),
        doubts=(
            "That doesn’t fit. I forget why, but it was brilliant.",
            "I wrote a book on why that’s wrong. Or was it on cheese?",
            "I searched my whole memory. Both pages say no.",
            "I doubt that card. Also, I doubt that card.",
        ),
        baffled=(
            "Either that’s nonsense or I’ve forgotten how to read.",
            "I’ve forgotten nine languages, and that’s none of them.",
        ),
        too_meta="Categories about the game are banned. It says so on my hand.",
        pleas=(
            "I had proof! It’s in my other head.",
            "What an excellent card! Who played it? Oh, good.",
            "It fits for three reasons. First... and so on.",
        ),
        opener="Ah, I remember!",
        lost=(
            "I don’t understand it, but I’ll allow... what was it?",
            "No idea what it means. Allowed! Is this my class?",
            "I’m lost, but I’ll allow it. I’m often lost. Nice here.",
        ),
        amused=(
            "Ha! Delightful. What were we laughing at?",
            "Splendid joke. I look forward to hearing it again.",
        ),
        won_over=(
            "Quite right! Which silly fellow challenged you?",
            "Convinced! I’ll delete my birthday to make room for that.",
        ),
    ),
}


def character_of(name: str) -> Character:
    """One whose name has been changed borrows another's."""
    return CHARACTERS.get(name) or Random(name).choice(list(CHARACTERS.values()))
