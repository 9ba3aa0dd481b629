"""The `easy` bot: keeps some coins by, and goes down the checklist by the surest card that it can afford."""

from kitchentable.strategy.newyear.layout import (
    ACCEPT,
    CALL,
    COINS,
    DECLINE,
    DECORATIONS,
    FOOD,
    GIFTS,
    OFFER,
    PRICES,
    REST,
    TREE,
    WORKING,
    Deck,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.twin import can_pay, pick_up, work_out
from kitchentable.strategy.newyear.weighing import best_move, hand_short, take_stock

CHECKLIST = (TREE, GIFTS, DECORATIONS, WORKING, FOOD)
# A card must help on more than this share of the faces to be worth more than a turn's work.
SURE_ENOUGH = 0.4
# It will not pay more for a thing than this many coins above what its best card asks.
LEEWAY = 1.6


@twofold
def lack(deck: Deck, now: Position, notes: Notes, good: int) -> int:
    gifts, food = hand_short(now, notes)
    if good == COINS:
        return int(-now.hand[COINS])
    return max(0, gifts if good == GIFTS else food if good == FOOD else int(deck.goal[good] - now.hand[good]))


@twofold
def helps(deck: Deck, now: Position, notes: Notes, row: int, good: int) -> int:
    """How much nearer a row brings one good, if its price is fair and can be paid, and it sets back no other."""
    pick_up(deck, now, now.seat)
    if not can_pay(deck, now, row):
        return 0
    before = lack(deck, now, notes, good)
    others = 0
    for other in CHECKLIST:
        others += lack(deck, now, notes, other)
    work_out(deck, now, row)
    for other in CHECKLIST:
        others -= lack(deck, now, notes, other)
    nearer = before - lack(deck, now, notes, good)
    fair = deck.pay[row, COINS] <= nearer * (deck.coins_for[good] + LEEWAY)
    return nearer if others >= 0 and fair else 0


@twofold
def easy_step(deck: Deck, now: Position, notes: Notes) -> int:
    if now.phase == CALL:
        return int(now.seat)
    take_stock(deck, now, notes, now.seat)
    if now.phase == OFFER:
        for good in (TREE, GIFTS, DECORATIONS, WORKING, FOOD, COINS):
            if helps(deck, now, notes, now.row, good) > 0:
                return ACCEPT
        return DECLINE
    # It works first if one of the pack's higher prices is beyond its purse, and last if nothing else will do.
    for rank, good in enumerate((COINS, TREE, GIFTS, DECORATIONS, WORKING, FOOD, COINS)):
        pick_up(deck, now, now.seat)
        would_work = rank > 0 or now.hand[COINS] < deck.prices[PRICES * 2 // 3]
        if would_work if good == COINS else lack(deck, now, notes, good) > 0:
            for row in range(deck.events, deck.rows):
                helped = helps(deck, now, notes, row, good)
                notes.row_value[row] = helped if good == COINS else helped > 0
            notes.standing = 1e-6 if good == COINS else SURE_ENOUGH
            move = best_move(deck, now, notes)
            if move != REST:
                return move
    return REST
