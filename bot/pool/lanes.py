"""The process pool: one small worker that stays, large ones on demand, and the limits on waiting for them."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator

from bot.core.config import Limits
from bot.core.errors import BusyError
from bot.pool.budget import OverBudget
from bot.pool.large import LargeLane, Lease
from bot.pool.process import Arguments, R, Worker
from bot.pool.small import SmallLane
from solver.internal import Text

SMALL_CELLS = 20_000  # the most that the small worker takes on
BETWEEN_OWN_JOBS = 1.0  # seconds, at most, when the bot has several


class Workers:
    """The bot's own jobs have no user, and no limit turns them away."""

    def __init__(self, large_workers: int, limits: Limits, on_restart: Callable[[], None] = lambda: None) -> None:
        self._limits = limits
        self._small = SmallLane(Worker(False, limits.job_seconds, on_restart))
        self._large = LargeLane([Worker(True, limits.job_seconds, on_restart) for _ in range(large_workers)])
        self._jobs: Counter[int | None] = Counter()

    @property
    def waiting(self) -> int:
        return self._small.waiting + self._large.waiting

    async def run(
        self, user_id: int | None, function: Callable[[*Arguments], R], *arguments: *Arguments, large: bool = False
    ) -> R:
        """Size does not predict cost, so a job that overruns the small worker's budget begins again in a large one."""
        if not large:
            with self._admitted(user_id, self._small.waiting):
                result: R | OverBudget = await self._small.run((function, arguments))
            if not isinstance(result, OverBudget):
                return result
        async with self.reserve_large(user_id) as lease:
            answer = await lease.run(function, *arguments)
            if user_id is None:  # nobody is likely to ask for more
                lease.worker.end_if_idle_for(BETWEEN_OWN_JOBS)
            return answer

    @contextlib.asynccontextmanager
    async def reserve_large(self, user_id: int | None) -> AsyncIterator[Lease]:
        with self._admitted(user_id, self._large.waiting):
            async with self._large.reserve(user_id) as lease:
                yield lease

    async def close(self) -> None:
        await asyncio.gather(*(worker.close() for worker in (self._small.worker, *self._large.workers)))

    @contextlib.contextmanager
    def _admitted(self, user_id: int | None, waiting: int) -> Iterator[None]:
        if user_id is not None and self._jobs[user_id] >= self._limits.jobs_per_user:
            raise BusyError(
                Text(
                    "You already have {jobs_per_user} mazes in progress, which is the limit. "
                    "Send this one when they are done.",
                    jobs_per_user=self._limits.jobs_per_user,
                )
            )
        if user_id is not None and waiting >= self._limits.waiting:
            raise BusyError(
                Text(
                    "I am busy: {waiting} mazes are waiting, which is the limit. Try again in a minute.",
                    waiting=self._limits.waiting,
                )
            )
        self._jobs[user_id] += 1
        try:
            yield
        finally:
            self._jobs[user_id] -= 1
            if not self._jobs[user_id]:
                del self._jobs[user_id]
