"""The town and the checklist, in lines."""

from collections.abc import Iterator

from msgspec.structs import asdict

from kitchentable.core.game import Step
from kitchentable.games.newyear.options import SLOTS
from kitchentable.games.newyear.state import View
from kitchentable.games.newyear.steps import ACCEPT, Go
from kitchentable.present.interface import Telling
from kitchentable.present.newyear import wording
from kitchentable.present.words import signed


def position(view: View, telling: Telling) -> Iterator[str]:
    words = telling.words

    def counted(counters: dict[str, int]) -> str:
        return ", ".join(f"{wording.counter_name(counter, words)} {amount}" for counter, amount in counters.items())

    yield f"{wording.slot_name(view.slot, words)} ({view.slot}/{SLOTS})"
    needs = [
        f"{wording.counter_name(need.what, words)} {need.have}/{need.need}"
        + ("" if need.seat is None or view.players == 1 else f" ({telling.names[need.seat]})")
        for need in view.checklist()
    ]
    yield words.say("The goal: {counts}", counts=", ".join(needs))
    stored = {counter: getattr(view.team, counter) for counter in ("attic", "unchecked", "broken")}
    yield words.say("In the house: {counts}", counts=counted(stored))
    for name, own in zip(telling.names, view.held, strict=True):
        yield f"{name}: {counted(asdict(own))}"
    yield from (wording.closed_text(place, words) for place in view.closed)
    if bonus := view.bonuses[view.turn]:
        yield words.say("Added to your roll: {bonus}", bonus=signed(bonus))


def prospect(step: Step, view: View, telling: Telling) -> str:
    """What the step may bring."""
    words = telling.words
    if isinstance(step, Go):
        rows = [row for row in view.rules.pack.action_at[step.place, step.action].rolls if row.does_something]
        return " ".join(f"[{wording.faces_text(row.faces)}] {wording.effect_text(row, words)}" for row in rows)
    return wording.effect_text(view.rolled_row(), words) if step == ACCEPT else ""
