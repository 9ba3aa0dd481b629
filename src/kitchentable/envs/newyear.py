"""New Year for learners. The actions and the size of an observation follow the pack."""

from collections.abc import Iterator

from msgspec.structs import astuple

from kitchentable.core.game import Step
from kitchentable.core.notation import PASS
from kitchentable.envs.features import from_seat, one_hot, squashed
from kitchentable.games.newyear.options import SLOTS, Rules
from kitchentable.games.newyear.pack import PLACES
from kitchentable.games.newyear.state import Phase, View
from kitchentable.games.newyear.steps import ACCEPT, CALLS, DECLINE, REST, Go


class NewYearEncoding:
    solo_scores = False

    def actions(self, players: int, rules: Rules) -> list[str]:
        outings = (Go(place, action) for place, action in rules.pack.action_at)
        return [str(step) for step in (REST, DECLINE, PASS, ACCEPT, *CALLS[:players], *outings)]

    def action_name(self, step: Step) -> str:
        return str(step)

    def features(self, view: View) -> Iterator[float]:
        pack = view.rules.pack
        yield view.slot / SLOTS
        yield from one_hot(view.phase, (Phase.CALL, Phase.GO, Phase.OFFER))
        yield from one_hot(view.seat, range(view.players))
        yield from (squashed(amount, 5) for amount in astuple(view.team))
        yield from (need.short / need.need for need in view.checklist())
        yield from (place in view.closed for place in PLACES)
        yield from (event in view.stack for event in pack.event_named)
        yield from one_hot((view.places[view.turn], view.action), pack.action_at)
        yield from one_hot(view.result, range(1, 7))
        for seat in from_seat(view.seat, view.players):
            yield from (squashed(amount, 5) for amount in astuple(view.held[seat]))
            yield from (seat == view.turn, view.skipping[seat], squashed(view.bonuses[seat], 2))


ENCODING = NewYearEncoding()
