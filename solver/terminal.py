"""What a command owes its terminal: UTF-8, a quiet end when the reader goes, and progress for long work."""

import contextlib
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator

from solver.model.text import Text, Voice

_AFTER_SECONDS, _EVERY_SECONDS = 0.5, 0.1


def use_utf8() -> None:
    """Windows would otherwise write a legacy code page to pipes and files."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def drop_output() -> int:
    """The reader has gone, as `| head` does. That is no error, but Python would call it one when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


@contextlib.contextmanager
def progress(first_stage: Text, voice: Voice) -> Iterator[Callable[[Text], None]]:
    """Yields a function that names the next stage. Quick work shows nothing, and never imports rich."""
    stages, done = [first_stage], threading.Event()

    def display() -> None:
        if done.wait(_AFTER_SECONDS):
            return
        from rich.console import Console

        with Console(stderr=True).status(voice.say(stages[-1])) as status:
            while not done.wait(_EVERY_SECONDS):
                status.update(voice.say(stages[-1]))

    thread = threading.Thread(target=display if sys.stderr.isatty() else None, daemon=True)
    thread.start()
    try:
        yield stages.append
    finally:
        done.set()
        thread.join()
