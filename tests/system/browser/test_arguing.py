"""Reasons, pleas, watchers' votes and laughs, for people who can't hear each other."""

import pytest
from playwright.sync_api import expect

from games.models import Night
from tests.system.browser.line import Line
from tests.system.browser.scenes import deal

pytestmark = pytest.mark.thorough

CATEGORY = "items I'd rescue"
REASON, PLEA = "You'd leave it to burn", "It owes me money"


def test_a_game_with_no_voice_channel(people):
    ann, bo = deal(people[:2])
    watcher = people[2]
    watcher.page.goto(ann.page.url)
    watcher.field("Your name").fill(watcher.name)
    watcher.taps("Join")
    expect(watcher.connected).to_be_visible()

    played = ann.hand[:5]
    ann.declares(CATEGORY, played)
    watcher.laughs_at(CATEGORY)
    bo.challenges(played[0], REASON)
    ann.pleads(PLEA)
    expect(watcher.status).to_contain_text("the watchers’ vote decides")
    expect(watcher.table).to_contain_text(REASON)
    watcher.taps("It fits")
    expect(bo.log).to_contain_text("The watchers overruled the challenge")
    expect(bo.table.get_by_role("img", name="Backed")).to_be_visible()
    for person in (bo, watcher):
        person.laughs_at(PLEA)
    expect(ann.table.get_by_role("img", name="2 laughs")).to_be_visible()

    # The play stays on show, and can still get a laugh, until the next.
    bo.taps("Done")
    expect(bo.status).to_contain_text("Your turn!")
    expect(watcher.table).to_contain_text("Ann got rid of 5, and had nothing to draw.")
    bo.laughs_at(CATEGORY)
    bo.taps("Pass")

    # Her last two cards need no ticks.
    expect(ann.status).to_contain_text("Your turn!")
    ann.declares("items left over", [])
    expect(watcher.table).not_to_contain_text(PLEA)
    bo.taps("Done")
    expect(bo.status).to_contain_text("You lost!")
    ann.taps("No idea")
    expect(ann.button("Play again")).to_be_visible()

    # It has as many laughs as the plea, and came first.
    expect(watcher.page.get_by_role("figure")).to_contain_text(CATEGORY)
    watcher.page.goto(f"/nights/{Night.objects.get().pk}/")
    best, second = watcher.page.get_by_role("figure").all_inner_texts()[:2]
    assert (CATEGORY in best, PLEA in best, PLEA in second) == (True, False, True)


def test_a_watcher_sees_their_vote_and_everyone_sees_the_tally(people, newcomer):
    first, second, third = deal(people)
    watcher = newcomer()
    watcher.page.goto(first.page.url)
    watcher.field("Your name").fill(watcher.name)
    watcher.taps("Join")
    first.declares(CATEGORY, first.hand[:2])
    second.challenges("the category")
    expect(watcher.status).to_contain_text("Only a judge can save it")

    watcher.taps("It doesn't")

    expect(watcher.page.get_by_text("You voted that it doesn’t fit.")).to_be_visible()
    expect(third.table.get_by_role("img", name="0 for and 1 against")).to_be_visible()
    expect(third.table.get_by_role("img", name="Cy is deciding.")).to_be_visible()


def test_a_reason_outlasts_other_moves_a_refusal_and_its_turn(people):
    first, second, third = deal(people)
    played = first.hand[:2]
    first.declares(CATEGORY, played)
    reason = third.field("Why not?")
    third.taps(f"Challenge {played[0]}")
    reason.fill("x" * 81)

    added = second.hand[0]
    second.adds(added)
    expect(third.table).to_contain_text(added)
    expect(reason).to_be_focused()
    expect(third.button(f"Challenge {played[0]}")).to_have_attribute("aria-expanded", "true")
    third.taps("Challenge")
    expect(third.alert).to_have_text("A reason can have 80 characters, and yours has 81.")
    expect(reason).to_have_value("x" * 81)

    reason.fill(REASON)
    first.taps("Skip")
    expect(second.status).to_contain_text("Your turn!")
    third.taps("Challenge")
    expect(third.alert).to_have_text("That turn is already over.")
    expect(reason).to_have_value(REASON)

    third.taps("Cancel")
    expect(reason).to_be_hidden()


def test_a_plea_that_is_too_long_or_late_stays_in_its_box(people):
    first, second, third = deal(people)
    played = first.hand[:3]
    first.declares(CATEGORY, played)
    second.challenges(played[0])
    plea = first.field("Your case")

    plea.fill("x" * 81)
    expect(third.table.get_by_role("img", name="Is typing")).to_be_visible()
    first.taps("Plead")
    expect(first.alert).to_have_text("A plea can have 80 characters, and yours has 81.")
    expect(plea).to_have_value("x" * 81)

    plea.fill(PLEA)
    third.taps("It fits")
    expect(first.log).to_contain_text("overruled")
    expect(plea).to_be_focused()
    plea.press("Enter")
    expect(first.alert).to_have_text("That challenge has been settled.")
    expect(plea).to_have_value(PLEA)

    # The next hearing starts with an empty box, which another answer puts away.
    second.challenges(played[1])
    expect(plea).to_have_value("")
    plea.fill("Well")
    first.taps("Take it back")
    expect(plea).to_be_hidden()


def test_typing_says_so_once_and_is_not_told_off_for_being_late(people, newcomer):
    line = Line(newcomer())
    owner, second, third = deal([line.person, *people[1:]])
    played = owner.hand[:3]
    owner.declares(CATEGORY, played)
    second.challenges(played[0])
    owner.field("Your case").press_sequentially("It is")
    expect(third.table.get_by_role("img", name="Is typing")).to_be_visible()
    [begun] = [each for each in line.said if "begin_plea" in each]
    assert '"plea"' not in begun
    third.taps("It fits")

    # The page is told of a hearing that is over, as it is while a verdict is on its way.
    expect(owner.log).to_contain_text("overruled")
    fields = "kind=plead&turn=99&challenge=0"
    line.delivers(prompt=f'<i id="over" data-asks="pleading" data-fields="{fields}">')
    expect(owner.field("Your case")).to_have_value("")
    owner.field("Your case").fill("But")
    added = second.hand[0]
    second.adds(added)

    expect(owner.table).to_contain_text(added)
    assert sum("begin_plea" in each for each in line.said) == 2
    assert owner.alert.inner_text() == ""


def test_the_cards_wait_for_a_reason_that_is_being_typed(people):
    owner, second, third = deal(people)
    played = owner.hand[:3]
    owner.declares(CATEGORY, played)
    third.taps("Done")
    second.taps(f"Challenge {played[0]}")
    second.field("Why not?").press_sequentially("Hm")

    second.taps("Done")

    expect(owner.status).to_contain_text("Last call")
    second.taps("Challenge")
    expect(third.button("It fits")).to_be_visible()
