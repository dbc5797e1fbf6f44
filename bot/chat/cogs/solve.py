"""`/solve`, its paste box, the message menu's `Solve maze`, and `/help`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.incoming import Download, posted
from bot.chat.interactions import Responder, anywhere
from bot.chat.slash import Field, slash_command
from bot.core.call import Call
from bot.core.markdown import voice_of
from bot.core.reply import Placement, Reply, private
from bot.features.solve.first_ids import unpack
from bot.features.solve.service import EXAMPLE, SolveService
from bot.features.solve.submission import Submission
from solver.internal import SOLVING, Options, Text, Voice

_PASTE_BOX = "paste"
_MAZE, _QUESTION, _TOPIC = "maze", "question", "topic"
_MOST_TYPED = 4000  # characters in a field of the paste box
_INPUTS = (
    Field(_MAZE, str, Text("The maze as text. With no maze and no file, a paste box opens")),
    Field("file", discord.Attachment, Text("A text file or a picture of a maze")),
    Field(_QUESTION, str, Text("Rules or a question, in your own words or as options")),
)


class SolveCog(commands.Cog):
    def __init__(self, service: SolveService, responder: Responder, tree: app_commands.CommandTree) -> None:
        self._service = service
        self._respond = responder.respond
        tree.add_command(slash_command("solve", Text("Find the path through a maze."), SOLVING, self.solve, _INPUTS))
        tree.add_command(anywhere(app_commands.ContextMenu(name=str(Text("Solve maze")), callback=self.solve_message)))
        topic = Field(_TOPIC, str, Text("A page to show in place of the overview"), service.help.topics)
        tree.add_command(slash_command("help", Text("Show what I can do, with examples."), (), self.help, [topic]))

    async def solve(self, interaction: discord.Interaction, written: Mapping[str, Any]) -> None:
        async def handle(call: Call) -> Reply | discord.ui.Modal:
            options, question = Options.parsed(SOLVING, written), written[_QUESTION] or ""
            maze, files = written[_MAZE], [Download(written["file"])] if written["file"] else []
            if maze is None and not files:
                if len(question := f"{question} {options.spelled(SOLVING)}".strip()) > _MOST_TYPED:
                    return private(Text("That question is too long for the paste box. Send the maze along with it."))
                return _paste_box(question, voice_of(call.language))
            return await self._service.solve(call, Submission(_pasted(maze or ""), files, (), question, options))

        await self._respond(interaction, handle)

    async def solve_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self._respond(interaction, lambda call: self._service.menu(call, posted(message, interaction.client)))

    async def help(self, interaction: discord.Interaction, written: Mapping[str, Any]) -> None:
        await self._respond(interaction, self._service.help.command, Placement.PRIVATE, written[_TOPIC] or "")

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The paste box is handled by its id, so that one opened before a restart still works."""
        if interaction.type is not discord.InteractionType.modal_submit:
            return
        data: Any = interaction.data
        route, _, packed = data["custom_id"].partition(":")
        if route == _PASTE_BOX:
            fields = [row.get("component") or row["components"][0] for row in data["components"]]
            typed = {field["custom_id"]: field.get("value") or "" for field in fields}
            options = unpack(packed) if packed else Options()
            submission = Submission(_pasted(typed[_MAZE]), words=typed.get(_QUESTION, ""), options=options)
            await self._respond(interaction, lambda call: self._service.solve(call, submission))


def _paste_box(question: str, voice: Voice) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=voice.say(Text("Solve a maze")), custom_id=_PASTE_BOX)
    field = partial(discord.ui.TextInput[discord.ui.Modal], style=discord.TextStyle.paragraph, max_length=_MOST_TYPED)
    maze = field(custom_id=_MAZE, placeholder=EXAMPLE)
    words = field(custom_id=_QUESTION, default=question or None, required=False)
    modal.add_item(discord.ui.Label(text=voice.say(Text("Paste your maze")), component=maze))
    modal.add_item(discord.ui.Label(text=voice.say(Text("Any rules, or a question")), component=words))
    modal.stop()  # so that discord.py does not keep it
    return modal


def _pasted(text: str) -> str:
    """A message's first line is a command's, and loses its indentation."""
    return f"\n{text}"
