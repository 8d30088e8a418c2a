"""Moving cards: the deal, a flip, winning and stealing piles, Duh, Oops and the final count."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from games.rules.basics import Place, Result, Seat, Setup, clockwise_after
from games.rules.pace import Millis
from games.rules.races import Race
from games.rules.thingamabots import events
from games.rules.thingamabots.options import BODY, OWED_CARDS, SAME_NAME, SHORT, YOUNGER
from games.rules.thingamabots.robots import ROBOTS
from games.rules.thingamabots.state import Card, Kind, Phase, Pile, Piles, Robot, State

T = TypeVar("T")
FULL_DECK = tuple(range(len(ROBOTS))) * 5
SHORT_DECK = tuple(range(8)) * 4


def deal(setup: Setup, seed: int, now: Millis) -> State:
    seats, first = len(setup.players), setup.closest_to_a
    piles = Piles(play=(), wins=((),) * seats, owed=(0,) * seats)
    state, chance = State(
        seed=seed, piles=piles, race=Race(0, now), next_flipper=first, since=now
    ).roll()
    deck = list(SHORT_DECK if SHORT in setup.options else FULL_DECK)
    chance.shuffle(deck)
    each = len(deck) // seats
    play = tuple(tuple(deck[seat * each : (seat + 1) * each]) for seat in range(seats))
    state = state.with_piles(play=play, out_of_play=tuple(deck[seats * each :]))
    return state.tell(events.Dealt(first, each))


def turn_card(state: State, now: Millis) -> State:
    flipper, piles = state.next_flipper, state.piles
    *rest, robot = piles.play[flipper]
    state = replace(
        state,
        last_card=Card(robot, _kind_of(state, robot), flipper),
        flips=state.flips + 1,
        next_flipper=clockwise_after(flipper, len(piles.play))[0],
    )
    state = state.with_piles(
        play=_put(piles.play, flipper, tuple(rest)), center=(*piles.center, robot)
    )
    state = state.tell(events.Flipped(flipper), events.Unveiled(robot))
    return state.start_race(now).enter(Phase.LOOK, now)


def win_center(setup: Setup, state: State, winners: Sequence[Seat], margin: Millis | None) -> State:
    center, name = state.piles.center, state.name_of(state.card.robot)
    blocks, spare = _split(center, winners, owner=None)
    wins = tuple(pile + blocks.get(seat, ()) for seat, pile in enumerate(state.piles.wins))
    names = tuple(
        replace(each, won=each.won + len(center)) if each is name else each for each in state.names
    )
    state = _discard(replace(state, names=names).with_piles(wins=wins), spare)
    won = events.Won(tuple(winners), len(center), margin, BODY in setup.options)
    return _repay(_end_round(setup, _credit(state, blocks)).tell(won))


def loot(setup: Setup, state: State) -> list[tuple[Seat | None, Pile]]:
    """The piles that this card puts at stake, each with its owner unless it is a Duh pile."""
    card, piles = state.card, state.piles
    safe = [card.flipper] if YOUNGER in setup.options else []
    owned = [*enumerate(piles.wins), *((None, pile) for pile in piles.duh)]
    return [(who, pile) for who, pile in owned if pile[-1:] == (card.robot,) and who not in safe]


def steal(setup: Setup, state: State, winners: Sequence[Seat], margin: Millis | None) -> State:
    """Share out every pile with this card's robot on top, each under its winner's own."""
    card, piles = state.card, state.piles
    if YOUNGER in setup.options and piles.wins[card.flipper][-1:] == (card.robot,):
        state = state.tell(events.Safe(card.flipper))
    matching = loot(setup, state)
    owners = [owner for owner, _ in matching]
    wins = [() if seat in owners else pile for seat, pile in enumerate(piles.wins)]
    for owner, pile in matching:
        blocks, spare = _split(pile, winners, owner)
        for seat, block in blocks.items():
            wins[seat] = wins[seat] + block if seat == owner else block + wins[seat]
        state = _credit(_discard(state, spare), blocks)
        state = state.tell(events.Stolen(tuple(winners), owner, len(pile), margin))
    duh = tuple(pile for pile in piles.duh if pile[-1] != card.robot)
    raided = tuple(owner for owner in owners if owner is not None)
    return _repay(state.with_piles(wins=tuple(wins), duh=duh).with_card(taken=True, raided=raided))


def set_aside(setup: Setup, state: State) -> State:
    center = state.piles.center
    state = state.with_piles(duh=(*state.piles.duh, center))
    return _end_round(setup, state).tell(events.Duh(len(center)))


def oops(setup: Setup, state: State, seat: Seat, slip: events.Slip) -> State:
    pays = bool(state.piles.wins[seat])
    owes = OWED_CARDS in setup.options and not pays
    state = state.with_piles(owed=_put(state.piles.owed, seat, state.piles.owed[seat] + owes))
    told = events.Oops(seat, pays, owes, slip, BODY in setup.options)
    return _forfeit(state, seat, int(pays)).tell(told)


def _kind_of(state: State, robot: Robot) -> Kind:
    piles = state.piles
    if any(pile[-1:] == (robot,) for pile in piles.wins + piles.duh):
        return Kind.THING_A_MA_BOT
    if not state.name_of(robot):
        return Kind.NEW_BOT
    return Kind.SAME_BOT if robot in piles.center else Kind.OLD_FRIEND


def _split(
    pile: Pile, winners: Sequence[Seat], owner: Seat | None
) -> tuple[dict[Seat, Pile], Pile]:
    """Each winner's block of `pile`, and the cards left over at its bottom."""
    order = sorted(winners, key=lambda seat: seat != owner)
    size = len(pile) // len(order)
    if not size:
        return {order[0]: pile}, ()
    top = len(pile)
    blocks = {seat: pile[top - (n + 1) * size : top - n * size] for n, seat in enumerate(order)}
    return blocks, pile[: len(pile) % len(order)]


