"""Batches of compiled games."""

from collections.abc import Sequence

import numpy as np

from kitchentable.core.game import Step
from kitchentable.core.notation import DIE
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.steps import DRAWS
from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.compiling.layouts import Floats, Ints, blank
from kitchentable.strategy.compiling.splitmix import mix
from kitchentable.strategy.interface import Batch
from kitchentable.strategy.laundry.arrays import CARDS, HANGINGS
from kitchentable.strategy.laundry.bots.duel import Duel, duel_for
from kitchentable.strategy.laundry.bots.evaluation import best_hanging
from kitchentable.strategy.laundry.bots.expert import choose_as_expert
from kitchentable.strategy.laundry.bots.policies import EXPERT, policy_of
from kitchentable.strategy.laundry.fast.turns import count_choice, laid_by_turn, play_on, take
from kitchentable.strategy.laundry.fast.twin import (
    LOG_CARD,
    LOG_DIE,
    LOG_HANG,
    LOG_PREDICT,
    key_of,
    set_up,
    share_of_win,
)
from kitchentable.strategy.laundry.layout import (
    FIGURES,
    OVER,
    PackedRules,
    Position,
    Scratch,
    Secrets,
    Tally,
)
from kitchentable.strategy.laundry.packing import packed_rules, step_of
from kitchentable.strategy.laundry.solver.cache import Solution, solution_for
from kitchentable.strategy.laundry.solver.lookup import is_solved, note_exact_prospects

# A game's results: these three, then the scores and each of FIGURES, by seat.
STEPS, SHARED_DAYS, ALIKE_DAYS, BY_SEAT = range(4)
FIGURE_COUNT = len(FIGURES)


def play(rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, record: bool) -> Batch:
    players, key = len(bots), key_of(seed)
    policies = np.array([policy_of(bot) for bot in bots])
    tally = blank(Tally)
    game = (packed_rules(rules, players), blank(Position), blank(Secrets), blank(Scratch), tally, policies)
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
            records.append([str(logged_step(step)) for step in tally.log[: tally.steps].tolist()])
    else:
        run(0, count)
    scores, *by_seat = results[:, BY_SEAT:].reshape(count, 1 + FIGURE_COUNT, players).swapaxes(0, 1)
    figures = dict(zip(FIGURES, by_seat, strict=True))
    figures |= {"shared_days": results[:, SHARED_DAYS], "alike_days": results[:, ALIKE_DAYS]}
    return Batch(results[:, STEPS], scores, wins, figures, records)


def logged_step(step: int) -> Step:
    if step < LOG_CARD:
        return DIE[step - LOG_DIE]
    if step < LOG_HANG:
        return DRAWS[CARDS[step - LOG_CARD]]
    if step < LOG_HANG + len(HANGINGS):
        return step_of(step - LOG_HANG, predicting=False)
    return step_of(step - LOG_PREDICT, predicting=True)


@compilable
def _begin(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally, key: int, number: int) -> None:
    set_up(rules, position, secrets)
    secrets.chance_key, secrets.bots_key = mix(key, 2 * number), mix(key, 2 * number + 1)
    tally.steps = tally.shared_days = tally.alike_days = 0
    for seat in range(rules.players):
        for figure in range(FIGURE_COUNT):
            tally.by_seat[figure, seat] = 0


@compilable
def _write_down(rules: PackedRules, position: Position, tally: Tally, results: Ints, wins: Floats, game: int) -> None:
    results[game, STEPS] = tally.steps
    results[game, SHARED_DAYS] = tally.shared_days
    results[game, ALIKE_DAYS] = tally.alike_days
    for seat in range(rules.players):
        results[game, BY_SEAT + seat] = position.scores[seat]
        wins[game, seat] = share_of_win(rules, position, seat)
        for figure in range(FIGURE_COUNT):
            results[game, BY_SEAT + (1 + figure) * rules.players + seat] = tally.by_seat[figure, seat]


@compiled
def _play_games(
    rules: PackedRules,
    position: Position,
    secrets: Secrets,
    scratch: Scratch,
    tally: Tally,
    bots: Ints,
    key: int,
    first: int,
    results: Ints,
    wins: Floats,
) -> None:
    for game in range(len(results)):
        _begin(rules, position, secrets, tally, key, first + game)
        play_on(rules, position, secrets, scratch, tally, bots)
        _write_down(rules, position, tally, results, wins, game)


@compiled
def _play_games_with_experts(
    rules: PackedRules,
    position: Position,
    secrets: Secrets,
    scratch: Scratch,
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
        _begin(rules, position, secrets, tally, key, first + game)
        play_on(rules, position, secrets, scratch, tally, bots)
        while position.phase != OVER:
            if is_solved(rules, position, solution):
                note_exact_prospects(rules, position, scratch, solution)
                futon = position.futons[0]
                choice, _ = best_hanging(rules, scratch, futon, futon, position.piles[0], position.room)
            else:
                hand, laid = secrets.hands[position.turn], laid_by_turn(position, secrets)
                choice = choose_as_expert(rules, position, scratch, duel, position.turn, hand, laid)
            count_choice(EXPERT, rules, position, secrets, scratch, tally, choice)
            take(rules, position, secrets, tally, choice)
            play_on(rules, position, secrets, scratch, tally, bots)
        _write_down(rules, position, tally, results, wins, game)
