"""The `normal` bot: takes the move that on average leaves the least work, at the pack's own prices."""

from kitchentable.strategy.newyear.layout import (
    ACCEPT,
    CALL,
    COINS,
    DECLINE,
    DECORATIONS,
    FOOD,
    GIFTS,
    OFFER,
    TREE,
    WORKING,
    Deck,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.twin import can_pay, pick_up, work_out
from kitchentable.strategy.newyear.weighing import best_move, hand_short, note_row, take_stock

# A coin counts for less than the work that earns it, so that spending comes before saving.
THRIFT = 0.95
# In turns. Nobody else can get my gifts, so they win a close call.
GIFTS_FIRST = 0.1
# In wages, on top of my share of what the goal will still cost. Coins beyond that are not worth working for.
RESERVE = 0.65


@twofold
def work_left(deck: Deck, now: Position, notes: Notes) -> float:
    """The turns that the hand is from the goal, leaving out the gifts of others."""
    hand, goal, turns_for, coins_for = now.hand, deck.goal, deck.turns_for, deck.coins_for
    gifts, food = hand_short(now, notes)
    coin = THRIFT / deck.wage
    share = 1.0 if deck.shared_purse else 1 / deck.players
    turns = 0.0 if deck.share_gifts or deck.players == 1 else GIFTS_FIRST * gifts
    budget = RESERVE * deck.wage * (1 + share) + (notes.others_short * coins_for[GIFTS] if deck.shared_purse else 0.0)
    for good, short, mine in (
        (GIFTS, gifts, share if deck.share_gifts else 1.0),
        (FOOD, food, share),
        (DECORATIONS, goal[DECORATIONS] - hand[DECORATIONS], share),
        (TREE, goal[TREE] - hand[TREE], 1.0),
        (WORKING, goal[WORKING] - hand[WORKING], share),
    ):
        if short > 0:
            turns += short * (turns_for[good] + coin * coins_for[good])
            budget += short * coins_for[good] * mine
    return float(turns - coin * min(hand[COINS], budget))


@twofold
def value_of_row(deck: Deck, now: Position, notes: Notes, row: int) -> float:
    pick_up(deck, now, now.seat)
    if not can_pay(deck, now, row):
        return float(notes.standing)
    work_out(deck, now, row)
    return -work_left(deck, now, notes)


@twofold
def normal_step(deck: Deck, now: Position, notes: Notes) -> int:
    if now.phase == CALL:
        # Decorating takes a slot whenever it is done, and waiting only risks the decorations.
        return int(now.seat)
    take_stock(deck, now, notes, now.seat)
    pick_up(deck, now, now.seat)
    notes.standing = -work_left(deck, now, notes)
    if now.phase == OFFER:
        return ACCEPT if value_of_row(deck, now, notes, now.row) > notes.standing else DECLINE
    for row in range(deck.events, deck.rows):
        note_row(deck, notes, row, value_of_row(deck, now, notes, row))
    return best_move(deck, now, notes)
