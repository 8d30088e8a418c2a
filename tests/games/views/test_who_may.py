"""Who may do what, on every route.

A row has a letter for each visitor, in this order:

    anonymous, outsider, guest, player, owner, moderator, administrator

    y  yes: the page opens and shows the row's words, or the POST has the row's effect
    n  no: a page or a redirect, without those words or that effect
    L  sent to log in or sign up
    .  404
    x  403

Nothing but a POST that is answered `y` may change the database, counts of tries aside.
`Site` says what the {names} are.
"""

from collections import defaultdict
from urllib.parse import urlencode

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.core import mail
from django.urls import URLResolver, get_resolver, resolve

from accounts.models import User
from games.models import Attendee, Card, Deck, Knock, Match, Nickname, Night, Report
from tests.cast import PASSWORD
from tests.games.views.visits import VISITORS, Row, Site, get, has, lacks, password_of, post

NEW = "a brand new tune"
TWICE = {"new_password1": NEW, "new_password2": NEW}
RESET = "/accounts/reset/{uid}/"
HUGE = 10**30


def emailed(_):
    return bool(mail.outbox and mail.outbox.pop())


def joined(code):
    return has(Attendee, night__code=code, user__name__in=["Newt", "Olga", "Mo", "Stef"])


def logged_in(name):
    return has(User, name=name, last_login__isnull=False)


def report(answers, about, thing):
    path = f"/report/{about}/{thing}/"
    return get(answers, path), post(answers, path, has(Report, reason="Mean"), reason="Mean")


def read_deck(answers, deck, card):
    pages = ("", "print/", "export.csv")
    return [get(answers, f"/decks/{deck}/{page}", card) for page in pages]


def change_deck(answers, deck, card):
    at, owl = f"/decks/{deck}/", has(Card, deck=deck, text="Tin Owl")
    return [
        *(get(answers, at + page) for page in ("rename/", "import/", f"cards/{card}/")),
        post(answers, at, owl, text="Tin Owl"),
        post(answers, at + "import/", owl, pasted="Tin Owl", save="{previewed}"),
        post(answers, at + f"cards/{card}/", owl, text="Tin Owl"),
        post(answers, at + f"cards/{card}/remove/", lacks(Card, pk=card, deck=deck)),
        post(answers, at + "rename/", has(Deck, pk=deck, name="Shed"), name="Shed"),
    ]


def action(answers, model, verb, thing, becomes, **fields):
    """A bulk action in the admin. `becomes` is what it does to the thing, or any other effect."""
    effect = becomes if callable(becomes) else has(model, pk=thing, **becomes)
    path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    return post(answers, path, effect, action=verb, _selected_action=thing, **fields)


def admin_pages(model, thing, adding="L L L L L x x"):
    """Staff can read these lists, but nobody deletes from them."""
    at = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    return [
        *(
            get("L L L L L y y", at + page)
            for page in ("", f"{thing}/change/", f"{thing}/history/")
        ),
        get("L L L L L n n", f"{at}{thing}/"),
        get(adding, f"{at}add/"),
        get("L L L L L x x", f"{at}{thing}/delete/"),
        post("L L L L L x x", f"{at}{thing}/delete/", lacks(model, pk=thing), post="yes"),
    ]


