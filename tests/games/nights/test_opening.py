"""A club's next night: who opens it, and what it keeps from the last."""

from datetime import timedelta

import pytest
from django.db.models import F

from accounts.services import create_guest
from games.clubs import services as clubs
from games.decks.site_decks import bring_deck
from games.errors import Refused
from games.models import Attendee, Club, Deck, Night
from games.nights import lobbies, opening, tryouts
from games.nights import services as nights
from games.nights.hosts import hand_over
from games.rules.pace import Pace
from games.rules.registry import GAMES
from tests.support.cast import browser_of, read
from tests.support.moderation import private_deck
from tests.support.party import Party


@pytest.fixture
def club(host, guest, outsider):
    """Hana's, whose one night is over. Gus wrote a card just for them, and Olga lost."""
    party = Party(host, guest, outsider).play(guest, host)
    party.writes(guest, "Moon Jam", just_for_us=True)
    nights.close_night(party.id)
    return Club.objects.get()


def hosts(user, **fields):
    return browser_of(user).post("/host/", fields, follow=True)


def test_a_first_night_makes_a_club_with_no_question_and_no_new_word(host):
    page = hosts(host)

    night = Night.objects.get()
    assert page.redirect_chain == [(night.get_absolute_url(), 302)]
    assert (str(night.club), night.club.house_deck.name) == ("Hana’s game night", "House deck")
    assert "club" not in read(page).lower()


def test_its_maker_is_asked_nothing_the_next_week(club, host):
    hosts(host)

    assert Night.objects.open().get().club == club


@pytest.mark.thorough
def test_a_member_of_anothers_club_is_asked_who_is_playing(club, outsider):
    assert "Who is playing? Hana’s game night" in read(hosts(outsider))
    assert not Night.objects.open()

    hosts(outsider, club=club.pk)
    hosts(outsider, club="new")

    opened = Night.objects.open().order_by("pk")
    assert [str(night.club) for night in opened] == ["Hana’s game night", "Olga’s game night"]


def test_a_second_club_needs_a_name_and_a_refused_one_is_kept(club, host):
    assert "Give the new club a name" in read(hosts(host, club="new"))
    assert f'value="{"x" * 41}"' in hosts(host, club="new", name="x" * 41).text
    assert Club.objects.count() == 1


def test_only_its_hosts_open_a_clubs_night(club, outsider, staff):
    clubs.limit_hosting(club, True)

    for user in (outsider, staff):
        assert "You aren't one of that club's hosts" in read(hosts(user, club=club.pk))
    assert not Night.objects.open()


def test_a_second_host_joins_the_night_that_is_on(club, host, outsider):
    hosts(outsider, club=club.pk)

    hosts(host)

    assert [each.name for each in Night.objects.open().get().attendees.all()] == ["Olga", "Hana"]


@pytest.mark.thorough
def test_a_night_that_everyone_has_left_does_not_keep_another_host_from_hosting(
    club, host, outsider
):
    hosts(outsider, club=club.pk)
    Attendee.objects.update(seen_at=F("seen_at") - timedelta(minutes=11))

    hosts(host)

    assert [night.host for night in Night.objects.open().order_by("pk")] == [outsider, host]


@pytest.mark.thorough
def test_another_hosts_night_has_the_clubs_cards_and_star(club, host, guest, outsider):
    party = Party(outsider, host, guest, club=club)

    assert party.night.lobby.star == party.night.person(outsider.pk).attendee
    assert "Moon Jam" in party.start().things


def test_another_club_has_neither(club, host, guest, outsider):
    party = Party(outsider, host, guest)

    assert party.night.lobby.star is None
    assert "Moon Jam" not in party.start().things


def test_the_next_night_has_the_last_lobbys_choices(club, host, outsider):
    last = Party(host)
    lobbies.choose_options(last.night, "thing-a-ma-bots", Pace.RELAXED, [])
    lobbies.choose_options(last.night, "thing-a-ma-bots", Pace.RELAXED, [], ["aloud"])
    opening.host_one_screen(host)

    night = Party(outsider, club=club).night

    assert (night.game, night.lobby.pace) == ("thing-a-ma-bots", Pace.RELAXED)
    assert GAMES[night.game].in_force(night.lobby.options) == {"aloud"}


def test_a_private_deck_comes_back_only_with_its_owner(club, host, outsider):
    def next_night(user):
        night = opening.open_night(user, club)
        return dict(night.deck_choices.values_list("deck__name", "by_owner"))

    last = opening.open_night(host, club)
    last.decks.clear()
    bring_deck(private_deck(host, "Diary", "Secret Sock"), last)

    assert next_night(host) == {"Diary": True}
    assert next_night(outsider) == {"Built-in deck": False}


def test_a_try_and_a_guests_night_make_no_club(host, guest):
    tryouts.try_game(host, GAMES["thing-thing"], 0)
    opening.host_one_screen(guest)

    assert not Club.objects.exists()


def test_a_first_club_takes_over_its_makers_house_deck(host):
    own = Deck.objects.create(kind=Deck.Kind.HOUSE, owner=host, name="Attic")

    assert opening.host_night(host).club.house_deck == own


@pytest.mark.sweep
@pytest.mark.parametrize("going", ["leaves", "is removed"])
def test_someone_who_has_gone_from_a_club_holds_neither_its_link_nor_its_deck(
    club, host, outsider, going
):
    theirs = Party(outsider, create_guest("Pal"), club=club)
    if going == "leaves":
        clubs.leave_club(club, outsider.pk)
    else:
        clubs.remove_member(club, outsider.pk, by=host)
    hand_over(theirs.night, theirs.night.people[1].attendee)

    assert browser_of(host).get(club.link).url == club.get_absolute_url()
    assert "Moon Jam" not in theirs.start().things


@pytest.mark.thorough
def test_an_organizer_can_close_another_hosts_night(club, host, outsider):
    theirs = Party(outsider, club=club)
    assert f"{theirs.url}close/" in browser_of(host).get(club.get_absolute_url()).text

    browser_of(host).post(f"{theirs.url}close/")

    assert theirs.closed


@pytest.mark.thorough
def test_a_removed_member_cannot_write_into_the_house_deck(club, host, guest):
    party = Party(host, guest).play(guest)
    clubs.remove_member(club, guest.pk, by=host)

    with pytest.raises(Refused, match="An organizer removed you"):
        party.writes(guest, "Rude Word", just_for_us=True)


def test_a_lobby_that_was_left_with_no_deck_gets_the_built_in_one(club, host):
    opening.open_night(host, club).decks.clear()

    assert [deck.kind for deck in opening.open_night(host, club).decks.all()] == ["built_in"]


def test_the_link_leads_to_where_the_people_are(club, host, guest, outsider):
    party = Party(outsider, guest, club=club)
    opening.host_one_screen(host)

    assert browser_of().get(club.link).url == party.url


def test_a_night_that_all_have_left_is_not_on(club, host):
    Party(host).leaves(host)

    assert "Nothing is on" in read(browser_of().get(club.link))


def test_an_inherited_club_does_not_displace_ones_own(club, host, outsider):
    own = clubs.make_club(outsider)

    clubs.leave_club(club, host.pk)

    assert opening.host_night(outsider).club == own
