"""What the prediction cards still in hand are worth."""

import math

from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.laundry.arrays import CARDS_OF_KIND, KIND_COUNT, PILES, UNKNOWN
from kitchentable.strategy.laundry.layout import PREDICTION, PackedRules, Position, Scratch

# Everybody shares the weather that a card makes, so cards are no lead: they better the odds. These are fitted to
# games against `normal`: the odds' logarithm for cards worth a whole best day, and how much a rival's cards count.
EDGE = 3.0
RIVALS_CARDS = 0.7


@compilable
def note_hands(rules: PackedRules, position: Position, scratch: Scratch, seat: int, cards: int, size: int) -> None:
    """Fills in `scratch.in_hand` and `scratch.edge`. Against rivals any card is as good as another: bad ones spoil."""
    scratch.in_hand, scratch.edge = 0.0, 1.0
    if rules.prediction_cards:
        ahead = scratch.in_hand = _worth(rules, position, seat, cards if rules.players == 1 else 0, size)
        for rival in range(rules.players):
            if rival != seat:
                theirs = _worth(rules, position, rival, 0, position.hand_sizes[rival])
                ahead -= RIVALS_CARDS * theirs / (rules.players - 1)
        scratch.edge = math.exp(EDGE * min(max(ahead / rules.best_day, -1.0), 1.0))


@compilable
def _turns_to_come(rules: PackedRules, position: Position, seat: int) -> int:
    """On how many days the seat can expect to be asked. Today is one only until the asking has begun."""
    today = int(position.phase < PREDICTION)
    days = rules.days - position.day + today
    if rules.prediction_passes:
        return days
    wait = (seat - position.dealer - 1 + today) % rules.players
    return (days - wait + rules.players - 1) // rules.players


@compilable
def _worth(rules: PackedRules, position: Position, seat: int, cards: int, size: int) -> float:
    """Of `size` cards, among which `cards` are known. The best has its pick of the turns, the next of half of them."""
    turns = _turns_to_come(rules, position, seat) if position.piles[seat] < PILES else 0
    total = 0.0
    for rank in range(1, min(size, turns) + 1):
        kind = UNKNOWN
        for held in range(KIND_COUNT):
            better = kind == UNKNOWN or rules.card_worth[turns, held] > rules.card_worth[turns, kind] + 1e-9
            if better and cards & int(CARDS_OF_KIND[held]):
                kind = held
        if kind != UNKNOWN:
            alike = cards & int(CARDS_OF_KIND[kind])
            cards -= alike & -alike
        whole, part = divmod(turns - rank + 1, rank)
        fewer, more = rules.card_worth[whole, kind], rules.card_worth[whole + 1, kind]
        total += fewer + (more - fewer) * part / rank
    return total
