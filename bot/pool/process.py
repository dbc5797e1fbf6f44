"""One worker process: started on demand, timed out, and replaced when it dies."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from bot.core.config import MIB
from bot.core.errors import RefusalError
from bot.pool.child import Child, NeverBeganError, StoppedError
from bot.pool.inside import Task
from solver.internal import Text

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
R = TypeVar("R")

IDLE_SECONDS = 30.0
MOST_KEPT_BYTES = 310 * MIB  # between jobs; Python, numba and the search's kept buffers come to about 300
_RESTARTING = Text("I am restarting. Try again in a minute.")


class CrowdedOutError(Exception):
    """The job was stopped to leave its memory to another."""


class Worker:
    def __init__(self, large: bool, job_seconds: float, on_restart: Callable[[], None]) -> None:
        self._on_restart = on_restart
        self._large = large
        self._job_seconds = job_seconds
        self._child: Child | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._ending: set[asyncio.Task[None]] = set()
        self._closed = False

    async def run(self, function: Callable[[*Arguments], R], *arguments: *Arguments) -> R:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            result: R | Exception = await self._in_time((function, arguments))
        finally:
            if self._large:
                if self.memory() > MOST_KEPT_BYTES:  # an allocator keeps much of what a job has freed
                    self.end()
                self.end_if_idle_for(IDLE_SECONDS)
        if isinstance(result, Exception):
            raise result
        return result

    def memory(self) -> int:
        """Resident bytes, or 0 while it has no process."""
        return self._child.memory() if self._child else 0

    def end_if_idle_for(self, seconds: float) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(seconds, self.end)

    def end(self) -> None:
        """End the process now. A job that it is running raises `CrowdedOutError`."""
        if child := self._child:
            self._child = None
            child.kill()
            self._ending.add(ending := asyncio.create_task(child.ended()))
            ending.add_done_callback(self._ending.discard)

    async def close(self) -> None:
        self._closed = True
        self.end()
        await asyncio.gather(*self._ending)

    async def _in_time(self, task: Task) -> Any:
        try:
            async with asyncio.timeout(self._job_seconds):
                try:
                    return await self._submit(task)
                except NeverBeganError:
                    return await self._submit(task)
        except TimeoutError:
            self._replace("timed out")
            raise RefusalError(
                Text(
                    "That took longer than my limit of {job_seconds:g} seconds, so I stopped. Try a smaller maze.",
                    job_seconds=self._job_seconds,
                )
            ) from None
        except (NeverBeganError, StoppedError):
            raise RefusalError(
                Text("The process working on that was stopped, perhaps for lack of memory. Try again.")
            ) from None
        except asyncio.CancelledError:
            self.end()
            raise

    async def _submit(self, task: Task) -> Any:
        if self._closed:
            raise RefusalError(_RESTARTING)
        child = self._child = self._child or Child(self._large)
        try:
            return await child.run(task)
        except (NeverBeganError, StoppedError):
            if child is not self._child:  # it was ended on purpose
                raise (RefusalError(_RESTARTING) if self._closed else CrowdedOutError) from None
            self._replace("died")
            raise

    def _replace(self, reason: str) -> None:
        log.warning("A worker %s, and is being replaced", reason)
        self._on_restart()
        self.end()
