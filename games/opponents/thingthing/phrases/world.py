"""Phrases for where a thing is found, where it comes from and what it does."""

PLACES = """
in the home: home; house; household; indoors; apartment; around house; inside house; domestic
in a kitchen: kitchen
in a bathroom: bathroom; restroom; washroom
in a bedroom: bedroom
in a garden: garden; park; backyard; yard; back yard; back garden
at school: school; classroom; class
in an office: office; at work; workplace; desk
in a hospital: hospital; medical; doctor; doctors office; clinic
on a farm: farm; farmyard; barn; farmer; countryside
in a forest: forest; jungle; in woods; woodland; rainforest
in the sea: sea; ocean; underwater; under water; under sea; marine; aquatic; nautical
in the sea|swims: in water
at the beach: beach; seaside; coast; shore; seashore
in the sky: sky; up in sky; in air; up in air; overhead; above you; above head; look up
in space: space; outer space; cosmic; astronomy; solar system
in a city: city; town; street; urban; downtown; big city
underground: underground; under ground; in ground; buried; dig up; below ground
in a garden|in a forest|on a farm|at the beach|in the sky|in a city|in the sea: outside
  outdoors; outdoor
in a museum: museum; exhibit; gallery
at a party: party; celebration; birthday party; celebrate; festive; birthday
at night: night; nighttime; night time; nocturnal; after dark; in dark; come out at night
  midnight; bedtime
in winter: winter; wintry; snow; snowy; cold weather; cold day; wintertime
in summer: summer; summery; summertime; hot day; sunny day; hot weather
on holiday: holiday; vacation; trip; tourist; pack for holiday; pack for vacation; you pack
sporty: sport; sporty; exercise; athletic; gym; fitness; olympics; workout
in fairy tales: fairy tale; fairytale; legend; story; storybook; folklore; myth; mythology
  old story; bedtime story; adventure story; fable; childrens book; childrens story
"""

ORIGINS = """
older than you: old; older than you; older than me; antique; older than us; before you born
  older than everyone; vintage; older than grandma
older than you&famous|ancient: history; historical; historic; history book; from past
ancient: ancient; prehistoric; thousands of years old; ancient history; ancient world
modern: modern; new; recent; high tech; newfangled; modern invention; invented recently
alive: alive; living; life; grow; organism; die; you kill; reproduce; living creature
animal|person: breathe; heartbeat; have heart; have brain; have blood; sleep; poop; poo; bleed
  need food; need to eat; need sleep
!alive: lifeless; nonliving
man-made: man made; manmade; artificial; made by people; made by humans; human made; invented
  invention; manufactured; built; made by man; made in factory; humans made; people made
  built by humans; built by people; invented by humans; created by humans; humans invented
natural: natural; nature; in wild; wild; naturally occurring; occur naturally; mother nature
imaginary: imaginary; fictional; made up; make believe; mythical; fantasy; fiction; pretend
  mythological; legendary; fake; unreal; only exist in stories
!imaginary: real; exist; real life; exist in real life
cannot be touched: intangible; abstract; untouchable; concept; idea; abstract concept
!cannot be touched: you touch; touched; tangible; physical; touchable
invisible: invisible
!invisible: visible; you look at
famous: famous; well known; iconic; world famous; everyone knows; everyone heard of
famous&building|famous&place: landmark; tourist attraction; wonders of world; monument
cheap: cheap; inexpensive; affordable; pocket money; cost less than dollar; cost less than pound
  not cost much; bargain
expensive: expensive; valuable; pricey; costly; cost lot; worth lot; luxury; priceless; precious
  cost lot of money; worth lot of money; not afford; cost fortune; worth stealing; fancy
  rich people
"""

DEEDS = """
flies: fly; airborne; fly in air; fly through air; soar; take off; hover
floats: float; buoyant; float on water; float in water; float in air; drift
!floats&!cannot be touched&!swims: sink; sink in water
swims: swim; swimmer
spins: spin; roll; rotate; turn; go round; go around; twirl; revolve; round and round
glows: glow; light up; give off light; give light; glow in dark; make light; luminous
  produce light; emit light; light source; source of light; have lights
melts: melt; melt in sun; melt in mouth
burns: burn; flammable; catch fire; fire; on fire; flame; set on fire; set fire to; fiery
bites or stings: bite; sting; bite or sting; pinch; nip
fast: fast; quick; speedy; move fast; move quickly; rapid; zoom; faster than me; faster than you
slow: slow; move slowly; sluggish; take long time; take forever; take ages; slower than me
animal|person|vehicle|fast|flies|spins: move; move on own
needs electricity: electricity; electric; electrical; electronic; battery; plug in; plug
  need power; need charging; charge; run on electricity; run on batteries; switch on; turn on
  turn off; turn on and off; switch off; battery powered
wearable: wear; wearable; worn; wear on body
can be ridden: ride; ridden; rideable
easy to lose: easy to lose; lose; get lost; misplace; go missing; lost and found; lost property
messy: messy; mess; dirty; stain; clean up; clean up after; hard to clean; muddy
over quickly: over quickly; brief; not last; not last long; fleeting; temporary; short lived
  over fast; over in seconds; disappear; vanish
happens to everyone: happen to everyone; happen to everybody; everyone goes through
  everyone experiences; happen to you; part of life; everyone does; everyone gets
hard to control: hard to control; uncontrollable; not control; out of control; unstoppable
  not stop; hard to stop; unpredictable; chaotic; chaos; not tame; not help
powerful: powerful; strong; mighty; power; influential; stronger than me; stronger than you
"""
