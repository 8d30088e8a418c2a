"""The pages that write, each at its largest, on one of the crowded sites."""

import re
from functools import partial

from django.db.models import Count
from django.db.models.functions import Length

from accounts.models import User
from accounts.services import set_password
from games.decks.files.writing import FORMATS
from games.limits import CARDS_IN_A_DECK
from games.models import Card, Deck, Match, Move, Night
from games.rules.registry import GAMES
from tests.bench.things import entries
from tests.support.cast import PASSWORD, browser_of, logged_in
from tests.support.moderation import Desk

NEW_PASSWORD = "a long walk home"


def every_write():
    """Each one's name, and a function that does it. They must be done in order."""
    hana, staff = User.objects.get(username="Hana"), User.objects.get(username="Stef")
    set_password(hana, PASSWORD)
    yield from _accounts(hana)
    yield from _decks(browser_of(hana), Desk(staff))
    yield from _admin(Desk(staff), hana)
    yield from _farewells(hana)


def _post(browser, path, **fields):
    """A form that was accepted redirects."""

    def post():
        assert browser.post(path, fields).status_code == 302, path

    return post


def _get(browser, path):
    def get():
        assert browser.get(path).status_code == 200, path

    return get


def _does(desk, action, rows, **fields):
    def does():
        assert "unchanged" not in desk.does(action, *rows, **fields), action

    return does


def _accounts(hana):
    new, guest, page = browser_of(), browser_of(), "/accounts/settings/"
    log_in = {"username": "Nell", "password": PASSWORD}
    yield "Sign up", _post(new, "/accounts/signup/", **log_in)
    yield "Log in", _post(browser_of(), "/accounts/login/", **log_in)
    yield "Host a night", _post(new, "/host/")
    night = Night.objects.get(creator=logged_in(new)).get_absolute_url()
    yield "Open a night's page", _get(new, night)
    yield "Join a night", _post(guest, night, name="Gil")
    yield "Log in, as a guest", _post(guest, "/accounts/login/", username="Hana", password=PASSWORD)
    passwords = dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD)
    yield (
        "Change a password",
        _post(new, page, change="password", old_password=PASSWORD, **passwords),
    )
    yield "Change a regular's name", _post(guest, page, change="name", name="Hannah")
    yield "Download a regular's account", _get(guest, "/accounts/download/")
    yield "Delete a new account", _post(new, "/accounts/delete/", password=NEW_PASSWORD)


def _decks(owner, desk):
    newest = partial(Deck.objects.latest, "pk")
    yield "Make a deck", _post(owner, "/decks/", name="Pairs")
    deck, pasted = newest(), FORMATS["csv"].write("", entries(CARDS_IN_A_DECK)).decode("utf-8-sig")
    path = deck.get_absolute_url()
    preview = owner.post(f"{path}import/", {"pasted": pasted}).text
    [seal] = re.findall(r'name="save" value="(\w+)"', preview)
    yield "Import 5,000 cards", _post(owner, f"{path}import/", pasted=pasted, save=seal)
    assert deck.cards.count() == CARDS_IN_A_DECK
    yield "Export them", _get(owner, f"{path}export.csv")
    yield "Copy them", _post(owner, f"{path}copy/")
    copy = newest()
    assert copy.cards.count() == CARDS_IN_A_DECK
    yield "Delete the copy", _post(owner, f"{copy.get_absolute_url()}delete/")
    card = deck.cards.latest("pk").pk
    yield "Remove one of them", _post(owner, f"{path}cards/{card}/remove/")
    yield "Add one", _post(owner, path, text="One More Thing")
    assert deck.cards.count() == CARDS_IN_A_DECK
    yield "Submit them", _post(owner, f"{path}submit/")
    yield "Admin: read them", partial(desk.reads, f"/admin/games/deck/{deck.pk}/change/")
    yield "Admin: approve them", _does(desk, "approve", [deck])
    yield "Admin: remove them", _does(desk, "remove", [deck], sure="on")


def _admin(desk, hana):
    yield "Admin: open a user's form", _get(desk.browser, f"/admin/accounts/user/{hana.pk}/change/")
    yield "Admin: open the queue", desk.reads
    waiting = list(Card.objects.signed().filter(status="waiting").order_by("pk")[:25])
    yield "Admin: reject 25 cards", _does(desk, "reject", waiting, reason="Too rude")
    finished = Match.objects.filter(status="finished", practice=False).order_by("ended_at")
    yield "Admin: void the latest match", _does(desk, "void", [finished.last()], sure="on")
    oldest = finished.filter(seats__user=_busiest()).first()
    yield "Admin: void a keen player's first match", _does(desk, "void", [oldest], sure="on")


def _farewells(hana):
    hana.refresh_from_db()
    _fill_in_matches(hana)
    yield (
        "Delete a regular's account, with 5,000 cards",
        _post(browser_of(hana), "/accounts/delete/", password=PASSWORD),
    )


def _fill_in_matches(regular):
    """Most of a crowd's matches are bare results, and deleting an account reads them."""
    bare, played = Match.objects.filter(setup=""), Match.objects.exclude(setup="")
    for game in GAMES:
        model = played.filter(game=game, status="finished").earliest("pk")
        moves = list(model.moves.values("version", "seat", "action", "events"))
        theirs = bare.filter(game=game, seats__user=regular)
        Move.objects.bulk_create(Move(match=match, **move) for match in theirs for move in moves)
        theirs.update(setup=model.setup, state=model.state)
    bare.update(setup=played.order_by(Length("setup"))[0].setup)


def _busiest():
    return User.objects.annotate(games=Count("seats")).latest("games")
