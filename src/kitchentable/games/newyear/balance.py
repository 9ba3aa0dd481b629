"""Warnings about a pack that is correct, but probably not what its designer meant."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from kitchentable.core.errors import quoted
from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.newyear.counters import COUNTERS, Counter
from kitchentable.games.newyear.goal import appliances_needed, decorations_needed, food_needed, gifts_needed
from kitchentable.games.newyear.options import SLOTS
from kitchentable.games.newyear.pack import Action, Amounts, Effect, Illustrated, Pack


def warnings(pack: Pack, pictures: Collection[str]) -> list[str]:
    return [*_out_of_reach(pack), *_trades_that_beat_work(pack), *_unknown_pictures(pack, pictures)]


def _goals(players: int) -> dict[str, tuple[tuple[Counter, ...], int]]:
    """What can fill each goal, and how much of it the team needs."""
    return {
        "food": (("food", "sweets"), food_needed(players)),
        "a tree": (("tree",), 1),
        "decorations": (("decorations",), decorations_needed(players)),
        "working appliances": (("working",), appliances_needed(players)),
        "gifts": (("gifts", "trinkets", "sweets"), players * gifts_needed(players)),
    }


def _out_of_reach(pack: Pack) -> Iterator[str]:
    missed: dict[str, list[str]] = {}
    for players in range(1, MOST_PLAYERS + 1):
        lucky, planned = _most_there_can_be(pack, players, events=True), _most_there_can_be(pack, players, events=False)
        for goal, (counters, need) in _goals(players).items():
            if sum(lucky[counter] for counter in counters) < need:
                missed.setdefault(f"The goal of {goal} cannot be reached", []).append(str(players))
            elif sum(planned[counter] for counter in counters) < need:
                missed.setdefault(f"The goal of {goal} cannot be reached without lucky events", []).append(str(players))
    for sentence, counts in missed.items():
        yield f"{sentence} (players: {', '.join(counts)})."


def _most_there_can_be(pack: Pack, players: int, *, events: bool) -> dict[Counter, int]:
    """An upper bound on each counter, had the team spent every turn on it alone, with the best rolls."""
    purses = (pack.coins.relaxed, pack.coins.standard, pack.coins.hard)
    start: dict[Counter, int] = dict.fromkeys(COUNTERS, 0)
    start["coins"] = players * max(purse[players - 1] for purse in purses)
    start["attic"], start["unchecked"] = pack.attic[players - 1], appliances_needed(players)
    turns, most = SLOTS * players, start

    def within(amounts: Amounts) -> bool:
        return all(most[counter] >= amount for counter, amount in amounts.items())

    def inflow(effects: Sequence[Effect], counter: Counter, times: int) -> int:
        shifts = [effect.shift for effect in effects if effect.shift and effect.shift.to == counter]
        movable = sum(most[source] for source in {shift.source for shift in shifts})
        moved = min(movable, times * max((shift.count for shift in shifts), default=0))
        return moved + times * max((effect.gain.get(counter, 0) for effect in effects), default=0)

    # One round for each link of the longest chain, such as coins that buy trinkets that buy a tree.
    for _ in COUNTERS:
        rows = [row for card in pack.actions if within(card.needs) for row in card.rolls if within(row.pay)]
        sources = ((rows, turns), (pack.decorate, 1), (pack.events, turns * players if events else 0))
        most = {c: start[c] + sum(inflow(effects, c, times) for effects, times in sources) for c in COUNTERS}
    return most


def _flow(row: Effect, counter: Counter) -> int:
    return row.gain.get(counter, 0) - row.pay.get(counter, 0) - row.lose.get(counter, 0)


def _ways(card: Action, goods: Counter, direction: int) -> Iterator[tuple[float, float]]:
    """Units and coins in an average turn of buying (1) or selling (-1), from the pickiest player to the least picky."""
    deals = [
        (direction * _flow(row, goods) * len(row.faces) / 6, _flow(row, "coins") * len(row.faces) / 6)
        for row in card.rolls
        if direction * _flow(row, goods) > 0 and set(row.pay) <= {"coins", goods}
    ]
    deals.sort(key=lambda deal: -deal[1] / deal[0])
    return accumulate(deals, lambda so_far, deal: (so_far[0] + deal[0], so_far[1] + deal[1]))


def _trades_that_beat_work(pack: Pack) -> Iterator[str]:
    earnings = [
        sum(_flow(row, "coins") * len(row.faces) for row in card.rolls if not row.pay and set(row.lose) <= {"coins"})
        for card in pack.actions
    ]
    wage = max([0, *earnings]) / 6

    def best(goods: Counter, direction: int) -> tuple[Action, float, float] | None:
        """The way that makes most of a unit, once its turns are charged at the wage."""
        ways = [(card, *way) for card in pack.actions for way in _ways(card, goods, direction)]
        return max(ways, key=lambda way: (way[2] - wage) / way[1], default=None)

    for goods in COUNTERS:
        if goods != "coins" and (buying := best(goods, 1)) and (selling := best(goods, -1)):
            (shop, bought, spent), (stall, sold, taken) = buying, selling
            profit = (taken / sold + spent / bought) / (1 / bought + 1 / sold)
            if profit > wage:
                yield (
                    f"Getting {goods} by {quoted(shop.id)} and selling them by {quoted(stall.id)} makes "
                    f"{profit:.1f} coins a turn, which beats the best work ({wage:.1f})."
                )


def _unknown_pictures(pack: Pack, pictures: Collection[str]) -> Iterator[str]:
    cards: list[Illustrated] = [pack, *pack.actions, *pack.events]
    for name in dict.fromkeys(card.picture for card in cards):
        if name and name not in pictures:
            yield f"There is no built-in picture {quoted(name)}, so a plain one is shown instead."
