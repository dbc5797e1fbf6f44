"""The process pool: limits, time-outs and fairness."""

import asyncio
import contextlib
import logging
import multiprocessing
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

from bot.config import Limits
from bot.errors import RefusalError
from bot.worker_setup import prepare_worker

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
R = TypeVar("R")

SMALL_CELLS = 20_000  # the most that the small worker takes on
IDLE_SECONDS = 30.0


class Worker:
    """One process, in a pool of its own: killing an idle worker breaks a shared pool for good."""

    def __init__(self, large: bool, job_seconds: float, on_restart: Callable[[], None]) -> None:
        self._on_restart = on_restart
        self._large = large
        self._job_seconds = job_seconds
        self._pool: ProcessPool | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._ending: set[asyncio.Future[None]] = set()
        self._closed = False

    async def run(self, function: Callable[[*Arguments], R], *arguments: *Arguments) -> R:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            # Timed here and not by pebble, whose clock only starts once the worker has taken the job.
            async with asyncio.timeout(self._job_seconds):
                try:
                    return await self._submit(function, *arguments)
                except BrokenProcessPool:  # it died while idle, so the job never began
                    self._replace("died")
                    return await self._submit(function, *arguments)
        except TimeoutError:
            self._replace("timed out")
            raise RefusalError(
                f"That took longer than my limit of {self._job_seconds:g} seconds, so I stopped. Try a smaller maze."
            ) from None
        except (ProcessExpired, BrokenProcessPool):
            self._replace("died")
            raise RefusalError(
                "The process working on that was stopped, perhaps for lack of memory. Try again."
            ) from None
        except asyncio.CancelledError:
            self._end()
            raise
        finally:
            if self._large:
                self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end)

    async def close(self) -> None:
        self._closed = True
        self._end()
        await asyncio.gather(*self._ending)

    async def _submit(self, function: Callable[[*Arguments], R], *arguments: *Arguments) -> R:
        if self._closed:
            raise RefusalError("I am restarting. Try again in a minute.")
        if self._pool and not self._pool.active:
            self._replace("died")
        if not self._pool:
            spawn: Any = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, initializer=prepare_worker, initargs=(self._large,), context=spawn)
        return await asyncio.wrap_future(self._pool.schedule(function, arguments))

    def _replace(self, reason: str) -> None:
        log.warning("A worker %s, and is being replaced", reason)
        self._on_restart()
        self._end()

    def _end(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            ending = asyncio.get_running_loop().run_in_executor(None, pool.join)
            self._ending.add(ending)
            ending.add_done_callback(self._ending.discard)


class _Lane:
    """Workers of one kind, and the jobs that wait for them in order of arrival."""

    def __init__(self, workers: list[Worker]) -> None:
        self.workers = workers
        self.waiting = 0
        self._idle = list(workers)
        self._free = asyncio.Semaphore(len(workers))

    async def take(self) -> Worker:
        self.waiting += 1
        try:
            await self._free.acquire()
        finally:
            self.waiting -= 1
        return self._idle.pop()  # the one used last, whose process is the likeliest to be running

    def give_back(self, worker: Worker) -> None:
        self._idle.append(worker)
        self._free.release()


class Workers:
    """One small worker that stays, for chat-size jobs, and large ones that start on demand."""

    def __init__(self, large_workers: int, limits: Limits, on_restart: Callable[[], None] = lambda: None) -> None:
        self._limits = limits
        self._small = _Lane([Worker(False, limits.job_seconds, on_restart)])
        self._large = _Lane([Worker(True, limits.job_seconds, on_restart) for _ in range(large_workers)])
        self._all = self._small.workers + self._large.workers
        self._jobs: Counter[int | None] = Counter()

    @property
    def waiting(self) -> int:
        return self._small.waiting + self._large.waiting

    @contextlib.asynccontextmanager
    async def reserve(self, user_id: int | None, *, large: bool = False) -> AsyncIterator[Worker]:
        """Wait for a worker. The bot's own jobs have no user, and no limit turns them away."""
        lane = self._large if large else self._small
        if user_id is not None:
            self._admit(user_id, lane)
        self._jobs[user_id] += 1
        try:
            worker = await lane.take()
            try:
                yield worker
            finally:
                lane.give_back(worker)
        finally:
            self._jobs[user_id] -= 1
            if not self._jobs[user_id]:
                del self._jobs[user_id]

    async def run(
        self, user_id: int | None, function: Callable[[*Arguments], R], *arguments: *Arguments, large: bool = False
    ) -> R:
        async with self.reserve(user_id, large=large) as worker:
            return await worker.run(function, *arguments)

    async def close(self) -> None:
        await asyncio.gather(*(worker.close() for worker in self._all))

    def _admit(self, user_id: int, lane: _Lane) -> None:
        if self._jobs[user_id] >= self._limits.jobs_per_user:
            raise RefusalError(
                f"You already have {self._limits.jobs_per_user} mazes in progress, which is the limit. "
                "Send this one when they are done."
            )
        if lane.waiting >= self._limits.waiting:
            raise RefusalError(
                f"I am busy: {self._limits.waiting} mazes are waiting, which is the limit. Try again in a minute."
            )
