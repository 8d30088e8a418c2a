"""The rows for a club's routes, and for a guest's other browsers."""

from accounts.models import User
from games.models import Club, Confirmation, GuestBrowser, Membership, Night, Report, Season
from tests.games.who_may.admin import action, admin_pages
from tests.games.who_may.visits import get, has, lacks, post

AT = "/clubs/{link}/"
MEMBERS = "n n y y y n n n n n"
ORGANIZERS = "n n x x y n n n n n"


def change_member(change, who, **becomes):
    effect = has(Membership, user=who, **becomes)
    return post(ORGANIZERS, AT + "members/change/", effect, member=who, change=change)


# fmt: off
ROWS = [
    # The link leads to the night that is on.
    get("n n n n n n n n x n", AT, "Tuesdays"),
    post("n n n n n n n n x n", AT, has(Night, attendees__user__name="Olga")),
    get("n n n n n n n n n n", AT + ")"),
    get(". . . . . . . . . .", "/clubs/wrong/"),
    get(". . . . . . . . . .", "/clubs/wrong/page/"),
    get(MEMBERS, "/", "{link}"),
    get("n n n n n n n n n n", "/night/{code}/tv/", "{link}"),
    get(MEMBERS, "/night/{locked}/", "{link}"),
    get("n n y y y n n n n n", "/leaderboards/?club={club}", ">Pat<"),
    get("n n y y y n n n n n", "/losers/?club={club}", "Tuesdays"),

    # Its pages
    get(MEMBERS, AT + "page/", "Our Joke"),
    get(MEMBERS, AT + "seasons/1/", "Pat"),
    get(MEMBERS, AT + "poster/", "QR code"),
    get(MEMBERS, AT + "members/", "Pat"),
    get("n n n n y n n n n n", AT + "members/?removed", "Rae"),

    # Hosting for it
    get("L y L y y y y y y y", "/host/new/"),
    post("L n L n n n n n n n", "/host/", has(Night, pk__gt="{locked_night}"), club="{club}"),
    post("L y L y y y y y y y", "/host/", has(Night, club__name="Choir"), club="new", name="Choir"),

    # Running it
    get(ORGANIZERS, AT + "settings/"),
    post(ORGANIZERS, AT + "settings/", has(Club, name="Choir"), change="name", name="Choir"),
    post(ORGANIZERS, AT + "settings/", has(Club, organizers_only=True), change="hosting",
         organizers_only="on"),
    get(ORGANIZERS, AT + "new-link/"),
    post(ORGANIZERS, AT + "new-link/", lacks(Club, token="{link}")),
    change_member("appoint", "{hidden}", organizer=True),
    change_member("remove", "{hidden}", status="removed"),
    change_member("restore", "{removed}", status="active"),
    get(ORGANIZERS, AT + "seasons/1/end/"),
    post(ORGANIZERS, AT + "seasons/1/end/", has(Season)),
    get(MEMBERS, AT + "leave/"),
    post(MEMBERS, AT + "leave/", lacks(Membership, user="{me}")),
    get(ORGANIZERS, AT + "delete/"),
    post(ORGANIZERS, AT + "delete/", lacks(Club, pk="{club}")),

    # A guest's other browsers
    get("y n y n n n n n n n", "/accounts/come-back/"),
    post("y n y n n n n n n n", "/accounts/come-back/", has(GuestBrowser, guest=None), get=""),
    get("L n n n y n n n n n", "/confirm/?code={browser}", "Yes, it"),
    post("L n n n y n n n n n", "/confirm/", has(Confirmation), code="{browser}"),
    get("L n y n n n n n n n", "/accounts/devices/"),
    post("L n y n n n n n n n", "/accounts/devices/", lacks(GuestBrowser, pk="{unused_link}")),
    get("y y y y y y y y y y", "/device/{device}/", "Gus"),
    post("y y n y y y y y y y", "/device/{device}/", has(GuestBrowser, whole=True)),
    get(". . . . . . . . . .", "/device/guessed/"),
    action("L L L L L n y L L L", User, "confirm_browser", "{guest}",
           has(GuestBrowser, whole=True), code="{browser}"),

    # Moderating its name
    get("L y y y y y y y y y", "/report/club/{link}/"),
    post("L y y y y y y y y y", "/report/club/{link}/", has(Report, reason="Mean"), reason="Mean"),
    get("L . . . . . . . . .", "/report/club/{club}/"),
    *admin_pages(Club, "{club}"),
    get("L L L L L n y L L L", "/admin/games/club/", "{link}"),
    post("L L L L L x x L L L", "/admin/games/club/{club}/change/", name="Newt"),
    action("L L L L L y y L L L", Club, "rename", "{club}", {"name": "Newt"}, name="Newt"),
    action("L L L L L y y L L L", Club, "reset_name", "{club}", {"name": ""}),
    action("L L L L L n y L L L", Club, "disband", "{club}", lacks(Club, pk="{club}"), sure="yes"),
]
# fmt: on
