"""The `normal` bot: takes the step that on average leaves the least work, at the pack's own prices."""

from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.newyear.bots.lookahead import best_outing, count_others, gifts_and_food_wanted, set_row_value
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
    PackedRules,
    Position,
    Scratch,
)
from kitchentable.strategy.newyear.twin.effects import can_afford, load_holdings, try_row

# A coin counts for less than the work that earns it, so that spending comes before saving.
THRIFT = 0.95
# In turns. Nobody else can get my gifts, so they win a close call.
GIFTS_FIRST = 0.1
# In wages, on top of my share of what the goal will still cost. Coins beyond that are not worth working for.
RESERVE = 0.65


@compilable
def work_left(rules: PackedRules, position: Position, scratch: Scratch) -> float:
    """The turns that the holdings are from the goal, leaving out the gifts of others."""
    holdings, goal, turns_for, coins_for = position.holdings, rules.goal, rules.turns_for, rules.coins_for
    gifts, food = gifts_and_food_wanted(position, scratch)
    coin = THRIFT / rules.wage
    share = 1.0 if rules.shared_purse else 1 / rules.players
    turns = 0.0 if rules.share_gifts or rules.players == 1 else GIFTS_FIRST * gifts
    budget = RESERVE * rules.wage * (1 + share) + (
        scratch.others_short * coins_for[GIFTS] if rules.shared_purse else 0.0
    )
    for good, short, mine in (
        (GIFTS, gifts, share if rules.share_gifts else 1.0),
        (FOOD, food, share),
        (DECORATIONS, goal[DECORATIONS] - holdings[DECORATIONS], share),
        (TREE, goal[TREE] - holdings[TREE], 1.0),
        (WORKING, goal[WORKING] - holdings[WORKING], share),
    ):
        if short > 0:
            turns += short * (turns_for[good] + coin * coins_for[good])
            budget += short * coins_for[good] * mine
    return float(turns - coin * min(holdings[COINS], budget))


@compilable
def value_of_row(rules: PackedRules, position: Position, scratch: Scratch, row: int) -> float:
    load_holdings(rules, position, position.seat)
    if not can_afford(rules, position, row):
        return float(scratch.unchanged)
    try_row(rules, position, row)
    return -work_left(rules, position, scratch)


@compilable
def normal_step(rules: PackedRules, position: Position, scratch: Scratch) -> int:
    if position.phase == CALL:
        # Decorating takes a slot whenever it is done, and waiting only risks the decorations.
        return int(position.seat)
    count_others(rules, position, scratch, position.seat)
    load_holdings(rules, position, position.seat)
    scratch.unchanged = -work_left(rules, position, scratch)
    if position.phase == OFFER:
        scratch.accepted = value_of_row(rules, position, scratch, position.row)
        return ACCEPT if scratch.accepted > scratch.unchanged else DECLINE
    for row in range(rules.events, rules.rows):
        set_row_value(rules, scratch, row, value_of_row(rules, position, scratch, row))
    return best_outing(rules, position, scratch)
