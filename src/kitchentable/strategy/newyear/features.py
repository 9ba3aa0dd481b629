"""A position between two turns, as the numbers that the expert's network reads.

Each player adds to the same few features, so one network serves every seat, and only the mover's part is worked out
again for each row that might be rolled.
"""

import math

from kitchentable.games.newyear.options import SLOTS
from kitchentable.strategy.newyear.layout import (
    ATTIC,
    BROKEN,
    CALL,
    COINS,
    DECORATED,
    DECORATIONS,
    FEATURES,
    FOOD,
    GIFTS,
    PRICES,
    SWEETS,
    TREE,
    TRINKETS,
    UNCHECKED,
    WORKING,
    Deck,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.weighing import hand_short, take_stock

TEAM = 14 + PRICES


@twofold
def add_player(deck: Deck, notes: Notes, coins: int, short: int, trinkets: int, turns: int) -> None:
    x = notes.features
    earned = coins / deck.wage
    for index in range(PRICES):
        x[14 + index] += coins >= deck.prices[index] and turns > 0
    x[3] += earned
    x[4] += earned / (earned + 3)
    x[5] += min(earned, turns)
    x[6] += min(trinkets, 2)
    x[7] += short
    x[8] += min(short, 1)
    x[9] += min(short, 2)
    if not deck.share_gifts and short > 0:
        unfunded = 0.0 if deck.shared_purse else max(0.0, short * deck.coins_for[GIFTS] - coins) / deck.wage
        behind = (short * deck.turns_for[GIFTS] + unfunded - turns) / math.sqrt(turns + 1)
        x[10] += unfunded
        x[11] += max(0.0, behind + 2.5) ** 2
        x[12] += max(0.0, behind + 1.2) ** 2
        x[2] += max(0.0, behind)
    elif turns > 0:
        x[13] += min(earned, 2 * turns)


@twofold
def look_ahead(deck: Deck, now: Position, notes: Notes, seat: int, next_seat: int, decorated: int) -> None:
    """Prepare to describe hands of `seat`, at the moment when the seats before `next_seat` have had this slot's turn."""
    take_stock(deck, now, notes, seat)
    x = notes.features
    for index in range(FEATURES):
        x[index] = 0
    # One of the slots to come goes on decorating.
    later = SLOTS - now.slot - 1 + decorated
    notes.slots_left = SLOTS - now.slot + (now.phase == CALL and next_seat == 0)
    notes.team_turns = 0
    for other in range(deck.players):
        waiting = other >= next_seat and not now.skip[other]
        turns = max(0, later + waiting)
        notes.team_turns += turns
        x[TEAM] += now.bonus[other] * waiting
        if other == seat:
            notes.own_turns = turns
        else:
            held = now.counters
            short = max(0, deck.goal[GIFTS] - held[other, GIFTS] - held[other, TRINKETS] - held[other, SWEETS])
            coins = 0 if deck.shared_purse else held[other, COINS]
            add_player(deck, notes, coins, 0 if deck.share_gifts else short, held[other, TRINKETS], turns)
    for index in range(FEATURES):
        notes.others[index] = x[index]


@twofold
def describe(deck: Deck, now: Position, notes: Notes) -> float:
    """Fill in the features of the hand. Return 1 if it has won, 0 if it has lost, and -1 if the network must judge."""
    hand, goal, x = now.hand, deck.goal, notes.features
    own_gifts, food_gap = hand_short(now, notes)
    gifts, food = own_gifts + notes.others_short, max(0, food_gap)
    decorations = max(0, goal[DECORATIONS] - hand[DECORATIONS])
    tree = max(0, goal[TREE] - hand[TREE])
    appliances = max(0, goal[WORKING] - hand[WORKING])
    missing = gifts + food + decorations + tree + appliances
    turns = notes.team_turns
    if hand[DECORATED]:
        if missing == 0:
            return 1.0
        if turns == 0:
            return 0.0
    elif notes.slots_left == 0 or (turns == 0 and decorations + tree > 0):
        return 0.0
    for index in range(FEATURES):
        x[index] = notes.others[index]
    add_player(deck, notes, hand[COINS], own_gifts, hand[TRINKETS], notes.own_turns)
    work = cost = 0.0
    for good, short in ((GIFTS, gifts), (FOOD, food), (DECORATIONS, decorations), (TREE, tree), (WORKING, appliances)):
        work += short * deck.turns_for[good]
        cost += short * deck.coins_for[good]
    unfunded = (cost - hand[COINS] - notes.others_coins) / deck.wage
    scale = 1 / math.sqrt(turns + 1)
    attic = min(hand[ATTIC], decorations)
    x[0] = 1
    x[1] = max(-8.0, min(8.0, (turns - work - max(0.0, unfunded) + 0.5 * attic) * scale))
    x[TEAM + 1] = turns
    x[TEAM + 2] = scale
    x[TEAM + 3] = (turns + 1) * scale
    x[TEAM + 4] = max(0.0, unfunded) * scale
    x[TEAM + 5] = min(missing, 12) * scale
    x[TEAM + 6] = missing == 0
    x[TEAM + 7] = food
    x[TEAM + 8] = min(food, 1)
    x[TEAM + 9] = min(food, 2)
    x[TEAM + 10] = min(food, 3)
    x[TEAM + 11] = food_gap < 0
    x[TEAM + 12] = decorations
    x[TEAM + 13] = min(decorations, 1)
    x[TEAM + 14] = min(decorations, 2)
    x[TEAM + 15] = max(0, min(3, hand[DECORATIONS] - goal[DECORATIONS]))
    x[TEAM + 16] = attic
    x[TEAM + 17] = min(hand[ATTIC], 2)
    x[TEAM + 18] = tree
    x[TEAM + 19] = tree * scale
    x[TEAM + 20] = hand[DECORATED]
    x[TEAM + 21] = appliances
    x[TEAM + 22] = min(hand[UNCHECKED], 1)
    x[TEAM + 23] = min(hand[UNCHECKED], 2)
    x[TEAM + 24] = hand[BROKEN]
    x[TEAM + 25] = min(hand[BROKEN], 1)
    x[TEAM + 26] = hand[BROKEN] % 2
    x[TEAM + 27] = hand[ATTIC]
    return -1.0
