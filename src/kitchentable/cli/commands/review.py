"""`kitchentable review`."""

from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.arguments import JsonFlag, Quick, blaming, print_json
from kitchentable.cli.batches import progress_bar
from kitchentable.core.text import printable


def register(app: typer.Typer) -> None:
    @app.command()
    def review(
        file: Annotated[Path, typer.Argument(help="A saved game, finished or not.")],
        seat: Annotated[int, typer.Option(help="Whose game to review, counting from 0.")] = 0,
        quick: Quick = False,
        json: JsonFlag = False,
    ) -> None:
        """Split a saved game's result into luck and decisions, and show the costliest choices."""
        from kitchentable.catalog import edition
        from kitchentable.core.records import read_record
        from kitchentable.present.words import words
        from kitchentable.strategy.effort import review_effort
        from kitchentable.strategy.review import as_json, review
        from kitchentable.terminal.review import review_lines

        with blaming(file), progress_bar("Reviewing") as progress:
            record = read_record(file)
            chosen = edition(record.game)
            reviewed = review(chosen.game, chosen.strategy, record, seat, most=review_effort(quick), progress=progress)
        if json:
            print_json(as_json(reviewed))
            return
        rules = chosen.game.rules(record.players, record.rules)
        for line in review_lines(reviewed, lambda advice: chosen.explain(advice, rules, words("en"))):
            print(printable(line))
