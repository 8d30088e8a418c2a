"""Phrases for what people think of a thing, and those that the tags only come near."""

OPINIONS = """
dangerous: dangerous; risky; unsafe; hazardous; hazard; harmful; danger; injure; threatening
  warning label; need warning label; put you in hospital; send you to hospital; bad for you
!dangerous&!can kill you: safe; harmless
can kill you: kill; deadly; lethal; fatal; killer; kill people; kill someone; way to die
painful: painful; pain; ouch; sore; ow; say ouch
painful|dangerous: hurt; harm; hurt someone; hurt people
scary: scary; frightening; terrifying; creepy; spooky; scare; afraid; fear; phobia; frighten
  nightmare; scream; terrify; horrifying; people afraid; people fear; people scared
  scare children; scare kids; kids scared; kids afraid; children afraid; scare people
cute: cute; adorable; aww; aw; awww; lovable
funny: funny; laugh; hilarious; silly; amusing; giggle; joke; comedy; goofy; ridiculous
  make people laugh; make kids laugh
annoying: annoying; irritating; annoy; nuisance; on nerves; drive you crazy; drive you mad
  frustrating; pet peeve; angry; infuriating; complain; drive me crazy; drive me mad; grumpy
disgusting: disgusting; gross; yuck; yucky; icky; revolting; nasty; ew; eww; gag; vile
  make you sick; gross you out
beautiful: beautiful; pretty; gorgeous; lovely; stunning; look nice; nice to look at; scenic
  attractive; photogenic; take photo; take picture; photograph; postcard; elegant; look good
relaxing: relaxing; relax; calm; soothing; peaceful; comforting; cosy; cozy; comfy; comfortable
  calm you down; help you sleep; help you relax
exciting: exciting; thrilling; adventure; adventurous; adrenaline; excited; heart race; thrill
exciting|makes you happy|children love it: fun; entertaining; enjoyable; entertainment
sad: sad; cry; depressing; tragic; tears; upsetting; unhappy; miserable; heartbreaking
embarrassing: embarrassing; awkward; cringe; blush; humiliating; embarrass; cringey; ashamed
makes you happy: happy; joy; smile; cheer you up; cheer me up; cheerful; happiness; you love
  you like; you enjoy; people love; everyone loves; everyone likes; feel good; nice; pleasant
  look forward to; make people happy; spark joy; people like
mysterious: mysterious; mystery; magic; magical; strange; weird; puzzling; unexplained
  supernatural; hard to explain; confusing; hard to understand; not understand; not explain
stressful: stressful; stress; anxious; anxiety; nervous; worry; panic; nerve wracking; dread
  stress you out; stress me out; tense; sweat
boring: boring; dull; tedious; bore; yawn; mundane; put you to sleep; send you to sleep
bad birthday present: bad present; bad gift; bad birthday present; bad birthday gift
  terrible present; terrible gift; worst gift; worst present; terrible birthday present
  terrible birthday gift; not want for birthday; not want for christmas; not want as gift
  not want as present; awful gift; awful present; bad christmas present; worst birthday present
good present: present; gift; good present; good gift; great gift; great present; nice gift
  birthday present; birthday gift; christmas present; want for birthday; want for christmas
  give as gift; give as present; wish list; good birthday present; good birthday gift
would ruin a picnic: ruin picnic; spoil picnic; not want at picnic; ruin barbecue
hard to gift-wrap: hard to wrap; hard to gift wrap; difficult to wrap; impossible to wrap
!hard to gift-wrap: wrap; gift wrap; easy to wrap; wrap up
bad to find in your bed: bad to find in bed; not want bed; hate bed; not want wake up next to
  not want wake up to; not want sleeping bag; not want sleep with; not want share bed
keeps you awake: keep you awake; keep you up; keep me awake; keep me up; wake you up; wake me up
  keep you up at night; keep me up at night; keep you awake at night; keep me awake at night
  stop you sleeping; ruin sleep; insomnia; wake up; awake
handy on a desert island: desert island; deserted island; survival; survive; castaway; stranded
  useful desert island; handy desert island; want desert island; help you survive; apocalypse
children love it: children love; kids love; kids like; children like; for kids; for children
  childhood; toddlers love; kids want; kids enjoy; child loves; toddlers like; little kids love
unforgettable: unforgettable; memorable; not forget; remember; once in lifetime; bucket list
  amazing; awesome; impressive; remember forever; awe inspiring; breathtaking; wow
surprising: surprising; surprise; sudden; unexpected; make you jump; shocking; startle
  sneak up on you; catch you off guard; make me jump
best avoided: avoid; best avoided; stay away from; steer clear; run away from; run from; bad
  unpleasant; you hate; people hate; everyone hates; nobody wants; nobody likes; horrible
  awful; terrible; ruin day; keep away from; no one wants; no one likes; you dislike
"""

