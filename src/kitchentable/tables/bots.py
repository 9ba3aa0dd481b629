"""A bot's turn: what it is asked, and what becomes of its answer."""

import hashlib
import secrets
from functools import partial
from typing import Any

from kitchentable.catalog import edition
from kitchentable.core.game import Choice, Step
from kitchentable.tables import changes
from kitchentable.tables.jobs import Job
from kitchentable.tables.table import Table


class BotTurn:
    """For a table that has a `bot_to_move`."""

    def __init__(self, table: Table) -> None:
        assert isinstance(table.pending, Choice)
        assert table.bot_to_move is not None
        self._table, self._state, self.bot = table, table.state, table.bot_to_move
        view = table.game.view(table.state, table.pending.seat)
        self.job = Job(
            partial(_choose, table.game.name, self.bot, view, seed_for(table)), compiles=self.bot == "expert"
        )

    def change(self, step: Step) -> changes.Change | None:
        """Meanwhile the move before may have been undone, the seat taken back, or another server may have moved."""
        table = self._table
        return (
            changes.step_by(table, None, step) if table.state is self._state and table.bot_to_move == self.bot else None
        )


def seed_for(table: Table) -> int:
    """A seeded table's bots repeat too, yet their seed is no clue to the table's. Other tables' bots never repeat."""
    if table.seed is None:
        return secrets.randbits(31)
    name = f"bot/{table.seed}/{len(table.history.steps)}"
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=4, person=b"bot").digest()) >> 1


def _choose(game: str, bot: str, view: Any, seed: int) -> Step:
    return edition(game).strategy.choose(bot, view, seed, may_solve=False)
