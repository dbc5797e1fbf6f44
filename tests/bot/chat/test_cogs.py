"""The cogs, on the real discord.py against a simulated Discord."""

import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.chat.client import Client
from bot.chat.cogs.chores import Chores
from bot.features.settings.service import Change
from tests.bot.talking import call, fenced
from tests.mazes import CLASSIC, SOLVED, sample


@pytest.fixture
def simcord_bot(app, monkeypatch):
    monkeypatch.setattr(Chores, "cog_load", AsyncMock())  # they never end, and the simulator waits for every task
    app.settings = replace(app.settings, shard_count=1)
    return Client(app)


@pytest.fixture
def channel(simcord_env):
    return simcord_env.create_guild().create_text_channel("mazes")


@pytest.fixture
def alice(simcord_env, channel):
    return simcord_env.guild.add_member(simcord_env.create_user("alice"))


async def test_the_reply_follows_edits_and_deletion(alice, channel):
    asked = await alice.send(channel, fenced("A#B"))
    reply = channel.last_message
    assert (reply.reference.message_id, "No path" in reply.content) == (asked.id, True)
    await alice.edit(asked, fenced("A.B"))
    edited = channel.last_message
    assert (edited.id, "2 steps" in edited.content) == (reply.id, True)
    await alice.edit(asked, fenced("A.B"))
    assert channel.last_message.edited_at == edited.edited_at
    await alice.delete(asked)
    assert channel.last_message is None


async def test_a_reply_to_a_forwarded_maze(alice, channel):
    forwarded = await alice.forward(await alice.send(channel, f"help!\n```\n{CLASSIC}```"), channel)
    await alice.send(channel, "!solve", reply_to=forwarded)
    assert SOLVED in channel.last_message.content


async def test_an_attached_file_and_a_mention(alice, channel, simcord_bot):
    await alice.send(channel, f"{simcord_bot.user.mention} solve", attachments=[("message.txt", CLASSIC.encode())])
    assert SOLVED in channel.last_message.content


async def test_the_slash_command_its_paste_box_and_the_menu(alice, channel):
    assert "A+B" in (await alice.slash(channel, "solve", maze="A.B")).response.content
    box = await alice.slash(channel, "solve", algorithm="bfs", question="explored")
    question = box.modal["components"][1]["component"]["value"]
    answer = await alice.submit_modal(box, {"maze": CLASSIC, "question": question})
    assert sample("classic.bfs-explored.txt") in answer.response.content
    answer = await alice.context_menu(channel, "Solve maze", await alice.send(channel, CLASSIC))
    assert SOLVED in answer.response.content
    assert (await alice.click(answer.response.message, label="Picture")).response.attachments[
        0
    ].filename == "solved.png"
    mistake = await alice.slash(channel, "solve", start="1,2,3")
    assert (mistake.ephemeral, "start needs" in mistake.response.content) == (True, True)


async def test_the_help_that_is_named_where_there_is_no_prefix_exists(app, alice, channel):
    await app.server_settings.command(call(guild=channel.guild.id, manages_server=True), Change(prefix="none"))
    overview = (await alice.slash(channel, "help")).response
    assert ("`/help daily`" in overview.content, overview.ephemeral) == (True, True)
    assert "`/daily stats`" in (await alice.slash(channel, "help", topic="daily")).response.content


async def test_a_slow_private_answer_leaves_the_public_post_alone(app, alice, channel, monkeypatch):
    live = app.daily.days.live

    async def slowly(*arguments):
        await asyncio.sleep(0.05)
        return await live(*arguments)

    monkeypatch.setattr(app.daily.days, "live", slowly)
    monkeypatch.setattr("bot.chat.interactions._DEFER_AFTER", 0.001)
    post = await alice.slash(channel, "daily today")
    board = await alice.click(post.response.message, label="Play")
    assert board.deferred
    assert "Play" in str(channel.last_message.components)
    assert [(m.ephemeral, "Try 1 of 3" in m.content) for m in board.followups] == [(True, True)]


async def test_with_few_permissions_it_answers_and_says_which_would_help(alice, channel, monkeypatch):
    monkeypatch.setattr("bot.chat.messages.permissions_in", lambda _: discord.Permissions(send_messages=True))
    await alice.send(channel, fenced(CLASSIC, "!solve image"))
    reply = channel.last_message
    assert (reply.reference, reply.attachments) == (None, [])
    assert all(words in reply.content for words in (SOLVED, "Attach Files", "Read Message History"))


async def test_the_maze_command(alice, channel):
    made = await alice.slash(channel, "maze", size="4x5", seed=9, braid=0.25)
    assert "4x5 backtracker seed=9 braid=0.25" in made.response.content


async def test_setup_needs_manage_server_and_completes_zones(simcord_env, alice, channel):
    managers = simcord_env.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    admin = simcord_env.guild.add_member(simcord_env.create_user("admin"), roles=[managers])
    options = {"channel": channel, "time": "9am", "timezone": "paris"}
    assert "Manage Server" in (await alice.slash(channel, "daily setup", **options)).response.content
    assert "9:00 Europe/Paris" in (await admin.slash(channel, "daily setup", **options)).response.content
    choices = await admin.autocomplete(channel, "daily setup", "timezone", "new y")
    assert [choice["value"] for choice in choices] == ["America/New_York"]


async def test_play_opens_a_private_board(alice, channel):
    post = await alice.slash(channel, "daily today")
    board = await alice.click(post.response.message, label="Play")
    assert (post.ephemeral, board.ephemeral, "Try 1 of 3" in board.response.content) == (False, True, True)


async def test_a_servers_prefix_works_in_its_channels_and_a_mention_everywhere(simcord_env, channel, simcord_bot):
    managers = simcord_env.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    admin = simcord_env.guild.add_member(simcord_env.create_user("admin"), roles=[managers])
    other, mention = simcord_env.guild.create_text_channel("other"), simcord_bot.user.mention
    assert (await admin.slash(channel, "settings", prefix="?", channels="#mazes")).ephemeral

    async def is_solved(where, command):
        await admin.send(where, fenced("A.B", command))
        return "2 steps" in where.last_message.content

    assert [await is_solved(channel, command) for command in ("?solve", "？solve", "!solve")] == [True, True, False]
    assert [await is_solved(other, command) for command in ("?solve", f"{mention} solve")] == [False, True]
    await admin.send(channel, "?help")
    assert ("?maze" in channel.last_message.content, "!solve" in channel.last_message.content) == (True, False)


async def test_where_the_bot_is_no_member_setup_gives_the_invite_link(simcord_env, simcord_bot, channel, monkeypatch):
    managers = simcord_env.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    admin = simcord_env.guild.add_member(simcord_env.create_user("admin"), roles=[managers])
    monkeypatch.setattr(simcord_bot, "get_guild", lambda _: None)
    for command, options in [("daily setup", {"channel": channel}), ("daily remind", {"on": True})]:
        assert (
            "<https://discord.com/oauth2/authorize" in (await admin.slash(channel, command, **options)).response.content
        )
