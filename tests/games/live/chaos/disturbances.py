"""What can befall a night. Each returns the tab that it befell, or None if it can't happen now."""

from functools import partial

from games.rules.registry import GAMES
from tests.games.live.chaos.players import next_move
from tests.games.live.chaos.voices import aside

COMMANDS = {
    **dict.fromkeys(["skip_wait", "start_game", "play_again", "deal_in"], 12),
    **dict.fromkeys(["pause_game", "hand_over", "remove", "leave_night", "clear_place"], 1),
}
ONCE_ONLY = {"skip_wait", "propose", "no_idea", "vote", "vote_as_watcher", "write_card"} | {
    action.__struct_config__.tag for game in GAMES.values() for action in game.action_types
}


def someone(company, tabs):
    return company.chance.choice(tabs) if tabs else None


def any_command(company):
    shown = [(tab, button) for tab in company.attentive for button in tab.buttons(*COMMANDS)]
    urges = [COMMANDS[button.kind] for _, button in shown]
    if not shown:
        return None
    [(tab, button)] = company.chance.choices(shown, urges)
    return tab, button.fields


async def drop(company):
    if tab := someone(company, company.connected):
        await company.drops(tab)
    return tab


async def come_back(company):
    """With nobody missing, it is a reload."""
    missing = [tab for tab in company.phones if tab not in company.attentive]
    tab = someone(company, missing) or await drop(company)
    await company.comes_back(tab)
    return tab


async def fall_asleep(company):
    if tab := someone(company, company.connected):
        company.note("stops answering pings", tab)
        tab.asleep = True
    return tab


async def look_away(company):
    if tab := someone(company, company.attentive):
        company.note("looks away", tab)
        company.idle.add(tab)
    return tab


async def double_send(company):
    move = next_move(company.attentive, company.chance) if company.chance.random() < 0.7 else None
    if not (move := move or any_command(company)):
        return None
    tab, form = move
    twin = someone(company, [each for each in company.connected if each.user == tab.user])
    if form["kind"] not in ONCE_ONLY or len(company.party.hubs) > 1:
        await company.starts_sending(tab, form)
        await company.sends(twin, form)
        return tab
    await company.sends(tab, form)
    once = company.night.match
    await company.sends(twin, form)
    twice = company.night.match
    assert once == twice, f"{form} counted twice"
    return tab


async def send_late(company):
    earlier = [(tab, form) for tab, form in company.sent[-12:] if tab in company.connected]
    if move := someone(company, earlier):
        await company.sends(*move)
    return move and move[0]


async def send_together(company):
    moves = [move for tab in company.attentive if (move := next_move([tab], company.chance))]
    if command := any_command(company):
        moves.append(command)
    company.chance.shuffle(moves)
    if len(moves) < 2:
        return None
    for move in moves:
        await company.starts_sending(*move)
    await company.party.settle()
    return moves[0][0]


async def uproar(company):
    """Everyone laughs or talks at once, perhaps while one of them moves."""
    tabs, chance = company.attentive, company.chance
    moves = [(tab, aside(company.night, chance)) for tab in tabs * 2]
    moves += filter(None, [next_move(tabs, chance)])
    for move in chance.sample(moves, len(moves)):
        await company.starts_sending(*move)
    await company.party.settle()
    return someone(company, tabs)


async def second_tab(company):
    if first := someone(company, company.attentive):
        await company.comes_back(company.party.tab(first.user, first.cookie))
    return first


async def latecomer(company):
    return await company.arrives()


async def deal_in(company):
    holds_cards = any(tab.hand for tab in company.attentive)
    if holds_cards and not any(tab.buttons("deal_in") for tab in company.attentive):
        await company.arrives()
    return await company.presses("deal_in")


async def restart(company):
    party, chance = company.party, company.chance
    tabs = [tab for tab in party.tabs if tab.socket and not tab.asleep and not tab.close_code]
    if not tabs:
        return None
    hubs, seconds = len(party.hubs), chance.choice([1, 5, 60, 900])
    company.note(f"the server is down for {seconds} s")
    await party.restarts_after(seconds)
    for _ in range(1, hubs):
        party.new_hub()
    for tab in chance.sample(tabs, len(tabs)):
        if chance.random() < 0.85:
            await company.comes_back(tab)
    return tabs[0]


async def lose_notice(company):
    if len(company.party.hubs) == 1 or not (move := next_move(company.attentive, company.chance)):
        return None
    company.note("the next notice is lost")
    company.party.loses_notices = True
    await company.sends(*move)
    company.party.loses_notices = False
    return move[0]


async def blackout(company):
    """Everyone drops, for long enough that the site notices if a TV keeps the room open."""
    tabs = company.connected
    tv = await company.party.turns_on_tv() if company.chance.random() < 0.5 else None
    for tab in tabs:
        await company.drops(tab)
    await company.party.waits(40)
    if tv:
        await tv.closes()
    return someone(company, tabs)


async def press(kinds, company):
    return await company.presses(*kinds.split())


DISTURBANCES = {
    "drop": (drop, 3),
    "return": (come_back, 7),
    "leave": (partial(press, "leave_night"), 2),
    "remove": (partial(press, "remove"), 2),
    "double-send": (double_send, 5),
    "asleep": (fall_asleep, 3),
    "idle": (look_away, 1.5),
    "late send": (send_late, 2),
    "together": (send_together, 3),
    "uproar": (uproar, 3),
    "second tab": (second_tab, 1),
    "latecomer": (latecomer, 1.5),
    "restart": (restart, 1.2),
    "lost notice": (lose_notice, 3),
    "blackout": (blackout, 1),
    "pause": (partial(press, "pause_game"), 2),
    "skip": (partial(press, "skip_wait"), 2),
    "deal in": (deal_in, 3),
    "hand over": (partial(press, "hand_over"), 1.5),
    "lock": (partial(press, "lock_night"), 0.7),
    "let back": (partial(press, "let_back"), 6),
    "strike": (partial(press, "strike_card strike_nickname"), 2),
}
"""Each with how often it is tried."""
