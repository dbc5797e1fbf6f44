"""The `mazebot` command.

Every worker imports this module again, so what is heavy is imported only by the command that needs it.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.core.config import Settings, load_settings, missing_token_help
from bot.core.errors import BAD_CONFIGURATION, ConfigError
from solver.internal import Plural, Text, drop_output, lines, use_utf8

INTERRUPTED = 130
_CALLED_FROM = "MAZEBOT_CALLED_FROM"  # set by scripts/run, which moves to the folder that holds .env
_COMMANDS = {
    "run": Text("connect to Discord"),
    "console": Text("chat with the bot in this terminal"),
    "doctor": Text("check the set-up, and say how to fix it"),
    "backup": Text("copy the database to FILE"),
    "restore": Text("load FILE into an empty database"),
}


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread a core, for algebra we never do
    from bot.core.logs import redact

    use_utf8()
    arguments, settings = _parser().parse_args(argv), Settings()
    try:
        settings = load_settings(os.environ, Path.cwd())
        return _dispatch(arguments, settings)
    except ConfigError as error:
        print(redact(str(error), settings.secrets), file=sys.stderr)
        return BAD_CONFIGURATION
    except BrokenPipeError:
        return drop_output()
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="mazebot",
        description=str(
            Text("A Discord bot for mazes. Alone, it runs if there is a token, and otherwise opens the console.")
        ),
    )
    parser.add_argument("--version", action="version", version=f"mazebot {version('mazebot')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=str(purpose))
        if name in ("backup", "restore"):
            command.add_argument("file", metavar="FILE", type=_as_the_user_meant)
    return parser


def _as_the_user_meant(file: str) -> Path:
    return Path(os.environ.get(_CALLED_FROM, "")) / file


def _dispatch(arguments: argparse.Namespace, settings: Settings) -> int:
    import asyncio
    import logging

    from bot.core.logs import start_logging

    command = arguments.command or ("run" if settings.token else "tour")
    start_logging(settings.secrets, logging.INFO if command == "run" else logging.ERROR)
    if command == "doctor":
        from bot.ops.doctor import Doctor

        asyncio.run((doctor := Doctor(settings)).examine())
        return 0 if doctor.healthy else BAD_CONFIGURATION
    asyncio.run(_work(command, arguments, settings))
    return 0


async def _work(command: str, arguments: argparse.Namespace, settings: Settings) -> None:
    if command == "run":
        if not settings.token:
            raise ConfigError(missing_token_help(Path.cwd()))
        from bot.ops.run import run

        await run(settings)
    elif command == "backup":
        from bot.storage.backups import back_up

        rows = await back_up(settings.database_url, arguments.file)
        print(Plural("Saved {count:,} row in {file}.", "Saved {count:,} rows in {file}.", rows, file=arguments.file))
    elif command == "restore":
        from bot.storage.backups import restore

        rows = await restore(arguments.file, settings.database_url)
        print(
            Plural(
                "Restored {count:,} row from {file}.", "Restored {count:,} rows from {file}.", rows, file=arguments.file
            )
        )
    else:
        from bot.console.run import run_console
        from bot.features.solve.service import EXAMPLE

        if command == "tour":
            print(
                lines(missing_token_help(Path.cwd()), Text("Until then, here is the bot in your terminal.")), end="\n\n"
            )
        await run_console(settings, EXAMPLE if command == "tour" else "")
