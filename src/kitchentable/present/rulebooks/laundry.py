"""How to play Rainy-Season Laundry."""

from collections.abc import Collection

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.laundry.options import Rules, default_cap
from kitchentable.games.laundry.weather import Kind, Weather
from kitchentable.present.laundry.names import capital, figure, weather_name
from kitchentable.present.laundry.presentation import PRESENTATION
from kitchentable.present.rulebooks.book import (
    Block,
    Example,
    Grid,
    Item,
    Listing,
    Paragraph,
    Rulebook,
    Section,
    house_rules,
    numbers_row,
    rule_title,
)
from kitchentable.present.words import Words

KIND_PICTURES = {
    Kind.RED: "effect-better",
    Kind.BLACK: "effect-worse",
    Kind.ACE: "weather-1",
    Kind.JACK: "effect-swap",
    Kind.QUEEN: "effect-die",
    Kind.KING: "weather-5",
    Kind.JOKER: "joker",
}


def write(words: Words, rules: Rules, players: int | None, named: Collection[str]) -> Rulebook:
    own_cap = _has_own_cap(rules, players, named)
    sections = (
        _idea(words, rules),
        *house_rules(words, rules, ["cap"] if own_cap else []),
        _setting_up(words, rules),
        _weather(words, rules),
        _day(words, rules, cap_table(words, rules, players, named)),
        _taking_in(words, rules),
        _ending(words),
        _variants(words, rules),
    )
    return Rulebook(PRESENTATION.title(words), PRESENTATION.tagline(words), "box", sections)


def _has_own_cap(rules: Rules, players: int | None, named: Collection[str]) -> bool:
    return rules.cap != default_cap(players or 1) or (players is None and "cap" in named)


def cap_table(words: Words, rules: Rules, players: int | None, named: Collection[str]) -> Grid:
    if players or _has_own_cap(rules, players, named):
        caps = {str(players or f"1–{MOST_PLAYERS}"): rules.cap}
    else:
        caps = {str(count): default_cap(count) for count in range(1, MOST_PLAYERS + 1)}
    room = numbers_row(Item(words.say_in("rulebook", "Room on the line")), caps.values())
    return Grid((words.say_in("rulebook", "Players"), *caps), (room,))


def points_table(words: Words, rules: Rules) -> Grid:
    loads = range(1, rules.most_loads + 1)
    dry = Item(words.say_in("rulebook", "Points if dry"), picture="folded")
    rows = [numbers_row(dry, (rules.points_for(count, dry=True) for count in loads))]
    if rules.wet_penalty:
        wet = Item(words.say_in("rulebook", "Points if wet"), picture="drop")
        rows.append((wet, *(Item(figure(rules.points_for(count, dry=False))) for count in loads)))
    return Grid((words.say_in("rulebook", "Loads"), *map(str, loads)), tuple(rows))


def card_effects(words: Words, rules: Rules) -> dict[Kind, Item]:
    """Each kind of card: which cards those are, and what they do."""
    worse = (
        words.say("One step worse. A downpour stays a downpour.")
        if rules.downpour_stays
        else words.say("One step worse, but a downpour eases to rain.")
    )
    lines = {
        Kind.RED: (words.say_in("rulebook", "Red 2–10"), words.say("One step better. Sunny stays sunny.")),
        Kind.BLACK: (words.say_in("rulebook", "Black 2–10"), worse),
        Kind.ACE: (words.say_in("rulebook", "Ace"), words.say("Sunny, whatever it was.")),
        Kind.JACK: (
            words.say_in("rulebook", "Jack"),
            words.say("Sunny and downpour swap. Other weather stays."),
        ),
        Kind.QUEEN: (words.say_in("rulebook", "Queen"), words.say("Roll the die for the new weather.")),
        Kind.KING: (words.say_in("rulebook", "King"), words.say("Rain, whatever it was.")),
        Kind.JOKER: (words.say_in("rulebook", "Joker"), words.say("No change. Reshuffle after today.")),
    }
    return {kind: Item(*lines[kind], picture) for kind, picture in KIND_PICTURES.items()}


