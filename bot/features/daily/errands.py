"""Work that can wait: it is paced, and gives way while posts are going out."""

import asyncio
import contextlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from datetime import datetime
from typing import Generic, TypeVar

from bot.core.call import utcnow
from bot.core.errors import RefusalError
from bot.features.daily.outlet import Outlet, PostError
from bot.features.daily.service import DailyService
from bot.storage import Store

log = logging.getLogger(__name__)

Item = TypeVar("Item")

ERRAND_SECONDS = 10
_REQUESTS_A_SECOND = 12  # for each of the three kinds, of the 50 that Discord allows
_PAUSE_AFTER_FAILURE, _PAUSE_AFTER_BUG = 20, 300  # seconds


class Errands(ABC, Generic[Item]):
    """What is owed is in the database, so a crash loses none of it."""

    requests_each = 1
    requests_beside_posts = 0  # a second
    seconds_to_gather = 0  # for which what is due waits, in case more of it comes

    def __init__(
        self, store: Store, service: DailyService, outlet: Outlet, clock: Callable[[], datetime] = utcnow
    ) -> None:
        self._store = store
        self._service = service
        self._outlet = outlet
        self._clock = clock
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._resting: set[Hashable] = set()
        self._due_since: dict[Hashable, datetime] = {}

    @abstractmethod
    async def due(self) -> Mapping[Hashable, Item]:
        """For this process's servers, the most urgent first."""

    @abstractmethod
    async def do(self, item: Item) -> None: ...

    async def run(self, posts_are_going: Callable[[], bool]) -> None:
        try:
            while True:
                await asyncio.sleep(1)
                if requests := self.requests_beside_posts if posts_are_going() else _REQUESTS_A_SECOND:
                    with contextlib.suppress(RefusalError):  # the database reports its own failures
                        await self.start_due(requests, self.seconds_to_gather)
        finally:
            for task in self._tasks.values():
                task.cancel()

    async def start_due(self, requests: int = _REQUESTS_A_SECOND, gathering: float = 0) -> list[asyncio.Task[None]]:
        """Each has a task of its own, so that none holds up another."""
        self._tasks = {key: task for key, task in self._tasks.items() if not task.done()}
        due, now = await self.due(), self._clock()
        self._due_since = {key: self._due_since.get(key, now) for key in due}
        gathered = {key for key, since in self._due_since.items() if (now - since).total_seconds() >= gathering}
        waiting = [(key, item) for key, item in due.items() if key in gathered and not self._is_taken(key)]
        for key, item in waiting[: requests // self.requests_each]:
            self._tasks[key] = asyncio.create_task(self._attempt(key, item))
        return list(self._tasks.values())

    def _is_taken(self, key: Hashable) -> bool:
        return key in self._tasks or key in self._resting

    async def _attempt(self, key: Hashable, item: Item) -> None:
        try:
            async with asyncio.timeout(ERRAND_SECONDS):
                await self.do(item)
            return
        except (PostError, RefusalError, TimeoutError) as error:
            log.warning("%s failed, and will be tried again: %s", type(self).__name__, str(error) or "no answer")
            pause = _PAUSE_AFTER_FAILURE
        except Exception:
            log.exception("Unexpected error in %s", type(self).__name__)
            pause = _PAUSE_AFTER_BUG
        self._resting.add(key)
        asyncio.get_running_loop().call_later(pause, self._resting.discard, key)
