"""Phrases for what a thing is, and what it looks and feels like."""

KINDS = """
animal: animal; creature; beast; critter; wildlife; fauna; animal kingdom
bird: bird; beak; have feathers; feathered; feathery; feather
bug: bug; insect; creepy crawly; minibeast
plant: plant; flora; vegetation; photosynthesise; photosynthesize
plant|vegetable|fruit: have leaves; have roots; have seeds; you grow; you plant
food: food; snack; meal; dish; grub; you chew; foodstuff
drink: drink; beverage; drinkable; you sip
fruit: fruit; fruity
vegetable: vegetable; veg; veggie
person: people; person; human; human being; folk; somebody; someone
person&famous: celebrity; historical figure; famous people from history
mythical being: mythical being; mythical creature; monster; magical creature; fantasy creature
  mythological creature; legendary creature; supernatural being; imaginary creature
place: place; location; somewhere; you visit; to visit; destination; you go to
  place you go; place to go; place you visit; place to visit
building: building; structure; architecture; have roof
vehicle: vehicle; transport; transportation; way to travel; get around; way to get around
  mode of transport; means of transport; you drive; you travel in; you travel on
tool: tool; utensil; equipment; implement
toy: toy; game; plaything; play with; toy box; toy shop; toy store
clothing: clothes; clothing; accessory; garment; outfit; fashion; wardrobe
musical instrument: musical instrument; instrument; make music; play music; musical; music
furniture: furniture; furnishing
machine: machine; gadget; appliance; device; mechanical; machinery; moving parts
machine|needs electricity: technology; tech
weapon: weapon; fight with; you fight with
body part: body part; part of body; anatomy; part of you; human body
event: event; occasion; activity; happen; experience
feeling: feeling; emotion; you feel; sensation; mood; state of mind
weather: weather; forecast; weather forecast
!cannot be touched&!alive&!person&!mythical being&!place: inanimate; inanimate object
"""

SHAPES = """
tiny: tiny; teeny; minuscule; smaller than coin; microscopic; smaller than thumb
fits in a pocket: fit pocket; pocket; pocket sized; smaller than hand; fit hand; fit palm
  fit mouth; smaller than phone; smaller than fist; smaller than apple
fits in a backpack: small; little; fit backpack; backpack; fit bag; fit rucksack; fit suitcase
  fit box; fit shoebox; fit drawer; hold in hand; handheld; portable; smaller than breadbox
  smaller than bread box; smaller than cat; smaller than dog; smaller than head; you hold
  hold in one hand; smaller than microwave; fit handbag
smaller than a car: smaller than car; fit car; fit through door
smaller than a car&!bigger than a person: smaller than you; smaller than me; smaller than person
  smaller than human; shorter than me; shorter than you
smaller than a car|bigger than a car&!bigger than a house: smaller than house; smaller than bus
  smaller than elephant; fit room
bigger than a person: big; large; bigger than person; bigger than you; bigger than me
  bigger than human; bigger than man; taller than me; taller than you; taller than person
  bigger than fridge
bigger than a person|heavy: bigger than breadbox; bigger than bread box; bigger than cat
  bigger than dog; bigger than head; bigger than microwave
bigger than a car: huge; enormous; giant; gigantic; massive; bigger than car; bigger than horse
bigger than a house: bigger than house; bigger than bus; bigger than elephant; vast; colossal
  bigger than room; taller than house; bigger than building
light: lightweight; you lift; you carry; pick up; easy to carry; easy to lift; you throw
  lift with one hand; carry in one hand; lighter than me; lighter than you; not weigh much
light|glows: light
heavy: heavy; hard to lift; hard to carry; weigh lot; weigh ton; heavier than me
  heavier than you; too heavy to lift; too heavy to carry; weigh more than me; hard to move
long or tall: long; tall; long or tall; skinny; long and thin; tall and thin
round: round; circular; circle; spherical; sphere; ball shaped; shaped like ball
flat: flat
flat|long or tall: thin
sharp: sharp; pointy; pointed; spiky; prickly; spike; point; cut; thorn; poke; stab; claw; fang
has legs: leg; walk; feet
has wheels: wheel; tyre; tire
has wings: wing
has a tail: tail
has a face: face; eye; mouth; nose; head; look at you; stare
has a handle: handle
opens and closes: open and close; open; open and shut; open or close; lid; door; hinge
has writing on it: writing; have words; words on; you read; to read; text; have numbers
container: container; hold things; put things in; store things; hollow; you fill; storage
"""

STUFF = """
metal: metal; metallic; steel; iron; rust; magnetic; metal detector; set off metal detector
wooden: wood; wooden; timber; splinter
wooden|paper: made from trees; made of trees
plastic: plastic; rubber
glass: glass
paper: paper; cardboard
fabric: fabric; cloth; wool; leather; cotton; textile; woolly
stone: stone; rock; brick; concrete; rocky
liquid: liquid; pour; spill; fluid; runny
red: red; scarlet; crimson; reddish
orange: orange
yellow: yellow; gold; golden
green: green
blue: blue
pink or purple: pink; purple; pink or purple; violet
brown: brown
black: black
white: white
grey: grey; gray; silver
colourful: colourful; colorful; multicoloured; multicolored; many colours; many colors
  bright colours; bright colors; brightly coloured; brightly colored; different colours
  different colors; lots of colours; lots of colors
shiny: shiny; sparkly; sparkle; glittery; glitter; gleam; reflect; reflective; glossy
shiny|glows: shine; bright
soft: soft; squishy; squeeze; squish; squashy; squidgy
soft&cute|furry&cute|soft&relaxing: cuddly; cuddle; hug; huggable; snuggle
hard: hard; solid; rigid; tough; hard to touch
furry: furry; fur; hairy; hair; fluffy; fuzzy
sticky: sticky; gooey; stick to
slippery: slippery; slimy; slip; slime
wet: wet; damp; moist; soggy; watery; drip
wet|liquid|in the sea|swims: water
!wet&!liquid: dry
fragile: fragile; break; breakable; delicate; easy to break; smash; shatter; break if dropped
  break when dropped; easily broken; crack
hot: hot; warm; heat; burn you; boiling; give off heat; hot to touch
cold: cold; chilly; freezing; frozen; icy; ice; cold to touch
loud: loud; noisy; noise; sound; racket; loud noise; hurt ears; you hear
!loud: quiet; silent
smelly: smelly; stink; stinky; smell bad; bad smell; reek; smell awful; smell terrible
  smell horrible; smell gross; smell funny; hold nose
smells nice: smell nice; smell good; smell great; fragrant; nice smell; smell lovely
  smell amazing; smell delicious; good smell
smelly|smells nice: smell; strong smell; odour; odor; scent
sweet: sweet; sugary; sugar; taste sweet; dessert; rot teeth; bad for teeth; candy; pudding
salty: salty; savoury; savory; taste salty
edible: edible; you eat; to eat; eaten; tasty; delicious; yummy; taste good; taste nice; menu
  you swallow; consume; you taste; eat or drink; you eat or drink; people eat; humans eat
  like to eat; safe to eat; good to eat; you like eating; you like to eat
!edible: inedible
"""
