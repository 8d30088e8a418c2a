"""Three people play a whole game on the real server, over plain http."""

import pytest
from playwright.sync_api import expect

from accounts.services import setup_path
from tests.system.browser.people import LAPTOP, in_turn_order, start_game


@pytest.mark.both_databases
def test_a_night_from_sign_up_to_the_losers_wall(people):
    host = people[0]
    host.page.goto(setup_path())
    host.signs_up()
    assert not host.page.evaluate("isSecureContext")
    first, second, loser = start_game(people)

    # An added card is challenged, and the challenge stands.
    played = first.hand[:3]
    first.declares("items I'd rescue", played)
    misfit = second.hand[0]
    second.adds(misfit)
    loser.challenges(misfit)
    second.taps("No comment")
    first.taps("It doesn't")
    expect(second.card(misfit)).to_be_visible()
    expect(second.button("Add card")).to_be_disabled()

    # One is overruled.
    second.challenges(played[0])
    loser.taps("It fits")
    expect(second.log).to_contain_text(f"{loser.name} overruled the challenge")

    # And one is answered by adjusting the category.
    second.challenges(played[1])
    first.taps("Adjust category")
    expect(first.button("Keep it")).to_be_visible()
    first.field("Category").fill("items I'd mention")
    first.taps("Adjust category")
    expect(loser.table).to_contain_text("items I'd mention")
    loser.adds(loser.hand[0])
    loser.taps("Done")

    # The added card costs a draw. The next player goes out, and writes a card.
    expect(second.status).to_contain_text("Your turn!")
    assert [len(person.hand) for person in (first, second, loser)] == [5, 7, 6]
    second.declares("items with a story", second.hand)
    first.taps("Done")
    loser.taps("Done")
    second.field("Your Thing").fill("A Warm Bus Seat")
    second.taps("Add to the deck")
    expect(first.log).to_contain_text("new card went in")

    loser.taps("Pass")
    expect(first.status).to_contain_text("Your turn!")
    first.declares("items worth a look", first.hand)
    loser.taps("Done")

    # The nickname.
    expect(loser.status).to_contain_text("You lost!")
    for person, nickname in [(first, "Lord Leftovers"), (second, "The Anchor")]:
        person.field("Nickname").fill(nickname)
        person.taps("Propose")
    expect(second.page.get_by_text("A Warm Bus Seat is signed")).to_be_in_viewport()
    first.taps("Vote The Anchor")
    second.taps("Vote The Anchor")
    expect(loser.page.get_by_role("region", name="The loser")).to_contain_text("The Anchor")

    # The site remembers.
    tab = host.context.new_page()
    tab.set_viewport_size(LAPTOP)
    tab.goto("/losers/")
    expect(tab.get_by_role("listitem")).to_contain_text(["The Anchor formerly known as"])
    expect(tab.get_by_role("listitem")).to_contain_text([loser.name])
    tab.goto("/leaderboards/")
    expect(tab.get_by_role("rowheader")).to_contain_text([second.name, first.name, loser.name])
    rows = [row.get_by_role("cell").all_inner_texts() for row in tab.get_by_role("row").all()[1:]]
    assert [[rank, *record] for rank, _, *record in rows] == [[*"111011"], [*"201011"], [*"300100"]]
    assert all("provisional" in rating for _, rating, *_ in rows)
    tab.goto("/admin/games/card/")
    tab.get_by_role("row", name="A Warm Bus Seat").get_by_role("checkbox").check()
    tab.get_by_label("Action:").select_option("approve")
    tab.get_by_role("button", name="Go").click()
    expect(tab.get_by_role("row", name="A Warm Bus Seat")).to_contain_text("Approved")

    # In the second game the loser has the star, wears the nickname, and goes last.
    host.taps("Play again")
    host.page.locator("summary", has_text="Options").click()
    host.page.get_by_role("checkbox", name="Winners' deck 1 card").check()
    host.taps("Start game")
    order = in_turn_order(people)
    seat = first.players.get_by_role("listitem").filter(has_text="The Anchor")
    expect(seat.get_by_role("img", name="Holds the star")).to_be_visible()
    assert sum("A Warm Bus Seat" in person.hand for person in people) == 1
    for person in order[:2]:
        person.taps("Pass")
    expect(loser.status).to_contain_text("Your turn!")