# fmt: off
TABLE = [
    # Public pages
    get("y y y y y y y", "/"),
    get("y y y y y y y", "/rules/thing-thing/"),
    get("y y y y y y y", "/night/"),
    post("n y n n n y y", "/night/", joined("{code}"), code="{code}"),
    get("y y y y y y y", "/leaderboards/", "Hana"),
    get("n n n y n n n", "/leaderboards/", ">Pat<"),
    get("y y y y y y y", "/losers/", "Gus"),
    get("n n n y n n n", "/losers/", ">Pat<"),
    get("y y y y y y y", "/cards/", "Moon Jam"),
    get("n n n n y n n", "/cards/", "Fog Soup"),
    get("n n n y n n n", "/cards/", "Our Joke"),
    get("y y y y y y y", "/players/{owner}/"),
    get("n n n n y n n", "/players/{owner}/", "Fog Soup"),
    get("y y y y y y y", "/players/{guest}/"),
    get(". . . y . y y", "/players/{hidden}/"),
    get(". . . . . y y", "/players/{banned}/"),

    # Accounts
    get("y n y n n n n", "/accounts/signup/"),
    post("y n y n n n n", "/accounts/signup/", has(User, username="Newt"),
         username="Newt", password=NEW),
    get("y y y y y y y", "/accounts/login/"),
    post("y y y y y y y", "/accounts/login/", logged_in("Abe"), username="Abe", password=PASSWORD),
    post("n y y y y y y", "/accounts/logout/", lacks(Session, pk="{session}")),
    get("L y y y y y y", "/accounts/settings/"),
    post("L y y y y y y", "/accounts/settings/", has(User, pk="{me}", name="Newt"),
         change="name", name="Newt"),
    post("L y y n y y y", "/accounts/settings/", has(User, pk="{me}", hidden=True),
         change="hiding", hidden="on"),
    post("L y n y y y y", "/accounts/settings/", has(User, pk="{me}", email="me@party.test"),
         change="email", email="me@party.test", password=PASSWORD),
    post("L y n y y y y", "/accounts/settings/", password_of("{me}", NEW),
         change="password", old_password=PASSWORD, **TWICE),
    get("L y y y y y y", "/accounts/download/"),
    get("L n n n y n n", "/accounts/download/", "Secret Sock"),
    get("L y y y y y y", "/accounts/delete/"),
    # The only administrator has to stay.
    post("L y y y y y n", "/accounts/delete/", lacks(User, pk="{me}"),
         password=PASSWORD, sure="on"),
    get("y y y y y y y", "/accounts/reset/"),
    post("y y y y y y y", "/accounts/reset/", emailed, email="abe@party.test"),
    get("n n n n n n n", RESET + "guessed/", "new_password1"),
    post("n n n n n n n", RESET + "set-password/", password_of("{absent}", NEW), **TWICE),
    post("y y y y y y y", RESET + "set-password/", password_of("{absent}", NEW),
         after=RESET + "{token}/", **TWICE),
    get(". . . . . . .", "{setup}"),
    post(". . . . . . .", "{setup}", username="Newt", password=NEW, promote="on"),

    # Nights
    get("n n n n n n n", "/host/"),
    post("L y L y y y y", "/host/", has(Night, creator="{me}", pk__gt="{locked_night}")),
    post("y y y y y y y", "/one-device/", has(Night, pk__gt="{locked_night}")),
    get("y y y y y y y", "/try/"),
    post("y y y y y y y", "/try/", has(Night, tryout=True), game="thing-a-ma-bots"),
    post("n y n n n y y", "/", joined("{code}"), code="{code}"),
    post("n n n n n n n", "/", joined("{locked}"), code="{locked}"),
    get("n n y y y n n", "/night/{code}/", "hx-ws:connect"),
    get("n n y y y n n", "/night/{locked}/", "hx-ws:connect"),
    post("y y n n n y y", "/night/{code}/", joined("{code}"), name="Newt"),
    post("n n n n n n n", "/night/{locked}/", joined("{locked}"), name="Newt"),
    get("y y y y y y y", "/night/{code}/tv/"),
    get("x x y y y x x", "/night/{locked}/tv/"),
    get("y n y n n n n", "/night/{code}/played-before/"),
    post("y n y n n n n", "/night/{code}/played-before/", has(Knock), guest="{guest}"),
    post("n n n n n n n", "/night/{code}/played-before/", has(Knock), guest="{owner}"),
    post("L . . . y . .", "/night/{code}/close/", lacks(Night, pk="{night}", closed_at=None)),

    # History, blanks and nicknames
    get("L . y y y y y", "/nights/{night}/"),
    get("L . y y y y y", "/matches/{finished}/"),
    get("L . . . . . .", "/matches/{live}/"),
    get("L . n n y . .", "/blanks/{finished}/"),
    post("L . n n y . .", "/blanks/{finished}/", has(Card, text="Tin Owl"), text="Tin Owl"),
    post("L . n n n . .", "/blanks/{live}/", has(Card, text="Tin Owl"), text="Tin Owl"),
    post("L n y n n n n", "/nickname/swap/", has(Nickname, gentle=True)),

    # Reporting, which is for what one can see
    *report("L y y y y y y", "card", "{hung}"),
    *report("L y y y y y y", "card", "{shared_card}"),
    *report("L . y y y y y", "card", "{just_for_us}"),
    *report("L . . . . . .", "card", "{private_card}"),
    *report("L . . . . . .", "card", "{removed_card}"),
    *report("L y y y y y y", "deck", "{shared}"),
    *report("L . . . . . .", "deck", "{private}"),
    *report("L y y y y y y", "nickname", "{nickname}"),
    *report("L . y y y y y", "nickname", "{hidden_nickname}"),
    *report("L y y y y y y", "name", "{owner}"),
    *report("L . y y y y y", "name", "{hidden}"),

    # Decks
    get("y y y y y y y", "/decks/", "Pantry"),
    get("n n n n y n n", "/decks/", "Diary"),
    get("n n n n y n n", "/decks/?q=Attic", "/decks/{waiting}/"),
    post("L y L y y y y", "/decks/", has(Deck, owner="{me}", name="Shed"), name="Shed"),
    post("L y y y n y y", "/decks/house/", has(Deck, owner="{me}", kind="house")),
    *read_deck(". . . . y . .", "{private}", "Secret Sock"),
    *read_deck(". . . . y . .", "{waiting}", "Old Kite"),
    *read_deck(". . . . y . .", "{house}", "Our Joke"),
    *read_deck("y y y y y y y", "{shared}", "Pickled Hat"),
    *read_deck("n n n n y n n", "{shared}", "Late Egg"),
    *read_deck("n n n n n n n", "{shared}", "Rude Word"),
    get("y y y y y y y", "/decks/{built_in}/"),
    *change_deck(". . . . y . .", "{private}", "{private_card}"),
    *change_deck(". . . . y . .", "{shared}", "{shared_card}"),
    *change_deck(". . . . y . .", "{house}", "{just_for_us}"),
    *change_deck(". . . . . . .", "{built_in}", "{built_in_card}"),
    post(". . . . . . .", "/decks/{private}/cards/{built_in_card}/", text="Tin Owl"),
    post(". . . . . . .", "/decks/{private}/cards/{built_in_card}/remove/"),
    post(". . . . . . .", "/decks/{shared}/cards/{removed_card}/", text="Tin Owl"),
    post(". . . . y . .", "/decks/{private}/copy/", has(Deck, name="Diary (copy)")),
    post(". . . . y . .", "/decks/{house}/copy/", has(Deck, name="House deck (copy)")),
    post("L y L y y y y", "/decks/{shared}/copy/", has(Deck, owner="{me}", name="Pantry (copy)")),
    get(". . . . y . .", "/decks/{private}/delete/"),
    post(". . . . y . .", "/decks/{private}/delete/", lacks(Deck, pk="{private}")),
    post(". . . . y . .", "/decks/{shared}/delete/", lacks(Deck, pk="{shared}")),
    post(". . . . n . .", "/decks/{house}/delete/", lacks(Deck, pk="{house}")),
    post(". . . . . . .", "/decks/{built_in}/delete/"),
    post(". . . . y . .", "/decks/{private}/submit/", has(Deck, pk="{private}", status="waiting")),
    post(". . . . n . .", "/decks/{house}/submit/", has(Deck, pk="{house}", status="waiting")),
    post(". . . . y . .", "/decks/{shared}/withdraw/", has(Deck, pk="{shared}", status="private")),
    post(". . . . y . .", "/decks/{private}/bring/", has(Night, decks="{private}"),
         night="{night}"),
    post("n n n n y n n", "/decks/{shared}/bring/", has(Night, decks="{shared}"), night="{night}"),

    # The admin's own pages
    get("L L L L L y y", "/admin/", "Fog Soup"),
    get("L L L L L y y", "/admin/games/"),
    get("L L L L L . y", "/admin/auth/"),
    get("L L L L L . .", "/admin/games/night/"),
    get("L L L L L y y", "/admin/jsi18n/"),
    get("L L L L L . .", "/admin/r/{night_type}/{night}/"),
    get("L L L L L . .", "/admin/autocomplete/?app_label=games&model_name=card&field_name=deck"),
    get("y y y y y n n", "/admin/login/"),
    post("y y y y y y y", "/admin/login/", logged_in("Max"), username="Max", password=PASSWORD),
    post("n n n n n n n", "/admin/login/", logged_in("Abe"), username="Abe", password=PASSWORD),
    post("n n n n n y y", "/admin/logout/", lacks(Session, pk="{session}")),
    get("L L L L L n n", "/admin/password_change/"),
    post("L L L L L n n", "/admin/password_change/", password_of("{me}", NEW),
         old_password=PASSWORD, **TWICE),
    get("L L L L L y y", "/admin/password_change/done/"),

    # Moderating cards and decks, of which the private ones are closed to staff too
    *admin_pages(Card, "{offered}"),
    get("L L L L L n n", "/admin/games/card/?q=Secret", "Secret Sock"),
    get("L L L L L . .", "/admin/games/card/{private_card}/change/"),
    get("L L L L L n n", "/admin/games/card/{private_card}/history/", "Secret Sock"),
    post("L L L L L . .", "/admin/games/card/{private_card}/change/", text="Tin Owl"),
    post("L L L L L y y", "/admin/games/card/{offered}/change/",
         has(Card, text="Tin Owl", status="approved"), text="Tin Owl", seal="{seal}"),
    action("L L L L L y y", Card, "approve", "{offered}", {"status": "approved"}, seal="{seal}"),
    action("L L L L L y y", Card, "reject", "{late_card}", {"status": "rejected"}, reason="Dull"),
    action("L L L L L y y", Card, "remove", "{hung}", {"removed": True}),
    action("L L L L L n n", Card, "remove", "{private_card}", {"removed": True}),
    action("L L L L L y y", Card, "restore", "{removed_card}", {"removed": False}),
    *admin_pages(Deck, "{waiting}"),
    get("L L L L L n n", "/admin/games/deck/", "Diary"),
    get("L L L L L . .", "/admin/games/deck/{private}/change/"),
    get("L L L L L . .", "/admin/games/deck/{house}/change/"),
    action("L L L L L y y", Deck, "approve", "{waiting}", {"status": "approved"},
           seal="{deck_seal}"),
    action("L L L L L y y", Deck, "reject", "{waiting}", {"status": "rejected"}, reason="Dull"),
    action("L L L L L y y", Deck, "remove", "{shared}", {"removed": True}, sure="yes"),
    action("L L L L L n n", Deck, "remove", "{private}", {"removed": True}, sure="yes"),

    # Moderating matches, nicknames and reports
    *admin_pages(Match, "{finished}"),
    post("L L L L L x x", "/admin/games/match/{finished}/change/", voided="on"),
    action("L L L L L y y", Match, "void", "{finished}", {"voided": True}, sure="yes"),
    action("L L L L L n n", Match, "void", "{live}", {"voided": True}, sure="yes"),
    *admin_pages(Nickname, "{nickname}"),
    post("L L L L L x x", "/admin/games/nickname/{nickname}/change/", text="Newt"),
    action("L L L L L y y", Nickname, "strike", "{nickname}", {"gentle": True}),
    *admin_pages(Report, "{report}"),
    post("L L L L L x x", "/admin/games/report/{report}/change/", reason="Mean"),
    action("L L L L L y y", Report, "dismiss", "{report}", {"settled_at__isnull": False}),
    *admin_pages(LogEntry, "{deed}"),
    post("L L L L L x x", "/admin/admin/logentry/{deed}/change/", change_message="Nothing"),

    # Users and their rights
    *admin_pages(User, "{absent}", adding="L L L L L x y"),
    post("L L L L L x y", "/admin/accounts/user/add/", has(User, name="Newt"), username="Newt"),
    get("L L L L L n y", "/admin/accounts/user/{absent}/change/", "abe@party.test"),
    post("L L L L L x y", "/admin/accounts/user/{absent}/change/",
         has(User, pk="{absent}", is_superuser=True),
         name="Abe", username="Abe", is_active="on", is_superuser="on"),
    get("L L L L L x y", "/admin/accounts/user/{absent}/password/"),
    post("L L L L L x y", "/admin/accounts/user/{absent}/password/", password_of("{absent}", NEW),
         password1=NEW, password2=NEW, usable_password="true"),
    action("L L L L L y y", User, "rename", "{owner}", {"name": "Newt"}, name="Newt"),
    action("L L L L L n y", User, "rename", "{administrator}", {"name": "Newt"}, name="Newt"),
    action("L L L L L y y", User, "ban", "{owner}", {"is_active": False}, sure="yes"),
    action("L L L L L n n", User, "ban", "{administrator}", {"is_active": False}, sure="yes"),
    action("L L L L L y y", User, "lift_ban", "{banned}", {"is_active": True}),
    action("L L L L L n y", User, "issue_reset_link", "{absent}",
           has(LogEntry, change_message__contains="reset link")),
    get("L L L L L x y", "/admin/auth/group/"),
    get("L L L L L x y", "/admin/auth/group/add/"),
    post("L L L L L x y", "/admin/auth/group/add/", has(Group, name="Pals"), name="Pals"),
    get("L L L L L n n", "/admin/auth/group/{group}/"),
    get("L L L L L x y", "/admin/auth/group/{group}/history/"),
    get("L L L L L x y", "/admin/auth/group/{group}/change/"),
    post("L L L L L x y", "/admin/auth/group/{group}/change/", has(Group, name="Pals"),
         name="Pals"),
    get("L L L L L x y", "/admin/auth/group/{group}/delete/"),
    post("L L L L L x y", "/admin/auth/group/{group}/delete/", lacks(Group, pk="{group}"),
         post="yes"),
]
# fmt: on

