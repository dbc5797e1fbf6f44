"""Servers, their daily boards, and players' games."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "servers",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("channel_id", BigInteger),
        Column("role_id", BigInteger),
        Column("post_minute", Integer, nullable=False),
        Column("timezone", Text, nullable=False),
        Column("style", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("next_post_at", BigInteger),
        Column("failures", Integer, nullable=False),
        Column("last_error", Text),
        Column("removed_at", BigInteger),
    )
    op.create_index("servers_next_post_at", "servers", ["next_post_at"])
    op.create_table(
        "boards",
        Column("guild_id", BigInteger, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("layout", Text, nullable=False),
        Column("route", Text, nullable=False),
        Column("closes_at", BigInteger, nullable=False),
        Column("shown", Boolean, nullable=False),
        Column("excused", Boolean, nullable=False),
        Column("channel_id", BigInteger),
        Column("message_id", BigInteger),
        Column("first_tried_at", BigInteger),
        Column("lease_until", BigInteger),
    )
    op.create_table(
        "games",
        Column("guild_id", BigInteger, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
        Column("actions", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("points", Integer, nullable=False),
        Column("shared", Boolean, nullable=False),
    )
    op.create_index("games_player", "games", ["user_id", "guild_id"])
    op.create_table(
        "practice",
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("layout", Text, nullable=False),
        Column("route", Text, nullable=False),
        Column("actions", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("started_at", BigInteger, nullable=False),
    )
