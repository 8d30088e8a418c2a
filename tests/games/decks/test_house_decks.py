"""A club's House deck: its organizers change it, its members read it, and nobody else sees it."""

import re

import pytest

from accounts.services import hide
from games.clubs import services as clubs
from games.decks.files.entries import Entry
from games.decks.queries import deck_named, entries_of
from games.decks.services import add_card
from games.decks.site_decks import add_to_site_deck
from games.errors import Refused
from games.models import Deck, Night, Review, times
from games.nights.loading import load_night
from games.nights.tryouts import try_game
from games.rules.registry import GAMES
from tests.support.cast import account, browser_of, read
from tests.support.decks import texts_in
from tests.support.moderation import Dashboard, reports
from tests.support.party import approve


@pytest.fixture
def club(party, host):
    return host.clubs_made.get()


@pytest.fixture
def house(club):
    return club.house_deck


@pytest.fixture
def member(club):
    user = account("Mel")
    clubs.admit_members(club.pk, [user.pk], times.now())
    return user


@pytest.fixture
def organizer(club, member):
    clubs.appoint_organizer(club, member.pk)
    return member


def test_an_organizers_cards_are_their_own_and_private(house, host, organizer):
    browser, at = browser_of(organizer), house.get_absolute_url()
    hers = add_card(house, Entry("Kelp Hat"), host)

    browser.post(at, {"text": "Typed"})
    browser.post(f"{at}cards/{hers.pk}/", {"text": "Edited"})
    preview = browser.post(f"{at}import/", {"pasted": "Pasted"})
    seal = re.search(r'name="save" value="(\w+)"', preview.text)[1]
    browser.post(f"{at}import/", {"pasted": "Pasted", "save": seal})

    assert set(house.cards.values_list("text", "author", "status")) == {
        (text, organizer.pk, Review.PRIVATE) for text in ("Typed", "Edited", "Pasted")
    }


def test_a_member_reads_prints_and_exports_it_but_changes_nothing(house, host, member):
    card, at = add_card(house, Entry("Kelp Hat"), host), house.get_absolute_url()
    browser = browser_of(member)

    for rest in ("", "print/", "export.csv"):
        assert "Kelp Hat" in browser.get(at + rest).text
    assert "Add card" not in read(browser.get(at))
    for rest in ("", "rename/", "import/", f"cards/{card.pk}/", f"cards/{card.pk}/remove/"):
        assert browser.post(at + rest, {"text": "Mine", "name": "Mine"}).status_code == 404
    assert texts_in(house) == ["Kelp Hat"]


def test_nobody_else_sees_it(club, house, host, member, outsider, staff):
    card = add_card(house, Entry("Kelp Hat"), host)
    clubs.remove_member(club, member.pk, host)

    for user in (None, member, outsider, staff):
        browser = browser_of(user)
        for rest in ("", "print/", "export.json"):
            assert browser.get(house.get_absolute_url() + rest).status_code == 404
        assert browser.post(f"{house.get_absolute_url()}copy/").status_code == 404
        assert "Hana" not in read(browser.get("/decks/"))
    assert reports(outsider, "card", card).status_code == 404


def test_members_see_who_signed_a_card_even_if_they_hide(party, house, host, guest, member):
    approve(party.play(guest, host).writes(guest, "Moon Jam"))
    hide(guest, True)

    for rest in ("", "print/"):
        assert "Gus" in read(browser_of(member).get(house.get_absolute_url() + rest))
    assert "Gus" not in read(browser_of().get("/cards/"))


def test_a_member_can_report_a_card_that_was_never_dealt(house, host, member, moderator):
    card = add_card(house, Entry("Rude Word"), host)

    reports(member, "card", card)
    Dashboard(moderator).does("remove", card)

    assert not house.cards.playable().exists()


def test_a_copy_takes_only_approved_cards_and_ones_own(party, house, host, guest, organizer):
    party.play(guest, host).writes(guest, "Our Secret", just_for_us=True)
    approve(party.play(guest, host).writes(guest, "Moon Jam"))
    add_card(house, Entry("By Hana"), host)
    add_card(house, Entry("By Mel"), organizer)

    page = browser_of(organizer).post(f"{house.get_absolute_url()}copy/", follow=True)

    assert texts_in(organizer.decks.get()) == ["By Mel", "Moon Jam"]
    assert "Other people's cards stay behind" in read(page)


def test_the_shelf_names_each_club(club, house, host, member):
    add_card(house, Entry("Kelp Hat"), host)
    clubs.make_club(member, "Tuesdays")

    shelf = read(browser_of(member).get("/decks/"))

    assert "House deck Tuesdays 0 cards" in shelf
    assert "House deck Hana’s game night 1 card" in shelf


def test_someone_who_only_hosts_their_own_nights_never_reads_the_word_club(house, host):
    for path in ("/decks/", house.get_absolute_url(), "/accounts/delete/"):
        assert "club" not in read(browser_of(host).get(path)).lower()


def test_the_house_deck_route_opens_that_of_ones_own_club(house, host, member):
    assert browser_of(host).post("/decks/house/").url == house.get_absolute_url()
    assert browser_of(member).post("/decks/house/").url == member.decks.get().get_absolute_url()


def test_an_edit_shows_in_the_clubs_lobbies_and_its_makers_try(party, house, host, organizer):
    assert party.night.lobby.house_cards == 0
    tryout = try_game(host, GAMES["thing-thing"], 0)
    Night.objects.filter(tryout=True).update(match=None)
    before = load_night(tryout.id).version

    add_card(house, Entry("Kelp Hat"), organizer)

    assert party.night.lobby.house_cards == 1
    assert load_night(tryout.id).version > before


def test_the_deck_command_exports_it_but_never_takes_it_for_the_sites(house, host, outsider):
    add_card(house, Entry("Kelp Hat"), host)
    other = clubs.make_club(outsider).house_deck

    assert entries_of(deck_named("house deck"), seen_by=None) == [Entry("Kelp Hat")]
    add_card(other, Entry("Tin Owl"), outsider)
    with pytest.raises(Refused, match="2 decks are called"):
        deck_named("House deck")
    with pytest.raises(Refused, match=r"“Built-in deck”, “Junior deck”\.$"):
        deck_named("Attic")
    made, _ = add_to_site_deck("House deck", [Entry("Oak")])
    assert (made.kind, texts_in(house)) == (Deck.Kind.CUSTOM, ["Kelp Hat"])
