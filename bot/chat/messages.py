"""Chat commands: answer a message, and keep that answer in step as the message is edited or deleted."""

import asyncio
import contextlib
import logging
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.app import App
from bot.chat.addressing import route_of
from bot.chat.fallback import send_plainer
from bot.chat.flood import Floodgate
from bot.chat.incoming import fetch, may_send, permissions_in, posted, with_parent
from bot.chat.outgoing import post, to_edit
from bot.chat.retry import REQUEST_ERRORS, retried
from bot.core.call import Call, Posted, utcnow
from bot.core.markdown import small_print, voice_of
from bot.core.reply import DEFAULT_UPLOAD, Reply, fits
from bot.core.router import Route, answered
from solver.internal import Text, Voice, lines

log = logging.getLogger(__name__)

REMEMBERED = 5000  # commands whose replies follow them
_TYPING_AFTER, _TYPING_EVERY = 1.0, 8.0  # seconds
_RECENT_EDIT = timedelta(minutes=2)
_MESSAGES_SEARCHED = 100  # for an earlier reply, which is one request
_EDITIONS_IN_A_NONCE = 16**6  # it may have 25 characters
_HISTORY_HINT = small_print(Text("With the **Read Message History** permission, I could answer as a reply."))
_SPARE_ANSWERS = 7  # that one user may be waiting for, beyond the jobs that the pool allows


