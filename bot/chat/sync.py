"""Registering the slash commands with Discord, only when they have changed."""

import logging
from http import HTTPStatus
from operator import itemgetter
from typing import Any

import discord
from discord.ext import commands
from discord.http import Route

from bot.chat.retry import REQUEST_ERRORS, retried
from bot.chat.translator import translated_commands

log = logging.getLogger(__name__)

_SERVERS_ONLY = [0]
_ENTRY_POINT = 4  # the type of the command that Discord adds when Activities are on, and lets no sync remove
_COMPARED = {
    *("name", "type", "description", "options", "required", "choices", "value", "autocomplete", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
    *("contexts", "integration_types", "default_member_permissions"),
}
_TRANSLATIONS = {"name_localizations", "description_localizations"}  # by locale, so every key counts


async def sync_commands(client: commands.AutoShardedBot) -> None:
    """Compare with what Discord holds, which needs no record of our own and is right after any restore."""
    http, application = client.http, client.application_id or 0
    wanted = await translated_commands(client.tree)
    listing = Route("GET", "/applications/{application_id}/commands", application_id=application)

    async def put(ours: list[Any]) -> None:
        payload: list[Any] = [*ours, *(command for command in held if command.get("type") == _ENTRY_POINT)]
        if _essence(payload) != _essence(held):
            await retried(lambda: http.bulk_upsert_global_commands(application, payload))
            log.info("Registered %d commands", len(ours))

    try:
        # discord.py's own call cannot ask for the translations.
        held = await retried(lambda: http.request(listing, params={"with_localizations": "true"}))
        try:
            await put(wanted)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            await put([command | {"integration_types": _SERVERS_ONLY} for command in wanted])
            log.info("User installs are off. To allow them, tick User Install on the portal's Installation page")
    except REQUEST_ERRORS as error:
        log.error("Could not register the slash commands; the next start tries again: %r", error)


def _essence(commands: list[Any]) -> list[Any]:
    return [_without_defaults(command) for command in sorted(commands, key=itemgetter("name", "type"))]


def _without_defaults(value: Any) -> Any:
    """Discord adds fields of its own, and leaves out those that are empty or false."""
    if isinstance(value, dict):
        fields = {key: _without_defaults(inner) for key, inner in value.items() if key in _COMPARED and inner}
        return fields | {key: value[key] for key in _TRANSLATIONS if value.get(key)}
    return [_without_defaults(inner) for inner in value] if isinstance(value, list) else value
