"""Backups. One is a SQLite file in the ordinary schema, whichever engine it came from or goes to."""

import contextlib
import shutil
import tempfile
from collections.abc import AsyncIterator
from datetime import date
from functools import partial
from pathlib import Path

from sqlalchemy import MetaData, Table, literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.errors import ConfigError
from bot.storage import copies, engine, failures, schema
from solver.internal import Text

_BATCH = 5000
_BACKUP_MARK = 0x6D617A62  # in SQLite's application_id, which tells a backup from a database in use
_APPLICATION_ID = slice(68, 72)  # of the file's bytes
_SQLITE_HEADER = b"SQLite format 3\0"


async def back_up(url: str, file: Path) -> int:
    """Copy one moment of the database, at whichever version it is, and return the number of rows."""
    if not _may_replace(file):
        raise ConfigError(
            Text("{file} exists and is not a backup, so I will not replace it. Choose another name.", file=file)
        )
    async with _connected(url, must_exist=True) as source, engine.snapshot(source):
        if not (revision := await schema.revision_of(source)):
            raise ConfigError(
                Text("{place} holds nothing yet. Check DATABASE_URL.", place=engine.place_of(source.engine))
            )
        with (
            failures.raised_as(partial(failures.unusable_file, file)),
            tempfile.TemporaryDirectory(dir=file.parent) as folder,
        ):
            draft = Path(folder) / "backup.db"
            async with _connected(engine.sqlite_url(draft)) as target:
                await schema.migrate(target, revision)
                async with engine.transaction(target):
                    rows = await _copy(source, target, await _tables(target))
                await target.exec_driver_sql(f"PRAGMA application_id={_BACKUP_MARK}")
            draft.replace(file)  # only a whole backup ever has the name
    return rows


async def back_up_daily(url: str, today: date) -> None:
    """Old copies go only once today's is made, so a damaged database never takes the last good one with it."""
    if not (path := engine.file_of(engine.make_engine(url))):
        return
    with failures.raised_as(partial(failures.unusable_file, copy := copies.copy_path(path, today))):
        if not copy.exists():
            async with _connected(url, must_exist=True, copy_of=copy) as source:
                await copies.save_copy(source, copy)
        copies.delete_old_copies(path, today)


async def restore(file: Path, url: str) -> int:
    """Load a backup into an empty database, all or nothing, and return the number of rows."""
    with failures.raised_as(partial(failures.unusable_file, file)), tempfile.TemporaryDirectory() as folder:
        if not _header(file).startswith(_SQLITE_HEADER):
            raise ConfigError(Text("{file} is not a backup. Make one with: mazebot backup FILE", file=file))
        copy = Path(folder) / "backup.db"  # an older backup is migrated, which must not change the original
        for suffix in ("", "-wal"):
            if (part := file.with_name(file.name + suffix)).exists():
                shutil.copyfile(part, copy.with_name(copy.name + suffix))
        async with _connected(engine.sqlite_url(copy), copy_of=file) as source:
            if not await schema.revision_of(source):
                raise ConfigError(Text("{file} is a SQLite database, but not one of mazebot's.", file=file))
            await schema.migrate(source)
            async with _connected(url) as target:
                return await _fill(source, target)


async def _fill(source: AsyncConnection, target: AsyncConnection) -> int:
    tables = await _tables(source)
    await schema.migrate(target)
    async with engine.transaction(target, exclusive=True):
        for table in tables:
            if (await target.execute(select(table).limit(1))).first():
                place = engine.place_of(target.engine)
                raise ConfigError(
                    Text(
                        "{place} already has data, so I left it alone. "
                        "Set DATABASE_URL to a new file or an empty database.",
                        place=place,
                    )
                )
        return await _copy(source, target, tables)


async def _tables(connection: AsyncConnection) -> list[Table]:
    metadata = MetaData()
    await connection.run_sync(metadata.reflect)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]


async def _copy(source: AsyncConnection, target: AsyncConnection, tables: list[Table]) -> int:
    """In batches by key, so that memory stays small."""
    copied = 0
    for table in tables:
        key = list(table.primary_key)
        query = page = select(table).order_by(*key).limit(_BATCH)
        while rows := (await source.execute(page)).mappings().all():
            await target.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
            page = query.where(tuple_(*key) > tuple_(*(literal(rows[-1][column.name], column.type) for column in key)))
    return copied


@contextlib.asynccontextmanager
async def _connected(
    url: str, *, must_exist: bool = False, copy_of: Path | None = None
) -> AsyncIterator[AsyncConnection]:
    database = engine.make_engine(url)
    worded = (
        partial(failures.unusable_file, copy_of)
        if copy_of
        else partial(failures.unusable_database, engine.place_of(database))
    )
    try:
        with failures.raised_as(worded):
            if path := engine.file_of(database):
                if must_exist and not path.exists():
                    raise ConfigError(
                        Text(
                            "There is no database at {path}. Run this in the bot's folder, or set DATABASE_URL.",
                            path=path,
                        )
                    )
                engine.make_folder(path)
            async with database.connect() as connection:
                yield connection
    finally:
        await database.dispose()


def _may_replace(file: Path) -> bool:
    with failures.raised_as(partial(failures.unusable_file, file)):
        header = _header(file) if file.exists() else b""
    return not header or (header.startswith(_SQLITE_HEADER) and int.from_bytes(header[_APPLICATION_ID]) == _BACKUP_MARK)


def _header(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_APPLICATION_ID.stop)
