"""A teacher plays with a list of words."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tests.support.decks import deck_of, numbered


@pytest.mark.thorough
def test_the_host_marks_a_deck_and_its_words_fill_the_hands(people):
    host, *friends = people
    path = host.hosts()
    deck_of(User.objects.get(), *numbered(29), name="Spelling")
    for friend in friends:
        friend.joins(path)
    summary = host.page.locator("summary", has_text="Options")
    summary.click()

    host.page.get_by_role("checkbox", name="Spelling").check()
    host.page.get_by_role("group", name="Dealt first").get_by_label("Spelling").check()
    expect(summary).to_contain_text("279 cards, one deck dealt first")
    host.page.get_by_role("checkbox", name="Built-in deck").uncheck()
    expect(summary).to_contain_text("71 cards, one deck dealt first")
    expect(host.page.get_by_role("radio", name="Spelling")).to_be_checked()
    host.taps("Start game")

    for person in people:
        expect(person.cards).to_have_count(7)
        assert len(set(person.hand) & set(numbered(29))) == 7