ROUGH = """
animal&!in the home|animal&!on a farm&dangerous: zoo; safari; aquarium
animal&in the home|animal&cute: pet; pet shop; pet store
animal&furry&!bird: mammal
animal&in the sea: fish
animal&dangerous: predator; hunt; carnivore; eat meat; eat you; eat people; chase you; teeth
bird|bug: lay eggs; hatch; nest
animal|person: eat; drink water; run; jump; bones; skin; ears; have babies
person|mythical being: talk; speak; character; costume; dress up as; hat; arms; hands; villain
person&!famous: job; profession; career; occupation
plant: flower; tree; bloom; need sunlight; need water
fruit: grow on trees; peel; smoothie; juicy; juice; sour
fruit|vegetable: healthy; salad; good for you
edible&in a kitchen: fridge; refrigerator; breakfast; lunch; dinner; cook; ingredient; recipe
  sandwich; on pizza; pizza topping; oven; bake; fry; freezer; lunchbox; go off; rot; expire
edible: restaurant; picnic; cafe; hungry; buffet; in mouth; lick
edible&hot: spicy
edible|cheap&in the home: supermarket; grocery store; groceries; shopping list
cheap|good present: buy; shop; store; sell; amazon; online; ebay; mall
scary&at night|scary&imaginary: halloween; horror; horror movie; horror film; haunted; evil
in winter|good present: christmas; xmas; santa
at a party: wedding; carnival; festival; fair; funfair; dance
beautiful&makes you happy: romantic; date; valentine; valentines day; romance
handy on a desert island: camping; useful; handy; hike; emergency; helpful; practical
tool|vehicle: garage; shed; toolbox; hardware store; diy; workshop
furniture|needs electricity&in the home: living room; lounge
in a bathroom: clean; wash; bath; shower; soap; hygiene
musical instrument: orchestra; band; concert; you play
vehicle: engine; motor; fuel; road; travel; passengers; seat
vehicle|furniture: sit on; sit in
glass: transparent; see through
black|at night: dark
loud&dangerous&hot|loud&burns: explode; blow up; bang; boom; explosive
weather&dangerous|natural&powerful&can kill you: disaster; natural disaster; destroy; destructive
weapon|sharp&dangerous: war; battle; fight; airport security; murder weapon; self defence
older than you&!alive: dead; extinct
in the home&cheap: everyday; ordinary; common; every day; daily
paper|glass|plastic: recycle; recyclable
hard&heavy: drop on foot; drop on toe
sharp|disgusting&light: not want step on; not want sit on; hurt to step on; step on
disgusting|dangerous: not want touch; not want in mouth; not lick; poisonous; toxic; venomous
best avoided: not want; not want meet; hate; ruin
bigger than a house|long or tall&heavy: climb; high
in fairy tales: disney; cartoon; medieval; pirate; wizard; princess; harry potter
children love it: kid; child; children; toddler; playground
"""
