import asyncio
from dataclasses import replace

import discord.gateway
import discord.http
import pytest
import yarl

from bot.chat.session import Session
from tests.loopback import GUILD, TOKEN, Loopback


@pytest.fixture
async def loopback(monkeypatch):
    async with Loopback() as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway_url))
        yield loopback


@pytest.fixture
async def connected(app, loopback):
    """The loopback, with the real client on it in this process."""
    app.settings = replace(app.settings, token=TOKEN)
    serving = asyncio.create_task((session := Session(app)).serve())
    await loopback.until(lambda: (guild := session.client and session.client.get_guild(GUILD)) and guild.channels)
    loopback.client = session.client
    yield loopback
    await session.close()
    serving.cancel()
