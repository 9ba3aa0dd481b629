"""Looking one move ahead, which `normal` and `expert` both do. They differ in how they value where a row leads."""

from kitchentable.strategy.newyear.layout import (
    COINS,
    FACES,
    FOOD,
    GIFTS,
    REST,
    SWEETS,
    TRINKETS,
    Deck,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.twin import is_legal, row_rolled


@twofold
def take_stock(deck: Deck, now: Position, notes: Notes, seat: int) -> None:
    """Count in the other players once: an action cannot change what they hold."""
    wanted, food, pooled, short, coins = deck.goal[GIFTS], deck.goal[FOOD], 0, 0, 0
    for other in range(deck.players):
        if other != seat:
            gap = deck.goal[GIFTS] - now.counters[other, GIFTS] - now.counters[other, TRINKETS]
            sweets = now.counters[other, SWEETS]
            if not deck.shared_purse:
                coins += now.counters[other, COINS]
            if deck.share_gifts:
                wanted += gap
                pooled += sweets
            else:
                short += max(0, gap - sweets)
                food -= max(0, sweets - max(0, gap))
    notes.gifts_wanted, notes.sweets_pooled, notes.food_wanted = wanted, pooled, food
    notes.others_short, notes.others_coins = short, coins


@twofold
def hand_short(now: Position, notes: Notes) -> tuple[int, int]:
    """The gifts that the hand's owner can still provide, and the food that the team lacks. Negative food is spare."""
    hand = now.hand
    gap = max(0, notes.gifts_wanted - hand[GIFTS] - hand[TRINKETS])
    sweets = hand[SWEETS] + notes.sweets_pooled
    return max(0, gap - sweets), notes.food_wanted - hand[FOOD] - max(0, sweets - gap)


@twofold
def best_move(deck: Deck, now: Position, notes: Notes) -> int:
    """Average each legal move's row values over the die. Resting wins only if it is better than them all."""
    best, most = REST, notes.standing - 1e-12
    row_value = notes.row_value
    for move in range(deck.moves):
        if is_legal(deck, now, move):
            total = 0.0
            for die in range(1, FACES + 1):
                total += row_value[row_rolled(deck, now, move, die)]
            notes.move_value[move] = total / FACES
            if total / FACES > most:
                best, most = move, total / FACES
    return best


@twofold
def note_row(deck: Deck, notes: Notes, row: int, value: float) -> None:
    """A row that is offered can be declined."""
    notes.row_value[row] = max(value, notes.standing) if deck.offered[row] else value
