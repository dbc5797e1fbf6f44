import asyncio
import contextlib
import itertools
import os
import shutil
import sqlite3
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.app import App
from bot.core.config import Settings
from bot.core.errors import ConfigError
from bot.storage import schema
from bot.storage.backups import back_up, restore
from bot.storage.database import Database, StorageError
from bot.storage.tables import metadata
from tests.bot.talking import GUILD, MONDAY, fenced, play, press, say
from tests.mazes import DATA
from tests.waiting import until


@contextlib.asynccontextmanager
async def app_on(url):
    app = App(Settings(database_url=url))
    try:
        yield app
    finally:
        await app.close()


def dump(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return {name: sorted(connection.execute(f"SELECT * FROM {name}"), key=repr) for name in metadata.tables}


async def steps(count):
    """Turns of the loop, with time in each for SQLite's thread to answer."""
    for _ in range(count):
        time.sleep(0.0002)  # noqa: ASYNC251
        await asyncio.sleep(0)


async def test_processes_that_start_together_migrate_once_to_the_declared_schema(database_url, caplog):
    caplog.set_level("INFO", "bot")
    databases = [Database(database_url) for _ in range(3)]
    await asyncio.gather(*(database.open() for database in databases))
    async with databases[0].engine.connect() as connection:
        changes = await connection.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata))
    await asyncio.gather(*(database.close() for database in databases))
    assert (changes, caplog.text.count("Migrated"), caplog.text.count("(new)")) == ([], 1, 1)


@pytest.mark.parametrize("revision", schema.revisions())
async def test_a_sample_of_each_released_schema_opens_whole(revision, database_url, tmp_path, inline_workers):
    sample = DATA / f"schema-{revision}.db"
    if database_url.startswith("sqlite"):
        (tmp_path / "data").mkdir()
        shutil.copyfile(sample, tmp_path / "data/mazebot.db")
    else:
        await restore(sample, database_url)
    async with app_on(database_url) as app:
        assert "streak **3** · best streak **3**" in (await say(app, "!daily stats")).text
        assert "<@1> · 15 points\n**2.** <@2> · 4 points" in (await say(app, "!daily leaderboard all")).text
        assert "Try 2 of 3 · **1 press**" in (await play(app, lambda _: [], user=3)).text
        assert (await app.store.servers.get(GUILD))[2:6] == (77, 540, "Europe/Paris", "mixed")
        assert (await app.store.practice.get(1)).actions == "x"
        assert await app.store.settings.all() == ({GUILD: (None, "?", (77, 78))} if revision >= "0003" else {})


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    shutil.copyfile(DATA / "schema-0001.db", path := tmp_path / "new.db")
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    async with app_on(f"sqlite:///{path}") as app:
        with pytest.raises(ConfigError, match="newer mazebot"):
            await app.database.open()
    assert path.read_bytes() == before


async def test_sqlite_is_copied_before_a_migration_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    shutil.copytree(schema.MIGRATIONS, migrations := tmp_path / "migrations")
    (migrations / "versions/v9000_broken.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9000', '{schema.revisions()[-1]}'\n"
        "def upgrade():\n    op.execute('DELETE FROM games')\n    op.execute('DROP TABLE nothing')\n"
    )
    shutil.copyfile(sample := DATA / f"schema-{schema.revisions()[-1]}.db", path := tmp_path / "old.db")
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    async with app_on(f"sqlite:///{path}") as app:
        with pytest.raises(StorageError):
            await app.database.open()
    (copy,) = tmp_path.glob("backups/old-*-before-9000.db")
    assert dump(path) == dump(copy) == dump(sample)


async def test_a_backup_goes_through_either_engine_and_comes_back_the_same(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.storage.backups._BATCH", 2)
    sample = DATA / f"schema-{schema.revisions()[-1]}.db"
    assert await restore(sample, database_url) == await back_up(database_url, tmp_path / "copy") > 0
    await back_up(database_url, tmp_path / "copy")
    assert dump(tmp_path / "copy") == dump(sample)
    with pytest.raises(ConfigError, match="already has data"):
        await restore(sample, database_url)


async def test_backup_and_restore_refuse_the_wrong_files(sqlite_url, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    for work, words in [
        (back_up(sqlite_url, tmp_path / "copy"), "no database at"),
        (back_up(sqlite_url, notes), "not a backup"),
        (restore(notes, sqlite_url), "not a backup"),
        (restore(tmp_path / "absent", sqlite_url), "No such file"),
    ]:
        with pytest.raises(ConfigError, match=words):
            await work
    assert notes.read_text() == "mine"


async def test_a_read_only_folder_stops_the_start(app, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root, as in CI, can write anywhere
    with pytest.raises(ConfigError, match="read-only"):
        await app.database.open()


def test_a_password_that_needs_escaping_is_not_shown():
    with pytest.raises(ConfigError, match="Percent-encode") as error:
        Database("postgresql://me:hun@ter2@127.0.0.1:9/db")
    assert "ter2" not in str(error.value)


async def test_a_press_that_cannot_be_written_says_so_and_the_bot_recovers(app):
    screen = await play(app, lambda _: [])
    move = (await app.daily.days.live(GUILD, MONDAY)).route[0]
    await app.database.execute(text("PRAGMA query_only=ON"))
    assert "not saved" in (await press(app, screen, move)).text
    await app.database.execute(text("PRAGMA query_only=OFF"))
    assert await app.database.works()
    assert "**1 press**" in (await press(app, screen, move)).text


@pytest.mark.parametrize("cancellations", [1, 2])  # by the task's owner, and again as the loop closes
@pytest.mark.parametrize(
    "use", [lambda db: db.execute(text("SELECT 1")), lambda db: db.execute_together(text("SELECT 1")), Database.scrub]
)
async def test_a_use_that_is_cancelled_at_any_point_ends_and_leaves_no_task(sqlite_url, use, cancellations):
    database, running = Database(sqlite_url), asyncio.all_tasks()
    for head_start in itertools.count(1):
        assert await database.works()
        task = asyncio.create_task(use(database))
        await steps(head_start)
        if task.done():
            break
        for _ in range(cancellations):
            task.cancel()
            await steps(1)
        await asyncio.wait([task])
        assert task.cancelled()
    await database.close()
    await until(lambda: asyncio.all_tasks() <= running, seconds=5)


async def test_solving_works_while_the_database_is_down(inline_workers):
    async with app_on("postgresql://me@127.0.0.1:9/nothing") as app:
        board_sized = "\n".join(["A" + "." * 10, *["." * 11] * 9, "." * 10 + "B"])
        assert "20 steps" in (await say(app, fenced(board_sized))).text
        assert "database" in (await say(app, "!daily")).text
        assert not await app.database.works()
