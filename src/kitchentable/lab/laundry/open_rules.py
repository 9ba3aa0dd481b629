"""The laundry study's answers about single rules: those that the author left open, and the variants."""

from kitchentable.lab.laundry.trials import FORECAST_LENGTHS, MULTIPLAYER, PLAYERS, Trials
from kitchentable.lab.report import FigureTable, Finding, by_players, show, single, span
from kitchentable.lab.statistics import Estimate, average, exactly


def findings(trials: Trials) -> list[Finding]:
    return [
        _small_rule(trials, "downpour", "Should a black card leave a downpour as it is?", "If the downpour stays"),
        _small_rule(trials, "die", "Should the die pick which card is the forecast?", "If the die picks"),
        _small_rule(trials, "joker", "One joker or two?", "With one joker"),
        _points(trials),
        _futon(trials),
        _once_a_day(trials),
        _length(trials),
        _forecast(trials),
        _card(trials),
        _card_rules(trials),
    ]


def _from_to(trials: Trials, name: str) -> str:
    before, after = (show(trials.perfect(rules).value, decimals=2) for rules in ("default", name))
    return f"from {before} to {after}"


def _overall(trials: Trials, name: str, key: str) -> Estimate:
    return average(trials.figures(name, key).values())


def _solo_scores(trials: Trials, *names: str) -> FigureTable:
    return single("Solo score with perfect play", "number", {trials.label(n): trials.perfect(n) for n in names})


def _small_rule(trials: Trials, name: str, question: str, condition: str) -> Finding:
    change = trials.perfect(name).value / (trials.perfect("default").value or 1) - 1
    verdict = "It hardly matters." if abs(change) < 0.02 else "It matters."
    multiplayer = [trials.changes(name, "score")[players] for players in MULTIPLAYER]
    answer = (
        f"{verdict} {condition}, perfect solo play goes {_from_to(trials, name)} points, "
        f"and with 2 to 6 players the average score moves by {span(multiplayer, 'number-change')}."
    )
    series = {trials.label(rules): trials.figures(rules, "score") for rules in ("default", name)}
    return Finding(name, question, answer, [by_players("Average score of normal bots", "number", series)])


def _points(trials: Trials) -> Finding:
    names = ("flat", "default", "steep")
    waits = {trials.label(name): trials.unobvious(name)[1] for name in names}
    flat, default, steep = (show(figure.value, "share") for figure in waits.values())
    answer = (
        f"The bonus for a full line is what gives a player something to decide. Perfect solo play passes up the most "
        f"points today on {flat} of turns when loads score 1, 2, 3, on {default} as they score now, "
        f"and on {steep} when they score 1, 4, 9."
    )
    tables = [single("Solo turns on which it pays to hold back", "share", waits), _solo_scores(trials, *names)]
    return Finding("points", "How many points should 1, 2 and 3 loads score?", answer, tables)


def _futon(trials: Trials) -> Finding:
    names = ("default", "futon", "retry")
    none, once, retry = (show(trials.perfect(name).value) for name in names)
    ties = {trials.label(name): trials.figures(name, "all-tie") for name in names}
    untied, tied_once, tied_retry = (span(figures.values(), "share") for figures in ties.values())
    answer = (
        f"Perfect solo play scores {none} without the futon, {once} with one try and {retry} with retries. "
        f"Only one futon fits on the line, so it also separates equal players: all tie in {tied_once} of games with "
        f"one try and {tied_retry} with retries, against {untied} without it."
    )
    tables = [_solo_scores(trials, *names), by_players("Games in which everybody ties", "share", ties)]
    return Finding("futon", "Should a wet futon get another try, at a cost of 3 points?", answer, tables)


