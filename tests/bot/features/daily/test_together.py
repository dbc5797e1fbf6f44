import asyncio
from datetime import timedelta

import pytest

from bot.core.reply import Placement, fits
from bot.features.daily.calendar import DAY
from bot.features.daily.reminding import Reminding
from bot.features.daily.upkeep import Edits, Threads
from tests.bot.features.daily.world import World, detour, giving_up, second_try
from tests.bot.talking import CHANNEL, GUILD, MONDAY, play, press, say, set_up

SECOND = timedelta(seconds=1)


async def test_the_post_counts_its_players_at_once_and_then_once_a_minute(stored_app):
    await (world := World(stored_app)).set_up(role=77)
    await play(stored_app, lambda route: route[:1], user=9)
    await world.errands_at(MONDAY)
    await play(stored_app)
    await world.errands_at(MONDAY + SECOND, processes=2)
    await play(stored_app, second_try, user=2)
    await play(stored_app, giving_up, user=3)
    await world.errands_at(MONDAY + 61 * SECOND)
    assert len(world.edits) == 1
    for seconds in (62, 200):
        await world.errands_at(MONDAY + seconds * SECOND)
    (_, post), (_, first), (_, second) = *world.posts[CHANNEL], *world.edits
    assert (
        first.replace(" · 👥 1 played, 1 at par", "")
        == second.replace(" · 👥 3 played, 2 at par", "")
        == post.text
        != first
    )


async def test_the_first_edit_waits_a_moment_for_more_players(app):
    await (world := World(app)).set_up()
    edits = Edits(app.store, app.daily, world, lambda: world.now)
    for user in (1, 2, 3):
        await play(app, user=user)
        await asyncio.gather(*await edits.start_due(gathering=edits.seconds_to_gather))
        world.now += 3 * SECOND
    ((_, edited),) = world.edits
    assert "3 played" in edited


@pytest.mark.parametrize("fault", ["crash", "outage"])
async def test_an_edit_and_a_thread_survive_a_fault(app, fault):
    await (world := World(app)).set_up(threads=True)
    await play(app)
    world.faults = [fault] * 2
    await world.errands_at(MONDAY)
    world.edits, world.threads = [], []
    for minutes in (2, 4):
        await world.errands_at(MONDAY + timedelta(minutes=minutes))
    assert (len(world.edits), world.threads) == (1, [(1, "Spoilers for daily maze #1")])


async def test_what_is_said_unasked_is_in_the_servers_language(app):
    async def chinese(_):
        return "zh-CN"

    app.daily.languages.of = chinese
    await (world := World(app)).set_up()
    await play(app)
    await say(app, "!daily remind on", user=2)
    await world.errands_at(MONDAY + timedelta(hours=19))
    assert world.languages == ["zh-CN"] * 3


async def test_mondays_post_has_the_recap_the_podium_and_the_route(stored_app):
    app, sunday = stored_app, MONDAY - DAY
    for day in range(6):
        await play(app, now=sunday - (5 - day) * DAY, user=4, user_name="Di")
    await play(app, now=sunday + SECOND, user=9, user_name="Zed")
    await play(app, now=sunday + 2 * SECOND, user=1, user_name="**Al**")
    await play(app, second_try, now=sunday, user=2, user_name="@everyone")
    post = await say(app, "!daily")
    recap = post.text[post.text.index("### Yesterday") :].splitlines()
    assert recap[:3] == [
        "### Yesterday · 🔥 group streak 6",
        r"👑 **5 points** · Di, Zed and \*\*Al\*\*",
        "**4 points** · @\u200beveryone",
    ]
    assert recap[4:] == [
        "### Last week",
        "🥇 Di · 25 points",
        r"🥈 Zed and \*\*Al\*\* · 5 points",
        "🥉 @\u200beveryone · 4 points",
    ]
    assert ([file.name for file in post.files], post.text.count("Daily maze #7")) == (["route.png"], 1)
    assert "**1.** Di · 25 points" in (await say(app, "!daily leaderboard last-week")).text
    assert "**1.** Di · 10 points" in (await say(app, "!daily leaderboard month")).text
    tuesday = (await say(app, "!daily", now=MONDAY + DAY)).text
    assert ("Nobody finished" in tuesday, "Last week" in tuesday, "group streak" in tuesday) == (True, False, False)
    await play(app, now=MONDAY + DAY)
    assert "group streak 1\n" in (await say(app, "!daily", now=MONDAY + 2 * DAY)).text


