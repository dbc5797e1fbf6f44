"""Standard input's lines, read without holding up the loop."""

import asyncio
import io
import sys
import threading
from collections.abc import AsyncIterator


async def input_lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        # A buffer of its own, since a daemon thread that holds the lock of stdin's aborts the interpreter at exit.
        for raw in io.BufferedReader(sys.stdin.buffer.raw):  # type: ignore[union-attr]
            loop.call_soon_threadsafe(lines.put_nowait, raw.decode("utf-8-sig", "replace").rstrip("\r\n"))
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line
