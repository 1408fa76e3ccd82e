"""The tables as they are today. Change them only together with a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _duel(*, primary_key: bool = False, index: bool = False) -> Column[str]:
    key = ForeignKey("duels.id", ondelete="CASCADE")
    return Column("duel_id", String, key, primary_key=primary_key, index=index, nullable=False)


def _player(*, primary_key: bool = False, nullable: bool = False) -> Column[str]:
    key = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", String, key, primary_key=primary_key, nullable=nullable)


players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", Float, nullable=False),
)

player_tokens = Table("player_tokens", metadata, Column("hash", String, primary_key=True), _player())

characters = Table(
    "characters",
    metadata,
    _player(primary_key=True),
    Column("name", String, primary_key=True),
    Column("sheet", JSON, nullable=False),
    Column("used", Float, nullable=False),
)

duels = Table(
    "duels",
    metadata,
    Column("id", String, primary_key=True),
    Column("rules", String, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("stakes", String, nullable=False),
    Column("terms", JSON, nullable=False),
    Column("proof", JSON, nullable=False),  # the dice keys, the sheets' salts and the seeds
    Column("closed", String),  # "withdrawn" or "declined"
    Column("rematch_of", String, unique=True),
    Column("seats_swapped", Boolean, nullable=False),  # since the duel that this is a rematch of
    Column("created", Float, nullable=False),
    Column("updated", Float, nullable=False),
    Column("revision", Integer, nullable=False),  # counts public changes only, because watchers are told it
    # A public summary for lists. It can be rebuilt, and is written with every change.
    Column("stage", String, nullable=False),
    Column("waiting", String, nullable=False),
    Column("title", String, nullable=False),
    Column("summary", String, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _duel(primary_key=True),
    Column("seat", String, primary_key=True),
    Column("sheet", JSON, nullable=False),
    Column("status", String, nullable=False),  # "seated", or "offered" to or "returned" by a game master
    Column("note", Text, nullable=False),  # why it was returned
    Column("late_strike", Boolean, nullable=False),
    Column("orders", JSON),
    Column("wants_pause", Boolean, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    _duel(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    Column("prompt", String),  # the one that it answered, if a person sent it
)

posts = Table(
    "posts",
    metadata,
    _duel(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("id", String, nullable=False),
    Column("seat", String, nullable=False),
    Column("at", Integer, nullable=False),
    Column("with_move", Boolean, nullable=False),
    Column("text", Text, nullable=False),
    Column("edited", Boolean, nullable=False),
    Column("created", Float, nullable=False),
    UniqueConstraint("duel_id", "id"),
)

roles = Table(
    "roles",
    metadata,
    _player(primary_key=True),
    _duel(primary_key=True, index=True),
    Column("role", String, primary_key=True),
)

links = Table(
    "links",
    metadata,
    Column("hash", String, primary_key=True),
    _duel(index=True),
    Column("role", String, nullable=False),
    _player(nullable=True),  # who may see it again, with this salt and their own token
    Column("salt", String),
)

turns = Table(
    "turns",
    metadata,
    _duel(primary_key=True),
    Column("seat", String, primary_key=True),
    Column("prompt", String, nullable=False),
    Column("deadline", Float, index=True),
    Column("remind_at", Float, index=True),
    Column("paused_with", Float),  # the seconds that were left
)

receivers = Table(
    "receivers",
    metadata,
    Column("id", String, primary_key=True),
    _duel(index=True),
    Column("seat", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("address", String, nullable=False, index=True),
    Column("discord_id", String, nullable=False),
    Column("link", String, nullable=False),  # to the duel's public page
    Column("status", String, nullable=False),
    Column("token", String, index=True),  # the hash of the one that confirms an email address
    Column("quiet_until", Float, nullable=False, default=0),
)

confirmations = Table(
    "confirmations",
    metadata,
    Column("receiver_id", String, primary_key=True),  # it outlives the receiver, or clearing one would lift the limit
    Column("address", String, nullable=False),  # hashed
    Column("asked", Float, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("receiver_id", String, ForeignKey("receivers.id", ondelete="CASCADE"), nullable=False),
    Column("message", JSON, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("due", Float, nullable=False),
    sqlite_autoincrement=True,  # a sender may still hold the id of a notice that has gone
)

logs = Table(
    "logs",
    metadata,
    Column("id", String, primary_key=True),
    _player(),
    Column("name", String, nullable=False),
    Column("folded", String, nullable=False, index=True),
)

rolls = Table(
    "rolls",
    metadata,
    Column("log_id", String, ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("sent", String, nullable=False),  # tells a double click from a second roll
    Column("made", Float, nullable=False),
    Column("roll", JSON, nullable=False),
)
