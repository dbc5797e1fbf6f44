"""Players' games, daily and practice, and their results."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import and_, bindparam, func, select

from bot.storage.database import Database
from bot.storage.tables import boards, games, practice


class GameKey(NamedTuple):
    guild: int
    board_day: date
    user: int


class StoredGame(NamedTuple):
    layout: str
    route: str
    actions: str
    version: int
    closes_at: datetime | None = None  # a practice board never closes
    shared: bool = False


# Every press runs these, so they are built once.
_THE_GAME = and_(
    games.c.guild_id == bindparam("guild"), games.c.day == bindparam("board_day"), games.c.user_id == bindparam("user")
)
_READ = (
    select(boards.c.layout, boards.c.route, games.c.actions, games.c.version, boards.c.closes_at, games.c.shared)
    .join_from(games, boards, and_(boards.c.guild_id == games.c.guild_id, boards.c.day == games.c.day))
    .where(_THE_GAME)
)
_ADVANCE = games.update().where(_THE_GAME, games.c.version == bindparam("seen"))


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(self, key: GameKey) -> None:
        """Begin a game, unless there is one."""
        insert = self._database.insert(games).values(guild_id=key.guild, day=key.board_day, user_id=key.user)
        await self._database.execute(insert.on_conflict_do_nothing())

    async def get(self, key: GameKey) -> StoredGame | None:
        row = (await self._database.execute(_READ, key._asdict())).first()
        return StoredGame(**row._asdict()) if row else None

    async def advance(self, key: GameKey, seen: int, actions: str, points: int) -> bool:
        """Store a press, unless another got in since version `seen`."""
        values = {**key._asdict(), "seen": seen, "version": seen + 1, "actions": actions, "points": points}
        return (await self._database.execute(_ADVANCE, values)).rowcount == 1

    async def claim_share(self, key: GameKey) -> bool:
        update = games.update().where(_THE_GAME, ~games.c.shared).values(shared=True)
        return (await self._database.execute(update, key._asdict())).rowcount == 1

    async def points_by_day(self, guild_id: int, user_id: int) -> dict[date, int]:
        """Each day on which this player pressed anything."""
        query = select(games.c.day, games.c.points).where(
            games.c.guild_id == guild_id, games.c.user_id == user_id, games.c.version > 0
        )
        return {row.day: row.points for row in await self._database.execute(query)}

    async def totals(self, guild_id: int, first: date, last: date, best_days: int | None = None) -> dict[int, int]:
        """Each finisher's points in a period, or the points of their best few days in it."""
        order = func.row_number().over(partition_by=games.c.user_id, order_by=games.c.points.desc())
        days = (
            select(games.c.user_id, games.c.points, *([order.label("place")] if best_days else []))
            .where(games.c.guild_id == guild_id, games.c.day.between(first, last), games.c.points > 0)
            .subquery()
        )
        query = select(days.c.user_id, func.sum(days.c.points).label("total")).group_by(days.c.user_id)
        rows = await self._database.execute(query.where(days.c.place <= best_days) if best_days else query)
        return {row.user_id: int(row.total) for row in rows}

    async def forget(self, user_id: int) -> None:
        tables = (games, practice)
        await self._database.execute_together(*(table.delete().where(table.c.user_id == user_id) for table in tables))


class Practice:
    """One practice game for each player. A new one takes the old one's place."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(self, user_id: int, game: StoredGame, now: datetime) -> None:
        values = {"layout": game.layout, "route": game.route, "actions": "", "version": game.version, "started_at": now}
        insert = self._database.insert(practice).values(user_id=user_id, **values)
        await self._database.execute(insert.on_conflict_do_update(index_elements=["user_id"], set_=values))

    async def get(self, user_id: int) -> StoredGame | None:
        query = select(practice.c.layout, practice.c.route, practice.c.actions, practice.c.version)
        row = (await self._database.execute(query.where(practice.c.user_id == user_id))).first()
        return StoredGame(**row._asdict()) if row else None

    async def advance(self, user_id: int, seen: int, actions: str) -> bool:
        update = practice.update().where(practice.c.user_id == user_id, practice.c.version == seen)
        return (await self._database.execute(update.values(version=seen + 1, actions=actions))).rowcount == 1

    async def erase_before(self, moment: datetime) -> None:
        await self._database.execute(practice.delete().where(practice.c.started_at < moment))
