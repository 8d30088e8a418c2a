"""A phone's line to the server, which a test can cut without either end being told."""

import re

from playwright.sync_api import expect


class Line:
    """Made before a newcomer's page loads. It also gives it a clock that the test can move."""

    def __init__(self, person):
        self.person = person
        self.sockets, self.dead, self.said = [], [], []
        self.blocked = False
        person.page.clock.install()
        person.page.route_web_socket(re.compile("/socket/"), self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        if self.blocked:
            return
        server = socket.connect_to_server()

        def send(message):
            self.said.append(message)
            if socket not in self.dead:
                server.send(message)

        socket.on_message(send)
        server.on_message(lambda message: socket in self.dead or socket.send(message))

    def dies(self):
        self.dead = list(self.sockets)
        # Whatever was already on its way lands before the test moves the clock.
        self.person.page.evaluate("() => new Promise(done => setTimeout(done, 50))")

    def delivers(self, **regions):
        """Fill regions as an update from the server would."""
        expect(self.person.connected).to_be_visible()
        # An update says when it was sent. The last one's time could make this one stale news.
        self.person.page.evaluate("byId('clock').value = serverClock.now()")
        swaps = (
            f'<div id="{name}" hx-swap-oob="innerMorph">{html}</div>'
            for name, html in regions.items()
        )
        self.sockets[-1].send("".join(swaps))
