"""The console's loop, from the welcome to the end of the input."""

import sys
from dataclasses import replace

from bot.app import App
from bot.console.chat import Console
from bot.console.stdin import input_lines
from bot.core.config import Settings
from solver.internal import Text

_DATABASE_URL = "sqlite:///data/console.db"  # its games are no server's, so they stay out of the bot's database
_WELCOME = Text(
    "Chat here as you would in Discord: try {help}, {maze} or {daily}. Paste a maze, then an empty line, to solve it.\n"
    "Type a button's name or a menu's ?1 to choose it, or a file's path to solve that. Type quit to leave."
)


async def run_console(settings: Settings, first: str = "") -> None:
    """Chat until the input ends, starting with the message `first`."""
    prefix = settings.prefix or Settings.prefix
    app = App(replace(settings, prefix=prefix, database_url=_DATABASE_URL))
    console, interactive = Console(app), sys.stdin.isatty()
    try:
        if first:
            print(f"{prefix}solve\n{first}\n")
            for line in (f"{prefix}solve", *first.splitlines(), ""):
                await console.take(line)
        if interactive:
            print(_WELCOME.filled(**{name: prefix + name for name in ("help", "maze", "daily")}))
            print(console.prompt, end="", flush=True)
        async for line in input_lines():
            if console.is_farewell(line):
                break
            await console.take(line)
            if interactive:
                print(console.prompt, end="", flush=True)
        await console.send()
    finally:
        await app.close()
