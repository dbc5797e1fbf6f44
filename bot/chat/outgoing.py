"""A `Reply` as the arguments of discord.py's send and edit calls."""

import io
from typing import Any

import discord

from bot.reply import Reply


def to_send(reply: Reply) -> dict[str, Any]:
    """Build these anew for each attempt: a file can be sent only once."""
    arguments: dict[str, Any] = {"content": reply.text, "suppress_embeds": "://" in reply.text}
    if reply.files:
        arguments["files"] = _files(reply)
    if reply.buttons:
        arguments["view"] = _view(reply)
    return arguments


def to_edit(reply: Reply) -> dict[str, Any]:
    return {"content": reply.text, "attachments": _files(reply), "view": _view(reply) if reply.buttons else None}


def _files(reply: Reply) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name, description=file.description) for file in reply.files]


def _view(reply: Reply) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(reply.buttons):
        for button in buttons:
            view.add_item(
                discord.ui.Button(
                    custom_id=button.custom_id,
                    label=button.label,
                    emoji=button.emoji,
                    style=discord.ButtonStyle[button.style],
                    disabled=button.disabled,
                    row=row,
                )
            )
    view.stop()  # the router finds a button by its id, so discord.py need not keep the view
    return view
