"""Imagining the rest of a game from what one seat can see, with everybody playing as `normal` does."""

import math

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.compiling.layouts import Floats, Ints, dtype_of
from kitchentable.strategy.compiling.splitmix import mix
from kitchentable.strategy.laundry.arrays import PILES, TIE, UNKNOWN
from kitchentable.strategy.laundry.bots.policies import NORMAL, patience
from kitchentable.strategy.laundry.fast.turns import play_on, take
from kitchentable.strategy.laundry.fast.twin import card_outside, share_of_win
from kitchentable.strategy.laundry.layout import MOST_ROWS, NONE, OVER, PackedRules, Position, Scratch, Secrets, Tally

# In place of a choice: play on from the position as it stands.
AS_IT_STANDS = -2
# The columns of a choice's totals: the share of the win, and the points. Points are the lead over the best rival. For a
# lone player they are only what later predictions add, which leaves out the weather's noise: the rest can be reckoned.
SHARE, POINTS = range(2)
# How far a lead wanders in a day, in points. Everybody meets the same weather, so it is far less than a score does.
DRIFT = 0.6
_TABLE, _HIDDEN, _TALLY = dtype_of(Position), dtype_of(Secrets), dtype_of(Tally)


@compilable
def _imagine(
    rules: PackedRules, position: Position, secrets: Secrets, seat: int, hand: int, laid: int, deal: int
) -> None:
    """Deals the cards that `seat` cannot see at random."""
    secrets.chance_key, secrets.bots_key, secrets.face_down = deal, 0, laid
    secrets.held = hand | (0 if laid == NONE else 1 << laid)
    for row in range(MOST_ROWS):
        secrets.relaid[row] = 0
    for other in range(rules.players):
        secrets.hands[other] = hand if other == seat else 0
        for index in range(0 if other == seat else position.hand_sizes[other]):
            card = card_outside(mix(~deal, 1 + other * 8 + index), position.seen | secrets.held)
            secrets.hands[other] |= 1 << card
            secrets.held |= 1 << card
    if laid == NONE and position.predictor != NONE and position.predicted_kind == UNKNOWN:
        secrets.face_down = card_outside(mix(~deal, 0), position.seen | secrets.held)
        secrets.held |= 1 << secrets.face_down


@compilable
def _standing(rules: PackedRules, position: Position, seat: int) -> float:
    """The score, and what the almanac expects of the days from this morning on."""
    if position.phase == OVER or position.piles[seat] == PILES:
        return float(position.scores[seat])
    to_come = rules.worth[
        rules.days - position.day + 1, position.futons[seat], position.weather, position.piles[seat] - 1
    ]
    return float(position.scores[seat] + to_come)


@compilable
def _judge(rules: PackedRules, position: Position, seat: int) -> tuple[float, float]:
    own = _standing(rules, position, seat)
    spread = DRIFT * math.sqrt(rules.days - position.day + 1)
    lead, claims = math.inf, 1.0
    for other in range(rules.players):
        if other != seat:
            behind = _standing(rules, position, other) - own
            lead = min(lead, -behind)
            if position.phase != OVER:
                claims += math.exp(min(behind / spread, 50.0))
    return share_of_win(rules, position, seat) if position.phase == OVER else 1 / claims, lead


@compilable
def _foretold(rules: PackedRules, position: Position, tally: Tally) -> float:
    unplayed = 0 if position.phase == OVER else position.hand_sizes[0]
    return float(tally.foretold * TIE + (unplayed * patience(rules, position) if unplayed else 0.0))


@compiled
def roll_out(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    seat: int,
    hand: int,
    laid: int,
    choices: Ints,
    key: int,
    first: int,
    count: int,
    last_day: int,
    totals: Floats,
) -> None:
    """Adds to each choice's totals the futures numbered from `first`. All choices meet the same ones."""
    # A record does not keep its array alive in compiled code, so the arrays are named wherever they are used.
    tables, hiddens, tallies = np.empty(1, _TABLE), np.empty(1, _HIDDEN), np.empty(1, _TALLY)
    tallies[0].keeps_figures = tallies[0].steps = 0
    bots = np.full(rules.players, NORMAL)
    for future in range(first, first + count):
        for index in range(len(choices)):
            tables[0], tallies[0].foretold = position, 0
            _imagine(rules, position, hiddens[0], seat, hand, laid, mix(key, future))
            if choices[index] != AS_IT_STANDS:
                take(rules, tables[0], hiddens[0], tallies[0], choices[index])
            play_on(rules, tables[0], hiddens[0], scratch, tallies[0], bots, last_day)
            share, points = (
                _judge(rules, tables[0], seat) if rules.players > 1 else (0.0, _foretold(rules, tables[0], tallies[0]))
            )
            totals[index, SHARE] += share
            totals[index, POINTS] += points


def cost_of_future(rules: PackedRules, position: Position, last_day: int) -> int:
    """Roughly, in hangings: a prediction weighs many rows, and many forecasts make the memo forget."""
    cost = 2 + rules.players
    if rules.forecast_days > 1:
        cost *= 4
    if rules.prediction_cards:
        cost += 20 * (rules.players if rules.prediction_passes else 1)
    return cost * (min(last_day, rules.days) - position.day + 1)
