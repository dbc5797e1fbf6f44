"""What stands for an attachment in the console."""

import asyncio
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class LocalFile:
    filename: str
    size: int

    async def read(self) -> bytes:
        return await asyncio.to_thread(Path(self.filename).read_bytes)


@dataclass(frozen=True)
class SentFile:
    filename: str
    size: int
    data: bytes

    async def read(self) -> bytes:
        return self.data


def named_file(arguments: str) -> list[LocalFile]:
    """The file that the whole line, or its last word, is the path of."""
    line = arguments.strip()
    if "\n" in line:
        return []
    for name in (line, line.rpartition(" ")[2]):
        try:
            if (path := Path(name.strip("\"'"))).is_file():
                return [LocalFile(str(path), path.stat().st_size)]
        except (OSError, ValueError):
            continue
    return []
