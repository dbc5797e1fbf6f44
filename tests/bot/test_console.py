from bot.console.chat import Console
from bot.console.plain import readable


async def test_a_question_is_picked_from_the_menu(app, capsys):
    console = Console(app)
    for line in ("S..", ".#.", "..E", ""):
        await console.take(line)
    assert "[?4] Count all paths" in capsys.readouterr().out
    await console.take("?4")
    assert capsys.readouterr().out.startswith("2 paths")


async def test_exit_is_a_label_inside_a_code_block(app):
    console = Console(app)
    assert console.is_farewell(" Exit")
    await console.take("```")
    assert not console.is_farewell("exit")


async def test_a_question_in_chinese_is_answered_in_chinese_and_so_are_its_buttons(app, capsys):
    console = Console(app)
    for line in ("!solve 最短路径是多少步？", "S..", ".#.", "..E", "", "搜索范围"):
        await console.take(line)
    assert "astar 访问了" in capsys.readouterr().out


def test_markup_goes_and_code_stays_as_it_is():
    markdown = "### **<@1>** a\\_b\n-# Add `wall=\\**`.\n```\n## **\n```"
    assert readable(markdown, 1) == "you a_b\nAdd wall=\\**.\n## **"
