"""The lab's page, and the experiments that its form asks for."""

from collections.abc import Mapping
from typing import Any

from litestar import Response, get, post
from markupsafe import Markup

from kitchentable.catalog import Edition
from kitchentable.core.errors import Refusal, at
from kitchentable.core.game import MOST_PLAYERS
from kitchentable.core.options import Option, option_named
from kitchentable.core.shapes import unknown
from kitchentable.lab.question import Question, Sweep, sweep_texts
from kitchentable.present.options import option_label
from kitchentable.present.players import BOT_NAMES
from kitchentable.present.words import Words
from kitchentable.web.context import pool_of, visitor_of, words_of
from kitchentable.web.lab.experiment import results
from kitchentable.web.pages.browser import AnyRequest, fragment, page
from kitchentable.web.pages.games import edition_at
from kitchentable.web.pages.house_rules import house_rules_fields, read_house_rules

# Experts may need minutes, or a solved table for each set of rules, so they are left to the command line.
BOTS = {name: BOT_NAMES[name] for name in ("normal", "easy", "random")}
GAMES = (1_000, 10_000, 100_000)
MOST_GAMES = 2 * max(GAMES)
LARGEST_SEED = 10**9
SECONDS = 240


@get("/lab/{game:str}")
async def lab_page(request: AnyRequest, game: str) -> Response[str]:
    edition, words = edition_at(game), words_of(request)
    return page(
        request,
        "lab/form.html",
        edition=edition,
        package=edition.package,
        most_players=MOST_PLAYERS,
        house_rules=house_rules_fields(edition, words),
        sweepable={option.name: option_label(option.name, words) for option in _sweepable(edition)},
        bots=BOTS,
        games=GAMES,
    )


@post("/lab/{game:str}")
async def run_experiment(request: AnyRequest, game: str) -> Response[dict[str, str]]:
    edition, words, form = edition_at(game), words_of(request), await request.form()
    players = _number(form, "players", words.say("Number of players"), 1, 1, MOST_PLAYERS)
    games = _number(form, "games", words.say("Games to play"), GAMES[1], min(GAMES), max(GAMES))
    seed = _number(form, "seed", words.say("Seed"), 1, 0, LARGEST_SEED)
    bot = str(form.get("bot", "normal"))
    if bot not in BOTS:
        raise at("bot", unknown(bot, BOTS))
    given = await read_house_rules(form, edition, players, words)
    question = Question(players, (bot,), games, given, _sweep(form, edition, players, words))
    if games * len(question.sides) > MOST_GAMES:
        raise Refusal("This page plays {most} games at most. Choose fewer games or fewer values.", most=MOST_GAMES)
    html = await pool_of(request).run(
        visitor_of(request).address, results, game, question, seed, words.language, long=True, seconds=SECONDS
    )
    return fragment(Markup(html))


def _sweepable(edition: Edition) -> list[Option]:
    return [option for option in edition.game.options if option.kind != "pack"]


def _number(form: Mapping[str, Any], name: str, label: str, default: int, low: int, high: int) -> int:
    number = Option(name, "number", default).read(str(form.get(name, "")).strip() or str(default))
    if not (isinstance(number, int) and low <= number <= high):
        raise at(label, Refusal("Give a whole number from {low} to {high}.", low=low, high=high))
    return number


def _sweep(form: Mapping[str, Any], edition: Edition, players: int, words: Words) -> Sweep | None:
    if not (name := str(form.get("sweep", ""))):
        return None
    option = option_named(name, _sweepable(edition))
    try:
        values = tuple(map(option.read, sweep_texts(option, str(form.get("values", "")))))
        for value in values:
            edition.game.rules(players, {option.name: value})
    except Refusal as cause:
        raise at(words.say("Values to try"), cause) from None
    return Sweep(option, values)


ROUTES = [lab_page, run_experiment]
