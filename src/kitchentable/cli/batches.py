"""Arguments and the progress bar of the commands that play or weigh many games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

Players = Annotated[int | None, typer.Option(help="1 to 6. The default is one for each --bot.")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME",
        help="random, easy, normal (the default) or expert. One fills all seats, or give one for each seat.",
    ),
]
SEED = typer.Option(min=0, max=2**63 - 1, help="The same seed gives the same results.")
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Cores to use; all by default. It changes only the speed.")
]


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, if that is a terminal. It pulses until the first report, while code may be compiling."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task("Getting ready", total=None)
        yield lambda done, total: bar.update(task, description=label, completed=done, total=total)