ODD_PATHS = [
    *("/rules/chess/", "/setup/used-up/", "/night/%00/", "/night/%00/close/"),
    *("/night/{locked}/?closed", "/night/{code}/tv/?closed", "/accounts/reset/MQ/old/"),
    *("/leaderboards/?game=chess", "/leaderboards/?game=thing-a-ma-bots"),
    *("/leaderboards/?among=tonight", "/leaderboards/?among=played-with"),
    *("/cards/?mine", f"/cards/?from={HUGE}", "/decks/{private}/export.exe", "/report/hat/1/"),
    *("/admin/games/match/?q=gus", "/admin/games/card/?q=moon", "/admin/games/card/?q=%00"),
]


def route_of(row):
    names = defaultdict(lambda: "1", setup="/setup/token/")
    return resolve(row.path.format_map(names).partition("?")[0]).route


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


def expectations():
    """Each row, and then each route by the method for which it has no row."""
    listed = {(route_of(row), row.method) for row in TABLE}
    for row in TABLE:
        letters = dict(zip(VISITORS, row.answers.split(), strict=True))
        yield row, {visitor: {letter} for visitor, letter in letters.items()}
        other = "post" if row.method == "get" else "get"
        if (route_of(row), other) not in listed:
            listed.add((route_of(row), other))
            # It gets a 405, but for the admin's pages, which take a POST for a GET.
            same = {*"ynL.x"} if row.path.startswith("/admin/") else {"L"}
            stray = Row(other, "", row.path, row.showing)
            yield stray, {visitor: {"m", *same & {letter}} for visitor, letter in letters.items()}


