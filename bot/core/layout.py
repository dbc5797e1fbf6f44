"""Fitting mazes, words and pictures into one message, within Discord's limits."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from bot.core.config import MIB
from bot.core.markdown import code_block
from bot.core.reply import MAX_TEXT, File, Reply, fits, shortened
from solver.internal import FENCE, Joined, Phrase, Text, Verbatim, Voice, lines

MAX_FILES = 10
_MAX_REQUEST = 24 * 2**20  # Discord's 25 MiB, less room for the text
_NO_MAZE_TAG = "text"  # which tells a table from a grid when a reply is read again
_WHOLE_REPLY = "reply.md"
_TABLE_ATTACHED, _GRID_ATTACHED = Text("The rest is in {file}."), Text("The grid is in {file}.")


@dataclass(frozen=True)
class Section:
    """One maze in a reply: words above it, its table and grid, words below it, and its pictures."""

    above: Phrase
    grid: str = ""
    below: Phrase | None = None
    grid_name: str = "solved.txt"
    pictures: Sequence[File] = ()
    table: str = ""
    table_name: str = "answer.txt"


class _Block(NamedTuple):
    text: str
    name: str  # of its file, if it does not fit
    tag: str
    attached: Text  # what stands in its place then


def compose(
    sections: Sequence[Section],
    upload_limit: int,
    voice: Voice,
    footer: Phrase | None = None,
    files: Sequence[File] = (),
) -> Reply:
    """Lay sections out in one message. What does not fit becomes a file. An `upload_limit` of 0 allows none."""
    blocks = [block for section in sections for block in _blocks(section)]
    inline = [block for block in blocks if len(block.text) < MAX_TEXT and FENCE not in block.text]
    while True:
        uploads = _Uploads(upload_limit)
        parts = [_lay_out(section, inline, uploads) for section in sections]
        for file in files:
            uploads.add(file)
        text = voice.say(lines(Joined("\n\n", parts), uploads.note, footer))
        if fits(text):
            return Reply(Verbatim(text), uploads.files)
        if not inline:
            uploads.add(File(_WHOLE_REPLY, text.encode(errors="replace")))
            return Reply(Verbatim(shortened(text)), uploads.files)
        inline.remove(max(inline, key=lambda block: len(block.text)))


class _Uploads:
    """The files of one message, within its limits."""

    def __init__(self, limit: int) -> None:
        self.files: list[File] = []
        self.note: Text | None = None
        self._limit = limit

    def add(self, file: File) -> File | None:
        if not self._limit:
            self.note = Text("Part of this answer is a file. Give me the **Attach Files** permission here to see it.")
            return None
        room = min(self._limit, max(self._limit, _MAX_REQUEST) - sum(len(kept.data) for kept in self.files))
        if len(file.data) > room and file.name.endswith(".txt"):
            file = zipped(file)
        if len(file.data) > room or len(self.files) == MAX_FILES:
            self.note = Text(
                "A file is left out: it is past the upload limit here ({limit:.3g} MiB).", limit=self._limit / MIB
            )
            return None
        self.files.append(file)
        return file


def _blocks(section: Section) -> list[_Block]:
    table = _Block(section.table, section.table_name, _NO_MAZE_TAG, _TABLE_ATTACHED)
    return [block for block in (table, _Block(section.grid, section.grid_name, "", _GRID_ATTACHED)) if block.text]


def _lay_out(section: Section, inline: Sequence[_Block], uploads: _Uploads) -> Phrase:
    for picture in section.pictures:
        uploads.add(picture)
    shown: list[Phrase] = []
    for block in _blocks(section):
        if block in inline:
            shown.append(code_block(block.text, block.tag))
        elif file := uploads.add(File(block.name, block.text.encode(errors="replace"))):
            shown.append(block.attached.filled(file=file.name))
    return lines(section.above, *shown, section.below)


def zipped(file: File) -> File:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(file.name, file.data)
    return File(f"{PurePath(file.name).stem}.zip", buffer.getvalue())
