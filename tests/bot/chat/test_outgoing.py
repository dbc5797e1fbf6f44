from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.chat.outgoing import post, to_send
from bot.core.markdown import link, voice_of
from bot.core.reply import Button, Choice, File, Menu, Reply
from solver.internal import Code, Text


async def test_only_the_content_is_escaped_as_markdown():
    words = Text("{name} at {cell}", name="A*", cell=Code("1,2"))
    menu = Menu("m:", words, (Choice("a", words),))
    sent = to_send(Reply(words, [File("a.png", b"", words)], [[Button("b:", words)]], menu=menu), voice_of())
    (button,), (shown,) = (row["components"] for row in sent["view"].to_components())
    plain = {sent["files"][0].description, button["label"], shown["placeholder"], shown["options"][0]["label"]}
    assert (sent["content"], plain) == (r"A\* at `1,2`", {"A* at 1,2"})


@pytest.mark.parametrize(("words", "has_link"), [(link("https://example.com"), True), (Text("No path"), False)])
async def test_a_post_pings_nobody_and_previews_no_link(words, has_link):
    send = AsyncMock(return_value={"id": "7"})
    client = SimpleNamespace(http=SimpleNamespace(send_message=send), allowed_mentions=discord.AllowedMentions.none())
    assert await post(client, 1, Reply(words), voice_of()) == 7
    body = send.call_args.kwargs["params"].payload
    assert body["allowed_mentions"] == {"parse": []}
    assert body.get("flags", 0) == discord.MessageFlags(suppress_embeds=has_link).value
