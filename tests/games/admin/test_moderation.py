"""Reviewing winners' cards in bulk, and the Winners' deck."""

import pytest
from django.contrib.auth.models import Permission

from games.models import Card
from tests.cast import browser_of, read
from tests.games.party import Party

QUEUE = "/admin/games/card/"


@pytest.fixture
def written(party, host, guest):
    """Gus has offered Moon Jam and Sock Soup, and kept Our Teacher for the table."""
    for text in ("Moon Jam", "Sock Soup", "Our Teacher"):
        party.play(guest, host).writes(guest, text, just_for_us=text == "Our Teacher")
    return party


def moderate(user, action, *texts):
    chosen = list(Card.objects.filter(text__in=texts).values_list("pk", flat=True))
    fields = {"action": action, "_selected_action": chosen}
    return read(browser_of(user).post(QUEUE, fields, follow=True))


def signed_things(party, *decks):
    party.choose_decks("built_in", *decks)
    return {face.text for face in party.start().match.cast.cards if face.author}


def test_the_queue_has_winners_cards_with_those_waiting_first(written, staff):
    moderate(staff, "approve", "Sock Soup")

    listed = browser_of(staff).get(QUEUE).context["cl"].result_list

    assert [card.text for card in listed] == ["Moon Jam", "Our Teacher", "Sock Soup"]


def test_approved_cards_make_the_winners_deck_which_a_host_can_add(
    written, staff, outsider, friend
):
    assert signed_things(Party(outsider, friend), "winners") == set()

    assert "Approved 2 cards." in moderate(staff, "approve", "Moon Jam", "Sock Soup")

    assert signed_things(Party(outsider, friend), "winners") == {"Moon Jam", "Sock Soup"}
    assert signed_things(Party(outsider, friend)) == set()


def test_a_card_that_is_just_for_us_cannot_be_approved(written, staff):
    said = moderate(staff, "approve", "Moon Jam", "Our Teacher")

    assert "Approved 1 card." in said
    assert "Left 1 card unchanged." in said
    assert Card.objects.get(text="Our Teacher").status == "private"


def test_a_rejected_card_stays_in_its_house_deck(written, staff, host, outsider, friend):
    moderate(staff, "approve", "Moon Jam")

    assert "Rejected 2 cards." in moderate(staff, "reject", "Moon Jam", "Sock Soup")

    assert signed_things(Party(outsider, friend), "winners") == set()
    assert signed_things(Party(host, friend)) == {"Moon Jam", "Sock Soup", "Our Teacher"}


def test_removing_a_card_takes_it_from_everywhere(written, staff, host, guest):
    moderate(staff, "approve", "Moon Jam")
    before = written.start().night

    assert "Removed 2 cards." in moderate(staff, "remove", "Moon Jam", "Our Teacher")

    assert written.night.version > before.version
    assert written.things.count("(removed)") == 2
    assert signed_things(Party(host, guest), "winners") == {"Sock Soup"}
    assert "Moon Jam" not in read(browser_of(guest).get(f"/players/{guest.pk}/"))


def test_a_removal_can_be_undone(written, staff, host, friend):
    moderate(staff, "remove", "Moon Jam")

    moderate(staff, "restore", "Moon Jam")

    assert "Moon Jam" in signed_things(Party(host, friend))


def test_a_waiting_lobby_learns_that_the_winners_deck_has_grown(written, staff, outsider):
    lobby = Party(outsider)
    before = lobby.night

    moderate(staff, "approve", "Moon Jam")

    assert lobby.night.version > before.version
    assert [deck.cards for deck in lobby.night.lobby.decks] == [250, 1]


def test_a_host_and_staff_who_may_only_look_cannot_moderate(written, host, outsider):
    outsider.is_staff = True
    outsider.save()
    outsider.user_permissions.add(Permission.objects.get(codename="view_card"))

    moderate(host, "approve", "Moon Jam")
    moderate(outsider, "approve", "Moon Jam")

    assert Card.objects.get(text="Moon Jam").status == "waiting"
