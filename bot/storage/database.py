"""The database as the rest of the bot sees it: it opens itself, and its failures are a message for the user."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Mapping
from typing import Any

from sqlalchemy import CursorResult, Executable, Table, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.errors import ConfigError, RefusalError
from bot.storage import engine, failures, schema
from bot.storage.tables import servers
from solver.internal import Text

log = logging.getLogger(__name__)

_STATEMENT_SECONDS, _CLOSING_SECONDS = 8, 1


class StorageError(RefusalError):
    def __init__(self) -> None:
        super().__init__(Text("I cannot use my database right now, so that was not saved. Try again in a minute."))


class Database:
    def __init__(self, url: str) -> None:
        self.engine = engine.make_engine(url)
        self.place = engine.place_of(self.engine)
        self._opened = False
        self._opening = asyncio.Lock()
        self._failing = False
        self._write_failed = False

    async def open(self) -> None:
        """Create or migrate it. Raises `ConfigError` if it can never work, and `StorageError` if it may later."""
        async with self._opening:
            if self._opened:
                return
            if path := engine.file_of(self.engine):
                engine.make_folder(path)
            with failures.raised_as(self._worded):
                async with self.engine.connect() as connection:
                    is_new = await schema.migrate(connection) is None
                    if path:
                        await engine.use_wal(connection)
            self._opened = True
            log.info("Database: %s (%s)", self.place, "new" if is_new else "existing")

    async def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):  # a server that has gone silent must not hold up the exit
                await self.engine.dispose()

    async def execute(self, statement: Executable, values: Mapping[str, Any] | None = None) -> CursorResult[Any]:
        async with self._connection(writing=statement.is_dml) as connection:
            return await connection.execute(statement, values)

    async def execute_together(self, *statements: Executable) -> None:
        async with self._connection(writing=True) as connection, engine.transaction(connection):
            for statement in statements:
                await connection.execute(statement)

    async def execute_if(self, update: Executable, values: Mapping[str, Any], *consequences: Executable) -> bool:
        """All together, but only if `update` changes a row."""
        async with self._connection(writing=True) as connection, engine.transaction(connection):
            changed = (await connection.execute(update, values)).rowcount > 0
            for statement in consequences if changed else ():
                await connection.execute(statement)
        return changed

    async def scrub(self) -> None:
        """Leave no copy of deleted rows in SQLite's write-ahead log."""
        if engine.file_of(self.engine):
            async with self._connection(writing=False) as connection:
                await engine.empty_wal(connection)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that takes ON CONFLICT."""
        return sqlite.insert(table) if self.engine.name == "sqlite" else postgresql.insert(table)

    async def works(self) -> bool:
        """A full disk still lets it be read, so after a failed write only a write will do."""
        try:
            await self.execute(select(servers.c.guild_id).limit(1))
            if self._write_failed:
                probe = servers.c.guild_id == 0
                await self.execute_together(servers.insert().values(guild_id=0), servers.delete().where(probe))
        except StorageError:
            return False
        return True

    @contextlib.asynccontextmanager
    async def _connection(self, *, writing: bool) -> AsyncIterator[AsyncConnection]:
        try:
            with failures.raised_as(self._worded):
                async with asyncio.timeout(_STATEMENT_SECONDS):
                    if not self._opened:
                        await asyncio.shield(self.open())
                    async with self.engine.connect() as connection:
                        yield connection
        except (StorageError, ConfigError) as error:
            self._write_failed |= writing
            if isinstance(error, ConfigError):
                self._note_failure(str(error))
            raise StorageError from None
        self._write_failed &= not writing
        if self._failing and not self._write_failed:
            self._failing = False
            log.info("The database works again")

    def _worded(self, error: Exception) -> ConfigError | StorageError:
        if failures.is_lasting(error) and not self._opened:
            return failures.unusable_database(self.place, error)
        self._note_failure(failures.reason(error))
        return StorageError()

    def _note_failure(self, reason: str) -> None:
        if not self._failing:
            log.error("The database is failing, and only the daily game needs it: %s", reason)
        self._failing = True
