"""Putting people at a table through the services, for tests that are not about getting there."""

from unittest.mock import patch

from django.conf import settings
from playwright.sync_api import expect

from accounts.services import create_guest
from games import versions
from games.models import Night
from games.nights import lobbies, presence
from games.rules.basics import Level
from games.rules.pace import Pace
from games.rules.thingamabots import piles
from tests.support.cast import account, session_of
from tests.support.party import Party
from tests.system.browser.robots import RobotsGame

SHORT_GAME = (0, 1, 0, 1, 0, 2, 1, 2)
"""Robots for two players: New-bots, a round won, a pile stolen, and another round won."""
SPARE_ROBOTS = range(3, 12)


def log_in(person, user=None):
    """Give them an account, unless they come as this user."""
    user = user or account(person.name)
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(user), "url": person.url}
    person.context.add_cookies([cookie])
    return user


@versions.keep_notices()
def open_night(people):
    """The first of these people hosts."""
    host, *friends = people
    party = Party(log_in(host), *(log_in(each, create_guest(each.name)) for each in friends))
    # Or the first to connect would find that the others had gone.
    presence.stamp([person.attendee for person in party.night.people], party.now)
    return party


def sit_down(people, party):
    for person in people:
        person.page.goto(party.url)
    for person in people:
        expect(person.connected).to_be_visible()


def gather(people):
    """Seat them in a lobby, and return its path."""
    party = open_night(people)
    sit_down(people, party)
    return party.url


@versions.keep_notices()
def start(party, **choices):
    Night.objects.filter(pk=party.id).update(**choices)
    versions.refresh_nights(Night.objects.filter(pk=party.id))
    with patch("secrets.randbits", return_value=1):
        party.start()


def deal(people):
    """Start Thing Thing, with these people in turn order, and return them."""
    party = open_night(people)
    start(party, star=party.night.people[-1].attendee)
    sit_down(people, party)
    return people


def deal_robots(people, robots, options=("typed", "owed_cards"), *, at_screen=(), computers=0):
    """These robots come up first. SHORT_GAME is a whole deck, and None is the usual one.

    The pace is relaxed, so that on a slow machine no wait ends before the test skips it.
    """
    party, deal_shuffled = open_night(people), piles.deal
    with versions.keep_notices():
        for _ in range(computers):
            lobbies.add_computer(party.night, Level.EASY)

    def deal_stacked(setup, *rest):
        state, seats = deal_shuffled(setup, *rest), len(setup.players)
        deck = robots if robots is SHORT_GAME else (*robots, *SPARE_ROBOTS)
        deck = deck[: len(deck) // seats * seats]
        turns = [(seat - state.next_flipper) % seats for seat in range(seats)]
        return state.with_piles(play=tuple(deck[turn::seats][::-1] for turn in turns))

    with patch.object(piles, "deal", deal_stacked if robots else deal_shuffled):
        start(
            party,
            game="thing-a-ma-bots",
            pace=Pace.RELAXED.value,
            options=list(options),
            screen_names=list(at_screen),
        )
    sit_down(people, party)
    return RobotsGame(people)
