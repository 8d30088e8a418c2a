"""The process's one writer: it keeps its connection, and commits waiting writes together."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection, transaction

T = TypeVar("T")
Outcome = tuple[Any, Exception | None]


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """Return what `work` returned once it is committed, or raise what it raised."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain(), context=contextvars.Context())
        return await done

    async def close(self) -> None:
        if self._task:
            await self._task
        await self._on_thread(lambda: connection.close())
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes = await self._on_thread(_commit_together, [work for work, _ in batch])
            for (_, done), (value, error) in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(value)

    async def _on_thread(self, function: Callable[..., T], *args: object) -> T:
        return await sync_to_async(function, thread_sensitive=False, executor=self._thread)(*args)


def _commit_together(batch: list[Callable[[], Any]]) -> list[Outcome]:
    try:
        with transaction.atomic():
            return [_attempt(work) for work in batch]
    except Exception as error:
        # Nothing was committed. The next batch starts on a new connection.
        connection.close()
        return [(None, error)] * len(batch)


def _attempt(work: Callable[[], Any]) -> Outcome:
    """A savepoint keeps one write's failure from undoing the others."""
    try:
        with transaction.atomic():
            return work(), None
    except Exception as error:
        return None, error
