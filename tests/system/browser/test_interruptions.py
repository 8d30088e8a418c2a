"""What a player has typed, ticked and been dealt survives whatever happens around them."""

import time

import pytest
from playwright.sync_api import expect

from tests.system.browser.scenes import deal, gather

CARET = "field => [field.selectionStart, field.selectionEnd]"


def test_updates_leave_text_caret_focus_and_ticks_alone(people):
    first, second, third = deal(people)
    ticked = third.hand[3]
    third.card(ticked).check()
    draft = third.field("Category")
    expect(draft).to_be_hidden()
    third.drafts("items that hum")
    draft.press("ArrowLeft")
    draft.evaluate("field => field.addEventListener('blur', () => window.blurred = true)")

    played = first.hand[:2]
    first.declares("items I'd rescue", played)
    second.adds(second.hand[0])
    second.challenges(played[0])
    expect(third.button("It fits")).to_be_visible()
    first.taps("Take it back")
    second.taps("Pass")
    expect(third.status).to_contain_text("Your turn!")

    expect(draft).to_have_value("items that hum")
    expect(draft).to_be_focused()
    assert draft.evaluate(CARET) == [13, 13]
    assert not third.page.evaluate("window.blurred")
    expect(third.card(ticked)).to_be_checked()


@pytest.mark.thorough
def test_a_refusal_keeps_what_was_typed_and_a_declaration_clears_it(people):
    first, second, third = deal(people)
    cards = first.hand[:2]
    for card in cards:
        first.card(card).check()
    first.field("Category").fill(f"items like {cards[0]}")

    first.field("Category").press("Enter")

    expect(first.alert).to_contain_text("can't use the name of a card")
    expect(first.field("Category")).to_have_value(f"items like {cards[0]}")
    expect(first.card(cards[1])).to_be_checked()
    expect(second.alert).to_be_empty()

    first.declares("items I'd rescue", cards)
    expect(first.alert).to_be_empty()
    people[0].taps("Skip")
    first.taps("Draft your next category")
    expect(first.field("Category")).to_have_value("")

    # Out of turn, Enter in a draft must not add a ticked card.
    second.declares("items with a story", second.hand[:2])
    third.card(third.hand[0]).check()
    third.drafts("items for later")
    third.field("Category").press("Enter")
    third.taps("Done")
    expect(third.button("Done")).to_be_disabled()
    assert len(third.hand) == 7


@pytest.mark.thorough
@pytest.mark.both_databases
def test_a_reload_and_a_killed_server_return_everyone_to_their_seat_and_hand(server, people):
    first, second, third = deal(people)
    first.declares("items I'd rescue", first.hand[:2])
    added = second.hand[0]
    second.adds(added)
    hands = [person.hand for person in people]
    second.page.reload()
    third.drafts("items that hum")

    server.kill()
    expect(third.page.get_by_text("Reconnecting…")).to_be_visible()
    third.taps("Done")
    expect(third.alert).to_contain_text("that wasn’t sent")
    server.start()
    for person in people:
        expect(person.page.get_by_text("Reconnecting…")).to_be_hidden()

    assert [person.hand for person in people] == hands
    expect(third.field("Category")).to_have_value("items that hum")
    third.challenges(added)
    expect(second.status).to_contain_text("Make your case!")


@pytest.mark.thorough
def test_a_half_written_card_survives_the_end_of_the_game(people):
    first, second, _ = deal(people)
    host = first
    first.declares("items I'd rescue", first.hand)
    host.taps("Skip")
    expect(second.status).to_contain_text("Your turn!")
    second.declares("items with a story", second.hand)
    first.field("Your Thing").fill("A Half-Writ")

    expect(host.table).to_contain_text("items with a story")
    host.taps("Skip")

    expect(first.field("Nickname")).to_be_visible()
    expect(first.field("Your Thing")).to_have_value("A Half-Writ")


@pytest.mark.thorough
def test_the_second_half_of_a_double_tap_does_not_hit_the_next_button(people, newcomer):
    host, second, third = deal([newcomer(), *people[1:]])
    box = host.button("Skip").bounding_box()

    # The second tap is aimed as soon as the first has taken effect, however fast or slow that is.
    host.page.evaluate(
        """({x, y}) => document.addEventListener("htmx:after:ws:message", () => {
          document.elementFromPoint(x + 5, y + 5).click();
        }, {once: true})""",
        box,
    )
    host.page.clock.install()
    host.page.clock.pause_at(time.time() + 5)
    host.page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(second.status).to_contain_text("Your turn!")
    host.page.clock.resume()
    second.taps("Pass")

    expect(third.status).to_contain_text("Your turn!")
    expect(host.log).to_contain_text(f"{second.name} passed")


@pytest.mark.thorough
def test_a_double_tap_on_join_makes_one_guest(people):
    host, friend, _ = people
    friend.page.goto(gather([host]))
    friend.field("Your name").fill(friend.name)

    sent = friend.button("Join").evaluate(
        """button => {
          let sent = 0;
          addEventListener("submit", event => sent += !event.defaultPrevented);
          button.click();
          button.click();
          return sent;
        }"""
    )

    assert sent == 1
    expect(friend.players.get_by_role("listitem")).to_have_count(2)
    expect(host.players.get_by_role("listitem")).to_have_count(2)


@pytest.mark.thorough
def test_a_half_typed_rewording_outlasts_the_challenge_that_prompted_it(people):
    first, second, third = deal(people)
    played = first.hand[:3]
    first.declares("items I'd rescue", played)
    second.challenges(played[0])
    second.challenges(played[1])
    first.taps("Adjust category")
    expect(first.button("Keep it")).to_be_visible()
    first.field("Category").fill("items I'd at least")

    third.taps("It fits")
    expect(first.button("Keep it")).to_be_hidden()
    first.taps("Adjust category")

    expect(first.button("Keep it")).to_be_visible()
    expect(first.field("Category")).to_have_value("items I'd at least")
    expect(first.field("Category")).to_be_focused()


@pytest.mark.thorough
def test_a_reload_keeps_a_half_typed_category_and_ticks_until_they_are_played(people):
    first, _ = deal(people[:2])
    cards = first.hand[:2]
    for card in cards:
        first.card(card).check()
    first.field("Category").fill("items that hu")

    first.page.reload()

    expect(first.page.get_by_role("img", name="Connected", exact=True)).to_be_visible()
    expect(first.field("Category")).to_have_value("items that hu")
    first.taps("Play cards")
    expect(first.table.get_by_role("listitem")).to_contain_text(cards)
    first.page.reload()
    first.taps("Draft your next category")
    expect(first.field("Category")).to_have_value("")


@pytest.mark.thorough
def test_a_reload_shows_a_draft_and_its_spelling_tick_again(people):
    _, second = deal(people[:2])
    tick = second.page.get_by_role("checkbox", name="About spelling")
    second.drafts("items with a Q")
    expect(tick).to_be_hidden()
    second.taps("Spelling category")
    tick.check()

    second.page.reload()

    expect(second.field("Category")).to_have_value("items with a Q")
    expect(tick).to_be_checked()
