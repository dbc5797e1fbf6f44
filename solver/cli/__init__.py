"""The `maze` command."""

import argparse
import atexit
import gc
import sys
import warnings
from collections.abc import Sequence

from solver.cli import ask, generate, solve
from solver.cli.arguments import INTERRUPTED, UNREADABLE, add_language
from solver.locales import plain_voice
from solver.model.errors import MazeError
from solver.model.text import ENGLISH, Text, Voice
from solver.terminal import drop_output, use_utf8

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # more than the imports make


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # so the process is ours
        _trim_start_and_exit()
    use_utf8()
    voice = ENGLISH
    try:
        voice = _voice_in(argv)
        arguments = _parsed(argv, voice)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except MazeError as error:
        print(voice.say(error.words), file=sys.stderr)
        return UNREADABLE
    except BrokenPipeError:
        return drop_output()
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _trim_start_and_exit() -> None:
    """They take a hundred times as long as a small maze does."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python would search every module for garbage on its way out
    # bs4 only decodes files for us, and its optional CSS selectors are most of its import.
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", module="bs4.css")


def _voice_in(argv: Sequence[str] | None) -> Voice:
    """Found first, wherever it stands, since the help is in it too."""
    parser = argparse.ArgumentParser(prog="maze", add_help=False)
    add_language(parser, ENGLISH)
    return plain_voice(parser.parse_known_args(argv)[0].language)


def _parsed(argv: Sequence[str] | None, voice: Voice) -> argparse.Namespace:
    """Words may also come after a flag, where argparse alone no longer looks for them."""
    parser = _parser(voice)
    arguments, rest = parser.parse_known_args(argv)
    if "words" not in arguments or any(word.startswith("--") for word in rest):
        return parser.parse_args(argv)
    arguments.words += rest
    return arguments


def _parser(voice: Voice) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maze", description=voice.say(Text("Solve and generate mazes.")))
    add_language(parser, voice)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (solve, ask, generate):
        command.add_to(commands, voice)
    return parser
