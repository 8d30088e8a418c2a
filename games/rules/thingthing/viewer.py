"""Working out a seat's view: the only way that anything leaves a state."""

from games.rules.basics import Actor, CardId, Seat, Setup
from games.rules.state import Log
from games.rules.thingthing import challenges, turns
from games.rules.thingthing.state import Dispute, State
from games.rules.thingthing.view import (
    Actions,
    Adjusting,
    Hand,
    Hearing,
    SeatView,
    Situation,
    Status,
    Table,
    TableCard,
    View,
)


class Viewer:
    def __init__(self, setup: Setup, state: State) -> None:
        self._setup, self._state = setup, state
        self._awaited = _awaited(setup, state)
        self._players = _players(state, self._awaited)
        self._log = Log.of(state)
        self._still_in = state.still_in

    def view(self, actor: Actor) -> View:
        state, seat = self._state, min(actor, default=None)
        # Someone who can't act just now is shown a watcher's table, and keeps their hand and draft.
        active = None if state.paused or state.result or seat in state.gone else seat
        dispute = state.turn.hearing if active is not None else None
        holder = seat if seat in self._still_in else None
        return View(
            players=self._players,
            status=_status(state, self._awaited, active),
            table=_table(state, active),
            prompt=_hearing(self._setup, state, dispute, min(actor)) if dispute else None,
            log=self._log,
            hand=None if holder is None else _hand(state, holder),
            actions=None if holder is None else _actions(state, holder, active=active is not None),
        )


def _awaited(setup: Setup, state: State) -> frozenset[Seat]:
    turn = state.turn
    if dispute := turn.hearing:
        return challenges.judges(setup, state, dispute) - dispute.against
    return frozenset(turns.still_adding(state) if turn.wordings else [turn.player])


def _players(state: State, awaited: frozenset[Seat]) -> tuple[SeatView, ...]:
    gone = state.gone
    return tuple(
        SeatView(
            seat=seat,
            cards=len(hand),
            star=seat == state.star,
            current=seat == state.turn.player,
            awaited=seat in awaited,
            place=state.out.index(seat) + 1 if seat in state.out else None,
            spelled=seat in state.spelled,
            offline=seat in state.offline,
            away=seat in state.away,
            gone=seat in gone,
        )
        for seat, hand in enumerate(state.hands)
    )


def _status(state: State, awaited: frozenset[Seat], seat: Seat | None) -> Status:
    turn = state.turn
    situation: Situation
    if dispute := turn.hearing:
        if dispute.held_since is not None:
            situation = "adjust" if seat == turn.player else "await_adjust"
        elif seat in awaited:
            situation = "judge"
        elif awaited:
            situation = "defend" if seat == turn.owner_of(dispute.card) else "await_judges"
        else:
            situation = "standing"
        return Status(situation, turn.player, dispute.challenger, dispute.card)
    if turns.must_pass(state):
        situation = "one_card"
    elif not turn.wordings:
        situation = "declare" if seat == turn.player else "await_declare"
    elif seat in awaited:
        situation = "add"
    elif seat in turn.stopped:
        situation = "sent_back"
    elif awaited:
        return Status("await_adds", turn.player, awaited=tuple(sorted(awaited)))
    else:
        situation = "last_call"
    return Status(situation, turn.player)


def _table(state: State, seat: Seat | None) -> Table:
    turn = state.turn
    heard = {dispute.card for dispute in turn.disputes[:1]}

    def may_challenge(card: CardId | None) -> bool:
        if seat is None or card in heard:
            return False
        return not challenges.why_not_challenge(state, seat, card)

    first_wording = next(
        (each.wording for each in turn.table if each.card in heard and each.owner != turn.player),
        turn.wording,
    )
    return Table(
        turn=turn.number,
        player=turn.player,
        wording=turn.wording,
        category=turn.wordings[-1] if turn.wordings else None,
        earlier_wordings=turn.wordings[first_wording:-1],
        category_heard=None in heard,
        may_challenge_category=may_challenge(None),
        cards=tuple(
            TableCard(
                card=each.card,
                owner=each.owner,
                added=each.owner != turn.player,
                upheld=each.card in turn.upheld,
                heard=each.card in heard,
                may_challenge=may_challenge(each.card),
            )
            for each in turn.table
        ),
        draw_pile=len(state.draw_pile),
    )


def _hearing(setup: Setup, state: State, dispute: Dispute, seat: Seat) -> Hearing:
    judge = seat in challenges.judges(setup, state.bring_back(seat), dispute)
    return Hearing(
        turn=state.turn.number,
        challenge=dispute.number,
        may_back=judge,
        may_reject=judge and seat not in dispute.against,
        may_take_back=seat == state.turn.owner_of(dispute.card),
        may_withdraw=seat == dispute.challenger,
        may_hold=not dispute.was_held and not challenges.why_not_adjust(state, seat),
    )


def _hand(state: State, seat: Seat) -> Hand:
    return Hand(state.hands[seat], pick_one=not turns.why_not_add(state, seat))


def _actions(state: State, seat: Seat, *, active: bool) -> Actions:
    turn, dispute = state.turn, state.turn.hearing
    declared = seat == turn.player and bool(turn.wordings)
    may_add = active and not turns.why_not_add(state, seat)
    adjusting = None
    if declared and dispute and dispute.held_since is not None:
        adjusting = Adjusting(dispute.number, may_send=active)
    return Actions(
        turn=turn.number,
        wording=turn.wording,
        draft=state.declarations[seat],
        may_spell=seat not in state.spelled,
        may_declare=active and not (turns.why_not_declare(state, seat) or turns.must_pass(state)),
        adding=bool(turn.wordings) and not declared,
        may_add=may_add,
        may_say_done=may_add and seat not in turn.done,
        category=turn.wordings[-1] if declared else None,
        adjusting=adjusting,
    )
