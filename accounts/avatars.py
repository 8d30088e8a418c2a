"""The faces that a player can wear in place of their initial."""

FACES = {
    "🦊": "Fox",
    "🐸": "Frog",
    "🐙": "Octopus",
    "🦉": "Owl",
    "🐼": "Panda",
    "🐯": "Tiger",
    "🐷": "Pig",
    "🐵": "Monkey",
    "🐱": "Cat",
    "🐶": "Dog",
    "🐧": "Penguin",
    "🐝": "Bee",
    "🦈": "Shark",
    "🦖": "Dinosaur",
    "🦄": "Unicorn",
    "👻": "Ghost",
    "👽": "Alien",
    "🤠": "Cowboy",
    "😎": "Sunglasses",
    "🤓": "Bookworm",
    "🥑": "Avocado",
    "🍕": "Pizza",
    "🌵": "Cactus",
}
"""Each with its name for a screen reader. None is a robot, or too new for iOS 15.4."""
