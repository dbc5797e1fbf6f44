"""What a user asked for, with nothing of Discord or the console left in it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Protocol

from bot.core.config import Settings
from bot.core.errors import RefusalError
from bot.core.reply import DEFAULT_UPLOAD
from solver.internal import SOURCE_LANGUAGE, Text


class Attachment(Protocol):
    """A file that has not been downloaded yet."""

    @property
    def filename(self) -> str: ...

    @property
    def size(self) -> int: ...

    async def read(self) -> bytes: ...


@dataclass(frozen=True)
class Posted:
    """A message in the channel."""

    id: int
    text: str = ""
    attachments: Sequence[Attachment] = ()
    ours: bool = False
    menu_id: str = ""  # of the menu under one of ours


def utcnow() -> datetime:
    return datetime.now(UTC)


async def _no_message(_: int) -> Posted | None:
    return None


@dataclass(frozen=True)
class Call:
    user_id: int
    guild_id: int | None = None
    arguments: str = ""  # what follows the command's name, or the button's route
    message: Posted = field(default_factory=lambda: Posted(0))  # that holds the command or the button
    replied_to: int | None = None
    fetch: Callable[[int], Awaitable[Posted | None]] = _no_message  # another message of the channel, by id
    upload_limit: int = DEFAULT_UPLOAD  # bytes a file; 0 without the Attach Files permission
    now: datetime = field(default_factory=utcnow)
    language: str = SOURCE_LANGUAGE  # of the reply
    choice: str = ""  # the value picked in a menu
    reads_history: bool = True  # whether a button pressed later could fetch `message`
    prefix: str = Settings.prefix  # of chat commands here; empty where there is none
    user_name: str = ""  # as it is shown here
    manages_server: bool = False  # whether the user has Manage Server; known for slash commands and buttons

    def typed(self, name: str) -> str:
        """A command as a user would type it here."""
        return f"{self.prefix or '/'}{name}"

    def managed_guild(self) -> int:
        """The server, if the user may manage it. Discord's default permissions reach no subcommand and no button."""
        if self.guild_id is None or not self.manages_server:
            raise RefusalError(Text("That needs the **Manage Server** permission."))
        return self.guild_id
