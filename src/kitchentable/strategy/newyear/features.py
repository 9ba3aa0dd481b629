"""A position between two turns, as the numbers that the expert's network reads.

Each player adds to the same few features, so one network serves every seat, and only the mover's part is worked out
again for each row that might be rolled. A good's name stands for how much of it is missing; `two_gifts` counts the last
two only. Money is in wages, so that a pack's scale of prices does not matter.
"""

import math
from collections import namedtuple
from typing import Any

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

_NAMES = """
    one margin bonus wages first_wages spendable_wages trinkets gifts one_gift two_gifts unfunded_gifts near_pace
    off_pace behind_pace free_wages turns haste root_turns unfunded missing only_decorating food one_dish
    two_dishes three_dishes spare_food decorations one_decoration two_decorations spare_decorations useful_attic
    two_in_attic tree tree_in_haste decorated appliances one_unchecked two_unchecked broken one_broken odd_broken
    attic unchecked_in_haste decorations_in_haste
"""
# Where each feature stands. The last few count the players who can afford each of the pack's usual prices.
AFFORDS = FEATURES - PRICES
Indices = namedtuple("Indices", _NAMES)  # type: ignore[misc]
AT: Any = Indices._make(range(AFFORDS))


@twofold
def add_player(deck: Deck, notes: Notes, coins: int, short: int, trinkets: int, turns: int) -> None:
    x = notes.features
    earned = coins / deck.wage
    for index in range(PRICES):
        x[AFFORDS + index] += coins >= deck.prices[index] and turns > 0
    x[AT.wages] += earned
    x[AT.first_wages] += earned / (earned + 3)
    x[AT.spendable_wages] += min(earned, turns)
    x[AT.trinkets] += min(trinkets, 2)
    x[AT.gifts] += short
    x[AT.one_gift] += min(short, 1)
    x[AT.two_gifts] += min(short, 2)
    if not deck.share_gifts and short > 0:
        unfunded = 0.0 if deck.shared_purse else max(0.0, short * deck.coins_for[GIFTS] - coins) / deck.wage
        behind = (short * deck.turns_for[GIFTS] + unfunded - turns) / math.sqrt(turns + 1)
        x[AT.unfunded_gifts] += unfunded
        x[AT.near_pace] += max(0.0, behind + 2.5) ** 2
        x[AT.off_pace] += max(0.0, behind + 1.2) ** 2
        x[AT.behind_pace] += max(0.0, behind)
    elif turns > 0:
        x[AT.free_wages] += min(earned, 2 * turns)


@twofold
def look_ahead(deck: Deck, now: Position, notes: Notes, seat: int, next_seat: int, decorated: int) -> None:
    """Prepare to describe hands of `seat`, once the seats before `next_seat` have had this slot's turn."""
    take_stock(deck, now, notes, seat)
    x = notes.features
    for index in range(FEATURES):
        x[index] = 0
    # Unless it is done, one of the slots to come goes on decorating.
    later = SLOTS - now.slot - 1 + decorated
    notes.slots_left = SLOTS - now.slot + (now.phase == CALL and next_seat == 0)
    notes.team_turns = 0
    for other in range(deck.players):
        waiting = other >= next_seat and not now.skip[other]
        turns = max(0, later + waiting)
        notes.team_turns += turns
        x[AT.bonus] += now.bonus[other] * waiting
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
    # The luck still to come grows with the root of the turns, so this puts a lead in units of luck.
    haste = 1 / math.sqrt(turns + 1)
    attic = min(hand[ATTIC], decorations)
    x[AT.one] = 1
    x[AT.margin] = max(-8.0, min(8.0, (turns - work - max(0.0, unfunded) + 0.5 * attic) * haste))
    x[AT.turns] = turns
    x[AT.haste] = haste
    x[AT.root_turns] = (turns + 1) * haste
    x[AT.unfunded] = max(0.0, unfunded) * haste
    x[AT.missing] = min(missing, 12) * haste
    x[AT.only_decorating] = missing == 0
    x[AT.food] = food
    x[AT.one_dish] = min(food, 1)
    x[AT.two_dishes] = min(food, 2)
    x[AT.three_dishes] = min(food, 3)
    x[AT.spare_food] = food_gap < 0
    x[AT.decorations] = decorations
    x[AT.one_decoration] = min(decorations, 1)
    x[AT.two_decorations] = min(decorations, 2)
    x[AT.spare_decorations] = max(0, min(3, hand[DECORATIONS] - goal[DECORATIONS]))
    x[AT.useful_attic] = attic
    x[AT.two_in_attic] = min(hand[ATTIC], 2)
    x[AT.tree] = tree
    x[AT.tree_in_haste] = tree * haste
    x[AT.decorated] = hand[DECORATED]
    x[AT.appliances] = appliances
    x[AT.one_unchecked] = min(hand[UNCHECKED], 1)
    x[AT.two_unchecked] = min(hand[UNCHECKED], 2)
    x[AT.broken] = hand[BROKEN]
    x[AT.one_broken] = min(hand[BROKEN], 1)
    x[AT.odd_broken] = hand[BROKEN] % 2
    x[AT.unchecked_in_haste] = min(hand[UNCHECKED], 4) * haste
    x[AT.decorations_in_haste] = min(decorations, 4) * haste
    x[AT.attic] = hand[ATTIC]
    return -1.0
