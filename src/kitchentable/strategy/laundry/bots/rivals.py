"""Playing to win: today in full, and the later days by the duel."""

import math
from typing import Any

import numpy as np

from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.compiling.functions import compiled_as, inlined
from kitchentable.strategy.compiling.layouts import with_arrays
from kitchentable.strategy.laundry.arrays import DRIED, JOKER, OUTCOMES, WEATHERS
from kitchentable.strategy.laundry.bots.duel import FULL, LEADS, LEVEL, SURE, Duel
from kitchentable.strategy.laundry.layout import MERIT, VALUE, PackedRules, Position, Scratch

# What a point is worth beside a whole win. It keeps the play sensible in a game as good as won or lost.
POINT = 0.001
# Rivals meet the same weather, so whoever beats the strongest has mostly beaten the rest: their claims count so much.
LESSER_RIVAL = 0.5
# A number in compiled code. In Python it is an array of all the numbers at once, which the same lines then work on.
Each = Any


@inlined
def _evening(
    rules: PackedRules, position: Position, scratch: Scratch, seat: int, plan: Each, outcome: Each
) -> tuple[Each, Each, Each]:
    """The seat's score, futon and its pile."""
    hanging = scratch.plans[plan, seat]
    return (
        position.scores[seat] + rules.gains[hanging, outcome],
        position.futons[seat] & rules.futon_kept[hanging, outcome],
        min(position.piles[seat], FULL) - DRIED[hanging, outcome],
    )


@inlined
def _judge_evening(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    duel: Duel,
    seat: int,
    plan: Each,
    outcome: Each,
    weather: Each,
) -> tuple[Each, Each]:
    """The share of the win, and the points to expect. Each rival's claim to the win is their odds in the duel."""
    left, first, worth = rules.days - position.day, position.dealer + 1, rules.real_worth
    duelled = min(left, len(duel.chances) - 1)
    foreseen = position.rows > 1 and position.places[1] == USUAL_FORECAST - 1 and position.forecasts[0] != JOKER
    forecast = 1 + position.forecasts[1] if foreseen else 0
    # A lead is the less safe, the more days lie beyond the duel.
    scale, unit = (math.sqrt(duelled / left), duel.unit) if left else (1.0, 1)
    score, futon, pile = _evening(rules, position, scratch, seat, plan, outcome)
    points = score + worth[left, futon, weather, pile]
    # What the basket is worth in the duel's own days, the duel counts itself.
    own = scale * points - worth[duelled, futon, weather, pile]
    claims = strongest = 0.0 * own
    for rival in range(rules.players):
        if rival != seat:
            score, their_futon, their_pile = _evening(rules, position, scratch, rival, plan, outcome)
            their_points = score + worth[left, their_futon, weather, their_pile]
            theirs = scale * their_points - worth[duelled, their_futon, weather, their_pile]
            lead = np.minimum(np.maximum(LEVEL + (own - theirs) / unit, 0.0), LEADS - 1.001)
            second = int((seat - first) % rules.players > (rival - first) % rules.players)
            whole = np.int64(lead)
            below = duel.chances[duelled, forecast, weather, second, futon, pile, their_futon, their_pile, whole]
            above = duel.chances[duelled, forecast, weather, second, futon, pile, their_futon, their_pile, whole + 1]
            chance = below / SURE + (lead - whole) * (above / SURE - below / SURE)
            claim = (1 - chance) / np.maximum(chance, 1e-12)
            claims, strongest = claims + claim, np.maximum(strongest, claim)
    claims = strongest + (LESSER_RIVAL if left else 1.0) * (claims - strongest)
    return 1 / (1 + claims / scratch.edge), points + scratch.in_hand


def _judge_one_by_one(rules: PackedRules, position: Position, scratch: Scratch, duel: Duel, seat: int) -> None:
    for plan in range(scratch.plan_count):
        value = merit = 0.0
        for outcome in range(OUTCOMES):
            for weather in range(WEATHERS):
                odds = scratch.odds[outcome, weather]
                if odds > 0:
                    share, points = _judge_evening(rules, position, scratch, duel, seat, plan, outcome, weather)
                    value += odds * share
                    merit += odds * (share + POINT * points)
        scratch.by_plan[plan, VALUE], scratch.by_plan[plan, MERIT] = value, merit


@compiled_as(_judge_one_by_one)
def judge_plans(rules: PackedRules, position: Position, scratch: Scratch, duel: Duel, seat: int) -> None:
    """Fills in `scratch.by_plan`, over every way that `scratch.odds` lets the day go."""
    rules, position, scratch = with_arrays(rules), with_arrays(position), with_arrays(scratch)
    plans, (outcomes, weathers) = np.arange(scratch.plan_count), np.nonzero(scratch.odds)
    share, points = _judge_evening(rules, position, scratch, duel, seat, plans[:, None], outcomes, weathers)
    odds = scratch.odds[outcomes, weathers]
    scratch.by_plan[plans, VALUE] = (odds * share).sum(axis=1)
    scratch.by_plan[plans, MERIT] = (odds * (share + POINT * points)).sum(axis=1)