def drying(words: Words) -> tuple[Item, Item]:
    """When the night is dry, and when the daytime is."""
    return (
        Item(words.say_in("rulebook", "Night."), words.say("Dry if both weathers are cloudy or better."), "weather-3"),
        Item(
            words.say_in("rulebook", "Daytime."),
            words.say("Dry if there is no rain or downpour, and drizzle once at most."),
            "weather-4",
        ),
    )


def _idea(words: Words, rules: Rules) -> Section:
    story = words.say(
        "It is the rainy season. The washing piles up every day, and the sky will not make up its mind. Read the "
        "forecast, hang what you dare, and score for whatever comes in dry. But do not wait too long for a fine day, "
        "or you will have nothing left to wear."
    )
    aim = words.say_n(
        "For 1 to 6 players. The highest score after {n} day wins.",
        "For 1 to 6 players. The highest score after {n} days wins.",
        rules.days,
    )
    return Section("idea", words.say_in("rulebook", "The idea"), (Paragraph(story), Paragraph(aim)))


def _setting_up(words: Words, rules: Rules) -> Section:
    steps = [
        Item(
            words.say("Take one chip each."),
            words.say("A chip is one load of dirty washing. Your chips are your pile: keep them in your basket."),
            "basket",
        ),
        Item(
            words.say("Shuffle the deck."),
            words.say_n("It has 52 cards and {n} joker.", "It has 52 cards and {n} jokers.", rules.jokers),
            "card-back",
        ),
    ]
    if rules.prediction_cards:
        deal = words.say_n(
            "Everybody gets {n} prediction card, and keeps it secret.",
            "Everybody gets {n} prediction cards, and keeps them secret.",
            rules.prediction_cards,
        )
        steps.append(Item(words.say("Deal the hands."), deal, "teru"))
    steps.append(
        Item(words.say("Roll the die."), words.say("That is the weather to begin with: mark it."), "effect-die")
    )
    return Section("setting-up", words.say_in("rulebook", "Setting up"), (Listing("steps", tuple(steps)),))


def _weather(words: Words, rules: Rules) -> Section:
    skies = tuple(Item(str(int(sky)), capital(weather_name(sky, words)), f"weather-{sky}") for sky in Weather)
    cards = tuple(
        (Item(effect.title, picture=effect.picture), Item(effect.text))
        for effect in card_effects(words, rules).values()
    )
    blocks = (
        Paragraph(words.say("The weather is a number from 1, the best, to 6. It carries over from day to day.")),
        Listing("gallery", skies),
        Grid((words.say_in("rulebook", "Card"), words.say_in("rulebook", "What it does to the weather")), cards),
    )
    return Section("weather", words.say_in("rulebook", "Weather and cards"), blocks)


def _day(words: Words, rules: Rules, caps: Grid) -> Section:
    morning = words.say(
        "Everybody takes one more chip, on the first day too. If your pile reaches 8, you have nothing left to wear "
        "and are out at once. You keep your score, and can still win."
    )
    dealer = words.say(
        "The first player deals on day 1. After that the deal passes clockwise each day, skipping anybody who is out."
    )
    forecast = (
        words.say(
            "Lay four cards in a row, face down: two for the night, then two for the daytime. Roll the die, again on "
            "a 5 or 6, and turn up that card. It is the forecast, and changes nothing yet."
        )
        if rules.forecast_by_die
        else words.say(
            "Lay four cards in a row, face down: two for the night, then two for the daytime. Turn up the third. "
            "It is the forecast, and changes nothing yet."
        )
    )
    hanging = (
        words.say(
            "From the dealer clockwise, everybody openly hangs 0 to 4 loads from their pile, either for the night "
            "or for the daytime."
        )
        if rules.once_a_day
        else words.say(
            "From the dealer clockwise, everybody openly hangs loads from their pile: 0 to 3 for the night, and "
            "0 to 3 for the daytime."
        )
    )
    weather = words.say(
        "Go through the four cards from left to right, even if nothing hangs. Turn each up, change the weather, and "
        "note it. A queen's die is rolled only now."
    )
    taking_in = words.say("Score the dry washing, put the wet back in your basket, and discard the row.")
    steps = [
        Item(words.say_in("rulebook", "Morning."), morning),
        Item(words.say_in("rulebook", "Dealer."), dealer),
        Item(words.say_in("rulebook", "Forecast."), forecast),
        Item(words.say_in("rulebook", "Hanging."), hanging),
        Item(words.say_in("rulebook", "Weather."), weather),
        Item(words.say_in("rulebook", "Taking in."), taking_in),
    ]
    if rules.prediction_cards:
        prediction = words.say("The dealer may lay a card from their hand on the row: see the variants.")
        steps.insert(3, Item(words.say_in("rulebook", "Prediction."), prediction))
    line = words.say(
        "The line is shared. All of today's loads, everybody's, night and daytime together, must fit on it: first "
        "come, first served. It does not shrink when somebody is out."
    )
    reshuffle = words.say(
        "After a day on which a joker took effect, or when the deck is too short for the cards to be laid, shuffle "
        "every card that is not in a hand back into the deck."
    )
    blocks = (
        Listing("steps", tuple(steps)),
        Paragraph(line),
        caps,
        Listing("points", (Item(words.say_in("rulebook", "Reshuffling."), reshuffle, "joker"),)),
    )
    return Section("day", words.say_in("rulebook", "A day"), blocks)


