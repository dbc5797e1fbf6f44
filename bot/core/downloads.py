"""Fetching a user's files, within the limits on their size and on time."""

import asyncio
import math
from collections.abc import Sequence

from bot.core.call import Attachment
from bot.core.config import MIB
from bot.core.errors import RefusalError
from solver.internal import Text, shortened

_DOWNLOAD_SECONDS = 60


def check_file_sizes(files: Sequence[Attachment], most_bytes: int) -> None:
    if (size := sum(file.size for file in files)) > most_bytes:
        refusal = (
            Text("{name} is {size:.1f} MiB, and my limit is {limit} MiB. Send a smaller file.")
            if len(files) == 1
            else Text("The sum of those files is {size:.1f} MiB, and my limit is {limit} MiB. Send smaller ones.")
        )
        rounded_up = math.ceil(10 * size / MIB) / 10  # or a file just past the limit would seem to be within it
        raise RefusalError(refusal.filled(name=shortened(files[0].filename), size=rounded_up, limit=most_bytes // MIB))


async def download(file: Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except OSError:
        raise RefusalError(
            Text("I could not download {filename}. Attach it again.", filename=shortened(file.filename))
        ) from None
