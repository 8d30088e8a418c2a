"""The table fits a small phone, with the longest things that people can type."""

import pytest
from playwright.sync_api import expect

from games import versions
from games.nights import lobbies
from games.rules.thingthing.actions import Add, Challenge, Declare
from tests.support.cast import Friends
from tests.support.party import HANDS, StagedParty
from tests.system.browser.scenes import deal, log_in, sit_down

SPILLS = """() => {
  const page = document.documentElement;
  return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
}"""


@pytest.mark.thorough
def test_the_longest_words_move_no_action_off_a_phones_screen(people):
    for person, name in zip(people, ["W" * 24, "م" * 24, "語" * 24], strict=True):
        person.name = name
    first, second, third = deal(people)
    place = third.button("Pass").bounding_box()

    first.declares("W" * 120, first.hand[:6])
    added = second.hand[0]
    second.adds(added)
    first.taps(f"Challenge {added}")

    expect(third.button("It fits")).to_be_in_viewport(ratio=1)
    expect(third.status).to_be_in_viewport(ratio=1)
    expect(third.table.get_by_text(added, exact=True).first).to_be_in_viewport()
    assert third.button("Done").bounding_box() == place
    assert place["height"] >= 48
    assert not any(person.page.evaluate(SPILLS) for person in people)


@versions.keep_notices()
def hearing_over_eight_cards(friends):
    """In a second game, so that Omar wears a nickname."""
    night = StagedParty(*friends.everyone).play(friends.mia, friends.ben, friends.zoe)
    night.proposes(friends.mia, "Professor Lastbiscuit")
    night.close_ballot()
    lobbies.return_to_lobby(night.night)
    night.deals(*HANDS)
    turn, (mias, bens, *_) = night.state.turn.number, night.state.hands
    night.does(0, Declare(turn, mias, "things that are awkward to carry on a bus"))
    night.does(1, Add(turn, bens[:1]))
    night.does(0, Challenge(turn, 0, bens[0]))
    return night


def test_eight_cards_and_four_counts_stay_in_view_during_a_hearing(people):
    judge, friends = people[0], Friends()
    night = hearing_over_eight_cards(friends)
    log_in(judge, friends.zoe)
    sit_down([judge], night)

    expect(judge.button("It fits")).to_be_in_viewport(ratio=1)
    expect(judge.players).to_contain_text("Professor Lastbiscuit")
    heading = judge.table.locator("header").bounding_box()
    names, counts = judge.table.locator(".thing").all(), judge.players.locator(".count").all()
    assert (len(names), len(counts)) == (8, 4)
    assert names[0].bounding_box()["y"] >= heading["y"] + heading["height"]
    for each in names + counts:
        expect(each).to_be_in_viewport(ratio=0.99)
