"""The daily's way into Discord's channels, threads and direct messages."""

import contextlib
from collections.abc import Iterator
from datetime import datetime, timedelta

import discord

from bot.chat.incoming import permissions_in
from bot.chat.outgoing import to_edit, to_send
from bot.chat.retry import REQUEST_ERRORS, is_passing
from bot.core.markdown import channel_mention, voice_of
from bot.core.reply import Reply
from bot.features.daily.outlet import PostError, Sent
from solver.internal import Listed, Phrase, Text, shortened

_NEEDED = {
    "view_channel": Text("View Channel"),
    "send_messages": Text("Send Messages"),
    "read_message_history": Text("Read Message History"),  # to see whether a post went out before a crash
}
_CLOCK_SLACK = timedelta(minutes=2)
_MESSAGES_SEARCHED = 500
_THREAD_EXISTS, _OPENING_TOO_FAST = 160004, 40003  # Discord's error codes
# Translators: the reasons in this file follow "The last post failed:".
GONE = Text("its channel has been deleted. Run `/daily setup` again.")


def missing_permissions(allowed: discord.Permissions) -> Phrase | None:
    missing = [label for name, label in _NEEDED.items() if not getattr(allowed, name)]
    return Listed(missing, style="unit") if missing else None


class DiscordOutlet:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def serves(self, guild_id: int) -> bool:
        """The client knows only the servers of its own shards."""
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable

    def name_of(self, guild_id: int) -> str:
        guild = self._client.get_guild(guild_id)
        return guild.name if guild else ""

    def check(self, guild_id: int, channel_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        if not guild or not (channel := guild.get_channel(channel_id)):
            raise PostError(GONE, lasting=True)
        allowed = channel.permissions_for(guild.me)
        if missing := missing_permissions(allowed):
            reason = Text("in {channel} I need these permissions: {missing}.")
            raise PostError(reason.filled(channel=channel_mention(channel_id), missing=missing), lasting=True)
        return allowed.attach_files

    async def find(self, channel_id: int, custom_id: str, since: datetime) -> int | None:
        """The post or reminder with this button. An answer to `/daily today` or `!daily` is not it."""
        channel = self._client.get_partial_messageable(channel_id)
        with _as_post_error():
            async for message in channel.history(after=since - _CLOCK_SLACK, limit=_MESSAGES_SEARCHED):
                if message.author == self._client.user and not message.reference and not message.interaction_metadata:
                    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
                    if any(button.custom_id == custom_id for row in rows for button in row.children):
                        return message.id
        return None

    async def send(self, channel_id: int, reply: Reply, language: str, nonce: str, ping_role: int | None) -> int:
        channel, arguments = self._client.get_partial_messageable(channel_id), to_send(reply, voice_of(language))
        if ping_role:
            everyone = arguments["content"].startswith("@everyone")
            roles = [] if everyone else [discord.Object(ping_role)]
            arguments["allowed_mentions"] = discord.AllowedMentions(everyone=everyone, roles=roles)
        with _as_post_error():
            return (await channel.send(**arguments, nonce=nonce)).id

    async def edit(self, message: Sent, reply: Reply, language: str) -> None:
        arguments = to_edit(reply, voice_of(language))
        changes = {name: arguments[name] for name in ("content", "attachments") if arguments[name]}
        with _as_post_error():
            await self._partial(message).edit(**changes, allowed_mentions=discord.AllowedMentions.none())

    async def is_deleted(self, message: Sent) -> bool:
        try:
            await self._partial(message).fetch()
        except REQUEST_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return False

    async def open_thread(self, guild_id: int, message: Sent, name: str) -> None:
        if self._client.get_channel(message.message_id):  # a thread has the id of its message
            return
        channel = self._client.get_channel(message.channel_id)
        if not permissions_in(channel).create_public_threads:
            raise PostError(Text("I need the Create Public Threads permission."), lasting=True)
        with _as_post_error():
            try:
                await self._partial(message, guild_id).create_thread(name=name)
            except discord.HTTPException as error:
                if error.code != _THREAD_EXISTS:
                    raise

    async def display_name(self, guild_id: int, user_id: int) -> str:
        """Asking for one member needs no privileged intent. Somebody who has left has only their own name."""
        with _as_post_error():
            if guild := self._client.get_guild(guild_id):
                with contextlib.suppress(discord.NotFound):
                    return (await guild.fetch_member(user_id)).display_name
            return (await self._client.fetch_user(user_id)).display_name

    async def direct_channel(self, user_id: int) -> int:
        with _as_post_error():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def _partial(self, message: Sent, guild_id: int | None = None) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(message.channel_id, guild_id=guild_id)
        return channel.get_partial_message(message.message_id)


@contextlib.contextmanager
def _as_post_error() -> Iterator[None]:
    try:
        yield
    except discord.NotFound:
        raise PostError(GONE, lasting=True) from None
    except REQUEST_ERRORS as error:
        if is_passing(error) or getattr(error, "code", None) == _OPENING_TOO_FAST:
            raise PostError(Text("Discord could not be reached."), lasting=False) from None
        reason = shortened(getattr(error, "text", ""))
        raise PostError(Text("Discord refused it ({reason}).", reason=reason), lasting=True) from None
