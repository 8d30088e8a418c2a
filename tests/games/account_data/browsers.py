"""What a guest's browser can be asked, and can say."""

import re

from games.live.tickets import person_ticket
from games.models import (
    Club,
)
from tests.support.cast import browser_of, read


def club_of(party):
    return Club.objects.get(nights=party.id)


def is_whole(browser):
    return browser.get("/accounts/download/").status_code == 200


def code_of(browser):
    return re.search(r"[A-Z]{4}-[A-Z]{4}", read(browser.get("/accounts/come-back/")))[0]


def ticket_of(browser, party):
    cookies = {name: cookie.value for name, cookie in browser.cookies.items()}
    scope = {"cookies": cookies, "headers": [], "client": ("127.0.0.1", 1)}
    return person_ticket(scope, party.code)


def has_socket(browser, party):
    return ticket_of(browser, party) is not None


def says(browser, *, it_was_me):
    return browser.post("/accounts/new-browser/", {} if it_was_me else {"disown": ""})


def device_link(browser):
    return re.search(r"/device/\w+/", browser.post("/accounts/devices/").text)[0]


def confirms_in_the_admin(staff, guest, code, **more):
    fields = {"action": "confirm_browser", "_selected_action": guest.pk, "code": code, **more}
    return browser_of(staff).post("/admin/accounts/user/", fields)
