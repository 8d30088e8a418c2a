"""Waiting at a club's link, which takes scripts."""

import pytest
from playwright.sync_api import expect

from games.clubs.services import admit_members
from games.models import Club, Night, times
from games.nights.services import close_night


@pytest.mark.thorough
def test_those_who_wait_at_the_link_are_taken_in(people):
    ann, bo, cy = people
    bo.joins(ann.hosts())
    club, night = Club.objects.get(), Night.objects.get()
    admit_members(club.pk, [night.attendees.get(name="Bo").user_id], times.now())
    close_night(night.pk)
    cy.page.goto(club.link)
    expect(cy.page.get_by_text("Nothing is on just now.")).to_be_visible()

    expect(ann.page.get_by_text("That night is over")).to_be_visible()
    ann.page.goto("/")
    ann.taps("Open the next night of Ann’s game night")
    expect(ann.players).to_contain_text("Ann")
    expect(bo.page.get_by_text("That night is over")).to_be_visible()
    bo.page.goto(club.link)

    expect(bo.players).to_contain_text("Bo")
    expect(cy.field("Your name")).to_be_visible()
