"""What holds on every page, for everyone."""

import re

import markupsafe
import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string
from django.utils.html import escape

from accounts.services import create_guest
from games.models import Report
from games.rules.thingthing.actions import Challenge, ItFits, Plead
from tests.support.cast import account, browser_of
from tests.support.moderation import Dashboard, reports, submitted_deck
from tests.support.party import Party, approve, play_robots

TEXTS = ["<script>x()</script>", "\"><i a='&amp;'>", "שרה!"]


def assert_stays_text(text, pages, elsewhere):
    """Those `elsewhere` have it in a field, or in a sentence or cell that Django writes."""
    everywhere = (pages | elsewhere).items()
    # Django and Jinja spell a quotation mark's entity differently.
    spellings = (escape(text), markupsafe.escape(text))
    assert [name for name, page in everywhere if not any(s in page.text for s in spellings)] == []
    assert [name for name, page in everywhere if text != escape(text) and text in page.text] == []
    # Outside <bdi>, a right-to-left name would turn its sentence around.
    isolated = re.compile(r"<(bdi|title|textarea)\b.*?</\1>|<[^>]*>", re.DOTALL)
    exposed = {name: isolated.sub("", page.text) for name, page in pages.items()}
    assert [name for name, rest in exposed.items() if any(s in rest for s in spellings)] == []


@pytest.mark.parametrize("page", ["400", "403", "403_csrf", "404", "405", "500", "503"])
def test_an_error_page_needs_no_request_or_database(page):
    assert "Go to the home page" in render_to_string(f"{page}.html")


def test_a_host_name_that_is_not_this_machines_is_refused(db, client):
    assert client.get("/", headers={"host": "other.test"}).status_code == 400


