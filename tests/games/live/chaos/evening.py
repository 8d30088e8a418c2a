"""One night from its seed: people gather, play through disturbances, and see the game out."""

from games.rules.thingamabots import piles
from games.rules.thingthing import cards
from tests.games.live.chaos.company import NAMES
from tests.games.live.chaos.disturbances import DISTURBANCES
from tests.games.live.chaos.phases import phase_of
from tests.games.live.chaos.players import next_move
from tests.games.live.chaos.voices import aside

STEPS = (3, 8, 16, 30)
"""How long the disturbances go on after the ambush, so that they stop in any phase."""
FLEETING = ("adjusting", "proposing", "voting", "answer", "hint", "again")
STEPS_TO_AMBUSH = 70
PATIENCE = 60
"""People who keep adding to each other's categories can play for ever, so they tire of it."""
STEPS_TO_FINISH = 600
WAYS = ("thing-thing",) * 4 + ("typed", "typed", "aloud", "one_screen")
PACES = ("standard", "standard", "relaxed", "no_timers", "no_timers")


def shorten_games(ambush, chance, patch):
    """Small hands, and so few robots that they soon repeat."""
    patch.setattr(cards, "HAND_SIZE", 2 if ambush.is_at_ballot else chance.choice([2, 3]))
    robots = tuple(range(chance.choice([2, 2, 3]))) * 4
    patch.setattr(piles, "FULL_DECK", robots)
    patch.setattr(piles, "SHORT_DECK", robots)


async def gather(company, ambush):
    party, chance = company.party, company.chance
    if chance.random() < 0.25:
        party.new_hub()
        company.features.add("two hubs")
    await party.hosts(NAMES[0])
    for _ in range(2 if ambush.is_at_ballot else chance.choice([0, 1, 1, 2, 2, 2, 3])):
        await company.arrives()
    if chance.random() < 0.25:
        await party.turns_on_tv()
        company.features.add("TV")


async def start_game(company, ways=WAYS, *, everyone_plays=False, may_switch=False):
    host = next((tab for tab in company.attentive if tab.regions["desk"]), None)
    if not host or not host.buttons("seat_at_screen", "choose_to_watch"):
        return
    chance, way = company.chance, company.chance.choice(ways)
    # Not for a game that is to be ambushed, which may need proposals or a stand-in.
    if may_switch and chance.random() < 0.3:
        switch = {"children": "false" if company.night.children else "true"}
        await company.sends(host, {"kind": "switch_children", **switch})
    form = {
        "kind": "choose_options",
        "game": way if way == "thing-thing" else "thing-a-ma-bots",
        "pace": chance.choice(PACES),
        "decks": host.offered("decks[]"),
    }
    form["first"] = chance.choice([0, *form["decks"]])
    variations = ("same_name", "owed_cards", "younger", "short")
    extras = [each for each in variations if chance.random() < 0.3]
    form["options"] = ["typed" if way == "thing-thing" else way, *extras]
    if said_aloud := way == "thing-thing" and chance.random() < 0.25:
        form["options"].append("said_aloud")
    people_only = said_aloud or way == "aloud"
    # A game's own options are on the form only once that game is chosen.
    for _ in range(1 if way == "thing-thing" and not said_aloud else 2):
        await company.sends(host, form)
    if chance.random() < 0.15 and not everyone_plays:
        await company.presses("choose_to_watch", among=[host])
    if people_only:
        for button in host.buttons("clear_place"):
            await company.sends(host, button.fields)
    elif chance.random() < 0.3 and len(company.night.people) < 4 and not everyone_plays:
        await company.presses("add_computer")
    for _ in range(4):
        if await company.presses("start_game"):
            company.features |= features_of(company.night)
            return
        if people_only:
            await company.arrives()
        elif len(company.night.next_players) < 3:
            await company.presses("seat_at_screen", "add_computer")


def features_of(night):
    if not (match := night.match):
        return set()
    setup = match.game.setup
    maybe = {
        "practice": setup.practice,
        "children": night.children,
        "computers": any(player.computer for player in setup.players),
        "host not playing": night.person(night.host).watching,
    }
    return {night.game, setup.pace.value, *setup.options, *filter(maybe.get, maybe)}


