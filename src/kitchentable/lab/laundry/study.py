"""The standard laundry study: the questions about the game as a whole, and every figure for every rule."""

from collections.abc import Mapping

from kitchentable.lab.bench import Bench, Measurement
from kitchentable.lab.laundry import open_rules
from kitchentable.lab.laundry.gauges import ALONE, TOGETHER
from kitchentable.lab.laundry.trials import MULTIPLAYER, Trials
from kitchentable.lab.report import FigureTable, Finding, Report, by_players, grid, show, single, span
from kitchentable.lab.statistics import average, exactly


def study(bench: Bench, given: Mapping[str, object], games: int, command: str) -> Report:
    trials = Trials(bench, given, games)
    about = (
        f"{len(trials.variants)} sets of rules, solo and with 2 to 6 players, on the same deals. Perfect play is "
        f"worked out exactly. Other figures come from {games:,} games each between normal bots, "
        "unless they say otherwise."
    )
    whole = [_solo(trials), _cap(trials), _versus(trials), _seats(trials), _skill(trials), _unobvious(trials)]
    findings = [*whole, *open_rules.findings(trials), _everything(trials)]
    return Report("Rainy-Season Laundry: the standard study", about, command, bench.seed, findings)


def _solo(trials: Trials) -> Finding:
    default, ours = trials.sight("default"), trials.sight("sky")

    def gain(perfect: float, no_sky: float) -> str:
        return f"{show(perfect - no_sky)} points" + (f" ({show(perfect / no_sky - 1, 'share')})" if no_sky > 0 else "")

    answer = (
        f"A player who never looks at the sky can score {show(default.no_sky)}, and perfect play adds only "
        f"{gain(default.perfect, default.no_sky)}. When wet washing costs points, as in our preset Read the sky, "
        f"perfect play adds {gain(ours.perfect, ours.no_sky)}."
    )
    table = FigureTable(
        "The best solo score, by what the player looks at",
        "number",
        [trials.label("default"), trials.label("sky")],
        {
            "Never looks at the sky": [exactly(default.no_sky), exactly(ours.no_sky)],
            "All but the forecast": [exactly(default.no_forecast), exactly(ours.no_forecast)],
            "Perfect play": [exactly(default.perfect), exactly(ours.perfect)],
        },
        "columns",
    )
    method = "Exact. The player who never looks at the sky knows only the day and their own pile."
    return Finding("solo", "Does solo play need other rules?", answer, [table], method)


def _cap(trials: Trials) -> Finding:
    names = {"no-cap": trials.label("no-cap"), "default": "The cap as it is", "tight": trials.label("tight")}

    def among(name: str, key: str) -> str:
        return span(trials.figures(name, key, MULTIPLAYER).values(), "share")

    answer = (
        f"The cap spoils {among('default', 'capped')} of turns, so equal players hang alike on "
        f"{among('default', 'alike')} of days and all tie in {among('default', 'all-tie')} of games. At 2 "
        f"\N{MULTIPLICATION SIGN} players + 1 it spoils {among('tight', 'capped')}, and they all tie in "
        f"{among('tight', 'all-tie')}."
    )
    tables = [
        by_players(m.label, "share", {label: trials.figures(name, m.key, MULTIPLAYER) for name, label in names.items()})
        for m in TOGETHER
        if m.key != "shared"
    ]
    return Finding("cap", "Does the cap keep players from hanging alike?", answer, tables)


def _farthest(measurements: Mapping[int, Measurement]) -> str:
    gaps = [abs(each.figures[f"wins-{seat}"].value - 1 / n) for n, each in measurements.items() for seat in range(n)]
    return f"{100 * max(gaps):.1f} percentage points"


def _by_seat(title: str, measurements: Mapping[int, Measurement]) -> FigureTable:
    seats = {
        f"Seat {seat}": {n: measurement.figures[f"wins-{seat}"] for n, measurement in measurements.items() if seat < n}
        for seat in range(max(MULTIPLAYER))
    }
    return by_players(title, "share", seats)


