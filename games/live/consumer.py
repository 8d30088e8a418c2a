"""A night's socket. It only routes: the room does the work."""

from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone

from games.live.envelope import PING, PONG
from games.live.hub import Hub
from games.live.room import NOT_WELCOME, Room
from games.live.timing import Line
from games.models import Attendee, Night
from games.services.nights import close_idle_nights


class NightConsumer(AsyncWebsocketConsumer):
    # The hub has the process's one listener, so a socket outlives any fault in the layer.
    channel_layer_alias = None  # type: ignore[assignment]

    user: int
    attendee: int

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.line = Line(hub.clock)
        self.room: Room | None = None

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method visits the shared database thread first, behind everyone's queries.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        attendee = await self.find_attendee()
        # A browser sees the close code only of a socket that was accepted.
        await self.accept()
        if not attendee:
            await self.close(NOT_WELCOME)
            return
        self.user, self.attendee = attendee.user_id, attendee.pk
        self.room = self.hub.enter(attendee.night_id, self)
        await self.ping()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == PONG:
            self.line.end_trip()
            if self.line.is_new:
                await self.ping()
        elif self.room:
            self.room.receive(self, text_data)

    async def ping(self) -> None:
        if self.room and self.line.start_trip():
            await self.send(PING)

    async def disconnect(self, code: int) -> None:
        if self.room:
            self.room.leave(self)

    @database_sync_to_async
    def find_attendee(self) -> Attendee | None:
        # A tab that wakes days later must find its night closed, as a new visitor would.
        close_idle_nights(timezone.now())
        night = Night.objects.with_code(self.scope["url_route"]["kwargs"]["code"])
        user = self.scope["user"]
        if not user or not user.is_authenticated:
            return None
        return Attendee.objects.filter(night__in=night, user=user.pk, left=False).first()
