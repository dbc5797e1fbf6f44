"""What the daily does unasked, for as long as the client is connected: posts, errands, boards and tidying up."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands

from bot.app import App
from bot.chat.outlet import DiscordOutlet
from bot.core.call import utcnow
from bot.core.errors import RefusalError
from bot.features.daily.posting import Poster
from bot.features.daily.reminding import Reminding
from bot.features.daily.retention import sweep
from bot.features.daily.upkeep import Edits, Threads
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

_SWEEP_SECONDS, _AHEAD_SECONDS = 3600, 10
_RETRY_SECONDS = 10
_SHARD_SHIFT = 22  # Discord shards by the timestamp in a server's id


Chore = Callable[[], Awaitable[None]]  # which never returns


class Chores(commands.Cog):
    def __init__(self, client: commands.AutoShardedBot, app: App) -> None:
        self._client = client
        self._store = app.store
        self._daily = app.daily
        self._outlet = DiscordOutlet(client)
        self._poster = Poster(app.store, app.daily, self._outlet, app.metrics)
        self._known_shards: set[int] = set()
        self._membership_changed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        app.daily.admin.on_setup = self._poster.wake
        app.daily.connect(self._outlet)

    async def cog_load(self) -> None:
        errands = [
            partial(kind(self._store, self._daily, self._outlet).run, self._poster.is_busy)
            for kind in (Edits, Threads, Reminding)
        ]
        chores: list[Chore] = [self._poster.run, *errands, self._keep_making_ahead, self._keep_sweeping]
        self._tasks = [asyncio.create_task(_outliving_bugs(chore)) for chore in chores]

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """From here on the client lists each of the shard's servers, even those that are down."""
        self._known_shards.add(shard_id)
        self._membership_changed.set()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_membership_change(self, _: discord.Guild) -> None:
        self._membership_changed.set()

    async def _keep_making_ahead(self) -> None:
        while True:
            await asyncio.sleep(_AHEAD_SECONDS)
            with contextlib.suppress(RefusalError):  # the database and the pool report their own failures
                await self._daily.days.make_ahead(utcnow(), self._outlet.serves, self._poster.is_busy)

    async def _keep_sweeping(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_SWEEP_SECONDS):
                    await self._membership_changed.wait()
            self._membership_changed.clear()
            try:
                await sweep(self._store, self._is_member, utcnow())
            except StorageError:
                self._membership_changed.set()
                await asyncio.sleep(_RETRY_SECONDS)

    def _is_member(self, guild_id: int) -> bool | None:
        if (guild_id >> _SHARD_SHIFT) % (self._client.shard_count or 1) not in self._known_shards:
            return None
        return self._client.get_guild(guild_id) is not None


async def _outliving_bugs(chore: Chore) -> None:
    """Nothing awaits a chore, so an error would end it for good, and with no word in the log."""
    while True:
        try:
            await chore()
        except Exception:
            log.exception("Unexpected error in a chore of the daily, which begins again")
        await asyncio.sleep(_RETRY_SECONDS)
