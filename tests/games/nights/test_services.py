"""Hosting, joining, leaving and closing a night."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.services import create_guest
from games.clubs.services import make_club
from games.errors import Refused
from games.models import Attendee, Deck, Match, Night
from games.models.nights import own_color
from games.models.times import millis
from games.nights import lobbies, opening, presence
from games.nights import services as nights
from games.rules.pace import Pace
from tests.support.party import Party, nickname_of


def crowd(count):
    return [create_guest(f"Friend {number}") for number in range(count)]


def test_a_new_night_has_a_code_without_vowels_its_host_and_the_built_in_deck(host):
    party = Party(host)

    assert re.fullmatch("[B-DF-HJ-NP-TV-XZ]{5}", party.code)
    assert party.names == ["Hana"]
    assert party.night.lobby.cards == 250


def test_a_new_night_has_the_default_options_of_whichever_game_comes_first(host, monkeypatch):
    monkeypatch.setattr(opening, "DEFAULT_GAME", "thing-a-ma-bots")

    assert Party(host).night.lobby.options == {"typed", "owed_cards"}


def test_a_code_that_is_in_use_is_drawn_again(host, monkeypatch):
    make_club(host)
    letters = iter("BBBBB" + "BBBBB" + "CCCCC")
    monkeypatch.setattr(opening.secrets, "choice", lambda _: next(letters))

    assert [Party(host).code, Party(host).code] == ["BBBBB", "CCCCC"]


def test_a_host_has_at_most_five_open_nights(host):
    first, *_ = [Party(host) for _ in range(5)]

    with pytest.raises(Refused, match="5 nights open already"):
        Party(host)

    nights.close_night(first.id)
    assert not Party(host).closed


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("asked", "given"),
    [
        (["Sam", "Sam", "SAM"], ["Sam", "Sam 2", "SAM 3"]),
        (["Sam 2", "Sam", "Sam"], ["Sam 2", "Sam", "Sam 3"]),
        (["Sam", "Sam\u200d"], ["Sam", "Sam\u200d 2"]),
        (["x" * 24, "x" * 24], ["x" * 24, "x" * 22 + " 2"]),
    ],
)
def test_a_second_sam_gets_a_distinct_name(host, asked, given):
    assert Party(host, *map(create_guest, asked)).names == ["Hana", *given]


def test_joining_twice_changes_nothing(party, guest):
    before = party.night

    nights.join_night(party.id, guest)

    assert party.reloaded() == before


def test_the_eleventh_person_watches(host):
    *seated, eleventh = crowd(10)

    match = Party(host, *seated, eleventh).start().match

    assert len(match.cast.seats) == 10
    assert match.seat_of(eleventh.pk) is None


def test_someone_who_comes_back_does_not_take_the_seat_that_they_gave_up(host):
    leaver, *others, eleventh = crowd(10)
    party = Party(host, leaver, *others, eleventh)
    colors = {person.user: person.color for person in party.night.people}
    party.leaves(leaver)

    party.welcome(leaver)

    assert party.night.next_players[-1].user == eleventh.pk
    assert party.names[-1] == leaver.name
    assert {person.user: person.color for person in party.night.people} == colors


def test_the_host_can_leave(party, host):
    party.leaves(host)

    assert party.names == ["Gus", "Fay"]


def test_nobody_leaves_twice(party, guest):
    party.leaves(guest)

    with pytest.raises(Refused, match="already left"):
        party.leaves(guest)
    assert party.names == ["Hana", "Fay"]


def test_the_chosen_pace_is_the_games(party):
    built_in = Deck.objects.get(kind="built_in")

    lobbies.choose_options(party.night, "thing-thing", Pace.RELAXED, [built_in.pk])

    assert party.start().match.game.setup.pace is Pace.RELAXED


def test_another_hosts_house_deck_cannot_be_chosen(party, outsider):
    theirs = Deck.objects.create(kind="house", owner=outsider)

    lobbies.choose_options(party.night, "thing-thing", Pace.STANDARD, [theirs.pk])

    assert not Night.objects.get().decks.exists()


def test_a_game_that_the_site_lacks_cannot_be_chosen(party):
    with pytest.raises(Refused, match="doesn't have that game"):
        lobbies.choose_options(party.night, "chess", Pace.STANDARD, [])


def test_play_again_waits_for_the_game_and_the_ballot(party, host, guest):
    with pytest.raises(Refused, match="isn't over"):
        lobbies.return_to_lobby(party.start().night)
    with pytest.raises(Refused, match="isn't over"):
        lobbies.return_to_lobby(party.goes_out(host, guest).night)

    party.close_ballot()

    assert lobbies.return_to_lobby(party.night).lobby


def test_closing_a_night_abandons_its_game(party):
    nights.close_night(party.start().id)

    assert party.closed
    assert Match.objects.get().status == "abandoned"


def test_closing_a_night_settles_its_ballot(party, host, guest, friend):
    party.play(host, guest).proposes(guest, "Soggy")

    nights.close_night(party.id)

    assert nickname_of(friend) == "Soggy"


def test_nobody_joins_a_night_that_has_just_closed(party, outsider):
    nights.close_night(party.id)

    with pytest.raises(Refused, match="closed"):
        party.welcome(outsider)


def test_a_stamp_shows_someone_as_present_until_it_goes_stale(party, guest):
    later = millis(timezone.now() + timedelta(hours=1))
    presence.stamp([Attendee.objects.get(user=guest).pk], later)

    assert presence.updates([party.id], later)[party.id].seen == {guest.pk: later}
    assert presence.updates([party.id], later + presence.FRESH_FOR)[party.id].seen == {}


def test_a_player_keeps_their_own_color_unless_it_is_taken(host):
    twin = User.objects.create(pk=host.pk + 10, username="twin", name="Twin")
    other = User.objects.create(pk=host.pk + 15, username="other", name="Other")

    first, second, third = (person.color for person in Party(host, other, twin).night.people)

    assert (first, second) == (own_color(host.pk), own_color(other.pk))
    assert third not in (first, second)


def test_equal_tallies_are_listed_by_place(host):
    first, second, third = crowd(3)
    party = Party(host, first, second, third).play(first, third, second)

    assert [each.person.user for each in party.night.tallies] == [
        user.pk for user in (first, third, second, host)
    ]
