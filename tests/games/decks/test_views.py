"""The shelf of decks, a deck's page, and its printed sheets."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from markupsafe import escape

from accounts.models import User
from games.decks.services import submit_deck
from games.decks.site_decks import open_house_deck
from games.models import Card, Deck, Review
from tests.support.cast import browser_of, read
from tests.support.decks import approved, deck_of, numbered, shared_deck_of, texts_in
from tests.support.party import approve

IN_PLACE = {"HX-Request": "true"}
CHANGES = ["rename/", "delete/", "submit/", "withdraw/", "cards/{}/", "cards/{}/remove/"]


def url(deck, rest=""):
    return deck.get_absolute_url() + rest


def answers(browser, paths, methods=("get", "post")):
    typed = {"name": "Mine now", "text": "Mine now"}
    return {
        getattr(browser, method)(path, typed, headers=headers).status_code
        for path in paths
        for method in methods
        for headers in ({}, IN_PLACE)
    }


def everything():
    return list(Deck.objects.values()), list(Card.objects.values())


@pytest.mark.sweep
@pytest.mark.parametrize("visitor", ["guest", "outsider", "staff", None])
def test_nobody_reads_or_changes_a_private_deck_by_guessing_its_address(request, host, visitor):
    browser = browser_of(visitor and request.getfixturevalue(visitor))
    decks = [deck_of(host, "Kelp Hat", name="Secret") for _ in range(4)]
    submit_deck(decks[1])
    Deck.objects.filter(pk=decks[2].pk).update(status=Review.REJECTED)
    Deck.objects.filter(pk=decks[3].pk).update(kind=Deck.Kind.HOUSE)
    before = everything()
    pages = ["", "print/", "copy/", "bring/", *CHANGES]
    paths = [url(deck, page.format(deck.cards.get().pk)) for deck in decks for page in pages]

    assert answers(browser, paths) == {404, 405}
    assert "Secret" not in browser.get("/decks/").text
    assert everything() == before


def test_a_card_is_not_reached_through_another_deck(host, outsider):
    card, mine = deck_of(host, "Kelp Hat").cards.get(), deck_of(outsider)
    paths = [url(mine, page.format(pk)) for page in CHANGES[-2:] for pk in (card.pk, 10**30)]

    assert answers(browser_of(outsider), [*paths, f"/decks/{10**30}/"]) == {404, 405}


@pytest.mark.sweep
@pytest.mark.parametrize("visitor", ["outsider", None])
def test_only_its_owner_changes_a_deck_that_all_can_read(request, host, visitor):
    browser = browser_of(visitor and request.getfixturevalue(visitor))
    decks = [shared_deck_of(host, "Kelp Hat"), Deck.objects.get(kind=Deck.Kind.BUILT_IN)]
    before = everything()
    paths = [url(d, page.format(d.cards.first().pk)) for d in decks for page in ["", *CHANGES]]

    assert answers(browser, paths, ["post"]) == {404}
    assert everything() == before


def test_a_deck_is_made_filled_renamed_shared_and_deleted_without_scripts(host):
    hana, stranger = browser_of(host), browser_of()
    page = hana.post("/decks/", {"name": "Sea life"}).url
    deck = host.decks.get()
    assert "Add a card before" in read(hana.post(f"{page}submit/", follow=True))
    hana.post(page, {"text": "Kelp Hat"})
    hana.post(page, {"text": "Sea Sock"})
    hat, sock = deck.cards.order_by("pk")
    back = hana.post(f"{page}cards/{hat.pk}/?q=kelp", {"text": "Kelp Cap", "emoji": "🧢"}).url
    hana.post(f"{page}cards/{sock.pk}/remove/")
    hana.post(f"{page}rename/", {"name": "Hats"})
    assert (back, texts_in(deck)) == (f"{page}?q=kelp#card-{hat.pk}", ["Kelp Cap"])

    assert "Waiting for review" in read(hana.post(f"{page}submit/", follow=True))
    approved(host.decks.get())
    assert "Hats 1 card" in read(stranger.get("/decks/"))
    assert "Report Kelp Cap" in read(stranger.get(page))
    hana.post(f"{page}withdraw/")
    assert stranger.get(page).status_code == 404

    assert "Delete Hats ?" in read(hana.get(f"{page}delete/"))
    hana.post(f"{page}delete/")
    assert not host.decks.exists()


def test_others_see_only_reviewed_cards_and_the_owner_sees_why(host, outsider):
    deck, hana = shared_deck_of(host, "Kelp Hat", "Sea Sock", "Dull", "Rude"), browser_of(host)
    hana.post(url(deck), {"text": "Wet Toast"})
    hana.post(url(deck, f"cards/{deck.cards.get(text='Sea Sock').pk}/"), {"text": "Sea Boot"})
    deck.cards.filter(text="Dull").update(status=Review.REJECTED, reason="Not a Thing")
    deck.cards.filter(text="Rude").update(removed=True)

    for page in ("", "print/"):
        seen = read(browser_of(outsider).get(url(deck, page)))
        assert "Kelp Hat" in seen
        assert not [text for text in ("Wet", "Boot", "Sock", "Dull", "Rude") if text in seen]
    own = read(hana.get(url(deck)))
    assert "Wet Toast Edit Remove Waiting for review" in own
    assert "Dull Edit Remove Rejected Not a Thing" in own
    assert "Rude" not in own


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"text": "x" * 61}, "60 characters, and yours has 61"),
        ({"text": "kelp HAT"}, "already in this deck"),
        ({"text": "Crab", "emoji": "crab"}, "one emoji"),
        ({"text": " "}, "Type a card"),
    ],
)
def test_a_bad_card_is_explained_and_stays_in_the_box(outsider, typed, problem):
    deck, olga = deck_of(outsider, "Kelp Hat", "Sea Sock"), browser_of(outsider)

    added = olga.post(url(deck), typed)
    edited = olga.post(url(deck, f"cards/{deck.cards.get(text='Sea Sock').pk}/"), typed)

    assert problem in read(added)
    assert problem in read(edited)
    assert f'value="{typed["text"]}"' in added.text
    assert f">{typed['text']}</textarea>" in edited.text
    assert texts_in(deck) == ["Kelp Hat", "Sea Sock"]


def test_a_guest_is_asked_to_sign_up_but_can_edit_a_house_deck(host, guest):
    gus, deck = browser_of(guest), shared_deck_of(host, "Kelp Hat")

    for path in ("/decks/", url(deck, "copy/")):
        assert gus.post(path, {"name": "Mine"}).url.startswith("/accounts/signup/")
    assert not guest.decks.exists()
    assert "House deck No cards yet" in read(gus.get("/decks/"))
    gus.post(gus.post("/decks/house/").url, {"text": "Gran's Trifle"})
    assert "House deck 1 card" in read(gus.get("/decks/"))


def test_the_house_deck_is_made_once_when_first_opened(host):
    hana = browser_of(host)

    assert hana.post("/decks/house/").url == hana.post("/decks/house/").url == url(host.decks.get())


def test_a_host_brings_a_shared_deck_that_the_lobby_does_not_list(party, host, guest, outsider):
    old = shared_deck_of(outsider, "Kelp Hat", name="Oldest")
    for name in numbered(10):
        shared_deck_of(outsider, "Sea Sock", name=name)

    browser_of(guest).post(url(old, "bring/"), {"night": party.id})
    assert "Oldest" not in [deck.name for deck in party.night.lobby.decks]
    page = browser_of(host).post(url(old, "bring/"), {"night": party.id}, follow=True)

    assert f"In at night {party.code}" in read(page)
    assert "Oldest" in [deck.name for deck in party.night.lobby.decks if deck.chosen]
    assert "Kelp Hat" in party.start().things


def test_cards_are_searched_and_paged(outsider):
    deck, olga = deck_of(outsider, "Crème Brûlée", "100%", *numbered(60)), browser_of(outsider)

    def found(**query):
        return [card.text for card, _ in olga.get(url(deck), query).context["cards"]]

    assert found(page=2) == found(page=10**30) == ["100%", "Crème Brûlée"]
    assert found(q="creme-BRU") == ["Crème Brûlée"]
    assert found(q="%\0") == ["100%"]


def test_shared_decks_are_searched_and_paged(outsider, client):
    for name in ("Ёлки (big)", *numbered(12)):
        shared_deck_of(outsider, "Kelp Hat", name=name)

    def found(**query):
        return [deck.name for deck, _ in client.get("/decks/", query).context["shared"]]

    assert 'href="?page=2#shared">Older' in client.get("/decks/").text
    assert found(page=2) == found(q="ёлки (") == found(q="BIG") == ["Ёлки (big)"]
    assert len(found(page="x")) == 12
    assert found(page="9" * 30) == found(page=2)


@pytest.mark.sweep
@pytest.mark.parametrize("change", [{"hidden": True}, {"is_active": False}])
def test_the_hidden_and_the_banned_are_not_named(party, guest, client, change):
    approve(party.start().goes_out(guest).writes(guest, "Moon Jam"))
    winners, deck = Deck.objects.get(kind=Deck.Kind.WINNERS), shared_deck_of(guest, "Kelp Hat")
    pages = [url(winners), url(winners, "print/"), url(deck), "/decks/"]
    assert all("Gus" in read(client.get(page)) for page in pages)

    User.objects.filter(pk=guest.pk).update(**change)

    assert not any("Gus" in read(client.get(page)) for page in pages)
    assert "Moon Jam a winner" in read(client.get(url(winners)))


def test_names_and_cards_stay_text(outsider):
    text = "\"></textarea><i a='&amp;'>"
    deck, olga = shared_deck_of(outsider, text, name=text), browser_of(outsider)
    card = f"cards/{deck.cards.get().pk}/"
    pages = [olga.get(url(deck, page)) for page in ("", "print/", "rename/", "delete/", card)]
    pages += [browser_of().get(path, {"q": text}) for path in ("/decks/", url(deck))]
    for page in ("", f"{card}remove/"):
        pages.append(olga.post(url(deck, page), {"text": text}, headers=IN_PLACE))

    assert all(escape(text) in page.text and text not in page.text for page in pages)


@pytest.mark.parametrize(
    ("query", "printed"),
    [
        ({}, "7 cards and 11 blanks on 2 sheets"),
        ({"paper": "letter", "blanks": 0}, "7 cards and 2 blanks on 1 sheet"),
        ({"blanks": 91}, "less than or equal to 90"),
        ({"paper": "papyrus"}, "Select a valid choice"),
    ],
)
def test_blanks_fill_the_last_sheet(outsider, client, query, printed):
    deck = shared_deck_of(outsider, *numbered(7))

    assert printed in read(client.get(url(deck, "print/"), query))


@pytest.mark.thorough
def test_the_pages_run_as_many_queries_full_as_nearly_empty(party, host, guest, outsider):
    approve(party.play(guest, host).writes(guest, "Moon Jam"))
    mine, theirs = deck_of(host, "Kelp Hat"), shared_deck_of(outsider, "Kelp Hat")
    decks = [mine, theirs, open_house_deck(host.pk), Deck.objects.get(kind=Deck.Kind.WINNERS)]
    paths = ["/decks/", *(url(deck, page) for deck in decks for page in ("", "print/"))]
    hana = browser_of(host)

    def queries(path):
        with CaptureQueriesContext(connection) as asked:
            assert hana.get(path).status_code == 200
        return len(asked)

    before = list(map(queries, paths))
    approve(party.play(guest, host).writes(guest, "Sun Jam"))
    for name in numbered(3):
        hana.post(url(mine), {"text": name})
        browser_of(outsider).post(url(theirs), {"text": name})
        shared_deck_of(host, "Kelp Hat", name=name)
    approved(theirs)

    assert list(map(queries, paths)) == before
