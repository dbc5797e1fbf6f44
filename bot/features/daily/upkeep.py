"""What follows a post: its count of players is kept current, and it gets its thread and any route that it hid."""

import contextlib
import logging
from collections.abc import Hashable, Iterator, Mapping
from datetime import timedelta

from bot.core.markdown import voice_of
from bot.features.daily.calendar import GRACE
from bot.features.daily.errands import Errands
from bot.features.daily.outlet import Outlet, PostError, Sent
from bot.features.daily.post import role_mention
from bot.storage.boards import StoredBoard
from solver.internal import Text

log = logging.getLogger(__name__)

_BETWEEN_EDITS = timedelta(minutes=1)
_EDITED_AFTER_CLOSING = 4 * GRACE  # time for the last finish to show

_Posted = tuple[StoredBoard, Sent]


class Edits(Errands[_Posted]):
    requests_beside_posts = 1  # so that a first finish still shows
    seconds_to_gather = 6  # friends finish together, and the next edit is a minute away

    async def due(self) -> Mapping[Hashable, _Posted]:
        now = self._clock()
        outdated = await self._store.posts.outdated(now, now - _EDITED_AFTER_CLOSING, now - _BETWEEN_EDITS)
        return _served(outdated, self._outlet)

    async def do(self, item: _Posted) -> None:
        board, message = item
        if not await self._store.posts.claim_edit(board, now := self._clock()):
            return
        ping = role_mention(await self._store.servers.get(board.guild_id))
        language = await self._service.languages.of(board.guild_id)
        shows_route = board.route_hidden_until is not None and board.route_hidden_until <= now
        with _unless_hopeless(board):
            may_attach = shows_route and self._outlet.check(board.guild_id, message.channel_id)
            post = await self._service.post.of(board, now, language, may_attach=may_attach, ping=ping)
            await self._outlet.edit(message, post.reply, language)
        await self._store.posts.record_edit(board, showed_route=shows_route)


class Threads(Errands[_Posted]):
    async def due(self) -> Mapping[Hashable, _Posted]:
        return _served(await self._store.posts.needing_threads(self._clock()), self._outlet)

    async def do(self, item: _Posted) -> None:
        board, message = item
        voice = voice_of(await self._service.languages.of(board.guild_id))
        name = voice.say(Text("Spoilers for daily maze #{number}", number=board.number))
        with _unless_hopeless(board):
            await self._outlet.open_thread(board.guild_id, message, name)
        await self._store.posts.record_thread(board)


def _served(boards: list[StoredBoard], outlet: Outlet) -> Mapping[Hashable, _Posted]:
    return {
        (board.guild_id, board.day): (board, message)
        for board in boards
        if outlet.serves(board.guild_id) and (message := Sent.if_known(board.channel_id, board.message_id))
    }


@contextlib.contextmanager
def _unless_hopeless(board: StoredBoard) -> Iterator[None]:
    """A deleted post or a missing permission is not tried again."""
    try:
        yield
    except PostError as error:
        if not error.lasting:
            raise
        log.info("Left the daily post of server %s as it is: %s", board.guild_id, error)