def _taking_in(words: Words, rules: Rules) -> Section:
    scoring = words.say(
        "Dry loads leave your pile and score. Wet loads stay in it. The night and the daytime score separately."
    )
    example = words.say(
        "It is cloudy, and you hang 2 loads for the night. The cards are a red 5, a black 9, a black 2 and a king: "
        "light cloud, cloudy, drizzle, rain. The night is dry, and your score goes up by {points}. Anything hung for "
        "the daytime is soaked.",
        points=rules.points_for(2, dry=True),
    )
    blocks: tuple[Block, ...] = (
        Listing("points", drying(words)),
        Paragraph(scoring),
        points_table(words, rules),
        Example(words.say_in("rulebook", "For example:"), example),
    )
    return Section("taking-in", words.say_in("rulebook", "Dry or wet?"), blocks)


def _ending(words: Words) -> Section:
    text = words.say(
        "The game ends after the last day, or as soon as everybody is out. The highest score wins, and ties share "
        "the win. On your own, play to beat your best score."
    )
    return Section("ending", words.say_in("rulebook", "The end"), (Paragraph(text),))


def _variants(words: Words, rules: Rules) -> Section:
    futon = words.say(
        "When hanging, you may also air your futon, in the daytime only. It scores 10 if both daytime weathers are "
        "cloudy or better. Only one futon fits on the rail each day, and it does not count as a load. Everybody has "
        "one try in the game; or, with retries, a failure costs 3 points and you may try on later days until it dries."
    )
    prediction = words.say(
        "Everybody is dealt a secret hand, which is never refilled. After the forecast, the dealer may lay one card "
        "face up on any of today's four. It takes effect instead of the card beneath, which does nothing and is not "
        "turned up. You may agree that the forecast cannot be covered, that the chance passes clockwise until "
        "somebody takes it, or that the card is laid face down."
    )
    long_forecast = words.say(
        "Lay rows for several days, say three, each with its forecast. After a day, the rows move up and a new one is "
        "laid at the far end; after a reshuffle, all are laid anew. A joker in a later row does nothing until its day."
    )
    once_a_day = words.say(
        "Laundry is hard work. Hang for the night or for the daytime, not both, but up to 4 loads. Points for all "
        "four: {points}.",
        points=rules.points[3],
    )
    wet = words.say("Each load that comes in wet costs points. This rule is kitchentable's, not the author's.")
    variants = (
        Item(rule_title("futon", words), futon, "futon"),
        Item(rule_title("prediction_cards", words), prediction, "teru"),
        Item(rule_title("forecast_days", words), long_forecast, "weather-2"),
        Item(rule_title("once_a_day", words), once_a_day, "shirt-0"),
        Item(rule_title("wet_penalty", words), wet, "drop"),
    )
    blocks = (
        Paragraph(words.say("These apply only if you choose them as house rules. They combine freely.")),
        Listing("points", variants),
    )
    return Section("variants", words.say_in("rulebook", "Variants"), blocks)
