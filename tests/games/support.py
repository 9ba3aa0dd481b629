from kitchentable.core.match import Match


def take(match, steps):
    """Steps in notation, separated by commas. Gives all their events."""
    texts = [text for text in steps.split(",") if text.strip()]
    return [event for text in texts for event in match.take(match.game.parse(text))]


def played(game, players, rules, steps):
    match = Match.begin(game, players, rules)
    take(match, steps)
    return match


def legal(match):
    return match.summary()["legal"]


def turn(match):
    return match.summary()["next"]
