"""Talk, shut and open, and the pages that report it."""

from accounts.services import create_guest
from games.nights import silencing
from tests.support.talk import plays_and_defends, says
from tests.system.browser.axe import BOTH
from tests.system.browser.screens.evening import ScreenParty, page


def talk(host, staff):
    night = ScreenParty(host).start()
    _, guest, friend = night.users
    night.welcome(watcher := create_guest("Wes"))
    plays_and_defends(night, host, guest)
    for user in night.users:
        line = says(night, user, "That is the worst category that I have ever heard")
    yield night.screen("a line in the strip", guest, showing="worst category", sizes=BOTH)
    yield night.screen("talk, open", host, "#talk-toggle", showing="worst category")
    yield night.screen("a watcher's reactions", watcher, showing="spectating")
    silencing.silence(night.night, night.night.person(friend.pk).attendee, True)
    yield night.screen("silenced", friend, "#talk-toggle", showing="silenced you")
    yield page("reporting a line", f"/report/line/{line.pk}/", host, showing="this message")
    night.abandon()
    yield page("reasons and pleas", f"/matches/{night.match.id}/said/", friend, showing="Rude plea")


TOURS = (talk,)
