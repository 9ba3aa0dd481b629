"""Tables, their logs, and who sits at them."""

from alembic import op
from sqlalchemy import BigInteger, Column, Date, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rules",
        Column("digest", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("rules", Text, ForeignKey("rules.digest"), nullable=False),
        Column("setup", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("finished", BigInteger),
    )
    op.create_index("tables_by_rules", "tables", ["rules"])
    op.create_table(
        "log",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("at_ms", BigInteger, nullable=False),
        Column("entry", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        Column("token_hash", Text, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("members_by_table", "members", ["table_id"])
    op.create_table(
        "dailies",
        Column("token_hash", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="SET NULL")),
        Column("outcome", Text),
    )
    op.create_index("dailies_by_table", "dailies", ["table_id"])
    op.create_table(
        "codes",
        Column("code_hash", Text, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        Column("party", Integer, nullable=False),
        Column("issuer", Integer, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
