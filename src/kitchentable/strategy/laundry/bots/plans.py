"""What everybody hangs today if one seat chooses so, and the others hang as `normal` would."""

from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.laundry.arrays import LOADS, PILES, WITH_FUTON
from kitchentable.strategy.laundry.bots.evaluation import usual_hanging
from kitchentable.strategy.laundry.layout import HANGING, PackedRules, Position, Scratch


@compilable
def list_plans(rules: PackedRules, position: Position, scratch: Scratch, seat: int, row: int) -> None:
    """At any moment of the day. A seat that has hung, or is out, has one plan. `row` is as the others see it."""
    players, plans = rules.players, scratch.plans
    # These two count from the dealer.
    own, waiting = (seat - position.dealer) % players, (position.turn - position.dealer) % players
    if position.phase != HANGING:
        waiting = 0 if position.phase < HANGING else players
    for other in range(players):
        plans[0, other] = position.hung[other] if position.piles[other] < PILES else 0
    room, free = position.room, 1 - position.futon_on_line
    if own < waiting or position.piles[seat] == PILES:
        scratch.plan_count = 1
        _others_hang(rules, position, scratch, row, 0, waiting, players, room, free)
        return
    room, free = _others_hang(rules, position, scratch, row, 0, waiting, own, room, free)
    airing, loads = position.futons[seat] & free, min(position.piles[seat], room)
    scratch.plan_count = rules.choice_count[airing, loads]
    for plan in range(scratch.plan_count):
        for other in range(players):
            plans[plan, other] = plans[0, other]
        plans[plan, seat] = mine = rules.choices[airing, loads, plan]
        left, still_free = room - int(LOADS[mine]), free * (mine < WITH_FUTON)
        _others_hang(rules, position, scratch, row, plan, own + 1, players, left, still_free)


@compilable
def _others_hang(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    row: int,
    plan: int,
    first: int,
    until: int,
    room: int,
    free: int,
) -> tuple[int, int]:
    """Gives the room that is left, and whether a futon still fits."""
    for turn in range(first, until):
        seat = (position.dealer + turn) % rules.players
        pile, futon = position.piles[seat], position.futons[seat]
        if pile < PILES:
            hanging = usual_hanging(rules, position, scratch, row, pile, futon, futon & free, room)
            scratch.plans[plan, seat] = hanging
            room, free = room - int(LOADS[hanging]), free * (hanging < WITH_FUTON)
    return room, free
