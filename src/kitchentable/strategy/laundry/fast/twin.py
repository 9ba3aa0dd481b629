"""The compiled twin of the referee, part for part. It trusts its bots to choose legal steps.

Masks such as `seat & 7` change no value. They tell the compiler that an index is not negative, which spares a test.
"""

import hashlib

from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.compiling.functions import compilable, inlined
from kitchentable.strategy.compiling.splitmix import below, mix
from kitchentable.strategy.laundry.arrays import (
    CARD_COUNT,
    DAYTIME,
    DAYTIMES,
    DRIED,
    JOKER,
    KIND_OF,
    LOADS,
    NIGHT,
    ON_THE_LINES,
    PILES,
    QUEEN,
    ROW,
    UNKNOWN,
    WEATHERS,
    WITH_FUTON,
)
from kitchentable.strategy.laundry.layout import (
    DEAL,
    DECLINE,
    DRY_LOADS,
    HANGING,
    MOST_ROWS,
    MOST_STEPS,
    NONE,
    OUT,
    OVER,
    PREDICTION,
    WEATHER_CARD,
    WET_LOADS,
    PackedRules,
    Position,
    Secrets,
    Tally,
)

# A logged step is one of these plus its face, card, hanging or prediction.
LOG_DIE, LOG_CARD, LOG_HANG, LOG_PREDICT = 0, 100, 200, 301
FOR_CARD, FOR_QUEEN, FOR_PLACE, FOR_SETTING_UP = range(4)


def key_of(seed: int) -> int:
    """Any whole number, however large, as 64 bits."""
    return int.from_bytes(hashlib.blake2b(hex(seed).encode(), digest_size=8).digest(), signed=True)


@inlined
def card_outside(bits: int, gone: int) -> int:
    """Draws until it finds a card that is there, so other rules meet the same card whenever they still hold it."""
    card = below(bits, CARD_COUNT)
    while gone >> card & 1:
        bits = mix(bits, 0)
        card = below(bits, CARD_COUNT)
    return card


@compilable
def _slot(position: Position, secrets: Secrets, row: int) -> int:
    """Draws are keyed by the day that a row is for, so no choice and no length of forecast changes what comes up."""
    return int(secrets.relaid[row & 7] * 512 + position.day + row)


@compilable
def _luck(deal: int, slot: int, purpose: int, index: int) -> int:
    return mix(deal, (index * 4 + purpose) * 4096 + slot)


@compilable
def _log(tally: Tally, step: int) -> None:
    tally.log[tally.steps & MOST_STEPS - 1] = step
    tally.steps += 1


@compilable
def _roll(tally: Tally, bits: int) -> int:
    face = below(bits, WEATHERS)
    _log(tally, LOG_DIE + face)
    return face


@compilable
def set_up(rules: PackedRules, position: Position, secrets: Secrets) -> None:
    position.phase = DEAL
    position.day = position.dealer = position.turn = position.rows = secrets.held = 0
    position.deck, position.seen, secrets.face_down = rules.deck, rules.boxed, NONE
    for seat in range(rules.players):
        position.piles[seat], position.futons[seat] = 1, rules.has_futon
        position.scores[seat] = position.hand_sizes[seat] = secrets.hands[seat] = 0
    for row in range(MOST_ROWS):
        secrets.relaid[row] = 0
    _clear_the_line(rules, position)


@compilable
def _clear_the_line(rules: PackedRules, position: Position) -> None:
    position.room, position.predictor, position.predicted_place = rules.cap, NONE, NONE
    position.futon_on_line = position.joker = 0


@inlined
def let_chance_play(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally) -> None:
    """Plays on until a seat must choose, or the game is over."""
    if position.phase == WEATHER_CARD:
        _take_in(rules, position, secrets, tally, _weather(rules, position, secrets, tally))
    elif position.phase == DEAL:
        _deal(rules, position, secrets, tally)
        position.weather = _roll(tally, _luck(secrets.chance_key, 0, FOR_SETTING_UP, 0))
    else:
        return
    if position.day < rules.days and _morning(rules, position, secrets, tally):
        _forecast(rules, position, secrets, tally)
    else:
        position.phase = OVER


@compilable
def _deal(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally) -> None:
    for seat in range(rules.players):
        for index in range(rules.prediction_cards):
            bits = _luck(secrets.chance_key, 0, FOR_SETTING_UP, 1 + seat * 8 + index)
            card = card_outside(bits, position.seen | secrets.held)
            _log(tally, LOG_CARD + card)
            secrets.hands[seat] |= 1 << card
            secrets.held |= 1 << card
            position.hand_sizes[seat] += 1
            position.deck -= 1


