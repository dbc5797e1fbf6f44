"""Telling the database's failures from our own, and putting them into words."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable, Iterator

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bot.core.errors import ConfigError
from solver.internal import Text, WordedError

_LOGIN_REFUSED = ("28", "3D", "42")  # PostgreSQL's classes for a bad password, database name or privilege


@contextlib.contextmanager
def raised_as(worded: Callable[[Exception], WordedError]) -> Iterator[None]:
    """Put what the database or the disk is to blame for into words, and let all else through."""
    try:
        with _still_cancelled():
            yield
    except Exception as error:
        # While it connects, asyncpg raises its own errors unwrapped.
        from_driver = type(error).__module__.startswith("asyncpg")
        if not (from_driver or isinstance(error, SQLAlchemyError | sqlite3.Error | OSError)):
            raise
        raise worded(error) from None


@contextlib.contextmanager
def _still_cancelled() -> Iterator[None]:
    """A task that is cancelled in here stops, whatever became of the cancellation.

    Cancelling a query ends its connection, so a `finally` that uses it fails, and that error takes the cancellation's
    place.
    """
    task = asyncio.current_task()
    earlier = task.cancelling() if task else 0
    try:
        yield
    finally:
        if task and task.cancelling() > earlier:
            raise asyncio.CancelledError


def unusable_database(place: str, error: Exception) -> ConfigError:
    words = Text("Cannot use {place}: {reason}. Check DATABASE_URL, and that it is running.")
    return ConfigError(words.filled(place=place, reason=reason(error)))


def unusable_file(file: object, error: Exception) -> ConfigError:
    return ConfigError(Text("Cannot use {file}: {reason}.", file=file, reason=reason(error)))


def is_lasting(error: BaseException) -> bool:
    """Whether waiting will not cure it."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    damaged = getattr(cause, "sqlite_errorname", "").startswith(
        ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_READONLY", "SQLITE_CANTOPEN")
    )
    return damaged or str(getattr(cause, "sqlstate", "")).startswith(_LOGIN_REFUSED)


def reason(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    words = getattr(error, "strerror", None) or str(error.orig if isinstance(error, DBAPIError) else error)
    return words.partition("\n")[0] or str(Text("it did not answer in time"))
