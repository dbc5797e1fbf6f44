"""Each server's live board: made ahead if there was time, and otherwise when it is first needed."""

import asyncio
import secrets
from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from bot.core.call import Call
from bot.core.errors import RefusalError
from bot.features.daily.calendar import DAY, Schedule
from bot.features.daily.job import daily_board, daily_boards
from bot.pool.lanes import Workers
from bot.storage import Store
from bot.storage.boards import StoredBoard
from bot.storage.servers import Server
from bot.storage.upcoming import Order
from solver.internal import Text

_BOARDS_A_JOB = 5  # few, since a user's large maze may be waiting for the worker
_SEED_BITS = 128


class Today(NamedTuple):
    day: date
    closes_at: datetime


class Days:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._making = asyncio.Lock()

    async def live(self, guild_id: int, now: datetime) -> StoredBoard:
        latest = await self._store.boards.latest(guild_id)
        if latest and latest.is_live(now):
            return latest
        server = await self._store.servers.get(guild_id)
        await self._store.boards.add(await self.make(server, _next_day(server, latest, now), latest))
        return await self.live(guild_id, now)  # another task or process may have stored its own first

    async def live_in(self, server: Server, now: datetime) -> StoredBoard:
        """`live`, in fewer queries, for a server whose stored settings have just been read."""
        latest = await self._store.boards.latest(server.guild_id)
        if latest and latest.is_live(now):
            return latest
        board = await self.make(server, _next_day(server, latest, now), latest)
        return board if await self._store.boards.add_if_first(board) else await self.live(server.guild_id, now)

    async def today(self, guild_id: int, now: datetime) -> Today:
        """Of the live board, without making one."""
        latest = await self._store.boards.latest(guild_id)
        if latest and latest.is_live(now):
            return Today(latest.day, latest.closes_at)
        server = await self._store.servers.get(guild_id)
        day = _next_day(server, latest, now)
        return Today(day, schedule_of(server).due(day + DAY))

    async def make(self, server: Server, day: date, latest: StoredBoard | None) -> StoredBoard:
        """Where there are no posts, a board is shown by being asked for."""
        puzzle = await self._store.upcoming.get(Order(server.guild_id, day - DAY, server.style))
        if not puzzle:
            # One at a time, so that a reply never waits for the worker behind more than one board.
            async with self._making:
                puzzle = await self._workers.run(None, daily_board, server.style, day, new_seed())
        closes_at, number = schedule_of(server).due(day + DAY), latest.number + 1 if latest else 1
        return StoredBoard(server.guild_id, day, *puzzle, closes_at, shown=server.channel_id is None, number=number)

    async def make_ahead(self, now: datetime, serves: Callable[[int], bool], must_wait: Callable[[], bool]) -> None:
        """Tomorrow's board for each server that has posts, until there is something more urgent."""
        wanted = [order for order in await self._store.upcoming.wanted(now) if serves(order.guild_id)]
        while wanted and not must_wait():
            orders, wanted = wanted[:_BOARDS_A_JOB], wanted[_BOARDS_A_JOB:]
            work = [(order.style, order.follows + DAY, new_seed()) for order in orders]
            await self._store.upcoming.put(orders, await self._workers.run(None, daily_boards, work, large=True))


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


def schedule_of(server: Server) -> Schedule:
    return Schedule(server.post_minute, server.timezone)


def guild_of(call: Call) -> int:
    if call.guild_id is None:
        raise RefusalError(
            Text("Each server has its own daily maze, so ask in one. Here you can play `/daily practice`.")
        )
    return call.guild_id


def managed_by(call: Call) -> int:
    guild_of(call)  # in a DM, that is the better refusal
    return call.managed_guild()


def _next_day(server: Server, latest: StoredBoard | None, now: datetime) -> date:
    """A server's date never goes backwards."""
    return max(schedule_of(server).day_at(now), latest.day + DAY if latest else date.min)