def _once_a_day(trials: Trials) -> Finding:
    default, once, cheaper = (trials.perfect(name).value for name in ("default", "once", "once-7"))
    out, out_once = (show(trials.figures(name, "out")[1].value, "share") for name in ("default", "once"))
    answer = (
        f"{'No: it scores more' if once > default else 'Yes'}. Perfect solo play goes {_from_to(trials, 'once')}, "
        f"although a solo player runs out of clothes in {out_once} of games instead of {out}. If 4 loads scored 7, "
        f"as 3 and 1 do, it would be {show(cheaper, decimals=2)}: the richer fourth load is worth "
        f"{show(once - cheaper)} points."
    )
    return Finding("once-a-day", "Is once a day harsher?", answer, [_solo_scores(trials, "default", "once", "once-7")])


def _length(trials: Trials) -> Finding:
    short, long = f"{trials.rules.days} days", trials.label("longer")
    out = {short: trials.figures("default", "out"), long: trials.figures("longer", "out")}
    ties = [show(_overall(trials, name, "all-tie").value, "share") for name in ("default", "longer")]
    answer = (
        f"Perfect solo play goes {_from_to(trials, 'longer')} points. Somebody runs out of clothes in "
        f"{span(out[long].values(), 'share')} of games of {long}, against {span(out[short].values(), 'share')} "
        f"with {short}, and equal players all tie in {ties[1]} instead of {ties[0]}."
    )
    table = by_players("Games in which somebody runs out of clothes", "share", out)
    return Finding("length", f"{short} or {long}?", answer, [table])


def _forecast(trials: Trials) -> Finding:
    names = ("default", "sky")
    worth = [trials.sight(name).perfect - trials.sight(name).no_forecast for name in names]
    gains = {
        name: [
            trials.by_forecast_length(name)[days] - trials.by_forecast_length(name)[0] for days in FORECAST_LENGTHS[1:]
        ]
        for name in names
    }
    more = [show(gain - gains["default"][0], decimals=2) for gain in gains["default"][1:]]
    answer = (
        f"Today's forecast is worth {show(worth[0])} points in a whole solo game, and forecasts for 2, 3 and 5 days "
        f"add at most {more[0]}, {more[1]} and {more[2]} to that. Where wet washing costs points, today's is worth "
        f"{show(worth[1])}, and five days add {show(gains['sky'][-1] - gains['sky'][0])}."
    )
    table = FigureTable(
        "Points that the forecast adds to a solo game",
        "number",
        [str(days) for days in FORECAST_LENGTHS[1:]],
        {trials.label(name): [exactly(gain) for gain in gains[name]] for name in names},
        "columns",
        "Days forecast",
    )
    method = (
        "The worth of today's forecast comes from the solver. The plot and the longer forecasts come from perfect "
        "play of a simpler game, without the futon, in which every card is drawn from a full deck and no joker "
        "sweeps a forecast away."
    )
    return Finding("forecast", "What is a forecast worth, and one for 2, 3 or 5 days?", answer, [table], method)


def _card(trials: Trials) -> Finding:
    own, others = trials.card("score-0", PLAYERS), trials.card("score-1", MULTIPLAYER)
    answer = (
        f"One card is worth {show(own[1].value)} points to a solo player. In company it gives its player "
        f"{span([own[players] for players in MULTIPLAYER])}, but everybody shares the sky, so the next player gets "
        f"{span(others.values())} from it too."
    )
    table = by_players("Points that one prediction card adds", "number", {"Its player": own, "The next player": others})
    method = "Everybody holds one card. Seat 0 uses its card in one set of games, and keeps it in the other."
    return Finding("prediction", "What is a prediction card worth to its player?", answer, [table], method)


def _card_rules(trials: Trials) -> Finding:
    names = ("hand", "protect", "passes", "face-down")
    gains = {name: average([trials.changes(name, "score")[players] for players in MULTIPLAYER]) for name in names}
    plain, protect, passes, hidden = (show(gain.value) for gain in gains.values())
    answer = (
        f"With 2 to 6 players, hands of 3 cards add {plain} points to the average score. They add {protect} if the "
        f"forecast may not be covered, {passes} if the chance passes on, and {hidden} if they are laid face down."
    )
    table = single("Points added to the average score", "number", {trials.label(n): gains[n] for n in names})
    question = "May a prediction cover the forecast, and should the chance to lay one pass on?"
    return Finding("prediction-rules", question, answer, [table])
