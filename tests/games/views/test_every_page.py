"""What holds on every page, for everyone."""

import re

import pytest
from django.template.loader import render_to_string
from django.urls import URLResolver, get_resolver, resolve
from django.utils.html import escape

from accounts.services import create_guest
from games.models import Card
from games.rules.thingthing.actions import Challenge, ItFits
from tests.cast import account, browser_of
from tests.games.party import Party, approve


def routes(patterns):
    """The names of the site's own routes."""
    for each in patterns:
        if not isinstance(each, URLResolver):
            yield each.name
        elif not each.namespace:
            yield from routes(each.url_patterns)


def paths(party, player):
    card = Card.objects.signed().get()
    return [
        *("/", "/host/", "/leaderboards/", "/losers/", "/nickname/swap/"),
        *("/rules/thing-thing/", "/rules/thing-a-ma-bots/", "/rules/chess/", "/setup/used-up/"),
        *("/leaderboards/?game=thing-a-ma-bots", "/leaderboards/?game=chess"),
        *("/leaderboards/?among=tonight", "/leaderboards/?among=played-with"),
        "/admin/games/match/?q=gus",
        *("/accounts/signup/", "/accounts/login/", "/accounts/settings/"),
        *(
            "/accounts/download/",
            "/accounts/delete/",
            "/accounts/reset/",
            "/accounts/reset/MQ/old/",
        ),
        *(party.url, "/night/%00/", "/night/%00/close/"),
        *(f"{party.url}tv/", f"{party.url}played-before/", f"{party.url}?closed", "/try/"),
        *(f"/nights/{party.id}/", f"/nights/{10**30}/"),
        *("/cards/", "/decks/", f"/decks/{card.deck_id}/", f"/report/card/{card.pk}/"),
        *(f"/decks/{card.deck_id}/{verb}/" for verb in ("rename", "copy", "delete", "print")),
        *(f"/decks/{card.deck_id}/{verb}/" for verb in ("submit", "withdraw", "bring")),
        *("/decks/house/", f"/decks/{card.deck_id}/cards/{card.pk}/"),
        f"/decks/{card.deck_id}/cards/{10**30}/remove/",
        *(f"/decks/{card.deck_id}/import/", f"/decks/{card.deck_id}/export.csv"),
        *(f"/matches/{card.match_id}/", f"/matches/{party.match.id}/", f"/matches/{10**30}/"),
        *(f"/players/{player.pk}/", f"/players/{10**30}/"),
        *(f"/blanks/{party.match.id}/", f"/blanks/{10**30}/"),
        *("/admin/", "/admin/games/card/?q=moon", f"/admin/games/card/{card.pk}/change/"),
        *("/admin/games/deck/", "/admin/games/nickname/", "/admin/games/report/"),
        *("/admin/admin/logentry/", f"/admin/games/card/{10**30}/change/"),
        *("/cards/?mine", f"/cards/?before={10**30}", f"/report/name/{10**30}/"),
        *("/admin/accounts/user/", f"/admin/accounts/user/{player.pk}/change/"),
        f"/admin/accounts/user/{player.pk}/password/",
        # These come last, because they change what the others show.
        *(f"{party.url}close/", "/one-device/", "/accounts/logout/"),
    ]


@pytest.mark.parametrize("visitor", ["host", "guest", "outsider", "staff", None])
def test_every_route_answers_every_member_of_the_cast(request, party, host, guest, visitor):
    party.play(guest, host).writes(guest, "Moon Jam")
    party.start().goes_out(guest)
    browser = browser_of(visitor and request.getfixturevalue(visitor))
    visited = paths(party, guest)

    answers = {
        (method, path): getattr(browser, method)(path, follow=True).status_code
        for method in ("get", "post")
        for path in visited
    }

    assert {asked: code for asked, code in answers.items() if code not in (200, 404, 405)} == {}
    names = {resolve(path.partition("?")[0]).url_name for path in visited}
    assert names >= set(routes(get_resolver().url_patterns))


@pytest.mark.parametrize("page", ["400", "403", "403_csrf", "404", "500"])
def test_an_error_page_needs_no_request_or_database(page):
    assert "Go to the home page" in render_to_string(f"{page}.html")


def test_a_host_name_that_is_not_this_machines_is_refused(db, client):
    assert client.get("/", headers={"host": "other.test"}).status_code == 400


@pytest.mark.parametrize("text", ["<script>x()</script>", "\"><i a='&amp;'>", "שרה!"])
def test_what_people_type_stays_text_on_every_page(decks, staff, text):
    """One text is everyone's name, a category, a card and a nickname."""
    host, guest, loser = account(text), create_guest(text), create_guest(text)
    party, browser, stranger = Party(host, guest, loser), browser_of(host), browser_of()
    pages = {"lobby": browser.get(party.url), "join": stranger.get(party.url)}
    table = party.start().plays_whole_hand(host, category=text)
    pages["table"] = browser.get(party.url)
    challenge = Challenge(table.match.state.turn.number, wording=0)
    table = party.act(table, table.match.seat_of(guest.pk), challenge)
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

    for name, page in (pages | elsewhere).items():
        assert escape(text) in page.text, name
        assert text == escape(text) or text not in page.text, name
    for name, page in pages.items():
        # Outside <bdi>, a right-to-left name would turn its sentence around.
        bare = re.sub(r"<(bdi|title)\b.*?</\1>|<[^>]*>", "", page.text, flags=re.DOTALL)
        assert escape(text) not in bare, name