def _versus(trials: Trials) -> Finding:
    ties = {
        trials.label(name): {n: measurement.figures["all-tie"] for n, measurement in trials.experts(name).items()}
        for name in ("default", "versus")
    }
    before, after = (span(figures.values(), "share") for figures in ties.values())
    answer = (
        f"Equal experts all tie in {after} of games in our preset Versus, against {before} with the rules as they are. "
        f"In Versus no seat is more than {_farthest(trials.experts('versus'))} from its fair share of the wins."
    )
    tables = [
        by_players("Games in which equal experts all tie", "share", ties),
        _by_seat("Versus: each seat's share of the wins (equal is fair)", trials.experts("versus")),
    ]
    method = f"{trials.games:,} games between experts for each figure."
    return Finding("versus", "Which rules make a real contest?", answer, tables, method)


def _seats(trials: Trials) -> Finding:
    default, tight, versus = (
        {n: trials.normal(name, n) for n in MULTIPLAYER} for name in ("default", "tight", "versus")
    )
    answer = (
        f"With the rules as they are, every seat is within {_farthest(default)} of its fair share of the wins. "
        f"A tight cap alone puts a seat {_farthest(tight)} off, and Versus {_farthest(versus)}."
    )
    tables = [
        _by_seat("The rules as they are: each seat's share of the wins (equal is fair)", default),
        _by_seat("A tight cap alone: each seat's share of the wins (equal is fair)", tight),
    ]
    return Finding("seats", "Does any seat have an advantage?", answer, tables, "A shared win counts as a share.")


def _skill(trials: Trials) -> Finding:
    names = ("default", "tight", "futon", "once", "hand", "longer", "sky", "versus")
    skill = [average(trials.skill(name).values()) for name in names]
    luck = [average(trials.figures(name, "spread").values()) for name in names]
    answer = (
        f"Playing by the odds rather than by rule of thumb gains {show(skill[0].value)} points a game, while the "
        f"cards usually move a score {show(luck[0].value)} points up or down. In Versus it is "
        f"{show(skill[-1].value)} against {show(luck[-1].value)}."
    )
    series = {"Skill: the gain from careful play": skill, "Luck: the usual swing": luck}
    table = FigureTable("Points in a game", "number", [trials.label(name) for name in names], series)
    method = (
        "Skill is what the normal bot scores above the easy bot in the same seat, on the same deals. Luck is the "
        "standard deviation of a score. Both are averaged over 1 to 6 players."
    )
    return Finding("skill", "How much does skill matter against luck?", answer, [table], method)


def _unobvious(trials: Trials) -> Finding:
    names = ("default", "sky", "versus")
    series = {trials.label(name): trials.unobvious(name) for name in names}
    default = trials.unobvious("default")
    answer = (
        f"On {show(default[1].value, 'share')} of solo turns, perfect play does not take the hanging that promises "
        f"most today. With opponents the expert passes it up on {span([default[n] for n in MULTIPLAYER], 'share')}."
    )
    table = by_players("Turns on which the best choice is not the obvious one", "share", series)
    method = f"With opponents: one expert among normal bots, {trials.expert_games:,} games for each figure."
    return Finding("unobvious", "How often is the best choice not the obvious one?", answer, [table], method)


def _everything(trials: Trials) -> Finding:
    names = {name: trials.label(name) for name in trials.variants}
    solo = {label: trials.perfect(name) for name, label in names.items()}
    ranked = sorted(solo, key=lambda label: -solo[label].value)
    marked = {label if solo[label].exact else f"* {label}": solo[label] for label in ranked}
    tables = [single("Solo score with perfect play (* with normal bots)", "number", marked)]
    for measure in (*ALONE, *TOGETHER):
        rows = {label: trials.figures(name, measure.key) for name, label in names.items()}
        tables.append(grid(measure.label, measure.unit, rows))
    tables += [
        grid("Points gained by careful play", "number", {label: trials.skill(name) for name, label in names.items()}),
        grid("Turns whose best choice is not obvious", "share", {names[n]: trials.unobvious(n) for n in names}),
    ]
    for players in MULTIPLAYER:
        seats = {
            f"Seat {seat}": [trials.normal(name, players).figures[f"wins-{seat}"] for name in names]
            for seat in range(players)
        }
        tables.append(FigureTable(f"Share of the wins with {players} players", "share", list(solo), seats, "none"))
    answer = (
        f"A solo player scores most with “{ranked[0]}” ({show(solo[ranked[0]].value)}) and least with "
        f"“{ranked[-1]}” ({show(solo[ranked[-1]].value)}). The tables give every figure for every rule."
    )
    return Finding("every-rule", "How do all the rules compare?", answer, tables)
