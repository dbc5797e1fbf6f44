"""Exactly one post a day for each server, through restarts, crashes, outages and overlapping processes.

The board is stored first, under its date. Whoever takes its lease may send it, with a fixed nonce and a time-out
shorter than the lease, and then records the message. Whoever takes the lease after a failed try looks in the
channel first, since the message may have gone out all the same.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from time import monotonic

from bot.core.call import utcnow
from bot.core.errors import RefusalError
from bot.core.metrics import Metrics
from bot.core.stored_words import to_stored
from bot.features.daily.outlet import Outlet, PostError
from bot.features.daily.post import play_id, role_mention
from bot.features.daily.service import DailyService
from bot.storage import Store
from bot.storage.boards import StoredBoard
from bot.storage.servers import Server
from solver.internal import Text

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=13)  # short, so that the post is soon made after a crash
POSTS_A_SECOND = 40  # of the 50 requests that Discord allows, which leaves room for replies
_SEND_SECONDS = 10
_POLL_SECONDS = 1.0
_AT_ONCE = 60
_PREPARED_AT_ONCE = 6  # few, since a press waits for the database behind them
_REVISIONS_IN_A_NONCE = 256  # it may have 25 characters
_FIRST_RETRY, _LONGEST_RETRY = timedelta(minutes=5), timedelta(hours=6)
_MOST_DOUBLINGS = 10  # which is past the longest retry
_FAIR_CHANCE = timedelta(hours=6)  # a board that is up for less than this ends no streak


class Poster:
    def __init__(
        self,
        store: Store,
        service: DailyService,
        outlet: Outlet,
        metrics: Metrics,
        clock: Callable[[], datetime] = utcnow,
        posts_a_second: float = POSTS_A_SECOND,
    ) -> None:
        self._store = store
        self._service = service
        self._outlet = outlet
        self._posts = metrics.daily_posts
        self._clock = clock
        self._interval = 1 / posts_a_second
        self._next_slot = 0.0
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._preparing = asyncio.Semaphore(_PREPARED_AT_ONCE)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def is_busy(self) -> bool:
        """Whether posts are waiting for their turn, so that nothing else should take one."""
        return self._room.locked() or self._next_slot > monotonic() + self._interval

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                with contextlib.suppress(RefusalError):  # the database reports its own failures
                    await self.start_due()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._woken.wait()
        finally:
            for task in self._tasks.values():
                task.cancel()

    async def start_due(self) -> list[asyncio.Task[None]]:
        """Each server has a task of its own, so that none holds up another."""
        self._tasks = {guild_id: task for guild_id, task in self._tasks.items() if not task.done()}
        for guild_id in await self._store.servers.due(self._clock()):
            if guild_id not in self._tasks and self._outlet.serves(guild_id):
                self._tasks[guild_id] = asyncio.create_task(self._serve(guild_id))
        return list(self._tasks.values())

    async def _serve(self, guild_id: int) -> None:
        try:
            async with self._room:
                async with self._preparing:
                    server = await self._store.servers.get(guild_id)
                if server.channel_id and server.next_post_at and server.next_post_at <= self._clock():
                    await self._post_or_defer(server, server.channel_id)
        except RefusalError:
            await asyncio.sleep(_POLL_SECONDS)
        except Exception:
            log.exception("Unexpected error in the daily post of server %s", guild_id)
            await asyncio.sleep(_FIRST_RETRY.total_seconds())

    async def _post_or_defer(self, server: Server, channel_id: int) -> None:
        async with self._preparing:
            board = await self._service.days.live_in(server, self._clock())
        try:
            if board.channel_id == channel_id or await self._post(server, board, channel_id):
                await self._store.servers.reschedule(server, board.closes_at)
        except PostError as error:
            pause = (
                min(_FIRST_RETRY * 2 ** min(server.failures, _MOST_DOUBLINGS), _LONGEST_RETRY)
                if error.lasting
                else timedelta()
            )
            reason = to_stored(error.words)
            await self._store.servers.reschedule(server, min(self._clock() + pause, board.closes_at), reason)
            self._posts.labels("failed").inc()
            log.warning("The daily post of server %s failed: %s", server.guild_id, error)

    async def _post(self, server: Server, board: StoredBoard, channel_id: int) -> bool:
        """False if it is another's turn to try."""
        if board.lease_until and board.lease_until > self._clock():
            return False
        may_attach = self._outlet.check(server.guild_id, channel_id)
        language = await self._service.languages.of(server.guild_id)
        async with self._preparing:
            reply, hidden_until = await self._service.post.of(
                board, self._clock(), language, may_attach=may_attach, ping=role_mention(server)
            )
        board = board._replace(route_hidden_until=hidden_until or board.route_hidden_until)
        await self._pace(requests=2 if board.first_tried_at else 1)
        now = self._clock()
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                if now >= board.closes_at or not await self._store.boards.take_lease(
                    board, channel_id, now, now + LEASE
                ):
                    return False
                since = board.first_tried_at
                message_id = await self._outlet.find(channel_id, play_id(board), since) if since else None
                # Each set-up has its own, or Discord would drop the post that replaces a deleted one.
                nonce = f"{channel_id:x}-{board.day.toordinal():x}-{server.revision % _REVISIONS_IN_A_NONCE:x}"
                message_id = message_id or await self._outlet.send(channel_id, reply, language, nonce, server.role_id)
        except TimeoutError:
            raise PostError(Text("Discord did not answer in time."), lasting=False) from None
        late = board.closes_at - now < _FAIR_CHANCE
        await self._store.boards.record_post(board, channel_id, message_id, late=late, thread=server.threads)
        self._posts.labels("posted").inc()
        log.info("Posted the daily of %s in server %s", board.day, server.guild_id)
        return True

    async def _pace(self, requests: int) -> None:
        now = monotonic()
        slot = max(self._next_slot, now)
        self._next_slot = slot + requests * self._interval
        await asyncio.sleep(slot - now)
