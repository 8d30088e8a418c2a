"""The rows for the admin."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session

from accounts.models import User
from games.models import Card, Deck, Match, Nickname, Report
from tests.games.who_may.pages import NEW, TWICE, logged_in
from tests.games.who_may.visits import get, has, lacks, password_of, post
from tests.support.cast import PASSWORD


def action(answers, model, verb, thing, becomes, **fields):
    """A bulk action in the admin. `becomes` is what it does to the thing, or any other effect."""
    effect = becomes if callable(becomes) else has(model, pk=thing, **becomes)
    path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    return post(answers, path, effect, action=verb, _selected_action=thing, **fields)


def admin_pages(model, thing, adding="L L L L L x x L L L"):
    """Staff can read these lists, but nobody deletes from them."""
    at = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    return [
        *(
            get("L L L L L y y L L L", at + page)
            for page in ("", f"{thing}/change/", f"{thing}/history/")
        ),
        get("L L L L L n n L L L", f"{at}{thing}/"),
        get(adding, f"{at}add/"),
        get("L L L L L x x L L L", f"{at}{thing}/delete/"),
        post("L L L L L x x L L L", f"{at}{thing}/delete/", lacks(model, pk=thing), post="yes"),
    ]


# fmt: off
ROWS = [
    # The admin's own pages
    get("L L L L L y y L L L", "/admin/", "Fog Soup"),
    get("L L L L L y y L L L", "/admin/games/"),
    get("L L L L L . y L L L", "/admin/auth/"),
    get("L L L L L . . L L L", "/admin/games/night/"),
    get("L L L L L y y L L L", "/admin/jsi18n/"),
    get("L L L L L . . L L L", "/admin/r/{night_type}/{night}/"),
    get("L L L L L . . L L L",
        "/admin/autocomplete/?app_label=games&model_name=card&field_name=deck"),
    get("y y y y y n n y y y", "/admin/login/"),
    post("y y y y y y y y y y", "/admin/login/", logged_in("Max"), username="Max",
         password=PASSWORD),
    post("n n n n n n n n n n", "/admin/login/", logged_in("Abe"), username="Abe",
         password=PASSWORD),
    post("n n n n n y y n n n", "/admin/logout/", lacks(Session, pk="{session}")),
    get("L L L L L n n L L L", "/admin/password_change/"),
    post("L L L L L n n L L L", "/admin/password_change/", password_of("{me}", NEW),
         old_password=PASSWORD, **TWICE),
    get("L L L L L y y L L L", "/admin/password_change/done/"),

    # Moderating cards and decks, of which the private ones are closed to staff too
    *admin_pages(Card, "{offered}"),
    get("L L L L L n n L L L", "/admin/games/card/?q=Secret", "Secret Sock"),
    get("L L L L L . . L L L", "/admin/games/card/{private_card}/change/"),
    get("L L L L L n n L L L", "/admin/games/card/{private_card}/history/", "Secret Sock"),
    post("L L L L L . . L L L", "/admin/games/card/{private_card}/change/", text="Tin Owl"),
    post("L L L L L y y L L L", "/admin/games/card/{offered}/change/",
         has(Card, text="Tin Owl", status="approved"), text="Tin Owl", seal="{seal}"),
    action("L L L L L y y L L L", Card, "approve", "{offered}", {"status": "approved"},
           seal="{seal}"),
    action("L L L L L y y L L L", Card, "reject", "{late_card}", {"status": "rejected"},
           reason="Dull"),
    action("L L L L L y y L L L", Card, "remove", "{hung}", {"removed": True}),
    action("L L L L L n n L L L", Card, "remove", "{private_card}", {"removed": True}),
    action("L L L L L y y L L L", Card, "restore", "{removed_card}", {"removed": False}),
    *admin_pages(Deck, "{waiting}"),
    get("L L L L L n n L L L", "/admin/games/deck/", "Diary"),
    get("L L L L L . . L L L", "/admin/games/deck/{private}/change/"),
    get("L L L L L . . L L L", "/admin/games/deck/{house}/change/"),
    action("L L L L L y y L L L", Deck, "approve", "{waiting}", {"status": "approved"},
           seal="{deck_seal}"),
    action("L L L L L y y L L L", Deck, "reject", "{waiting}", {"status": "rejected"},
           reason="Dull"),
    action("L L L L L y y L L L", Deck, "remove", "{shared}", {"removed": True}, sure="yes"),
    action("L L L L L n n L L L", Deck, "remove", "{private}", {"removed": True}, sure="yes"),

    # Moderating matches, nicknames and reports
    *admin_pages(Match, "{finished}"),
    post("L L L L L x x L L L", "/admin/games/match/{finished}/change/", voided="on"),
    action("L L L L L y y L L L", Match, "void", "{finished}", {"voided": True}, sure="yes"),
    action("L L L L L n n L L L", Match, "void", "{live}", {"voided": True}, sure="yes"),
    *admin_pages(Nickname, "{nickname}"),
    post("L L L L L x x L L L", "/admin/games/nickname/{nickname}/change/", text="Newt"),
    action("L L L L L y y L L L", Nickname, "strike", "{nickname}", {"gentle": True}),
    *admin_pages(Report, "{report}"),
    post("L L L L L x x L L L", "/admin/games/report/{report}/change/", reason="Mean"),
    action("L L L L L y y L L L", Report, "dismiss", "{report}", {"settled_at__isnull": False}),
    action(
        *("L L L L L y y L L L", Report, "remove_words", "{reported_line}"),
        {"settled_at__isnull": False},
    ),
    *admin_pages(LogEntry, "{entry}"),
    post("L L L L L x x L L L", "/admin/admin/logentry/{entry}/change/", change_message="Nothing"),

    # Users and their rights
    *admin_pages(User, "{absent}", adding="L L L L L x y L L L"),
    post("L L L L L x y L L L", "/admin/accounts/user/add/", has(User, name="Newt"),
         username="Newt"),
    get("L L L L L n y L L L", "/admin/accounts/user/{absent}/change/", "abe@party.test"),
    post("L L L L L x y L L L", "/admin/accounts/user/{absent}/change/",
         has(User, pk="{absent}", is_superuser=True),
         name="Abe", username="Abe", is_active="on", is_superuser="on"),
    get("L L L L L x y L L L", "/admin/accounts/user/{absent}/password/"),
    post("L L L L L x y L L L", "/admin/accounts/user/{absent}/password/",
         password_of("{absent}", NEW),
         password1=NEW, password2=NEW, usable_password="true"),
    action("L L L L L y y L L L", User, "rename", "{owner}", {"name": "Newt"}, name="Newt"),
    action("L L L L L n y L L L", User, "rename", "{administrator}", {"name": "Newt"}, name="Newt"),
    action("L L L L L y y L L L", User, "ban", "{owner}", {"is_active": False}, sure="yes"),
    action("L L L L L n n L L L", User, "ban", "{administrator}", {"is_active": False}, sure="yes"),
    action("L L L L L y y L L L", User, "lift_ban", "{banned}", {"is_active": True}),
    action("L L L L L n y L L L", User, "issue_reset_link", "{absent}",
           has(LogEntry, change_message__contains="reset link")),
    get("L L L L L x y L L L", "/admin/auth/group/"),
    get("L L L L L x y L L L", "/admin/auth/group/add/"),
    post("L L L L L x y L L L", "/admin/auth/group/add/", has(Group, name="Pals"), name="Pals"),
    get("L L L L L n n L L L", "/admin/auth/group/{group}/"),
    get("L L L L L x y L L L", "/admin/auth/group/{group}/history/"),
    get("L L L L L x y L L L", "/admin/auth/group/{group}/change/"),
    post("L L L L L x y L L L", "/admin/auth/group/{group}/change/", has(Group, name="Pals"),
         name="Pals"),
    get("L L L L L x y L L L", "/admin/auth/group/{group}/delete/"),
    post("L L L L L x y L L L", "/admin/auth/group/{group}/delete/", lacks(Group, pk="{group}"),
         post="yes"),
]
# fmt: on
