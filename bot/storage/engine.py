"""What differs between SQLite and PostgreSQL: the URL, the connection, and how a transaction begins."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Dialect, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.core.errors import ConfigError
from solver.internal import Text

_WAL_ATTEMPTS, _WAL_PAUSE_SECONDS = 100, 0.05
_CONNECT_SECONDS = 10
_SCHEMA_LOCK = 0x6D617A65  # any number that no other program locks


def make_engine(url: str) -> AsyncEngine:
    """Each statement commits by itself, which is one round trip. `transaction` groups several."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed is None or "@" in (parsed.host or ""):  # which would show part of the password as the host
        raise ConfigError(Text("DATABASE_URL cannot be read. Percent-encode any @ : or / in its password."))
    return _sqlite(parsed) if parsed.drivername.startswith("sqlite") else _postgresql(parsed)


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def file_of(engine: AsyncEngine) -> Path | None:
    return Path(engine.url.database or "") if engine.name == "sqlite" else None


def place_of(engine: AsyncEngine) -> str:
    """Where the database is, with no secret."""
    url = engine.url
    place = (
        Text("PostgreSQL database {name} on {host}") if url.host else Text("PostgreSQL database {name} on this machine")
    )
    return str(file_of(engine) or place.filled(name=url.database, host=url.host))


def check_writable(path: Path) -> None:
    """Whether SQLite could write here. It needs the folder too, for its journal."""
    folder = next(parent for parent in path.parents if os.path.lexists(parent))
    if path.is_dir() or not folder.is_dir():
        raise ConfigError(
            Text("DATABASE_URL must name a file in a folder, but {path} cannot be one. Choose another path.", path=path)
        )
    for needed in (folder, path) if path.exists() else (folder,):
        if not os.access(needed, os.W_OK):
            raise ConfigError(
                Text(
                    "The database cannot be written: {needed} is read-only. "
                    "Give it to the bot's user (chown), or set DATABASE_URL to a writable place.",
                    needed=needed,
                )
            )


def make_folder(path: Path) -> None:
    check_writable(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConfigError(
            Text(
                "Cannot make {parent}: {reason}. Set DATABASE_URL to a writable place.",
                parent=path.parent,
                reason=error.strerror,
            )
        ) from None


async def use_wal(connection: AsyncConnection) -> None:
    """SQLite does not wait for the lock that this takes, which another process that is starting may hold."""
    for attempts_left in reversed(range(_WAL_ATTEMPTS)):
        try:
            (await connection.exec_driver_sql("PRAGMA journal_mode=WAL")).close()
            return
        except OperationalError as error:
            if not attempts_left or getattr(error.orig, "sqlite_errorname", "") != "SQLITE_BUSY":
                raise
        await asyncio.sleep(_WAL_PAUSE_SECONDS)


async def empty_wal(connection: AsyncConnection) -> None:
    """While a backup is reading, this does nothing: waiting for it would hold up every press."""
    patience = (await connection.exec_driver_sql("PRAGMA busy_timeout")).scalar()
    await connection.exec_driver_sql("PRAGMA busy_timeout=0")
    try:
        await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")


@contextlib.asynccontextmanager
async def transaction(connection: AsyncConnection, *, exclusive: bool = False) -> AsyncIterator[None]:
    """All or nothing. An `exclusive` one also waits for any other such, in whichever process."""
    on_sqlite = connection.dialect.name == "sqlite"
    await connection.exec_driver_sql("BEGIN IMMEDIATE" if on_sqlite else "BEGIN")
    async with _ending(connection):
        if exclusive and not on_sqlite:
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        yield


@contextlib.asynccontextmanager
async def snapshot(connection: AsyncConnection) -> AsyncIterator[None]:
    """Every read sees the same moment, and no writer is held up."""
    on_sqlite = connection.dialect.name == "sqlite"
    await connection.exec_driver_sql("BEGIN" if on_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    async with _ending(connection):
        yield


@contextlib.asynccontextmanager
async def _ending(connection: AsyncConnection) -> AsyncIterator[None]:
    try:
        yield
        await connection.exec_driver_sql("COMMIT")
    except BaseException:
        await connection.invalidate()  # closing rolls back, even where ROLLBACK itself would fail
        raise


def _sqlite(url: URL) -> AsyncEngine:
    path = Path(url.database or "").expanduser().absolute()
    # One connection: SQLite has one writer, and waiting in turn here is quicker and surer than its own lock.
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        isolation_level="AUTOCOMMIT",
        pool_size=1,
        max_overflow=0,
        pool_reset_on_return=None,
        skip_autocommit_rollback=True,
    )
    _close_in_the_same_task(engine.dialect)

    @event.listens_for(engine.sync_engine, "connect")
    def on_connect(connection: Any, _: object) -> None:
        connection.cursor().execute("PRAGMA synchronous=NORMAL")  # with WAL, as safe from a crash as FULL
        connection.cursor().execute("PRAGMA secure_delete=ON")  # what is deleted is overwritten

    return engine


def _close_in_the_same_task(dialect: Dialect) -> None:
    """SQLAlchemy ends a cancelled query's connection in a second task, and by force if it is cancelled again.

    Both then stop aiosqlite's thread, and the later waits for ever for it to answer, so the loop cannot close.
    """
    dialect.has_terminate = False
    dialect.do_terminate = dialect.do_close  # type: ignore[method-assign]


def _postgresql(url: URL) -> AsyncEngine:
    # asyncpg reads the URL itself, since it knows libpq's options, such as the sslmode that hosts add.
    url = url.difference_update_query(["channel_binding"])
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        import asyncpg
    except ImportError:
        raise ConfigError(
            Text('DATABASE_URL names PostgreSQL, which needs a driver: pip install ".[postgres]"')
        ) from None
    return create_async_engine(
        url.set(drivername="postgresql+asyncpg", query={}),
        async_creator=lambda: asyncpg.connect(dsn, timeout=_CONNECT_SECONDS),
        isolation_level="AUTOCOMMIT",
        pool_size=5,
        max_overflow=0,
        pool_pre_ping=True,
    )
