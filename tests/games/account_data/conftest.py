"""A guest with two clubs, and the browsers that are confirmed as theirs."""

import pytest

from accounts.services import create_guest
from games.clubs.services import (
    rename_club,
)
from games.nights import hosts
from tests.games.account_data.browsers import club_of
from tests.support.party import Party
from tests.support.returning import (
    comes_back,
)


@pytest.fixture
def elsewhere(party, guest, outsider):
    """Gus's other club, where Olga hosts a locked night."""
    other = Party(outsider, guest, create_guest("Zelda"))
    rename_club(club_of(other), "Secret Society", club_of(other).maker)
    hosts.lock(other.night, True)
    return other


@pytest.fixture
def intruder(party, guest, elsewhere):
    """Hana, who organizes her own club, has confirmed a browser of hers as Gus."""
    return comes_back(party, guest)


@pytest.fixture
def by_a_member(party, host, guest, friend, outsider):
    """Confirmed by Olga, who is one of the club's hosts but no organizer."""
    party.welcome(outsider)
    party.play(host, guest, friend).close_ballot()
    hosts.hand_over(party.night, party.night.person(outsider.pk).attendee)
    return comes_back(party, guest)
