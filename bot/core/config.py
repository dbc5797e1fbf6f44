"""The environment and `.env`, as one frozen `Settings`."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from dotenv import dotenv_values

from bot.core.errors import ConfigError
from solver.internal import MAX_CELLS, Phrase, Text, decode, lines

MIB = 2**20
PORTAL = "https://discord.com/developers/applications"
TOKEN_HELP = Text(
    "To get a token, open {portal}, choose New Application, then Bot, then Reset Token.\n"
    "Copy .env.example to .env, and paste the token after DISCORD_TOKEN=.",
    portal=PORTAL,
)
_MEMORY_FOR_TWO_WORKERS = 2048 * MIB
_MOST_OF_A_NUMBER = 1_000_000  # where a setting has no bound of its own
_QUOTES = "\"'“”‘’"


@dataclass(frozen=True)
class Limits:
    file_bytes: int = 20 * MIB
    cells: int = MAX_CELLS
    job_seconds: int = 20
    jobs_per_user: int = 3
    waiting: int = 256


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = ""
    gateway_url: str = ""
    proxy: str = field(default="", repr=False)
    prefix: str = "!"
    workers: int = 2
    database_url: str = field(default="sqlite:///data/mazebot.db", repr=False)
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    limits: Limits = Limits()
    privacy_url: str = ""

    @property
    def secrets(self) -> list[str]:
        """What no log line or error may hold."""
        passwords = [m[1] for url in (self.database_url, self.proxy) if (m := re.search(r"://[^:/]*:(.+)@", url))]
        return [secret for secret in (self.token, *passwords, *map(unquote, passwords)) if secret]


def load_settings(environment: Mapping[str, str], folder: Path) -> Settings:
    """Read `.env` in `folder`. The environment wins over it."""
    values = _Values(environment, _read_env_file(folder / ".env"))
    shard_count = values.optional_number("SHARD_COUNT")
    return Settings(
        token=_token(values.text("DISCORD_TOKEN")),
        api_url=values.url("DISCORD_API_URL", "http", "https").rstrip("/"),
        gateway_url=values.url("DISCORD_GATEWAY_URL", "ws", "wss"),
        proxy=values.url("DISCORD_PROXY", "http", "https"),
        prefix=values.text_or_empty("COMMAND_PREFIX", Settings.prefix),
        workers=values.number("WORKERS", 1 if _machine_is_small() else Settings.workers, most=64),
        database_url=_database_url(values.text("DATABASE_URL") or Settings.database_url),
        shard_count=shard_count,
        shard_ids=_shard_ids(values.text("SHARD_IDS"), shard_count),
        metrics_host=values.text("METRICS_HOST") or Settings.metrics_host,
        metrics_port=values.optional_number("METRICS_PORT", most=65535),
        privacy_url=values.url("PRIVACY_URL", "https", "http"),
        limits=Limits(
            file_bytes=values.number("MAX_FILE_MB", Limits.file_bytes // MIB, most=500) * MIB,
            cells=values.number("MAX_CELLS", Limits.cells, most=400_000_000),
            job_seconds=values.number("JOB_SECONDS", Limits.job_seconds, most=600),
            jobs_per_user=values.number("MAX_JOBS_PER_USER", Limits.jobs_per_user),
            waiting=values.number("MAX_WAITING", Limits.waiting),
        ),
    )


def missing_token_help(folder: Path) -> Phrase:
    for name in (".env.txt", "env", "env.txt"):
        if (folder / name).is_file():
            misnamed = Text(
                "DISCORD_TOKEN is not set, but there is a file called {name} in {folder}. Rename it to .env."
            )
            return misnamed.filled(name=name, folder=folder)
    return lines(Text("DISCORD_TOKEN is not set, in the environment or in {file}.", file=folder / ".env"), TOKEN_HELP)


class _Values:
    """Settings by name. An error never shows a value, since a secret may have been pasted on the wrong line."""

    def __init__(self, *layers: Mapping[str, str]) -> None:
        self._layers = layers

    def _given(self, name: str) -> list[str]:
        return [_unquoted(layer[name]) for layer in self._layers if name in layer]

    def text(self, name: str) -> str:
        return next(filter(None, self._given(name)), "")

    def text_or_empty(self, name: str, default: str) -> str:
        return next(iter(self._given(name)), default)

    def number(self, name: str, default: int, most: int = _MOST_OF_A_NUMBER) -> int:
        return self.optional_number(name, most) or default

    def optional_number(self, name: str, most: int = _MOST_OF_A_NUMBER) -> int | None:
        if not (text := self.text(name)):
            return None
        if not (re.fullmatch(r"[0-9]{1,12}", text) and 1 <= int(text) <= most):
            raise ConfigError(
                Text(
                    "{name} must be a whole number from 1 to {most}. Correct it, or leave it empty.",
                    name=name,
                    most=most,
                )
            )
        return int(text)

    def url(self, name: str, *schemes: str) -> str:
        text = self.text(name)
        try:
            parts = urlsplit(text)
            valid = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
        except ValueError:
            valid = False
        if text and not valid:
            raise ConfigError(
                Text(
                    "{name} must look like {schemes}://host:port. Correct it, or leave it empty.",
                    name=name,
                    schemes=schemes[0],
                )
            )
        return text


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():  # a folder called .env is somebody's virtual environment
        return {}
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ConfigError(
            Text("Cannot read {path}: {reason}. Let the bot's user read it.", path=path, reason=error.strerror)
        ) from None
    # No interpolation: a password may hold a dollar sign.
    values = dotenv_values(stream=io.StringIO(decode(data), newline=None), interpolate=False)
    return {name.strip().upper(): value for name, value in values.items() if value is not None}


def _unquoted(value: str) -> str:
    """Docker's --env-file leaves the quotes on."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES else value


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if re.search(r"[^!-~]", token):
        raise ConfigError(
            lines(Text("DISCORD_TOKEN has a space or an odd character in it. Paste it again."), TOKEN_HELP)
        )
    return token


def _database_url(text: str) -> str:
    if not re.match(r"sqlite(\+\w+)?:///[^:]|postgres(ql)?(\+\w+)?://", text):
        raise ConfigError(
            Text("DATABASE_URL must be sqlite:///path/to/file.db or postgresql://user:password@host/name.")
        )
    return text


def _shard_ids(text: str, count: int | None) -> tuple[int, ...] | None:
    if not text:
        return None
    if count is None:
        raise ConfigError(Text("SHARD_IDS needs SHARD_COUNT, the number of shards across all processes."))
    ids = [part.strip() for part in text.strip(",").split(",")]
    if not all(re.fullmatch(r"[0-9]{1,7}", part) and int(part) < count for part in ids):
        raise ConfigError(Text("SHARD_IDS must be numbers from 0 to {last}, with commas between them.", last=count - 1))
    return tuple(sorted(set(map(int, ids))))


def _machine_is_small() -> bool:
    try:
        memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    except (AttributeError, ValueError, OSError):  # Windows does not say
        memory = None
    return (os.cpu_count() or 1) == 1 or (memory is not None and memory < _MEMORY_FOR_TWO_WORKERS)