def _credit(state: State, blocks: dict[Seat, Pile]) -> State:
    calls = (
        replace(each, cards=each.cards + len(blocks.get(each.seat, ())))
        for each in state.card.calls
    )
    return state.with_card(calls=tuple(calls))


def _end_round(setup: Setup, state: State) -> State:
    name = state.name_of(state.card.robot)
    state = state.with_piles(center=()).with_card(taken=True, shown_name=name and name.name)
    if SAME_NAME in setup.options:
        return state
    return replace(state, names=tuple(replace(each, live=False) for each in state.names))


def _repay(state: State) -> State:
    """A debt exists only while its player has no pile, so any pile that they have is newly won."""
    for seat, owed in enumerate(state.piles.owed):
        if paid := min(owed, len(state.piles.wins[seat])):
            state = _forfeit(state, seat, paid).tell(events.Repaid(seat, paid))
            state = state.with_piles(owed=_put(state.piles.owed, seat, owed - paid))
    return state


def _forfeit(state: State, seat: Seat, count: int) -> State:
    pile = state.piles.wins[seat]
    return _discard(state.with_piles(wins=_put(state.piles.wins, seat, pile[count:])), pile[:count])


def _discard(state: State, cards: Pile) -> State:
    return state.with_piles(out_of_play=state.piles.out_of_play + cards)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def count_cards(state: State) -> State:
    """Most cards wins, equal counts share a place, and leavers come last, the earliest lowest."""
    scores = [len(pile) for pile in state.piles.wins]
    stayed = sorted(state.still_in, key=lambda seat: -scores[seat])
    ranks = {seat: 1 + sum(scores[each] > scores[seat] for each in stayed) for seat in stayed}
    ranks |= {seat: place for place, seat in enumerate(reversed(state.left), len(stayed) + 1)}
    places = (
        Place(seat, place, place == 1, scores[seat], left=seat in state.left)
        for seat, place in ranks.items()
    )
    return replace(state, result=Result(tuple(places)))
