"""Who may have a hint or a review, and the jobs that work them out."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from kitchentable.catalog import edition
from kitchentable.core.game import Choice
from kitchentable.core.records import Record
from kitchentable.strategy.interface import Hint
from kitchentable.strategy.review import Review, review
from kitchentable.tables import changes
from kitchentable.tables.errors import Conflict
from kitchentable.tables.jobs import Job
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor


def hint_job(table: Table, visitor: Visitor) -> Job[Hint]:
    """For the visitor's pending choice. `changes.hint_taken` must be stored before they see the answer."""
    changes.party_of(table, visitor)
    changes.check_turn(table, visitor)
    if not isinstance(table.pending, Choice):
        raise Conflict("There is no choice to give a hint for: the table is waiting for a card or a die.")
    view, may_solve = table.game.view(table.state, table.pending.seat), _may_solve(table, visitor)
    return Job(partial(_hint, table.game.name, view, may_solve), ("hint", _position(table), may_solve), True)


def review_job(table: Table, visitor: Visitor, seat: int | None) -> Job[Review]:
    """Not before the end: a review would show a seat's cards, and be a hint that nobody was told of."""
    seat = min(table.owned(visitor), default=0) if seat is None else seat
    changes.seat_at(table, seat)
    if not table.over:
        raise Conflict("A game is reviewed once it has ended.")
    may_solve = _may_solve(table, visitor)
    key = ("review", _position(table), seat, may_solve)
    return Job(partial(_review, table.record(visitor), seat, may_solve), key, True)


def _may_solve(table: Table, visitor: Visitor) -> bool:
    """Solving takes seconds and disk for each set of rules, of which a stranger could ask for millions."""
    return visitor.local or table.ruleset.is_preset


def _position(table: Table) -> Hashable:
    """Not `seq`, which taking the hint itself moves on."""
    return table.id, len(table.history.steps), table.rearrangements


def _hint(game: str, view: Any, may_solve: bool) -> Hint:
    return edition(game).strategy.hint(view, may_solve=may_solve)


def _review(record: Record, seat: int, may_solve: bool) -> Review:
    kind = edition(record.game)
    return review(kind.game, kind.strategy, record, seat, may_solve=may_solve)
