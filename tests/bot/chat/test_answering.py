"""What the real Discord does to an answer, and the ways in which people address the bot."""

import asyncio

import pytest

from bot.core.reply import File, Placement, Reply
from solver.internal import Verbatim
from tests.bot.talking import fenced
from tests.loopback import BOT, BOT_ROLE
from tests.mazes import CLASSIC, SOLVED

BUTTON = {"components": [{"type": 1, "components": [{"type": 2, "style": 2, "label": "Go", "custom_id": "test:"}]}]}
ANSWER, THINKING, UPDATING = 4, 5, 6
EPHEMERAL = 64


def answering(app, text="**26 steps**\nA++B", files=(), placement=Placement.PRIVATE, seconds=0):
    async def handler(_):
        await asyncio.sleep(seconds)
        return Reply(Verbatim(text), files, placement=placement)

    app.router.button("test", handler, slow=placement is Placement.PRIVATE)
    app.router.command("test", handler)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("bot.chat.interactions._DEFER_AFTER", 0)


async def test_a_mention_of_the_bots_own_role(connected):
    for command in (f"<@&{BOT_ROLE}> solve", f"<@&{BOT_ROLE}>"):
        assert SOLVED in (await connected.say(fenced(CLASSIC, command)))["content"]
    assert "Mention me" in (await connected.say("", mention_roles=[str(BOT_ROLE)]))["content"]


async def test_a_forward_is_solved_and_is_never_another_command(connected):
    for text in (CLASSIC, fenced(CLASSIC, "look"), fenced(CLASSIC, "!daily forget")):
        assert SOLVED in (await connected.forward(text))["content"]
    assert "bfs" in (await connected.forward(fenced(CLASSIC, "!solve bfs")))["content"].lower()


@pytest.mark.parametrize(("size", "callback", "edits"), [(2_000, ANSWER, 0), (200_000, THINKING, 1)])
async def test_large_files_follow_a_defer(app, connected, size, callback, edits):
    answering(app, files=[File("solved.png", bytes(size))])
    await connected.press(BUTTON, "Go")
    await app.in_flight.finish(30)
    (first,) = connected.callbacks
    assert (first["type"], first["data"]["flags"], len(connected.edits)) == (callback, EPHEMERAL, edits)


@pytest.mark.parametrize(("blocked", "said"), [(r"A\+", "**26 steps**\nDiscord refused"), ("26", "Discord refused")])
async def test_a_refused_edit_gives_way_to_a_short_answer(app, connected, impatient, blocked, said):
    answering(app, seconds=0.01)
    connected.blocked = blocked
    await connected.press(BUTTON, "Go")
    await app.in_flight.finish(30)
    assert [edit["content"].startswith(said) for edit in connected.edits] == [True]


async def test_a_refused_update_leaves_the_board_alone(app, connected, impatient):
    answering(app, placement=Placement.IN_PLACE, seconds=0.01)
    connected.blocked = r"A\+"
    await connected.press(BUTTON, "Go")
    await app.in_flight.finish(30)
    assert (connected.callbacks[0]["type"], [edit["flags"] for edit in connected.edits]) == (UPDATING, [EPHEMERAL])


async def test_a_refused_first_answer_gives_way_too(app, connected):
    answering(app)
    connected.blocked = r"A\+"
    assert "26 steps" in (await connected.press(BUTTON, "Go"))["content"]
    asking = asyncio.create_task(connected.say("!test"))  # which waits for a reply, and this is a plain message
    assert "26 steps" in (await connected.until(lambda: connected.sent))[0]["content"]
    asking.cancel()


async def test_a_job_that_waited_too_long_is_dropped(app, connected, impatient, monkeypatch):
    monkeypatch.setattr("bot.chat.interactions._GIVE_UP_AFTER", 0.05)
    ran = []
    app.router.button("test", lambda call: app.workers.run(call.user_id, ran.append, 1, large=True), slow=True)
    async with app.workers.reserve_large(1):
        await connected.press(BUTTON, "Go", user=1)
        await app.in_flight.finish(30)
    await asyncio.sleep(0.01)
    assert (ran, app.workers.waiting, "too busy" in connected.edits[0]["content"]) == ([], 0, True)


async def test_a_flood_draws_one_refusal(app, connected):
    answering(app, seconds=0.2)
    asking = [asyncio.create_task(connected.say("!test")) for _ in range(100)]
    await connected.say("!test", user=2)
    await app.in_flight.finish(30)
    for task in asking:
        task.cancel()
    said = [body["content"] for body in connected.sent]
    assert (sum("faster than" in words for words in said), len(said) < 30) == (1, True)


async def test_a_bot_gets_no_answer(connected):
    unanswered = asyncio.create_task(connected.say("!help", BOT))
    await asyncio.sleep(0)
    await connected.say("!solve A.B")
    assert not unanswered.done()
    unanswered.cancel()