def test_every_route_and_every_action_in_the_admin_has_a_row():
    actions = {
        (f"/admin/{model._meta.app_label}/{model._meta.model_name}/", name)
        for model, listing in admin.site._registry.items()
        for name in listing.actions or ()
    }

    assert set(routes(get_resolver().url_patterns)) - set(map(route_of, TABLE)) == set()
    assert actions - {(row.path, row.fields.get("action")) for row in TABLE if row.fields} == set()


def test_everyone_may_do_what_the_table_says_and_no_more(
    settings, host, guest, outsider, moderator
):
    settings.SENDS_EMAIL = True
    site = Site(host, guest, outsider, moderator)

    wrong = [
        f"{row.method} {row.path} {row.showing or row.fields or ''}: {visitor} got “{answer}”"
        for row, allowed in expectations()
        for visitor in VISITORS
        if (answer := site.answer(row, visitor)) not in allowed[visitor]
    ]

    assert not wrong, "\n".join(wrong)


@pytest.mark.postgres
@pytest.mark.parametrize("text", ["Nul\0Newt", "long " * 600], ids=len)
def test_text_that_postgresql_would_refuse_breaks_nothing(host, guest, outsider, moderator, text):
    site = Site(host, guest, outsider, moderator)
    query = urlencode(dict.fromkeys(["q", "game", "by", "from", "status__exact", "back"], text))

    def spoiled(row):
        if row.method == "get":
            yield row._replace(path=f"{row.path.partition('?')[0]}?{query}")
        for field in {*(row.fields or ())} - {"_selected_action"}:
            yield row._replace(fields=row.fields | {field: text})

    broken = [
        (odd.method, row.path, odd.fields)
        for row in TABLE
        if "y" in (letters := row.answers.split())
        for odd in spoiled(row)
        if site.answer(odd, VISITORS[letters.index("y")]).endswith(("500", "503"))
    ]

    assert broken == []


def test_a_huge_id_or_an_odd_path_breaks_nothing(host, guest, outsider, moderator):
    site = Site(host, guest, outsider, moderator)
    examples = {route_of(row): row.path for row in TABLE if "{" in row.path}.values()
    huge = {
        path.replace(f"{{{name}}}", str(HUGE))
        for path in examples
        for name, value in site.names.items()
        if f"{{{name}}}" in path and isinstance(value, int)
    }

    def answers(paths, visitors):
        return {
            (method, path, visitor): site.answer(Row(method, "", path), visitor)
            for path in paths
            for method in ("get", "post")
            for visitor in visitors
        }

    missed = answers(huge, ["owner", "administrator"])
    odd = answers(ODD_PATHS, ["anonymous", "owner", "administrator"])

    assert {asked: got for asked, got in missed.items() if got not in {*"nL.xm"}} == {}
    assert {asked: got for asked, got in odd.items() if got not in {*"ynL.xm"}} == {}