async def test_a_broken_tie_says_why(app):
    await play(app, lambda route: [route[0], route[1], "Restart", *route], user=1)
    await play(app, second_try, user=2)
    par = len((await app.daily.days.live(GUILD, MONDAY)).route)
    assert (await say(app, "!daily leaderboard week")).text.splitlines()[1:] == [
        f"**1.** <@2> · 4 points (4 in all, {par + 1} presses)",
        f"**2.** <@1> · 4 points (4 in all, {par + 2} presses)",
    ]


async def test_long_names_never_push_a_post_past_the_limit(app):
    await set_up(app, style="classic", now=MONDAY - DAY)
    for user in range(1, 14):
        await play(app, now=MONDAY - DAY, user=user, user_name="_" * 32)
    post = await say(app, "!daily")
    assert (fits(post.text), post.text.endswith("more · 5 points")) == (True, True)


async def test_a_share_gives_no_move_away_and_a_better_result_updates_it(stored_app):
    app, world = stored_app, World(stored_app)
    board = await app.daily.days.live(GUILD, MONDAY)
    long, par = detour(board), len(board.route)
    done = await play(app, lambda _: long)
    card, again = await press(app, done, "Share", user_name="Al"), await press(app, done, "Share")
    assert (
        card.text == "Al · Daily maze #1 · Monday 3 March 2031\n"
        f"🟡 **{len(long)} presses** / par {par} · **2 points** · 🔥 streak 1"
    )
    assert (card.placement, again.placement) == (Placement.PUBLIC, Placement.PRIVATE)
    assert "Try 1" in (await press(app, card, "Play", user=2)).text
    await card.on_sent(CHANNEL, 5)
    better = await play(app, lambda route: ["Restart", *route])
    assert ["updated" in (await press(app, better, "Share")).text for _ in range(2)] == [True, False]
    ((message, text),) = world.edits
    assert (message, f"🟡🟩 **{par} presses** / par {par} · **4 points**" in text) == ((CHANNEL, 5), True)


async def test_a_better_result_is_shared_anew_if_the_first_was_deleted(app):
    World(app).lost.add(5)
    board = await app.daily.days.live(GUILD, MONDAY)
    await (await press(app, await play(app, lambda _: detour(board)), "Share")).on_sent(CHANNEL, 5)
    card = await press(app, await play(app, lambda route: ["Restart", *route]), "Share")
    assert (card.placement, "🟡🟩" in card.text) == (Placement.PUBLIC, True)


async def test_a_leaderboard_looks_up_a_missing_name_once(app):
    world = World(app)
    await play(app)
    for faults, name in [(["outage"], "<@1>"), ([], "member 1"), (["outage"], "member 1")]:
        world.faults = faults
        assert (await say(app, "!daily leaderboard")).text.endswith(f"**1.** {name} · 5 points")


async def test_stats_name_whose_they_are(app):
    await play(app, user=2, user_name="Bo")
    assert (await say(app, "!daily stats <@2>", user_name="Al")).text.startswith("**Bo**\n🔥 Current streak **1**")
    assert (await say(app, "!daily stats", user_name="Al")).text.startswith("**Al**\n🔥 Current streak **0**")


@pytest.mark.parametrize(
    "words",
    [
        "help",
        "leaderbord",
        "stats Bo",
        "remind never",
        "leaderboard yesterday",
        "leaderboard last month",
        "practice hard",
        f"stats <@{'9' * 30}>",
    ],
)
async def test_unknown_words_get_help(app, words):
    assert (await say(app, f"!daily {words}")).text == (await say(app, "!help daily")).text


@pytest.mark.parametrize(
    ("words", "plain"),
    [("leaderboard for this week please", "leaderboard week"), ("leaderboard all-time", "leaderboard all")],
)
async def test_small_talk_changes_nothing(app, words, plain):
    assert (await say(app, f"!daily {words}")).text == (await say(app, f"!daily {plain}")).text


@pytest.mark.parametrize(("kind", "beside_posts"), [(Edits, [1]), (Threads, []), (Reminding, [])])
async def test_errands_give_way_to_posts(app, monkeypatch, kind, beside_posts):
    errands, allowed, busy, sleep = kind(app.store, app.daily, World(app)), [], [False, True], asyncio.sleep

    async def start_due(requests, _):
        allowed.append(requests)

    monkeypatch.setattr(errands, "start_due", start_due)
    monkeypatch.setattr(asyncio, "sleep", lambda _: sleep(0))
    with pytest.raises(IndexError):
        await errands.run(busy.pop)
    assert allowed == [*beside_posts, 12]
