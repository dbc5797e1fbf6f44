"""A `Reply` as the arguments of discord.py's send and edit calls. Here its phrases become words."""

import functools
import io
from typing import Any

import discord
from discord.http import handle_message_parameters

from bot.core.markdown import unmarked
from bot.core.reply import Button, Choice, Menu, Reply, shortened
from solver.internal import Voice

_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_MENU = discord.ComponentType.string_select.value


def to_send(reply: Reply, voice: Voice) -> dict[str, Any]:
    """Build these anew for each attempt: a file can be sent only once."""
    content = shortened(voice.say(reply.text))
    arguments: dict[str, Any] = {"content": content, "suppress_embeds": "://" in content}
    if reply.files:
        arguments["files"] = _files(reply, voice)
    if reply.buttons or reply.menu:
        arguments["view"] = _Controls(reply, voice)
    return arguments


def to_edit(reply: Reply, voice: Voice) -> dict[str, Any]:
    return {
        "content": shortened(voice.say(reply.text)),
        "attachments": _files(reply, voice),
        "view": _Controls(reply, voice) if reply.buttons or reply.menu else None,
    }


async def post(client: discord.Client, channel_id: int, reply: Reply, voice: Voice, **fields: Any) -> int:
    """The new message's id. `channel.send` would also parse all of that message, menu and all."""
    arguments = to_send(reply, voice)
    if arguments.pop("suppress_embeds"):
        arguments["flags"] = discord.MessageFlags(suppress_embeds=True)
    with handle_message_parameters(**arguments, **fields, allowed_mentions=client.allowed_mentions) as request:
        return int((await client.http.send_message(channel_id, params=request))["id"])


def _files(reply: Reply, voice: Voice) -> list[discord.File]:
    say = unmarked(voice).say
    return [
        discord.File(io.BytesIO(file.data), file.name, description=say(file.description) if file.description else None)
        for file in reply.files
    ]


class _Controls(discord.ui.View):
    """Buttons and a menu, only to be shown. The router finds each by its id, so discord.py need not keep them."""

    def __init__(self, reply: Reply, voice: Voice) -> None:
        super().__init__(timeout=None)
        voice = unmarked(voice)
        self._shown = [[_button(button, voice) for button in row] for row in reply.buttons]
        if reply.menu:
            self._shown.append([_menu(reply.menu, voice)])
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": row} for row in self._shown]


def _button(button: Button, voice: Voice) -> dict[str, Any]:
    style = discord.ButtonStyle[button.style].value
    face = {"emoji": {"name": button.emoji}} if button.emoji else {"label": voice.say(button.label)}
    return {"type": _BUTTON, "custom_id": button.custom_id, "style": style, "disabled": button.disabled, **face}


def _menu(menu: Menu, voice: Voice) -> dict[str, Any]:
    placeholder, options = voice.say(menu.placeholder), _options(menu.choices, voice)
    return {"type": _MENU, "custom_id": menu.custom_id, "placeholder": placeholder, "options": options}


@functools.lru_cache(maxsize=64)  # the same menu goes under every answer
def _options(choices: tuple[Choice, ...], voice: Voice) -> list[dict[str, str]]:
    return [{"value": choice.value, "label": voice.say(choice.label)} for choice in choices]
