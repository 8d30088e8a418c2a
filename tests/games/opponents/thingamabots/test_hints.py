"""What a newcomer is told in a practice game."""

from itertools import groupby
from typing import get_args

import pytest
from django.utils.html import strip_tags

from games.live.rendering import FragmentRenderer
from games.nights.cast import Cast
from games.opponents.thingamabots.hints import Hint
from games.rules.basics import Level
from games.rules.thingamabots.options import OWED_CARDS, TYPED
from tests.support.computers import SimulatedRoom, setup_for


def hint(room):
    return room.players[0].hint(room.views[0], room.game.shown(room.state, 0))


@pytest.mark.parametrize(
    ("options", "cost"), [((TYPED,), "oops"), ((TYPED, OWED_CARDS), "owed_cards")]
)
def test_the_lessons_come_once_each_in_order_and_then_stop(options, cost):
    room = SimulatedRoom(setup_for(Level.NORMAL, Level.NORMAL, options=options), 1)

    told = [each and each.lesson for each, _ in groupby(hint(room) for _ in room.steps())]

    assert told == ["new_bot", "same_bot", "thing_a_ma_bot", cost, None]


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_stays_as_it_was_from_before_a_flip_until_the_card_is_settled(seed):
    room = SimulatedRoom(setup_for(Level.EASY, Level.NORMAL), seed)
    while room.state.flips < 16:
        before = hint(room)
        room.step()
        if room.state.phase not in ("showing", "ready"):
            assert hint(room) == before


def test_each_lesson_has_a_short_wording_of_its_own():
    lessons = get_args(Hint.__annotations__["lesson"])
    pages = [
        FragmentRenderer(Cast()).render("thing-a-ma-bots/hint.jinja", Hint(x)) for x in lessons
    ]
    wordings = {strip_tags(page).strip() for page in pages}

    assert len(wordings) == len(lessons)
    assert all(0 < len(wording) <= 110 for wording in wordings)
