"""The chance of finishing ahead of one rival who plays as `normal` does, by playing to win against them.

It is worked out backwards by days, like the almanac and in its model, with the lead and the rival's basket as well.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kitchentable.games.laundry.options import USUAL_FORECAST, Rules
from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.compiling.layouts import Floats, Ints, blank
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import (
    DAYTIMES,
    DRIED,
    DRY,
    FUTON_DRY,
    KIND_COUNT,
    LOADS,
    OUTCOMES,
    PILES,
    WEATHERS,
    WITH_FUTON,
)
from kitchentable.strategy.laundry.bots.evaluation import FACE_DOWN_ROW, covered, usual_hanging
from kitchentable.strategy.laundry.layout import PackedRules, Position, Scratch, packed_rules
from kitchentable.strategy.laundry.solver.cache import Values

# Further from the end, the days in between count only by the almanac.
DUEL_DAYS = 15
# Leads are held from -LEVEL to LEVEL - 1 units, and a day moves one by SWING units at most.
LEVEL = 40
LEADS = 2 * LEVEL
SWING = 24
# An evening pile that means nothing to wear tomorrow, or that the player is out already.
FULL = PILES - 1


class Duel(NamedTuple):
    """`chances` is by days left, forecast, hanging second, own and rival's futon, weather, own and rival's pile, lead.

    The forecast is 0 until it is seen, and with a long forecast may be 1 + its kind.
    Piles are the evening's, and the lead is in `unit` points. A tie counts a half.
    """

    chances: Values
    unit: int


NO_DUEL = Duel(np.zeros((0,) * 9, np.float32), 1)


@lru_cache(maxsize=2)
def duel_for(rules: Rules, players: int) -> Duel:
    if players == 1:
        return NO_DUEL
    packed, futons, deck = packed_rules(rules, players), arrays.futon_states(rules), arrays.deck_by_kind(rules)
    swing = np.ptp(packed.gains[arrays.allowed(rules, PILES, futons > 1)], axis=0).max()
    unit = max(math.ceil(swing / (SWING - 1)), 1)
    days, forecasts = min(rules.days, DUEL_DAYS + 1), 1 + KIND_COUNT * (rules.forecast_days > 1)
    chances = np.zeros((days, forecasts, 2, futons, futons, WEATHERS, PILES, PILES, LEADS), np.float32)
    chances[0] = (np.sign(np.arange(LEADS) - LEVEL) + 1) / 2
    # One position stands for all: `forecast_by_die` would take four times as long, for nearly the same chances.
    odds = packed.forecast_odds[USUAL_FORECAST - 1].copy()
    if futons == 1:
        odds[:, :, DRY::DAYTIMES] += odds[:, :, FUTON_DRY::DAYTIMES]
        odds[:, :, FUTON_DRY::DAYTIMES] = 0
    gains, cap = np.rint(packed.gains / unit).astype(np.int64), max(2 * rules.cap // players, 1)
    _work_back(packed, blank(Position), blank(Scratch), odds, deck / deck.sum(), gains, cap, chances)
    return Duel(chances, unit)


@compiled
def _work_back(
    packed: PackedRules,
    position: Position,
    scratch: Scratch,
    odds: Floats,
    deck: Floats,
    gains: Ints,
    cap: int,
    chances: Values,
) -> None:
    futons = chances.shape[3]
    prospects = np.zeros((OUTCOMES, futons, futons, PILES, PILES, LEADS + 2 * SWING), np.float32)
    best, trial = np.empty(LEADS, np.float32), np.empty(LEADS, np.float32)
    for day, second, weather, kind in np.ndindex(len(chances) - 1, 2, WEATHERS, KIND_COUNT):
        position.day, position.weather, row = (
            packed.days - day,
            weather,
            covered(FACE_DOWN_ROW, USUAL_FORECAST - 1, kind),
        )
        _note_prospects(odds[kind, weather], chances[day, 0, 1 - second], prospects)
        possible = [outcome for outcome in range(OUTCOMES) if odds[kind, weather, outcome].any()]
        for futon, their_futon, pile, their_pile in np.ndindex(futons, futons, PILES, PILES):
            room, airing, theirs = cap, futon, 0
            if second and their_pile < FULL:
                theirs = usual_hanging(packed, position, scratch, row, their_pile + 1, their_futon, their_futon, room)
                room, airing = room - LOADS[theirs], futon * (theirs < WITH_FUTON)
            loads = min(pile + 1, room, FULL)
            for lead in range(LEADS):
                best[lead] = 0
            for index in range(packed.choice_count[airing, loads] if pile < FULL else 1):
                mine = packed.choices[airing, loads, index]
                if not second and their_pile < FULL:
                    free, left = their_futon * (mine < WITH_FUTON), room - LOADS[mine]
                    theirs = usual_hanging(packed, position, scratch, row, their_pile + 1, their_futon, free, left)
                for lead in range(LEADS):
                    trial[lead] = 0
                for outcome in possible:
                    kept, they_kept = packed.futon_kept[mine, outcome], packed.futon_kept[theirs, outcome]
                    evening = min(pile + 1, FULL) - DRIED[mine, outcome]
                    their_evening = min(their_pile + 1, FULL) - DRIED[theirs, outcome]
                    shift = np.uint64(SWING + gains[mine, outcome] - gains[theirs, outcome])
                    after = prospects[outcome, futon & kept, their_futon & they_kept, evening, their_evening]
                    for lead in range(LEADS):
                        trial[lead] += after[shift + np.uint64(lead)]
                for lead in range(LEADS):
                    best[lead] = max(best[lead], trial[lead])
            morning = chances[day + 1, :, second, futon, their_futon, weather, pile, their_pile]
            for lead in range(LEADS):
                morning[0, lead] += deck[kind] * best[lead]
            for lead in range(LEADS if packed.forecast_days > 1 else 0):
                morning[1 + kind, lead] = best[lead]


@compilable
def _note_prospects(odds: Floats, tomorrow: Values, prospects: Values) -> None:
    """Each outcome's chance times the chance of winning from there. Leads beyond those held count as the last."""
    futons = len(tomorrow)
    for outcome, futon, their_futon, pile, their_pile in np.ndindex(OUTCOMES, futons, futons, PILES, PILES):
        into = prospects[outcome, futon, their_futon, pile, their_pile]
        for lead in range(LEADS):
            into[SWING + lead] = 0
        for weather in range(WEATHERS):
            chance = np.float32(odds[outcome, weather])
            for lead in range(LEADS if chance else 0):
                into[SWING + lead] += chance * tomorrow[futon, their_futon, weather, pile, their_pile, lead]
        lowest, highest = into[SWING], into[SWING + LEADS - 1]
        for beyond in range(SWING):
            into[beyond], into[SWING + LEADS + beyond] = lowest, highest
