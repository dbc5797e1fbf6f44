"""Requests to Discord that survive a passing fault."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

R = TypeVar("R")

# Everything that a request can raise. aiohttp's errors and time-outs are no HTTPException.
REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_PAUSES = (0.3, 1.5, 5.0, 15.0)
_ATTEMPT_SECONDS = 60


def is_passing(error: Exception) -> bool:
    """Whether the same request may work later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status == HTTPStatus.TOO_MANY_REQUESTS


async def retried(request: Callable[[], Awaitable[R]]) -> R:
    """Repeat a request through what discord.py does not retry: a 503, a cut connection, a silent server.

    The request must be safe to repeat, as a send with a fixed nonce is.
    """
    for pause in _PAUSES:
        try:
            async with asyncio.timeout(_ATTEMPT_SECONDS):
                return await request()
        except REQUEST_ERRORS as error:
            if not is_passing(error):
                raise
        await asyncio.sleep(pause)
    async with asyncio.timeout(_ATTEMPT_SECONDS):
        return await request()
