"""The floor for chat: discord.py doing nothing but answering each message with itself."""

import os
from types import SimpleNamespace

import discord

from bot.chat.connection import point_at

point_at(SimpleNamespace(api_url=os.environ["DISCORD_API_URL"], gateway_url=os.environ["DISCORD_GATEWAY_URL"]))


class Echo(discord.Client):
    async def on_message(self, message):
        await message.reply(message.content)


Echo(intents=discord.Intents(guilds=True, messages=True, message_content=True)).run(os.environ["DISCORD_TOKEN"])
