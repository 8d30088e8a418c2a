"""What the host strikes is gone from their night."""

import pytest

from games.errors import Refused
from games.nights import hosts, strikes
from tests.support.party import Party, nickname_of


def strike_nickname(party, user):
    person = party.night.person(user.pk)
    strikes.strike_nickname(party.night, person.attendee, person.nickname, party.now)


def test_a_struck_card_is_not_dealt_again_tonight_but_stays_in_its_deck(party, host, guest):
    party.play(guest, host).writes(guest, "Moon Jam")

    strikes.strike_card(party.night, "moon jam", party.now)

    assert (party.match.winners_card.text, party.night.written) == ("(removed)", ())
    assert "Moon Jam" not in [thing.text for thing in party.start().match.game.setup.cards]
    assert "Moon Jam" in Party(host, guest).start().things


def test_a_struck_card_cannot_be_written_again(party, host, guest):
    text = party.start().things[0]
    strikes.strike_card(party.night, text, party.now)
    party.goes_out(guest)

    with pytest.raises(Refused, match="struck"):
        party.writes(guest, text)


def test_a_nickname_given_tonight_is_replaced_everywhere(party, host, guest, friend):
    party.play(host, guest).proposes(host, "Rude Word")
    party.close_ballot()

    strike_nickname(party, friend)

    assert party.night.person(friend.pk).nickname == nickname_of(friend) != "Rude Word"
    assert nickname_of(friend)


@pytest.mark.thorough
def test_a_nickname_from_another_night_is_only_hidden_here(party, host, guest, friend, outsider):
    elsewhere = Party(outsider, friend).play(outsider)
    elsewhere.proposes(outsider, "Rude Word")

    strike_nickname(party, friend)

    assert party.night.person(friend.pk).nickname is None
    assert nickname_of(friend) == elsewhere.night.person(friend.pk).nickname == "Rude Word"
    assert party.play(host, guest).candidates == []


def test_a_struck_nickname_leaves_the_ballot_and_cannot_be_proposed_again(
    party, host, guest, friend
):
    party.play(host, guest).proposes(host, "Rude Word")
    party.play(host, guest)
    assert party.candidates == ["Rude Word"]

    strike_nickname(party, friend)
    with pytest.raises(Refused, match="struck"):
        party.proposes(guest, "rude word!")
    party.close_ballot()

    assert party.candidates == [nickname_of(friend)] != ["Rude Word"]


def test_a_removed_player_cannot_write_a_card_for_the_night(party, guest):
    party.start().goes_out(guest)
    hosts.remove(party.night, party.night.person(guest.pk).attendee, party.now)

    with pytest.raises(Refused, match="removed you"):
        party.writes(guest, "Moon Jam")
