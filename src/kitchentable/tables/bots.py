"""A bot's turn: what it is asked, and what becomes of its answer."""

import hashlib
import secrets
from functools import partial

from kitchentable.core.game import Choice, Step
from kitchentable.strategy.effort import choose_or_stand_in
from kitchentable.tables import changes
from kitchentable.tables.jobs import Job
from kitchentable.tables.table import Table


class BotTurn:
    """For a table that has a `bot_to_move`."""

    def __init__(self, table: Table) -> None:
        assert isinstance(table.pending, Choice)
        assert table.bot_to_move is not None
        self._table, self._state, self.bot = table, table.state, table.bot_to_move
        strategy, view = table.edition.strategy, table.game.view(table.state, table.pending.seat)
        learns = self.bot == "expert" and table.ruleset.has_expert and strategy.must_learn(table.rules, table.players)
        self.job = Job(partial(choose_or_stand_in, strategy, self.bot, view, seed_for(table)), compiles=learns)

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
