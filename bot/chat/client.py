"""The Discord client: which cogs it has, and the error handlers of last resort."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.chat.cogs.chores import Chores
from bot.chat.cogs.daily import DailyCog
from bot.chat.cogs.mazes import MazeCog
from bot.chat.cogs.settings import SettingsCog
from bot.chat.cogs.solve import SolveCog
from bot.chat.interactions import Responder
from bot.chat.messages import Messages
from bot.chat.sync import sync_commands
from bot.core.call import Call
from bot.core.reply import Reply

log = logging.getLogger(__name__)

_MESSAGE_EVENTS = ("MESSAGE_CREATE", "MESSAGE_UPDATE")


def _unless_from_a_bot(parse: Callable[[Any], None], message: dict[str, Any]) -> None:
    """Each of our answers comes back, and discord.py would build all its buttons only for us to ignore it."""
    if not message.get("author", {}).get("bot"):
        parse(message)


class Client(commands.AutoShardedBot):
    def __init__(self, app: App, *, message_content: bool = True) -> None:
        settings = app.settings
        shards: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            proxy=settings.proxy or None,
            **shards,
        )
        self.app = app
        self._responder = Responder(app)
        self._messages = Messages(self, app)
        self._syncing: asyncio.Task[None] | None = None
        self.tree.error(self._on_command_error)
        parsers = self._connection.parsers
        for event in _MESSAGE_EVENTS:
            parsers[event] = partial(_unless_from_a_bot, parsers[event])

    async def setup_hook(self) -> None:
        app = self.app
        assert self.user
        app.router.mentions = (f"<@{self.user.id}>", f"<@!{self.user.id}>")
        await self.add_cog(self._responder)
        await self.add_cog(self._messages)
        await self.add_cog(SolveCog(app.solving, self._responder, self.tree))
        await self.add_cog(MazeCog(app.mazes, self._responder, self.tree))
        await self.add_cog(DailyCog(app.daily, self._responder))
        await self.add_cog(SettingsCog(app.server_settings, self._responder))
        await self.add_cog(Chores(self, app))

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()  # or its next request would find the session closed
        await super().close()

    async def on_shard_connect(self, shard_id: int) -> None:
        if shard_id == 0 and not self._syncing:  # so one process does it, once
            self._syncing = asyncio.create_task(sync_commands(self))

    async def on_message(self, message: discord.Message) -> None:
        """In place of discord.py's own command parser, which ends a name only at a space."""
        await self._messages.receive(message)

    async def on_error(self, event: str, /, *_: object, **__: object) -> None:
        log.exception("Unexpected error in %s", event)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        async def fail(_: Call) -> Reply:
            raise error

        if not interaction.response.is_done() and interaction.type is not discord.InteractionType.autocomplete:
            await self._responder.respond(interaction, fail)
        else:
            log.error("Unexpected error in a slash command", exc_info=error)