async def play_until_ambushed(company, ambush, hits):
    await start_game(company, ambush.ways, everyone_plays=ambush.is_at_ballot)
    for _ in range(STEPS_TO_AMBUSH):
        night = company.night
        phase = phase_of(night)
        if phase == ambush.phase:
            await disturb(company, hits, ambush.mishap)
            return
        if phase in ("lobby", "results"):
            return
        if ambush.is_at_ballot and await company.presses("done", "propose"):
            continue
        if phase == "look" and ambush.phase == "again":
            await DISTURBANCES["restart"][0](company)
        else:
            await play(company)


async def play_through_disturbances(company, hits):
    chance, plays_again = company.chance, company.chance.random() < 0.15
    for _ in range(chance.choice(STEPS)):
        night = company.night
        phase = phase_of(night)
        if chance.random() < (0.55 if phase in FLEETING else 0.4):
            await disturb(company, hits)
        elif not company.attentive:
            await company.comes_back(chance.choice(company.phones))
        elif phase == "lobby":
            await start_game(company, may_switch=True)
            if not company.night.match:
                await company.waits_for_a_move(at_most=15)
        elif phase == "results" and chance.random() < 0.5:
            if not plays_again:
                return
            await company.presses("play_again")
        else:
            await play(company)


async def disturb(company, hits, *first):
    night = company.night
    weights = [weight for _, weight in DISTURBANCES.values()]
    for name in [*first, *company.chance.choices(list(DISTURBANCES), weights, k=5)]:
        if tab := await DISTURBANCES[name][0](company):
            hits[phase_of(night), name, tab.user is not None and tab.user.pk == night.host] += 1
            return


async def play(company):
    chance = company.chance
    if company.attentive and chance.random() < 0.2:
        await company.sends(chance.choice(company.attentive), aside(company.night, chance))
    if phase_of(company.night) == "hearing" and chance.random() < 0.2:
        await company.arrives()
    if move := next_move(company.attentive, chance):
        await company.sends(*move)
        await company.party.waits(chance.choice([0, 0.03, 0.2, 0.6]))
    else:
        await company.waits_for_a_move(at_most=40)


async def see_the_game_out(company):
    """Whoever is missing stays missing. On some nights, nobody who is left plays either."""
    anyone_plays = company.chance.random() < 0.75
    company.note("the disturbances end" + ("" if anyone_plays else ", and so does all play"))
    one_comes_back = company.chance.random() < 0.5
    for step in range(STEPS_TO_FINISH):
        night = company.night
        await keep_someone_connected(company, night)
        if phase_of(night) in ("lobby", "results"):
            if company.chance.random() < 0.3:
                await company.presses("swap_nickname", "write_card")
            return
        if one_comes_back and await company.presses("come_back"):
            one_comes_back = False
            continue
        players = company.attentive if anyone_plays and step < PATIENCE else []
        if move := next_move(players, company.chance):
            await company.sends(*move)
            continue
        # No page shows when a computer will move, or the half second for a rival's call.
        await company.waits_for_a_move(at_most=15 if any(p.level for p in night.people) else 1)
        if company.night.version != night.version:
            continue
        untimed = [tab for tab in company.connected if not tab.regions["timer"]]
        if await company.presses("skip_wait", "resume_game", among=untimed):
            continue
        # A solo player's Skip is in their menu, outside its form, where `buttons` can't see it.
        if solo := [tab for tab in untimed if 'value="skip_wait"' in tab.html("me")]:
            await company.sends(solo[0], {"kind": "skip_wait", "wait": solo[0].wait})
        else:
            await company.waits_for_a_move(at_most=40)
    raise AssertionError(f"The game is stuck in “{phase_of(night)}”: {night.match.state}")


async def keep_someone_connected(company, night):
    """Anyone will do, playing or watching, but for someone who has nothing but the code."""
    here = {each.user for each in night.people} - {None}
    needed = here.intersection(night.admitted_after) or here or {night.creator}
    if not any(tab.user.pk in needed for tab in company.connected):
        tabs = [tab for tab in company.phones if tab.user.pk in needed]
        await company.comes_back(company.chance.choice(tabs))
