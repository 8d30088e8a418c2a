"""Whatever a socket sends, it gets a refusal or makes a move that can be stored and shown."""

import json
from contextlib import suppress
from typing import get_args

from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect

from accounts.services import create_guest
from accounts.text import fold, tidy
from games.live import plans
from games.live.commands import Command
from games.live.envelope import decode
from games.live.regions import Frame
from games.live.rendering import Renderer
from games.rules.basics import Refused
from games.rules.pace import Pace
from games.rules.registry import GAMES
from games.services import lobbies
from tests.cast import account
from tests.games.party import Party
from tests.games.views.visits import rolled_back
from tests.guards.arbitrary import json_values, numbers, seeded, texts

ROBOTS = "thing-a-ma-bots"
WORDS = [*GAMES, *(option.key for option in GAMES[ROBOTS].offered(frozenset())), "Kit"]


@seeded(50)
@given(texts | json_values.map(json.dumps) | json_values.map(lambda v: json.dumps({"body": v})))
def test_anything_is_decoded_or_refused(message):
    for game in GAMES:
        with suppress(Refused):
            assert decode(message, game).asked


@seeded(100)
@given(texts)
def test_tidy_text_can_be_stored_and_stays_as_it_is(text):
    line = tidy(text)

    assert tidy(line) == line
    assert b"\0" not in line.encode() + fold(text).encode()


def tables(host):
    """A night in each phase that takes messages of its own."""
    gus, fay, other = create_guest("Gus"), create_guest("Fay"), account("Otto")
    lobby, turn, adding, ballot = (Party(host, gus, fay) for _ in range(4))
    turn.start()
    adding.start().plays_whole_hand(gus)
    ballot.play(host, gus)
    yield from (lobby, turn, adding, ballot)
    for way in ("typed", "aloud", "one_screen", "one_screen"):
        party = Party(other, gus, fay)
        for _ in range(2):
            lobbies.choose_options(party.night, ROBOTS, Pace.STANDARD, [], [way])
        for name in ("Kit", "Lou") if way == "one_screen" else ():
            lobbies.seat_at_screen(party.night, name)
        yield party if other.nights.count() == 4 else party.start()


def values(kind, known):
    """Mostly of the right type, and often one that means something at this table."""
    match kind:
        case inspect.UnionType():
            return values(kind.types[0], known)
        case inspect.VarTupleType():
            return st.lists(values(kind.item_type, known), max_size=3)
        case inspect.IntType():
            return st.one_of(st.integers(0, 2), st.sampled_from(known), numbers).map(str)
        case inspect.BoolType():
            return st.sampled_from(["true", "false"])
        case inspect.EnumType():
            return st.sampled_from([each.value for each in kind.cls])
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
    return st.sampled_from(WORDS) | texts


@st.composite
def forms(draw, night):
    match, known = night.match, [person.attendee for person in night.people]
    kinds = st.sampled_from(get_args(Command))
    if match:
        known += [match.id, *(card for hand in getattr(match.state, "hands", ()) for card in hand)]
        kinds |= st.sampled_from(GAMES[night.game].action_types)
    form = inspect.type_info(draw(kinds))
    body = {"kind": form.tag, "reaction": draw(st.just(400) | numbers)}
    for field in form.fields:
        name = field.name + "[]" * isinstance(field.type, inspect.VarTupleType)
        body[name] = draw(values(field.type, known))
    # Without the turn or flip that is under way, few actions would get past the first check.
    now = {"turn": getattr(getattr(match and match.state, "turn", 0), "number", 0)}
    now["flip"] = getattr(match and match.state, "flips", 0)
    body |= {name: number for name, number in now.items() if draw(st.integers(0, 5)) < 5}
    if draw(st.integers(0, 9)) == 9:
        body[draw(st.sampled_from(list(body)))] = draw(json_values)
    return json.dumps({"body": body}, ensure_ascii=draw(st.booleans())).replace("NaN", '"nan"')


def test_a_form_with_any_values_is_played_or_refused(host):
    parties = list(tables(host))
    nights, now, played = [party.night for party in parties], parties[-1].now, []

    @seeded(25)
    @given(st.sampled_from(range(len(nights))), st.data())
    def sends(table, data):
        night = nights[table]
        with rolled_back():
            for _ in range(8):
                users = [person.user for person in night.people if person.user]
                user, text = data.draw(st.sampled_from(users or [0])), data.draw(forms(night))
                with suppress(Refused), transaction.atomic():
                    night = plans.request(plans.Message(user, text, 500, 20), night, now)()
                    played.append(text)
                    if night.person(user):
                        page = Renderer().render(Frame(night, frozenset(users)), user)
                        assert b"\0" not in "".join(page.values()).encode()

    sends()

    assert len(played) > 10
