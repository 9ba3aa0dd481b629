"""The `expert` bot: takes the step with the best chance that the team wins, as its network judges where each leads."""

from kitchentable.strategy.newyear.features import describe, look_ahead
from kitchentable.strategy.newyear.layout import (
    ACCEPT,
    CALL,
    DECLINE,
    DECORATED,
    FACES,
    OFFER,
    REST,
    Deck,
    Network,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.network import judge
from kitchentable.strategy.newyear.twin import can_pay, pick_up, work_out
from kitchentable.strategy.newyear.weighing import best_move, note_row

FOREGONE = 0.002


@twofold
def chance_of_hand(deck: Deck, now: Position, notes: Notes, net: Network) -> float:
    settled = describe(deck, now, notes)
    return settled if settled >= 0 else judge(net, notes.features)


@twofold
def weigh_rows(deck: Deck, now: Position, notes: Notes, net: Network) -> None:
    """Value the end of this turn after each row, or after the one row that is on offer."""
    look_ahead(deck, now, notes, now.seat, now.seat + 1, now.counters[0, DECORATED])
    pick_up(deck, now, now.seat)
    notes.standing = chance_of_hand(deck, now, notes, net)
    for row in range(deck.events, deck.rows):
        if now.phase != OFFER or row == now.row:
            value = notes.standing
            pick_up(deck, now, now.seat)
            if can_pay(deck, now, row):
                work_out(deck, now, row)
                value = chance_of_hand(deck, now, notes, net)
            notes.accepted = value
            note_row(deck, notes, row, value)


@twofold
def chance_if_decorated(deck: Deck, now: Position, notes: Notes, net: Network, roller: int) -> float:
    """At the end of this slot, if no more events come."""
    look_ahead(deck, now, notes, roller, deck.players, now.counters[0, DECORATED] + 1)
    total = 0.0
    for face in range(FACES):
        pick_up(deck, now, roller)
        work_out(deck, now, deck.decorate[face])
        now.hand[DECORATED] = 1
        total += chance_of_hand(deck, now, notes, net)
    return total / FACES


@twofold
def best_step(deck: Deck, now: Position, notes: Notes, net: Network) -> tuple[int, float]:
    """The step and its value. The value of every move, or of every roller, is left in the notes."""
    if now.phase == CALL:
        # Decorating takes a slot whenever it is done, and waiting only risks the decorations.
        best = now.seat
        for roller in range(deck.players):
            notes.move_value[roller] = chance_if_decorated(deck, now, notes, net, roller)
        for roller in range(deck.players):
            if notes.move_value[roller] > notes.move_value[best] + 1e-12:
                best = roller
        return best, notes.move_value[best]
    weigh_rows(deck, now, notes, net)
    if now.phase == OFFER:
        return (ACCEPT, notes.accepted) if notes.accepted > notes.standing else (DECLINE, notes.standing)
    move = best_move(deck, now, notes)
    return move, notes.standing if move == REST else notes.move_value[move]


@twofold
def is_foregone(notes: Notes, chance: float) -> bool:
    """The network has learnt little about such games, and would dawdle in them. `normal` gets on with the work."""
    return bool(chance < FOREGONE or notes.standing > 1 - FOREGONE)
