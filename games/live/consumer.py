"""A night's sockets. They only route: the room does the work."""

from abc import ABC, abstractmethod
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from games.live import envelope
from games.live.allowance import Allowance
from games.live.hub import Hub
from games.live.room import Room
from games.live.sockets import NOT_WELCOME, TRY_AGAIN
from games.live.timing import Line
from games.services import guesses, tickets

TOO_FAST = "That was too much at once, so some of it was ignored. Slow down a little."


class RoomConsumer(AsyncWebsocketConsumer, ABC):
    # The hub has the process's one listener, so a socket outlives any fault in the layer.
    channel_layer_alias = None  # type: ignore[assignment]

    ticket: tickets.Ticket

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.line = Line(hub.clock)
        self.allowance = Allowance(hub.clock)
        self.room: Room | None = None

    @abstractmethod
    def find_ticket(self, code: str) -> tickets.Ticket | None: ...

    def _check_code(self, code: str) -> tickets.Ticket | None:
        return self.find_ticket(code) if guesses.socket_may_try(code, self.scope) else None

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method visits the shared database thread first, behind everyone's queries.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        ticket = await database_sync_to_async(self._check_code)(code)
        # A browser sees the close code only of a socket that was accepted.
        await self.accept()
        if not ticket or self.hub.closing:
            await self.close(TRY_AGAIN if ticket else NOT_WELCOME)
            return
        self.ticket = ticket
        self.room = self.hub.enter(self)
        await self.ping()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.room:
            return
        if not self.allowance.spend():
            if self.allowance.refused == 1:
                await self.send(envelope.alert(TOO_FAST, self.hub.clock.now()))
        elif text_data == envelope.PONG:
            self.line.end_trip()
            if self.line.is_new:
                await self.ping()
        elif text_data == envelope.BEAT:
            await self.send(envelope.heartbeat(self.hub.clock.now()))
        elif self.ticket.user:
            self.room.receive(self, text_data)

    async def ping(self) -> None:
        if self.room and self.line.start_trip():
            await self.send(envelope.PING)

    async def dismiss(self, code: int) -> None:
        if self.room:
            await self.disconnect(code)
            await self.close(code)

    async def disconnect(self, code: int) -> None:
        if room := self.room:
            self.room = None
            room.leave(self)


class NightConsumer(RoomConsumer):
    def find_ticket(self, code: str) -> tickets.Ticket | None:
        user: Any = self.scope["user"]
        if not user.is_authenticated:
            return None
        return tickets.ticket_for_person(code, user, self.scope["session"].session_key)


class TvConsumer(RoomConsumer):
    def find_ticket(self, code: str) -> tickets.Ticket | None:
        user: Any = self.scope["user"]
        stub = self.scope["cookies"].get(tickets.TV_COOKIE, "")
        return tickets.ticket_for_tv(code, user.pk, stub)
