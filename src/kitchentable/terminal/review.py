"""A review as lines of text, with its graph."""

from bisect import bisect_right
from collections.abc import Callable, Iterator

from kitchentable.strategy.interface import Advice
from kitchentable.strategy.review import Review

COLUMNS, ROWS = 60, 8


def review_lines(review: Review, explain: Callable[[Advice], str]) -> Iterator[str]:
    meaning, form = ("Expected final score", ".2f") if review.unit == "score" else ("Chance of winning", ".1%")
    yield f"{meaning} for seat {review.seat} ({'exact' if review.exact else 'an estimate'}), step by step:"
    yield from _graph(review, form)
    yield ""
    yield f"  At the start   {review.start:>8{form}}"
    yield f"  Luck           {review.luck:>+z8{form}}"
    yield f"  Own decisions  {review.decisions:>+z8{form}}"
    if any(point.cause == "others" for point in review.points):
        yield f"  The others     {review.others:>+z8{form}}"
    yield f"  {'Result' if review.over else 'So far':<15}{review.final:>8{form}}"
    yield ""
    if review.judged < review.choices:
        yield f"This game is long, so only {review.judged} of the {review.choices} choices were weighed."
    yield "The costliest choices:" if review.mistakes else "No choice cost anything worth mentioning."
    for mistake in review.mistakes:
        yield f"  Step {mistake.steps + 1}: {mistake.played.step} cost {mistake.cost:{form}}."
        yield f"    Better was {mistake.better.step}. {explain(mistake.better)}"


def _graph(review: Review, form: str) -> Iterator[str]:
    steps = [point.steps for point in review.points]
    moments = [steps[-1] * column // (COLUMNS - 1) for column in range(COLUMNS)]
    values = [review.points[bisect_right(steps, moment) - 1].value for moment in moments]
    low, high = (0.0, 1.0) if review.unit == "chance" else (min(values), max(values))
    heights = [round((value - low) / ((high - low) or 1) * (ROWS - 1)) for value in values]
    for row in reversed(range(ROWS)):
        label = {0: format(low, form), ROWS - 1: format(high, form)}.get(row, "")
        yield f"{label:>8} |{''.join('*' if height == row else ' ' for height in heights)}".rstrip()
