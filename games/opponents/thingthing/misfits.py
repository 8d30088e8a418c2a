"""When a missing tag is a clear no. Tags are incomplete, so mostly it is only a doubt."""

from games.opponents.thingthing.lists import listed

# Events, feelings, people and places can be argued into most things.
FIGURATIVE = "cannot be touched; event; feeling; mythical being; person; place"
GOODS = "object; machine; tool; toy; furniture; vehicle; weapon; clothing; musical instrument"
MATERIAL = f"{GOODS}; building; place"
PAINTED = f"colourful; {FIGURATIVE}; {GOODS}; plant; vegetable; bug; bird; sweet; drink; body part"
INDOORS = "in the home; fits in a backpack; cannot be touched; person; furniture; machine"
BODY = "animal; person; mythical being; toy; has a face"

EXCUSES = listed(f"""
animal: person; mythical being; has a face; has a tail
bird: has wings
bug: tiny
plant: fruit; vegetable; in a forest; in a garden
food: edible; animal; plant; sweet
drink: liquid; melts; fruit
fruit: vegetable; plant
vegetable: fruit; plant
person: mythical being; has a face; body part
mythical being: imaginary; in fairy tales; mysterious
place: building; bigger than a person; event; furniture; container
building: place; bigger than a person; container
vehicle: can be ridden; has wheels
tool: {GOODS}
toy: children love it; {GOODS}
clothing: wearable; fabric
musical instrument: loud; {GOODS}
furniture: {GOODS}
machine: {GOODS}; needs electricity; metal
weapon: dangerous; hard; sharp; painful; {GOODS}
body part: happens to everyone
event: cannot be touched; weather; place; over quickly; happens to everyone; exciting
feeling: cannot be touched; event
weather: in the sky; in winter
tiny: fits in a backpack; cannot be touched
fits in a pocket: fits in a backpack; cannot be touched
fits in a backpack: smaller than a car; cannot be touched
smaller than a car: cannot be touched; bigger than a person
bigger than a person: heavy; cannot be touched; long or tall
bigger than a car: bigger than a person; cannot be touched
bigger than a house: bigger than a car; cannot be touched
light: smaller than a car; cannot be touched; floats
heavy: bigger than a person; cannot be touched; hard; has legs; container
metal: {MATERIAL}
wooden: {MATERIAL}; plant
plastic: {MATERIAL}
glass: {MATERIAL}; drink
paper: {MATERIAL}; has writing on it
fabric: {MATERIAL}; furry; person
stone: {MATERIAL}; fruit
liquid: wet; melts; container; weather
red: {PAINTED}; orange; pink or purple; brown
orange: {PAINTED}; red; yellow; brown
yellow: {PAINTED}; orange; brown
green: {PAINTED}; fruit
blue: {PAINTED}; in the sea
pink or purple: {PAINTED}; red
brown: {PAINTED}; animal; food
black: {PAINTED}; animal
white: {PAINTED}; animal; food
grey: {PAINTED}; animal
soft: cannot be touched; alive; food; furry; fabric; light; furniture; liquid
hard: {FIGURATIVE}; {GOODS}; heavy; sharp; food
furry: {BODY}; soft; fabric; body part; fruit; plant
hot: {FIGURATIVE}; burns; glows; edible; machine; vehicle; metal; in summer; furry; fabric; wet
cold: {FIGURATIVE}; wet; edible; metal; stone; glass; in winter; slippery; animal
sweet: edible; cute; smells nice; makes you happy
salty: edible; in the sea; at the beach; person
edible: animal; plant; food; drink
in a kitchen: {INDOORS}
in a bathroom: {INDOORS}
in a bedroom: {INDOORS}
in the sea: wet; swims; floats; at the beach; place; in fairy tales; plastic; vehicle
in the sky: flies; in space; weather; floats; bigger than a house; has wings
in space: in the sky; flies; modern; mysterious; cannot be touched; machine
alive: animal; plant; person; mythical being; fruit; vegetable; body part; place
man-made: {FIGURATIVE}; {GOODS}; imaginary; edible; on a farm
natural: {FIGURATIVE}; edible; wooden; stone; alive; body part
imaginary: {FIGURATIVE}; in fairy tales; mysterious
cannot be touched: imaginary; dangerous; in the sky; in space; event; famous; hot; in a museum
invisible: cannot be touched; imaginary; tiny; mysterious; glass; body part
flies: has wings; in the sky; in space; {FIGURATIVE}; sporty; in fairy tales
swims: {BODY}; in the sea; floats
has legs: {BODY}; furniture; long or tall; heavy
has wheels: vehicle; machine; toy; furniture; container; spins; can be ridden; event; place
has wings: flies; bird; bug; building; mythical being
has a tail: animal; mythical being; flies; toy
has a face: {BODY}; machine; place; object; body part; vegetable
has a handle: {MATERIAL}; container
needs electricity: machine; vehicle; building; place; event; glows; modern; tool; toy; body part
wearable: clothing; fabric; fits in a backpack; body part; cannot be touched
can be ridden: vehicle; animal; has wheels; heavy; in fairy tales; cannot be touched
""")
"""For each matter of fact, the tags that make it arguable. The other tags are matters of taste."""