@dataclass(slots=True)
class _Exchange:
    content: int  # a hash of the message as last seen, or 0 once it is deleted
    reply_id: int | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Messages(commands.Cog):
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client = client
        self._app = app
        self._floodgate = Floodgate(app.settings.limits.jobs_per_user + _SPARE_ANSWERS)
        self._exchanges: OrderedDict[int, _Exchange] = OrderedDict()

    async def receive(self, message: discord.Message) -> None:
        if route := self._route(message):
            await self._answer(message, route, self._remember(message))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        route, exchange = self._route(message), self._exchanges.get(message.id)
        # Pins and link previews arrive as edits too.
        if exchange and exchange.content != _content(message):
            exchange.content = _content(message)
        elif not exchange and route and message.edited_at and utcnow() - message.edited_at < _RECENT_EDIT:
            exchange = self._remember(message)
            async with exchange.turn:
                exchange.reply_id = await self._earlier_reply(message)
        else:
            return
        await (self._answer(message, route, exchange) if route else self._withdraw(message.channel.id, exchange))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._forget(event.channel_id, event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._forget(event.channel_id, message_id)

    def _route(self, message: discord.Message) -> Route | None:
        return route_of(message, self._app.router, self._prefix(message))

    def _prefix(self, message: discord.Message) -> str:
        guild_id = message.guild.id if message.guild else None
        return self._app.server_settings.prefix_in(guild_id, with_parent(message.channel))

    def _remember(self, message: discord.Message) -> _Exchange:
        exchange = self._exchanges[message.id] = _Exchange(_content(message))
        if len(self._exchanges) > REMEMBERED:
            self._exchanges.popitem(last=False)
        return exchange

    async def _forget(self, channel_id: int, message_id: int) -> None:
        if exchange := self._exchanges.pop(message_id, None):
            exchange.content = 0
            await self._withdraw(channel_id, exchange)

    async def _answer(self, message: discord.Message, route: Route, exchange: _Exchange) -> None:
        self._app.in_flight.track()
        allowed, content = permissions_in(message.channel), _content(message)
        if not may_send(message.channel, allowed):
            log.warning("Cannot answer in channel %s without the Send Messages permission", message.channel.id)
            return
        async with exchange.turn:
            call = self._call(message, route, allowed)
            with self._floodgate.owing(call.user_id):
                with _typing_if_slow(message.channel):
                    reply = await answered(self._floodgate.reply(call.user_id, partial(route.handler, call)))
                if not reply or exchange.content != content:  # a flood, or edited or deleted meanwhile
                    return
                try:
                    exchange.reply_id = await self._deliver(
                        message, reply, voice_of(call.language), exchange.reply_id, allowed
                    )
                except REQUEST_ERRORS as error:
                    log.warning("Could not answer in channel %s: %r", message.channel.id, error)

    def _call(self, message: discord.Message, route: Route, allowed: discord.Permissions) -> Call:
        client, reference, guild_id = self._client, message.reference, message.guild.id if message.guild else None

        async def fetch_other(message_id: int) -> Posted | None:
            if reference and reference.message_id == message_id and isinstance(reference.resolved, discord.Message):
                return posted(reference.resolved, client)
            return await fetch(client, message.channel.id, message_id, allowed)

        upload_limit = message.guild.filesize_limit if message.guild else DEFAULT_UPLOAD
        return Call(
            user_id=message.author.id,
            guild_id=guild_id,
            arguments=route.arguments,
            message=posted(message, client),
            replied_to=reference.message_id if reference else None,
            fetch=fetch_other,
            upload_limit=upload_limit if allowed.attach_files else 0,
            language=self._app.server_settings.language_for_message(guild_id, route.arguments),
            prefix=self._prefix(message),
            reads_history=allowed.read_message_history,
            user_name=message.author.display_name,
        )

    async def _deliver(
        self, message: discord.Message, reply: Reply, voice: Voice, reply_id: int | None, allowed: discord.Permissions
    ) -> int:
        if not allowed.read_message_history and fits(voice.say(hinted := lines(reply.text, _HISTORY_HINT))):
            reply = replace(reply, text=hinted)
        try:
            if reply_id:
                with contextlib.suppress(discord.NotFound):
                    earlier = self._partial(message.channel.id, reply_id)
                    await retried(lambda: earlier.edit(**to_edit(reply, voice)))
                    return reply_id
            return await self._send(message, reply, voice, as_reply=allowed.read_message_history)
        except discord.HTTPException as error:
            # Cached permissions can be stale, so these go as the plainest message there is.
            return await send_plainer(partial(self._send, message, voice=voice, as_reply=False), reply, error, voice)

    async def _send(self, message: discord.Message, reply: Reply, voice: Voice, *, as_reply: bool) -> int:
        # Discord drops a second message with the same nonce, be it a retry's or another process's during a deploy.
        edition = int(message.edited_at.timestamp() * 1000) % _EDITIONS_IN_A_NONCE if message.edited_at else 0
        fields: dict[str, Any] = {"nonce": f"{message.id:x}-{edition:x}"}
        if as_reply:
            fields["message_reference"] = message.to_reference(fail_if_not_exists=False).to_dict()
        return await retried(lambda: post(self._client, message.channel.id, reply, voice, **fields))

    async def _withdraw(self, channel_id: int, exchange: _Exchange) -> None:
        async with exchange.turn:
            if reply_id := exchange.reply_id:
                exchange.reply_id = None
                with contextlib.suppress(*REQUEST_ERRORS):
                    await retried(self._partial(channel_id, reply_id).delete)

    async def _earlier_reply(self, message: discord.Message) -> int | None:
        """The answer from before a restart, if there was one."""
        if permissions_in(message.channel).read_message_history:
            with contextlib.suppress(*REQUEST_ERRORS):
                async for later in message.channel.history(after=message, limit=_MESSAGES_SEARCHED):
                    if (
                        later.author == self._client.user
                        and later.reference
                        and later.reference.message_id == message.id
                    ):
                        return later.id
        return None

    def _partial(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _content(message: discord.Message) -> int:
    return hash((message.content, *(attachment.id for attachment in message.attachments)))


@contextlib.contextmanager
def _typing_if_slow(channel: discord.abc.Messageable) -> Iterator[None]:
    """Typing is a request of its own, which costs more than most answers."""
    tasks: list[asyncio.Task[None]] = []

    async def keep_typing() -> None:
        with contextlib.suppress(*REQUEST_ERRORS):
            while True:
                await channel.typing()
                await asyncio.sleep(_TYPING_EVERY)

    timer = asyncio.get_running_loop().call_later(
        _TYPING_AFTER, lambda: tasks.append(asyncio.create_task(keep_typing()))
    )
    try:
        yield
    finally:
        timer.cancel()
        for task in tasks:
            task.cancel()