@inlined
def _next_in(rules: PackedRules, position: Position, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < rules.players else 0
        if position.piles[seat & 7] < PILES:
            return seat


@inlined
def _morning(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally) -> bool:
    """Whether anybody is still in."""
    position.day += 1
    anybody = False
    for seat in range(rules.players):
        if position.piles[seat] < PILES:
            position.piles[seat] += 1
            if position.piles[seat] < PILES:
                anybody = True
            else:
                tally.by_seat[OUT, seat] = position.day
    if not anybody:
        return False
    if position.day > 1:
        position.dealer = _next_in(rules, position, position.dealer)
    if position.joker or position.deck < ROW * (rules.forecast_days - position.rows):
        for row in range(position.rows):
            secrets.relaid[row] += 1
        position.seen, position.deck, position.rows = rules.boxed, rules.deck, 0
        for seat in range(rules.players):
            position.deck -= position.hand_sizes[seat]
    _clear_the_line(rules, position)
    return True


@inlined
def _forecast(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally) -> None:
    while position.rows < rules.forecast_days:
        row, place, rolls = position.rows & 7, ROW if rules.forecast_by_die else USUAL_FORECAST - 1, 0
        slot = _slot(position, secrets, row)
        while place >= ROW:
            place, rolls = _roll(tally, _luck(secrets.chance_key, slot, FOR_PLACE, rolls)), rolls + 1
        card = card_outside(_luck(secrets.chance_key, slot, FOR_CARD, place), position.seen | secrets.held)
        _log(tally, LOG_CARD + card)
        position.seen |= 1 << card
        position.places[row], position.forecasts[row] = place, KIND_OF[card]
        position.rows += 1
        position.deck -= ROW
    position.phase, position.turn = PREDICTION, position.dealer
    if not rules.prediction_cards:
        position.phase = HANGING
    elif not position.hand_sizes[position.turn]:
        _pass_on(rules, position)


@compilable
def _pass_on(rules: PackedRules, position: Position) -> None:
    while rules.prediction_passes:
        position.turn = _next_in(rules, position, position.turn)
        if position.turn == position.dealer:
            break
        if position.hand_sizes[position.turn]:
            return
    position.phase, position.turn = HANGING, position.dealer


@compilable
def predict(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally, prediction: int) -> None:
    _log(tally, LOG_PREDICT + prediction)
    if prediction == DECLINE:
        _pass_on(rules, position)
        return
    card = prediction // ROW
    secrets.hands[position.turn] &= ~(1 << card)
    position.hand_sizes[position.turn] -= 1
    position.predictor, position.predicted_place, position.predicted_kind = position.turn, prediction % ROW, UNKNOWN
    secrets.face_down = card
    if not rules.prediction_face_down:
        _show_prediction(position, secrets)
    position.phase, position.turn = HANGING, position.dealer


@compilable
def _show_prediction(position: Position, secrets: Secrets) -> None:
    position.predicted_kind = KIND_OF[secrets.face_down]
    position.seen |= 1 << secrets.face_down
    secrets.held &= ~(1 << secrets.face_down)
    secrets.face_down = NONE


@inlined
def hang(rules: PackedRules, position: Position, tally: Tally, hanging: int) -> None:
    _log(tally, LOG_HANG + hanging)
    position.hung[position.turn & 7] = hanging
    position.room -= LOADS[hanging & 63]
    position.futon_on_line |= hanging >= WITH_FUTON
    position.turn = _next_in(rules, position, position.turn)
    if position.turn == position.dealer:
        position.phase = WEATHER_CARD


@inlined
def _weather(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally) -> int:
    """Gives the day's outcome. This is the busiest loop of fast play, so it keeps the position in local variables."""
    if secrets.face_down != NONE:
        _show_prediction(position, secrets)
    seen, held, weather, joker, steps = position.seen, secrets.held, position.weather, position.joker, tally.steps
    deal, slot = secrets.chance_key, _slot(position, secrets, 0)
    predicted, forecast, outcome = position.predicted_place, position.places[0], 0
    for place in range(ROW):
        if place == predicted:
            kind = position.predicted_kind
        elif place == forecast:
            kind = position.forecasts[0]
        else:
            card = card_outside(_luck(deal, slot, FOR_CARD, place), seen | held)
            tally.log[steps & MOST_STEPS - 1], seen, steps = LOG_CARD + card, seen | 1 << card, steps + 1
            kind = KIND_OF[card]
        before, weather, joker = weather, rules.effects[kind & 7, weather & 7], joker | (kind == JOKER)
        if kind == QUEEN:
            weather = below(_luck(deal, slot, FOR_QUEEN, place), WEATHERS)
            tally.log[steps & MOST_STEPS - 1], steps = LOG_DIE + weather, steps + 1
        if place == 1:
            outcome = NIGHT[before & 7, weather & 7] * DAYTIMES
    position.seen, position.weather, position.joker, tally.steps = seen, weather, joker, steps
    return int(outcome + DAYTIME[before & 7, weather & 7])


@inlined
def _take_in(rules: PackedRules, position: Position, secrets: Secrets, tally: Tally, outcome: int) -> None:
    hangers, alike, outcome = 0, True, outcome & 7
    dealers = ON_THE_LINES[position.hung[position.dealer & 7] & 63]
    for seat in range(rules.players):
        if position.piles[seat] < PILES:
            hanging = position.hung[seat] & 63
            dried = DRIED[hanging, outcome]
            position.piles[seat] -= dried
            position.scores[seat] += rules.gains[hanging, outcome]
            position.futons[seat] &= rules.futon_kept[hanging, outcome]
            tally.by_seat[DRY_LOADS, seat] += dried
            tally.by_seat[WET_LOADS, seat] += LOADS[hanging] - dried
            hangers += 1
            alike &= ON_THE_LINES[hanging] == dealers
    tally.shared_days += hangers > 1
    tally.alike_days += alike & (hangers > 1)
    position.rows -= 1
    for row in range(position.rows):
        position.places[row], position.forecasts[row] = position.places[row + 1], position.forecasts[row + 1]
        secrets.relaid[row] = secrets.relaid[row + 1]
    secrets.relaid[position.rows] = 0


@compilable
def share_of_win(rules: PackedRules, position: Position, seat: int) -> float:
    leaders = 0
    for other in range(rules.players):
        if position.scores[other] > position.scores[seat]:
            return 0.0
        leaders += position.scores[other] == position.scores[seat]
    return 1 / leaders
