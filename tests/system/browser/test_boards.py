"""A leaderboard's filters change the board in place, and its address with it."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games.models import Standing


@pytest.mark.thorough
def test_filters_and_paging_keep_the_address_and_the_back_button(people):
    for n in range(30):
        user = User.objects.create(username=f"p{n}", name=f"Player {n}")
        Standing.objects.create(
            user=user, game="thing-thing", rating=1200 - n, rated_games=5, wins=n
        )
    page, shared = people[0].page, people[1].page
    page.goto("/leaderboards/")
    page.evaluate("window.neverReloaded = true")
    top = page.get_by_role("rowheader").first
    expect(top).to_contain_text("Player 0")

    heading = page.get_by_role("columnheader", name="First out")
    heading.get_by_role("link").click()
    expect(heading).to_have_attribute("aria-sort", "descending")
    expect(heading.get_by_role("link")).to_be_focused()
    filters = page.locator("summary", has_text="Filters")
    escaped = page.get_by_role("navigation", name="Ranked by").get_by_role("link", name="Escaped")
    filters.click()
    escaped.click()
    expect(top).to_contain_text("Player 29")
    expect(escaped).to_be_focused()
    page.get_by_role("link", name="Next").click()
    expect(top).to_contain_text("Player 4")
    expect(top).to_be_in_viewport()
    shared.goto(page.url)
    expect(shared.get_by_role("rowheader").first).to_contain_text("Player 4")

    filters.click()
    page.get_by_role("link", name="Tonight").click()
    expect(page.get_by_text("different for each player")).to_be_visible()
    page.go_back()
    expect(top).to_contain_text("Player 4")
    page.go_back()
    expect(top).to_contain_text("Player 29")
    filters.click()
    page.get_by_role("link", name="Thing-a-ma-Bots").click()
    expect(page).to_have_title("Thing-a-ma-Bots leaderboard · Thingsite")
    assert page.evaluate("window.neverReloaded")
