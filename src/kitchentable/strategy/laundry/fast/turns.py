"""Seats the bots at the twin, handing each only the position and its own cards."""

from kitchentable.strategy.compiling.functions import compilable, inlined
from kitchentable.strategy.compiling.layouts import Ints
from kitchentable.strategy.compiling.splitmix import LOW_BITS, mix
from kitchentable.strategy.laundry.arrays import LOADS, PILES, WITH_FUTON
from kitchentable.strategy.laundry.bots.evaluation import OBVIOUS, evaluate, known_row, may_air
from kitchentable.strategy.laundry.bots.policies import EXPERT, choose_hanging, choose_prediction
from kitchentable.strategy.laundry.fast.twin import hang, let_chance_play, predict
from kitchentable.strategy.laundry.layout import (
    CAPPED,
    DECLINE,
    FUTONS_AIRED,
    HANGING,
    HANGINGS_MADE,
    NONE,
    OVER,
    PREDICTION,
    PREDICTIONS_MADE,
    UNOBVIOUS,
    PackedRules,
    Position,
    Scratch,
    Secrets,
    Tally,
)


@compilable
def laid_by_turn(position: Position, secrets: Secrets) -> int:
    return secrets.face_down if position.predictor == position.turn else NONE


@compilable
def bits_for_turn(position: Position, secrets: Secrets) -> int:
    return mix(secrets.bots_key, (position.day * 8 + position.turn) * 16 + position.phase) & LOW_BITS


@inlined
def take(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally, choice: int) -> None:
    if position.phase == HANGING:
        hang(rules, position, tally, choice)
    else:
        predict(rules, position, secrets, tally, choice)


@inlined
def count_choice(
    bot: int, rules: PackedRules, position: Position, secrets: Secrets, scratch: Scratch, tally: Tally, choice: int
) -> None:
    seat, figures = position.turn & 7, tally.by_seat
    if position.phase == PREDICTION:
        figures[PREDICTIONS_MADE, seat] += choice != DECLINE
        return
    laid = laid_by_turn(position, secrets)
    figures[HANGINGS_MADE, seat] += 1
    figures[FUTONS_AIRED, seat] += choice >= WITH_FUTON
    if position.predictor == NONE:
        airing, loads = may_air(position) & 1, min(position.piles[seat], position.room) & 7
        obvious = rules.obvious[position.places[0] & 3, position.forecasts[0] & 7, position.weather & 7, airing, loads]
    else:
        obvious = scratch.memo[evaluate(rules, position, scratch, known_row(position, laid), position.room), OBVIOUS]
    figures[UNOBVIOUS, seat] += 1 - (obvious >> choice & 1)
    if position.room < position.piles[seat]:
        wanted = choose_hanging(bot, rules, position, scratch, laid, PILES, bits_for_turn(position, secrets))
        figures[CAPPED, seat] += LOADS[wanted] > position.room


@compilable
def play_on(
    rules: PackedRules, position: Position, secrets: Secrets, scratch: Scratch, tally: Tally, bots: Ints
) -> None:
    """Until the game is over, or an expert must choose."""
    while True:
        if position.phase != HANGING:
            let_chance_play(rules, position, secrets, tally)
        if position.phase == OVER or bots[position.turn & 7] == EXPERT:
            return
        bot, bits = bots[position.turn & 7], bits_for_turn(position, secrets)
        if position.phase == HANGING:
            choice = choose_hanging(bot, rules, position, scratch, laid_by_turn(position, secrets), position.room, bits)
        else:
            choice = choose_prediction(bot, rules, position, scratch, secrets.hands[position.turn], bits)
        count_choice(bot, rules, position, secrets, scratch, tally, choice)
        take(rules, position, secrets, tally, choice)
