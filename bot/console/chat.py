"""Typed lines to messages and presses, and their replies to the terminal."""

import tempfile
from dataclasses import replace
from pathlib import Path

from bot.app import App
from bot.console.files import SentFile, named_file
from bot.console.plain import readable
from bot.core.call import Call, Posted
from bot.core.markdown import voice_of
from bot.core.reply import Button, Choice, File, Menu, Reply
from bot.core.router import Route, answered
from solver.internal import FENCE, Text, Voice

_USER = _SERVER = 1
_KEYS = {"w": "⬆️", "a": "⬅️", "s": "⬇️", "d": "➡️"}
_WORDS = {"up": "w", "left": "a", "down": "s", "right": "d"}
_CHOICES_A_LINE = 3


class Console:
    """Takes lines, and prints the bot's replies."""

    def __init__(self, app: App) -> None:
        self._router = app.router
        self._prefix = app.settings.prefix
        self._solve = app.solving.command
        self._language_of = app.server_settings.language_for_message
        self._voice = voice_of()  # of the latest message, and so of the buttons under its reply
        self._pending: list[str] = []
        self._in_fence = False
        self._asked: dict[int, Posted] = {}  # the latest message, for the buttons under its reply
        self._shown = Posted(0)
        self._buttons: list[Button] = []
        self._menu: Menu | None = None
        self._folder: Path | None = None

    @property
    def prompt(self) -> str:
        return "... " if self._pending else ">>> "

    def is_farewell(self, line: str) -> bool:
        """Inside a code block, these words are a maze's labels."""
        return not self._in_fence and line.strip().lower() in ("quit", "exit")

    async def take(self, line: str) -> None:
        if not self._in_fence and (not line or self._router.find_command(line)):
            await self.send()
        typed = line.strip().lower()
        if not self._pending and (not typed or await self._pick(typed) or await self._press(typed)):
            return
        self._pending.append(line)
        self._in_fence ^= bool(line.count(FENCE) % 2)
        if self._is_complete(line):
            await self.send()

    async def send(self) -> None:
        """Send what has been typed so far. Text with no command is a maze, or the path of one."""
        text, self._pending = "\n".join(self._pending), []
        if not text:
            return
        route = self._router.find_command(text) or Route(self._solve, "\n" * ("\n" in text) + text)
        files, self._voice = named_file(route.arguments), voice_of(self._language_of(None, route.arguments))
        message = Posted(max(self._asked, default=0) + 1, text, files)
        self._asked = {message.id: message}
        self._show(await self._run(route, message))

    def _is_complete(self, line: str) -> bool:
        if self._in_fence:
            return False
        if FENCE in line:
            return True
        if len(self._pending) > 1:
            return False
        route = self._router.find_command(line) or Route(self._solve, line)
        in_code = line.count("`") > 1
        return route.handler != self._solve or in_code or bool(named_file(route.arguments))

    async def _pick(self, typed: str) -> bool:
        """Choose from the menu, as in `?2`. A bare number could be a maze's size or its first row."""
        if not (menu := self._menu) or not (choice := _numbered(menu).get(typed)):
            return False
        self._show(await self._run(self._router.find_button(menu.custom_id), self._shown, choice.value))
        return True

    async def _press(self, typed: str) -> bool:
        """Press the button with this name, or a run of arrows such as `ddw`."""
        keys = _WORDS.get(typed, typed)
        arrows = any(button.emoji in _KEYS.values() for button in self._buttons) and not keys.strip("wasd")
        reply = None
        for name in [_KEYS[key] for key in keys] if arrows else [typed]:
            button = next((b for b in self._buttons if name in (b.emoji, self._plainly(b.label or "").lower())), None)
            if not button:
                return arrows
            if button.disabled:
                print(self._plainly(Text("{button} cannot be pressed now.", button=button.label or button.emoji)))
                break
            reply = await self._run(self._router.find_button(button.custom_id), self._shown)
        if reply:
            self._show(reply)
        return True

    async def _run(self, route: Route, message: Posted, choice: str = "") -> Reply:
        async def fetch(message_id: int) -> Posted | None:
            return self._asked.get(message_id)

        call = Call(_USER, _SERVER, route.arguments, message, fetch=fetch, choice=choice, prefix=self._prefix)
        reply = await answered(route.handler(replace(call, language=self._voice.language)))
        if reply.buttons or reply.menu:
            files = [SentFile(file.name, len(file.data), file.data) for file in reply.files]
            self._shown = Posted(0, self._voice.say(reply.text), files, ours=True)
            self._menu = reply.menu
            self._buttons = [button for row in reply.buttons for button in row]
        return reply

    def _show(self, reply: Reply) -> None:
        saved = [self._plainly(self._save(file)) for file in reply.files]
        print(readable(self._voice.say(reply.text), _USER), *saved, sep="\n")
        if reply.buttons:
            print("  ".join(_name(button, self._voice) for button in self._buttons if not button.disabled))
        if reply.menu:
            choices = [f"[{key}] {self._plainly(choice.label)}" for key, choice in _numbered(reply.menu).items()]
            print(
                *("  ".join(choices[n : n + _CHOICES_A_LINE]) for n in range(0, len(choices), _CHOICES_A_LINE)),
                sep="\n",
            )
        print(flush=True)

    def _plainly(self, words: object) -> str:
        return replace(self._voice, escape=str, code=str).say(words)

    def _save(self, file: File) -> Text:
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="mazebot-"))
        (path := self._folder / file.name).write_bytes(file.data)
        return Text("Saved {path}", path=path)


def _numbered(menu: Menu) -> dict[str, Choice]:
    return {f"?{number}": choice for number, choice in enumerate(menu.choices, 1)}


def _name(button: Button, voice: Voice) -> str:
    key = next((key for key, arrow in _KEYS.items() if arrow == button.emoji), None)
    return f"[{button.emoji}  {key}]" if key else f"[{voice.say(button.label)}]"
