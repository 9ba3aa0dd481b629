"""The chance of finishing ahead of one rival who plays as `normal` does, by playing to win against them.

It is worked out backwards by days, like the almanac and in its model, with the lead and the rival's basket as well.
Chances are whole numbers, small enough for every sum to be exact, so they have the same bits on any processor.
"""

import math
from functools import lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kitchentable.games.laundry.options import USUAL_FORECAST, Rules
from kitchentable.strategy.compiling.layouts import Floats, Ints, Singles
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.almanac import Consequences
from kitchentable.strategy.laundry.arrays import (
    DAYTIMES,
    DRIED,
    DRY,
    FUTON_DRY,
    KIND_COUNT,
    LOADS,
    PILES,
    TIE,
    WEATHERS,
    WITH_FUTON,
)
from kitchentable.strategy.laundry.packing import packed_rules

# Further from the end, the days in between count only by the almanac.
DUEL_DAYS = 15
# Leads are held from -LEVEL to LEVEL - 1 units, and a day moves one by SWING units at most.
LEVEL = 32
LEADS = 2 * LEVEL
SWING = 24
# How many hangings are tried on a day: those that the almanac likes best.
TRIED = 5
# An evening pile that means nothing to wear tomorrow, or that the player is out already.
FULL = PILES - 1
# A chance of 1 in the table, and in a product of two chances, which single precision must hold exactly.
SURE, FACTOR = 1 << 15, 1 << 12


class Duel(NamedTuple):
    """`chances` is by days left, forecast, weather, hanging second, own futon and pile, the rival's, and lead.

    The forecast is 0 until it is seen, and with a long forecast may be 1 + its kind.
    Piles are the evening's, and the lead is in `unit` points. A tie counts a half.
    """

    chances: NDArray[np.uint16]
    unit: int


NO_DUEL = Duel(np.zeros((0,) * 9, np.uint16), 1)


