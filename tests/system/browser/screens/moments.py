"""Each moment, standing still on a phone and the TV, and the pages of a night that is closing."""

from games.live.moments import Coronation, Win
from games.live.regions import Region
from games.live.rendering import fragment
from games.nights.services import close_night
from games.rules.events import WentOut
from games.rules.thingamabots.moments import Jinx, Steal
from games.rules.thingthing.events import CalledThing, WatchersVoted
from games.rules.thingthing.moments import Ruling, SignedDraw, SignedPlay
from tests.support.cast import browser_of
from tests.system.browser.axe import TV, Screen
from tests.system.browser.screens.evening import ScreenParty, page

THINGS, ROBOTS = "thing-thing/moment.jinja", "thing-a-ma-bots/moment.jinja"
MOMENTS = [
    Region(THINGS, Ruling(True, 0, "", (1,))),
    Region(THINGS, Ruling(False, None, "things that hum", watchers=WatchersVoted(2, 9))),
    Region(THINGS, CalledThing(0, 2)),
    Region(THINGS, CalledThing(1, 1)),
    Region(THINGS, WentOut(1, 1)),
    Region(THINGS, WentOut(0, 2)),
    Region(THINGS, SignedPlay((1,))),
    Region(THINGS, SignedDraw((1,))),
    Region(ROBOTS, Steal(0, (1,), 12, kept=False)),
    Region(ROBOTS, Jinx((0, 1), 8)),
    Region("live/moments/ending.jinja", Win((0,))),
    Region("live/moments/ending.jinja", Coronation(2)),
]


def showing(screen, moment, cast, *, slim=False):
    html = str(fragment("live/moments/queue.jinja", (0, slim, [moment]), cast))
    html = html.replace(" hidden>", ">")
    region = '<div id="moment" aria-hidden="true">'
    assert region in screen.html
    name = f"{screen.name}, {moment.view}"
    return screen._replace(name=name, html=screen.html.replace(region, f"{region}{html}"))


def moments(host, staff):
    night = ScreenParty(host)
    night.play(*night.users[:2]).start()
    phone, cast = night.screen("a moment", host), night.match.cast
    for moment in MOMENTS:
        yield showing(phone, moment, cast)
    yield showing(phone, MOMENTS[0], cast, slim=True)
    yield showing(night.tv("a moment"), MOMENTS[0], cast)


def closing(host, staff):
    night, tv = ScreenParty(host).start(), browser_of()
    yield page("closing a night", f"{night.url}close/", host, showing="still being played")
    tv.get(f"{night.url}tv/")
    close_night(night.id)
    yield Screen("TV, night over", tv.get(f"{night.url}tv/").text, sizes=(TV,))
    yield page("a solo game's menu", "/try/", None, "#menu", post={"game": "thing-thing"})


TOURS = [moments, closing]
