"""`/settings`, and every server's choices held in memory, so that a message costs no query."""

import asyncio
import contextlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.core.call import Call
from bot.core.markdown import bold, channel_mention, small_print
from bot.core.reply import Reply, private
from bot.features.settings.language import language_of_locale, language_of_message
from bot.features.settings.values import channels_from, language_from, prefix_from
from bot.storage import Store
from bot.storage.database import StorageError
from bot.storage.settings import Chosen
from solver.internal import SOURCE_LANGUAGE, Code, Listed, Phrase, Text, lines

_RETRY_SECONDS, _REFRESH_SECONDS = 5, 3600
_NOTHING_CHOSEN = Chosen()
_HOW_TO_RESET = Text("To undo one, give `language: auto`, `prefix: default` or `channels: all`.")


@dataclass(frozen=True)
class Change:
    """As it was typed. What is None stays as it is."""

    language: str | None = None
    prefix: str | None = None
    channels: str | None = None
    known_channels: Mapping[int, str] = field(default_factory=dict)  # the server's, by id


class SettingsService:
    """One process serves each server, so what it saves is all that can change."""

    def __init__(self, store: Store, default_prefix: str) -> None:
        self._stored = store.settings
        self._default_prefix = default_prefix
        self._chosen: dict[int, Chosen] = {}
        self._loaded = False
        self._turn = asyncio.Lock()  # or a load could overwrite a newer change

    def prefix_in(self, guild_id: int | None, channel_ids: Collection[int]) -> str:
        """Empty where only mentions and slash commands work. A thread also gives its parent's id."""
        chosen = self._of(guild_id)
        if chosen.channels and not any(channel in chosen.channels for channel in channel_ids):
            return ""
        return self._prefix_of(chosen)

    def language_for_interaction(self, guild_id: int | None, locale: str) -> str:
        return self._of(guild_id).language or language_of_locale(locale)

    def language_for_message(self, guild_id: int | None, text: str) -> str:
        return self._of(guild_id).language or language_of_message(text)

    async def language_for_posts(self, guild_id: int) -> str:
        """A post stays for a day, so it waits for the database instead of going out in the wrong language."""
        await self._ensure_loaded()
        return self._of(guild_id).language or SOURCE_LANGUAGE

    async def refresh(self) -> None:
        """While the database is down, the last known values stay."""
        with contextlib.suppress(StorageError):
            await self._load()

    async def keep_fresh(self) -> None:
        """This also drops a server whose data has been erased."""
        while True:
            await asyncio.sleep(_REFRESH_SECONDS if self._loaded else _RETRY_SECONDS)
            await self.refresh()

    async def command(self, call: Call, change: Change) -> Reply:
        guild_id = call.managed_guild()
        await self._ensure_loaded()
        async with self._turn:
            before = self._of(guild_id)
            if (after := _changed(before, change)) != before:
                await self._stored.save(guild_id, after)
                self._chosen[guild_id] = after
        title = Text("This server's settings") if after == before else Text("Settings saved")
        return private(lines(bold(title), *self._described(after), small_print(_HOW_TO_RESET)))

    def _of(self, guild_id: int | None) -> Chosen:
        return self._chosen.get(guild_id or 0, _NOTHING_CHOSEN)

    def _prefix_of(self, chosen: Chosen) -> str:
        return self._default_prefix if chosen.prefix is None else chosen.prefix

    async def _ensure_loaded(self) -> None:
        if not self._loaded:
            await self._load()

    async def _load(self) -> None:
        async with self._turn:
            self._chosen, self._loaded = await self._stored.all(), True

    def _described(self, chosen: Chosen) -> list[Phrase]:
        prefix, channels = self._prefix_of(chosen), Listed([*map(channel_mention, chosen.channels)])
        return [
            Text("Language: {language}, for everyone.", language=Code(chosen.language))
            if chosen.language
            else Text("Language: `auto`, so each person gets their own. Daily posts are in English."),
            Text("Prefix: {prefix}, as in {example}.", prefix=Code(prefix), example=Code(f"{prefix}solve"))
            if prefix
            else Text("Prefix: none."),
            Text("Channels where the prefix works: {channels}, with their threads.", channels=channels)
            if chosen.channels
            else Text("Channels where the prefix works: all."),
            Text("Mentions and slash commands work everywhere."),
        ]


def _changed(chosen: Chosen, change: Change) -> Chosen:
    return Chosen(
        chosen.language if change.language is None else language_from(change.language),
        chosen.prefix if change.prefix is None else prefix_from(change.prefix),
        chosen.channels if change.channels is None else channels_from(change.channels, change.known_channels),
    )