@pytest.mark.sweep
@pytest.mark.parametrize("text", TEXTS)
def test_what_people_type_stays_text_on_every_page(decks, staff, text):
    """One text is everyone's name, a category, a reason, a plea, a card and a nickname."""
    host, guest, loser = account(text), create_guest(text), create_guest(text)
    party, browser, stranger = Party(host, guest, loser), browser_of(host), browser_of()
    pages = {"lobby": browser.get(party.url), "join": stranger.get(party.url)}
    table = party.start().plays_whole_hand(host, category=text)
    pages["table"] = browser.get(party.url)
    challenge = Challenge(table.match.state.turn.number, wording=0, reason=text)
    table = party.act(table, table.match.seat_of(guest.pk), challenge)
    table = party.act(table, table.match.seat_of(host.pk), Plead(challenge.turn, 0, text))
    pages["hearing"] = browser.get(party.url)
    overrule = ItFits(challenge.turn, table.match.state.turn.hearing.number)
    party.time_runs_out(party.act(table, table.match.seat_of(loser.pk), overrule))
    pages["blank"] = browser.get(f"/blanks/{party.match.id}/")
    party.goes_out(guest).proposes(host, text)
    card = party.writes(host, text)
    approve(card)
    party.proposes(guest, "Soggy")
    pages["ballot"] = browser.get(party.url)
    party.votes(host, text)
    party.close_ballot()
    for path in (party.url, "/", "/leaderboards/", "/losers/", "/accounts/settings/"):
        pages[path] = browser.get(path)
    pages["gallery"] = browser.get("/cards/")
    pages["report"] = browser.get(f"/report/card/{card.pk}/")
    pages["recap"] = browser.get(f"/nights/{party.id}/")
    pages["story"] = browser.get(f"/matches/{party.match.id}/")
    pages["winner"] = browser.get(f"/players/{host.pk}/")
    pages["loser"] = browser.get(f"/players/{loser.pk}/")
    holder = host.nights.get().attendees.get(name=party.start().holder_of(text)).user
    pages["hand"] = browser_of(holder).get(party.url)
    elsewhere = {
        "wrong code": stranger.post("/", {"code": text}),
        "taken username": stranger.post("/accounts/signup/", {"username": text}),
        "users": browser_of(staff).get("/admin/accounts/user/"),
        "cards": browser_of(staff).get("/admin/games/card/"),
        "card": browser_of(staff).get(f"/admin/games/card/{card.pk}/change/"),
    }

    assert_stays_text(text, pages, elsewhere)


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("text", TEXTS)
def test_what_people_type_stays_text_on_the_pages_of_decks(decks, staff, text):
    """One text is a deck's name, its owner's, its card, a search, a file's name and a reason."""
    owner, dashboard = account(text), Dashboard(staff)
    deck, browser, stranger = submitted_deck(owner, text, text), browser_of(owner), browser_of()
    at, card = deck.get_absolute_url(), deck.cards.get()
    pages = {"waiting": dashboard.browser.get("/admin/")}
    pages["review"] = dashboard.browser.get(f"/admin/games/deck/{deck.pk}/change/")
    rejecting = {"action": "reject", "_selected_action": deck.pk}
    pages["rejecting"] = dashboard.browser.post("/admin/games/deck/", rejecting)
    dashboard.approves(deck)
    for path in ("/decks/", at, f"{at}print/"):
        pages[f"{path}, to a visitor"] = stranger.get(path)
    for path in ("/decks/", at, f"{at}rename/", f"{at}delete/", f"{at}import/"):
        pages[path] = browser.get(path)
    pages["editing"] = browser.get(f"{at}cards/{card.pk}/")
    pages["shelf search"] = stranger.get("/decks/", {"q": f"no {text}"})
    pages["deck search"] = stranger.get(at, {"q": f"no {text}"})
    pages["report"] = dashboard.browser.get(f"/report/deck/{deck.pk}/")
    pages["preview"] = browser.post(f"{at}import/", {"pasted": f"{text}\nA {text}\n{text * 20}"})
    table = SimpleUploadedFile(f"a{text}.tsv", f"A {text}\tB {text}\nC {text}\tD {text}".encode())
    pages["columns"] = browser.post(f"{at}import/", {"file": table})
    in_place = {"headers": {"HX-Request": "true"}}
    pages["added"] = browser.post(at, {"text": f"A {text}"}, **in_place)
    pages["in place"] = browser.get(f"{at}cards/{card.pk}/", **in_place)
    elsewhere = {"decks": dashboard.browser.get("/admin/games/deck/")}
    dashboard.does("reject", deck, reason=text)
    pages["rejected"] = browser.get(at)

    assert_stays_text(text, pages, elsewhere)


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("text", TEXTS)
def test_what_people_type_stays_text_in_history_and_the_admin(decks, staff, monkeypatch, text):
    """One text is everyone's name, a robot's, a nickname and the reason for a report."""
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    host, guest, loser = account(text), create_guest(text), create_guest(text)
    party, browser, dashboard = Party(host, guest, loser), browser_of(host), Dashboard(staff)
    party.play(guest, host).proposes(host, text)
    party.close_ballot()
    match, nickname = party.match.id, loser.nicknames.get()
    reports(host, "nickname", nickname, text)
    play_robots(party.start_robots(), party.match.seat_of(host.pk), text)
    party.abandon()
    dashboard.does("rename", guest, name="Otter")
    paths = [f"/matches/{party.match.id}/", "/leaderboards/?among=tonight", "/accounts/delete/"]
    pages = {path: browser.get(path) for path in [*paths, f"/report/name/{loser.pk}/"]}
    for path in ("/admin/", "/admin/admin/logentry/"):
        pages[path] = dashboard.browser.get(path)
    voiding = {"action": "void", "_selected_action": match}
    pages["voiding"] = dashboard.browser.post("/admin/games/match/", voiding)
    link = {"action": "issue_reset_link", "_selected_action": host.pk}
    elsewhere = {"link": dashboard.browser.post("/admin/accounts/user/", link, follow=True)}
    elsewhere["reset"] = browser.get("/accounts/reset/")
    for model, pk in [
        ("games/match", match),
        ("games/nickname", nickname.pk),
        ("games/report", Report.objects.get().pk),
        ("accounts/user", host.pk),
        ("admin/logentry", LogEntry.objects.first().pk),
    ]:
        for path in (f"/admin/{model}/", f"/admin/{model}/{pk}/change/"):
            elsewhere[path] = dashboard.browser.get(path)

    assert_stays_text(text, pages, elsewhere)
