"""The people at one night, and the few things that any of them does."""

from random import Random

from asgiref.sync import sync_to_async

from games.errors import Refused
from games.live.sockets import NOT_WELCOME
from games.nights import services as nights
from tests.games.live.chaos.players import fill_in

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Company:
    def __init__(self, party, seed):
        self.party = party
        self.chance = Random(f"{seed}/people")
        self.idle = set()
        """Tabs that answer pings, with nobody looking at them."""
        self.sent = []
        self.story = []
        self.features = set()

    @property
    def phones(self):
        return [tab for tab in self.party.tabs if tab.user]

    @property
    def connected(self):
        return [tab for tab in self.phones if tab.socket and not tab.asleep and not tab.close_code]

    @property
    def attentive(self):
        return [tab for tab in self.connected if tab not in self.idle]

    @property
    def night(self):
        """What the test knows, to count phases and to stop. No move is chosen from it."""
        return self.party.night

    def note(self, what, tab=None):
        seconds = (self.party.clock.now() - self.party.began) / 1000
        who = f"{tab.user.name if tab.user else 'TV'}: " if tab else ""
        self.story.append(f"{seconds:9.3f} {who}{what}")

    async def starts_sending(self, tab, form):
        self.note(form, tab)
        self.sent.append((tab, form))
        await tab.starts_sending(**form)

    async def drops(self, tab):
        self.note("drops", tab)
        await tab.closes()

    async def sends(self, tab, form):
        await self.starts_sending(tab, form)
        await self.party.settle()

    async def presses(self, *kinds, among=None):
        """Someone presses such a button, if any page shows one. Return their tab."""
        tabs = self.attentive if among is None else among
        if shown := [(tab, button) for tab in tabs for button in tab.buttons(*kinds)]:
            tab, button = self.chance.choice(shown)
            await self.sends(tab, fill_in(tab, button, self.chance))
            return tab
        return None

    async def comes_back(self, tab):
        """Pick the phone up. If its socket has gone, load the page, which joins the night."""
        self.note("is back", tab)
        self.idle.discard(tab)
        tab.asleep = False
        await self.party.settle()
        if tab.socket and not tab.close_code:
            return
        if tab.socket:
            await tab.closes()
        if tab.user and not self.night.person(tab.user.pk):
            try:
                await sync_to_async(nights.join_night)(self.party.night_id, tab.user)
            except Refused:
                tab.close_code = NOT_WELCOME
                return
        await tab.opens(self.chance.choice(self.party.hubs))

    async def arrives(self):
        known = len({tab.user for tab in self.phones})
        if known == len(NAMES):
            return None
        tab = await self.party.visitor(NAMES[known])
        await self.comes_back(tab)
        return tab

    async def waits_for_a_move(self, at_most):
        # A room tries a failed move again every second, which would bury the first error.
        assert not self.party.errors
        party, version = self.party, self.night.version
        until = party.clock.now() + at_most * 1000
        while party.clock.fire_next(until):
            await party.settle()
            if self.night.version != version:
                return
        party.clock.time = until
