"""Laundry for learners. Cards of one kind play alike, so they are one action and one feature."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from kitchentable.core.game import Step
from kitchentable.envs.features import from_seat, one_hot, squashed
from kitchentable.games.laundry.options import NOTHING_TO_WEAR, POSITIONS, Rules
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.games.laundry.weather import KINDS, Card, Kind, Weather, full_deck


class LaundryEncoding:
    solo_scores = True

    def actions(self, players: int, rules: Rules) -> list[str]:
        lines = [loads for loads in product(range(5), repeat=2) if max(loads) < 4 or min(loads) == 0]
        hangings = [str(Hang(night, daytime, futon)) for futon in (False, True) for night, daytime in lines]
        return [*hangings, "pass", *(_prediction(kind, position) for kind in Kind for position in POSITIONS)]

    def action_name(self, step: Step) -> str:
        return _prediction(KINDS[step.card], step.position) if isinstance(step, Predict) else str(step)

    def features(self, view: View) -> Iterator[float]:
        rules, deck = view.rules, full_deck(view.rules.jokers)
        in_deck, unseen, hand = (Counter(KINDS[card] for card in cards) for cards in (deck, view.unseen, view.hand))
        yield from (view.day / rules.days, view.deck / len(deck), view.room_on_line() / rules.cap)
        yield view.phase is Phase.PREDICTION
        yield from one_hot(view.weather, Weather)
        yield from (unseen[kind] / in_deck[kind] for kind in Kind)
        yield from (hand[kind] / max(rules.prediction_cards, 1) for kind in Kind)
        for ahead in range(rules.forecast_days):
            row = view.rows[ahead] if ahead < len(view.rows) else None
            yield from _laid(row.position, row.forecast) if row else _laid(None, None)
        laid = view.prediction
        yield from _laid(laid.position, laid.card or view.face_down) if laid else _laid(None, None)
        for seat in from_seat(view.seat, view.players):
            hang = view.hung[seat] or Hang(0, 0)
            yield from (view.piles[seat] / NOTHING_TO_WEAR, squashed(view.scores[seat], 25), view.futons[seat])
            yield from (seat == view.dealer, laid is not None and laid.seat == seat)
            yield view.hand_sizes[seat] / max(rules.prediction_cards, 1)
            yield from (view.hung[seat] is not None, hang.night / 4, hang.daytime / 4, hang.futon)


def _prediction(kind: Kind, position: int) -> str:
    return f"predict {kind.name.lower()} {position}"


def _laid(position: int | None, card: Card | None) -> list[float]:
    return one_hot(position, POSITIONS) + one_hot(KINDS[card] if card else None, Kind)


ENCODING = LaundryEncoding()
