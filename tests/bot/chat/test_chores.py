from unittest.mock import AsyncMock, Mock

from bot.chat.cogs.chores import Chores
from tests.waiting import until


async def test_the_posts_go_on_after_a_bug_which_is_logged(app, monkeypatch, caplog):
    monkeypatch.setattr("bot.chat.cogs.chores._RETRY_SECONDS", 0)
    monkeypatch.setattr(app.store.servers, "due", due := AsyncMock(side_effect=[ValueError, []]))
    await (chores := Chores(Mock(), app)).cog_load()
    await until(lambda: due.await_count == 2, seconds=5)
    await chores.cog_unload()
    assert caplog.text.count("Unexpected error in a chore") == 1