@lru_cache(maxsize=4)
def duel_for(rules: Rules, players: int) -> Duel:
    if players == 1:
        return NO_DUEL
    day, worth, deck = (
        _Day(rules, players),
        packed_rules(rules, players).worth,
        arrays.deck_by_kind(rules).astype(np.uint32),
    )
    cards = int(deck.sum())
    days, forecasts = min(rules.days, DUEL_DAYS + 1), 1 + KIND_COUNT * (rules.forecast_days > 1)
    chances = np.empty((days, forecasts, WEATHERS, 2, *day.baskets, *day.baskets, LEADS), np.uint16)
    chances[0] = (np.sign(np.arange(LEADS) - LEVEL) + 1) * (SURE // 2)
    for left in range(1, days):
        (mine, theirs), evenings = day.hangings(worth[left - 1]), day.padded(chances[left - 1, 0])
        for weather in range(WEATHERS):
            best = [day.best(kind, weather, mine, theirs, evenings) for kind in range(KIND_COUNT)]
            chances[left, 0, weather] = (sum(map(mul, deck, best)) + cards // 2) // cards
            if forecasts > 1:
                chances[left, 1:, weather] = best
    return Duel(chances, day.unit)


class _Day:
    """One day of the duel. A basket is a futon and a pile, as one number; a hanging is its index in `Consequences`."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._consequences = Consequences(rules)
        hangings, futons = self._consequences.hangings, arrays.futon_states(rules)
        self.baskets = futons, PILES
        self._count = count = futons * PILES
        # One place stands for all: `forecast_by_die` would take four times as long, for nearly the same chances.
        self._odds = odds = arrays.forecast_odds(rules)[USUAL_FORECAST - 1]
        if futons == 1:
            odds[:, :, DRY::DAYTIMES] += odds[:, :, FUTON_DRY::DAYTIMES]
            odds[:, :, FUTON_DRY::DAYTIMES] = 0
        outcomes = np.flatnonzero(odds.any(axis=(0, 1, 3)))
        # Rounding their running sum keeps the total at 1.
        running = np.rint(odds[:, :, outcomes].reshape(KIND_COUNT, WEATHERS, -1).cumsum(axis=-1) * FACTOR)
        weights = np.diff(running, prepend=0) * (SURE / FACTOR**2)
        self._weights = weights.astype(np.float32).reshape(KIND_COUNT, WEATHERS, len(outcomes), WEATHERS)
        points = arrays.gains(rules)[np.ix_(hangings, outcomes)]
        self.unit = max(math.ceil(np.ptp(points, axis=0).max() / (SWING - 1)), 1)
        gains = np.rint(points / self.unit).astype(np.int64)
        self._swing = int(np.ptp(gains, axis=0).max())
        # Each outcome's chance times the chance of winning from there.
        self._prospects = np.zeros((2, count, len(outcomes), count, LEADS + 2 * self._swing), np.uint16)
        # Every run of LEADS cells as one item, which NumPy gathers several times faster than it does rows.
        cell = self._prospects.itemsize
        self._runs = np.ndarray(self._prospects.size - LEADS + 1, f"V{LEADS * cell}", self._prospects, strides=(cell,))

        # Where a run begins is a sum: each player's part, by outcome, basket and hanging, and the order's.
        by_order, by_own, by_outcome, by_rival, _ = (stride // cell for stride in self._prospects.strides)
        outcome, futon, pile, hanging = np.ix_(outcomes, np.arange(futons), np.arange(PILES), hangings)
        evening = np.maximum(np.minimum(pile + 1, FULL) - DRIED[hanging, outcome], 0)
        baskets, gain = futon * arrays.futon_kept(rules)[hanging, outcome] * PILES + evening, gains.T[:, None, None]
        self._own = (baskets * by_own + self._swing + gain).reshape(len(outcomes), -1)
        self._own += np.arange(len(outcomes))[:, None] * by_outcome
        self._rival = (baskets * by_rival - gain).reshape(len(outcomes), -1)
        # Whoever hangs first today hangs second tomorrow.
        self._order = np.array([by_order, 0]).reshape(2, 1, 1)

        # With more players, two have their share of the line. A hanging leaves one of a few `_rests` of it.
        cap = max(2 * rules.cap // players, 1)
        rests = np.stack([np.clip(cap - LOADS[hangings], 0, FULL), hangings < WITH_FUTON], axis=1)
        rests, self._leaves = np.unique(rests, axis=0, return_inverse=True)
        self._barred = np.array([arrays.barred(rules, hangings, room, bool(airs)) for room, airs in rests.tolist()])

    def hangings(self, tomorrow: Floats) -> tuple[Ints, Ints]:
        """What I try and what the rival then hangs, by forecast, weather, try, hanging second and the two baskets."""
        values = self._consequences.values(self._odds, tomorrow)
        out = np.full_like(values[..., :1, :], -np.inf)
        out[..., 0] = 0
        values = np.concatenate([values, out], axis=-2).reshape(KIND_COUNT, WEATHERS, self._count, 1, -1)
        # Rounded, so that of equals the most modest comes first.
        values = np.rint(values / TIE) + self._barred
        ranked = [values.argmax(axis=-1)]
        for _ in range(TRIED - 1):
            np.put_along_axis(values, ranked[-1][..., None], -np.inf, axis=-1)
            ranked.append(values.argmax(axis=-1))
        # By forecast, weather, try, basket and rest. Where hangings run out, the try is to hang nothing.
        tries = np.stack(ranked, axis=2)
        kind, weather, tried, own, rival = np.ix_(*map(np.arange, (*tries.shape[:-1], self._count)))
        whole = self._leaves[0]
        first, ahead = tries[kind, weather, tried, own, whole], tries[kind, weather, 0, rival, whole]
        mine = first, tries[kind, weather, tried, own, self._leaves[ahead]]
        theirs = tries[kind, weather, 0, rival, self._leaves[first]], ahead
        hangings = values.shape[-1]
        return (
            np.stack(np.broadcast_arrays(*mine), axis=3) + own[..., None, :, :] * hangings,
            np.stack(np.broadcast_arrays(*theirs), axis=3) + rival[..., None, :, :] * hangings,
        )

    def padded(self, evenings: NDArray[np.uint16]) -> Singles:
        """By hanging second, own basket and weather, in units of FACTOR. Leads beyond those held count as the last."""
        rounded = np.rint(evenings.reshape(WEATHERS, 2, self._count, self._count, LEADS) * np.float32(FACTOR / SURE))
        padded = np.pad(rounded.transpose(1, 2, 0, 3, 4), [*[(0, 0)] * 4, (self._swing, self._swing)], mode="edge")
        return padded.reshape(2, self._count, WEATHERS, -1)

    def best(self, kind: int, weather: int, mine: Ints, theirs: Ints, evenings: Singles) -> NDArray[np.uint16]:
        """The chances after the best try, on a morning with this forecast and weather."""
        weights = self._weights[kind, weather]
        self._prospects[:] = (weights @ evenings).reshape(self._prospects.shape)
        starts = self._own.take(mine[kind, weather], axis=1) + self._rival.take(theirs[kind, weather], axis=1)
        total, *others = (self._runs[runs].view(np.uint16) for runs in starts[weights.any(axis=1)] + self._order)
        for chances in others:
            total += chances
        best: NDArray[np.uint16] = total.max(axis=0).reshape(2, *self.baskets, *self.baskets, LEADS)
        return best
