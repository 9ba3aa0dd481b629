"""Batches of compiled games."""

from collections.abc import Sequence

import numpy as np

from kitchentable.core.game import Step
from kitchentable.core.notation import DIE
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.steps import DRAWS
from kitchentable.strategy.compiled import jit
from kitchentable.strategy.interface import Batch
from kitchentable.strategy.laundry.charts import CARDS, HANGINGS, Floats, Ints
from kitchentable.strategy.laundry.driver import (
    admit_to_compiled_code,
    count_choice,
    laid_by_turn,
    play_on,
    take,
)
from kitchentable.strategy.laundry.duel import Duel, duel_for
from kitchentable.strategy.laundry.expert import choose_as_expert
from kitchentable.strategy.laundry.layout import (
    FIGURES,
    OVER,
    Hidden,
    House,
    Notes,
    Table,
    Tally,
    blank,
    compilable,
    house_of,
    step_of,
)
from kitchentable.strategy.laundry.policies import EXPERT, POLICIES
from kitchentable.strategy.laundry.store import Solution, solution_for
from kitchentable.strategy.laundry.twin import (
    LOG_CARD,
    LOG_DIE,
    LOG_HANG,
    LOG_PREDICT,
    key_of,
    mix,
    set_up,
    share_of_win,
)

# A game's results: these three, then the scores and each of FIGURES, by seat.
STEPS, SHARED_DAYS, ALIKE_DAYS, BY_SEAT = range(4)
FIGURE_COUNT = len(FIGURES)


def play(rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, record: bool) -> Batch:
    players, key = len(bots), key_of(seed)
    policies = np.array([POLICIES.index(bot) for bot in bots])
    tally = blank(Tally)
    tally.keeps_figures = True
    game = (house_of(rules, players), blank(Table), blank(Hidden), blank(Notes), tally, policies)
    results = np.empty((count, BY_SEAT + (1 + FIGURE_COUNT) * players), np.int64)
    wins = np.empty((count, players))

    # Games without an expert have a loop of their own, and so need not wait for the expert to compile.
    tables = (solution_for(rules, players), duel_for(rules, players)) if EXPERT in policies else None

    def run(start: int, stop: int) -> None:
        if tables:
            _play_games_with_experts(*game, key, first + start, results[start:stop], wins[start:stop], *tables)
        else:
            _play_games(*game, key, first + start, results[start:stop], wins[start:stop])

    records = None
    if record:
        records = []
        for number in range(count):
            run(number, number + 1)
            records.append([str(_logged_step(step)) for step in tally.log[: tally.steps].tolist()])
    else:
        run(0, count)
    scores, *by_seat = results[:, BY_SEAT:].reshape(count, 1 + FIGURE_COUNT, players).swapaxes(0, 1)
    figures = dict(zip(FIGURES, by_seat, strict=True))
    figures |= {"shared_days": results[:, SHARED_DAYS], "alike_days": results[:, ALIKE_DAYS]}
    return Batch(results[:, STEPS], scores, wins, figures, records)


def _logged_step(step: int) -> Step:
    if step < LOG_CARD:
        return DIE[step - LOG_DIE]
    if step < LOG_HANG:
        return DRAWS[CARDS[step - LOG_CARD]]
    if step < LOG_HANG + len(HANGINGS):
        return step_of(step - LOG_HANG, predicting=False)
    return step_of(step - LOG_PREDICT, predicting=True)


@compilable
def _begin(house: House, table: Table, hidden: Hidden, tally: Tally, key: int, number: int) -> None:
    set_up(house, table, hidden)
    hidden.deal, hidden.whim = mix(key, 2 * number), mix(key, 2 * number + 1)
    tally.steps = tally.shared_days = tally.alike_days = 0
    for seat in range(house.players):
        for figure in range(FIGURE_COUNT):
            tally.by_seat[figure, seat] = 0


@compilable
def _write_down(house: House, table: Table, tally: Tally, results: Ints, wins: Floats, game: int) -> None:
    results[game, STEPS] = tally.steps
    results[game, SHARED_DAYS] = tally.shared_days
    results[game, ALIKE_DAYS] = tally.alike_days
    for seat in range(house.players):
        results[game, BY_SEAT + seat] = table.scores[seat]
        wins[game, seat] = share_of_win(house, table, seat)
        for figure in range(FIGURE_COUNT):
            results[game, BY_SEAT + (1 + figure) * house.players + seat] = tally.by_seat[figure, seat]


@jit()
def _play_games(
    house: House,
    table: Table,
    hidden: Hidden,
    notes: Notes,
    tally: Tally,
    bots: Ints,
    key: int,
    first: int,
    results: Ints,
    wins: Floats,
) -> None:
    for game in range(len(results)):
        _begin(house, table, hidden, tally, key, first + game)
        play_on(house, table, hidden, notes, tally, bots, house.days)
        _write_down(house, table, tally, results, wins, game)


@jit()
def _play_games_with_experts(
    house: House,
    table: Table,
    hidden: Hidden,
    notes: Notes,
    tally: Tally,
    bots: Ints,
    key: int,
    first: int,
    results: Ints,
    wins: Floats,
    solution: Solution,
    duel: Duel,
) -> None:
    for game in range(len(results)):
        _begin(house, table, hidden, tally, key, first + game)
        play_on(house, table, hidden, notes, tally, bots, house.days)
        while table.phase != OVER:
            hand, laid = hidden.hands[table.turn], laid_by_turn(table, hidden)
            choice = choose_as_expert(house, table, notes, hand, laid, solution, duel)
            count_choice(EXPERT, house, table, hidden, notes, tally, choice)
            take(house, table, hidden, tally, choice)
            play_on(house, table, hidden, notes, tally, bots, house.days)
        _write_down(house, table, tally, results, wins, game)


admit_to_compiled_code()
