"""Perfect solo play, counting cards: backwards by days, and within a day backwards by cards.

The cards of a row can be drawn in any order, so the forecast is taken from the deck first, and takes effect together
with a neighbour. Cards that lie after it are turned once for all seven forecasts.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import Any

import numpy as np

from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import DAYTIMES, JOKER, KIND_COUNT, ROW, UNKNOWN, WEATHERS
from kitchentable.strategy.laundry.solver.decks import FRESH, Decks, decks_of
from kitchentable.strategy.laundry.solver.kernels import BLOCK, LANES, Options, Turn, choose_layer, turn_layer
from kitchentable.strategy.laundry.solver.limits import unsolvable

# Called with the work done and the work in all.
Progress = Callable[[int, int], object]
NO_FORECAST = -1


def decks_for(rules: Rules) -> Decks:
    return decks_of(tuple(arrays.deck_by_kind(rules).tolist()))


def solve(
    rules: Rules, progress: Progress | None = None, *, forecast: bool = True, plan: Ints | None = None
) -> Iterator[Floats]:
    """From the last day to the first: the points to come, by morning, weather, futon and yesterday evening's pile.

    Each table is overwritten two days later. Without `forecast` the player never sees one. With a `plan` they have no
    choice, and hang what it says by day, futon and yesterday evening's pile.
    """
    if refusal := unsolvable(rules):
        raise refusal
    decks, cores = decks_for(rules), _cores()
    days = range(rules.days, 0, -1)
    done, work = 0, sum(map(decks.mornings_of, days))
    with ThreadPoolExecutor(cores) as pool:
        solver = _Solver(rules, arrays.forecast_places(rules) if forecast else [NO_FORECAST], pool, cores)
        tomorrow, today = np.zeros((2, decks.mornings_of(rules.days + 1), WEATHERS, solver.futons, LANES))
        options = solver.options(None)
        for day in days:
            if plan is not None:
                options = solver.options(plan[day])
            tomorrow[: decks.mornings_of(day + 1), ..., -1] = 1
            for rows in range(decks.rows_gone(day) + 1):
                mornings = today[decks.starts[rows] : decks.starts[rows + 1]]
                solver.fill(mornings, rows * ROW, tomorrow.ravel(), options)
                done += len(mornings)
                if progress:
                    progress(done, work)
            yield today[: decks.mornings_of(day), ..., :-1]
            tomorrow, today = today, tomorrow


def opening_value(first_day: Any, rules: Rules) -> float:
    """Before the first roll, with one chip in the pile."""
    return float(first_day[FRESH, :, arrays.futon_states(rules) - 1, 1].mean(dtype=float))


def value_of(
    rules: Rules, progress: Progress | None = None, *, forecast: bool = True, plan: Ints | None = None
) -> float:
    """The score to expect, holding only two days' tables."""
    *_, first_day = solve(rules, progress, forecast=forecast, plan=plan)
    return opening_value(first_day, rules)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _aligned_zeros(size: int) -> Floats:
    """With each block of lanes in one cache line."""
    spare = np.zeros(size + LANES)
    return spare[-spare.ctypes.data // spare.itemsize % LANES :][:size]


def _groups(forecast: int) -> list[list[int]]:
    """The row's places, cut so that each group has one face-down card."""
    groups = [[place] for place in range(ROW) if place != forecast]
    if forecast != NO_FORECAST:
        groups[max(forecast - 1, 0)].append(forecast)
    return [sorted(group) for group in groups]


class _Solver:
    def __init__(self, rules: Rules, places: Sequence[int], pool: ThreadPoolExecutor, cores: int) -> None:
        self._rules, self._places, self._pool, self._cores = rules, places, pool, cores
        self._decks, self._changes = decks_for(rules), arrays.changes(rules)
        self.futons = arrays.futon_states(rules)
        # Without a futon, the two dry grades of daytime are one.
        self._grades = DAYTIMES if self.futons > 1 else DAYTIMES - 1
        self._turns = {
            (place, kind): [self._turn(group, place, kind) for group in _groups(place)]
            for place in places
            for kind in ([UNKNOWN] if place == NO_FORECAST else range(KIND_COUNT))
        }
        widest = max(len(left) for left, _ in self._decks.layers) * WEATHERS * 2 * self._grades * self.futons * LANES
        # By cards drawn today. Entries that are skipped get read, with no weight, so they must hold finite numbers.
        self._tables = [_aligned_zeros(widest) for _ in range(ROW)]

    def _splits(self, places: Sequence[int]) -> int:
        """Into how many outcomes these places divide the day."""
        return (2 if 1 in places else 1) * (self._grades if 3 in places else 1)

    def _turn(self, group: list[int], forecast: int, forecast_kind: int) -> Turn:
        splits = self._splits(group)
        width = self._splits(range(group[-1] + 1, ROW)) * self.futons * LANES
        terms: dict[tuple[int, int, int], float] = defaultdict(float)
        for kind, morning in product(range(KIND_COUNT), range(WEATHERS)):
            paths = [(morning, 0, 1.0)]
            for place in group:
                change = self._changes[forecast_kind if place == forecast else kind]
                paths = [
                    (int(after), split + self._grade(place, before, after), chance * change[before, after])
                    for before, split, chance in paths
                    for after in np.flatnonzero(change[before])
                ]
            for weather, split, chance in paths:
                terms[morning * splits + split, kind, weather * width] += chance
        rows, kinds, sources = np.array(sorted(terms)).T.copy()
        ends = np.searchsorted(rows, range(WEATHERS * splits), side="right")
        return Turn(width, ends, kinds, sources, np.array([terms[term] for term in sorted(terms)]))

    def _grade(self, place: int, before: int, after: np.intp) -> int:
        if place == 1:
            return int(arrays.NIGHT[before, after])
        return min(int(arrays.DAYTIME[before, after]), self._grades - 1) if place == 3 else 0

    def options(self, plan: Ints | None) -> Options:
        rules, futons = self._rules, self.futons
        hangings = np.array(arrays.allowed(rules, rules.cap, futons > 1))
        outcomes = [night * DAYTIMES + grade for night in range(2) for grade in range(self._grades)]
        chosen = np.ix_(hangings, np.array(outcomes))
        futon = np.arange(futons)[:, None, None]
        sources = (np.arange(len(outcomes)) * futons + futon * arrays.futon_kept(rules)[chosen]) * LANES
        # The morning's chip moves yesterday's pile up a lane, and each dry load moves it down.
        sources += 1 - arrays.DRIED[chosen]
        legal = np.tile(arrays.LOADS[hangings, None] <= np.arange(1, LANES + 1), (futons, 1, 1))
        if plan is not None:
            legal[..., :-1] &= hangings[:, None] == plan[:futons, None, :]
        counts = np.array([np.count_nonzero(hangings < arrays.WITH_FUTON), len(hangings)])
        points = np.tile(arrays.gains(rules)[chosen].astype(float), (futons, 1, 1))
        return Options(counts, sources, points, np.where(legal, 0.0, -np.inf))

    def fill(self, mornings: Floats, drawn: int, tomorrow: Floats, options: Options) -> None:
        """Values all mornings whose deck has lost `drawn` cards."""
        layers, full = self._decks.layers[drawn : drawn + ROW], self._decks.full.tolist()
        tables = [*self._tables, tomorrow]
        left, after = layers[0]
        mornings[:] = 0
        for (place, kind), turns in self._turns.items():
            first = ROW - len(turns)
            for depth in range(ROW - 1, first, -1):
                shared = place == NO_FORECAST or place < _groups(place)[depth - first][0]
                if shared and kind not in (0, UNKNOWN):
                    continue
                fewest_jokers = full[JOKER] - depth + (kind != JOKER)
                wanted = (UNKNOWN, 0, 0) if shared else (kind, full[kind] - 1, fewest_jokers)
                layer = layers[depth]
                self._share(
                    turn_layer, len(layer[0]), turns[depth - first], *layer, tables[depth + 1], tables[depth], *wanted
                )
            if kind == UNKNOWN:
                decks, weights = np.arange(len(left), dtype=np.int32), np.ones(len(left))
            else:
                decks, weights = after[:, kind].copy(), left[:, kind] / ((sum(full) - drawn) * len(self._places))
            choice = (options, decks, weights, mornings)
            self._share(choose_layer, len(left), turns[0], *layers[first], tables[first + 1], *choice)

    def _share(self, kernel: Callable[..., None], decks: int, *arguments: object) -> None:
        parts = min(self._cores, 1 + decks // (4 * BLOCK))
        others = [self._pool.submit(kernel, *arguments, part, parts) for part in range(1, parts)]
        kernel(*arguments, 0, parts)
        for other in others:
            other.result()
