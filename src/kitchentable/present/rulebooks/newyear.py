"""How to play New Year for the Trainer."""

from collections.abc import Collection, Sequence

from msgspec.structs import asdict

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.newyear.checks import built_in_pack
from kitchentable.games.newyear.goal import appliances_needed, decorations_needed, food_needed, gifts_needed
from kitchentable.games.newyear.options import Rules
from kitchentable.games.newyear.pack import PLACES
from kitchentable.present.newyear.presentation import PRESENTATION
from kitchentable.present.newyear.wording import counter_name, place_name
from kitchentable.present.options import choice_label
from kitchentable.present.rulebooks.book import (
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

ANY_NUMBER = range(1, MOST_PLAYERS + 1)


def write(words: Words, rules: Rules, players: int | None, named: Collection[str]) -> Rulebook:
    counts = [players] if players else ANY_NUMBER
    # A game keeps the pack that it began with, so an earlier version of ours is no house rule.
    own_pack = rules.pack.title != built_in_pack().title
    sections = (
        _idea(words, rules),
        *house_rules(words, rules, ["pack"] if own_pack else []),
        _goal(words, rules, counts),
        _setting_up(words, rules, counts),
        _turn(words, rules),
        _events(words, rules),
        _decorating(words),
        _ending(words),
        _variants(words, rules, counts),
    )
    return Rulebook(PRESENTATION.title(words), PRESENTATION.tagline(words), "box", sections)


def _counted(counter: str, words: Words) -> Item:
    return Item(counter_name(counter, words), picture=f"item-{counter}")


def _by_players(words: Words, counts: Sequence[int], rows: Sequence[tuple[Item, ...]]) -> Grid:
    return Grid((words.say_in("rulebook", "Players"), *map(str, counts)), tuple(rows))


def goal_table(words: Words, rules: Rules, counts: Sequence[int]) -> Grid:
    gifts = words.say("Gifts, all together") if rules.share_gifts else words.say("Gifts, from each player")
    rows = [
        numbers_row(_counted("food", words), map(food_needed, counts)),
        numbers_row(_counted("decorations", words), map(decorations_needed, counts)),
        numbers_row(_counted("decorated", words), [1] * len(counts)),
        numbers_row(_counted("working", words), map(appliances_needed, counts)),
        numbers_row(
            Item(gifts, picture="item-gifts"), (gifts_needed(k) * (k if rules.share_gifts else 1) for k in counts)
        ),
    ]
    return _by_players(words, counts, rows)


def start_table(words: Words, rules: Rules, counts: Sequence[int]) -> Grid:
    coins = words.say("Coins in the shared purse") if rules.shared_purse else words.say("Coins for each player")
    rows = [
        numbers_row(Item(coins, picture="item-coins"), map(rules.starting_coins, counts)),
        numbers_row(_counted("attic", words), (rules.pack.attic[k - 1] for k in counts)),
        numbers_row(_counted("unchecked", words), map(appliances_needed, counts)),
    ]
    return _by_players(words, counts, rows)


def _idea(words: Words, rules: Rules) -> Section:
    aim = words.say(
        "You are a trainer's Pokémon, 1 to 6 of you, and you win or lose together. You have 18 slots to get the "
        "holiday ready: the morning, afternoon and evening of 26 to 31 December."
    )
    blocks = tuple(Paragraph(text) for text in (words.pick(rules.pack.text), aim) if text)
    return Section("idea", words.say_in("rulebook", "The idea"), blocks)


def _goal(words: Words, rules: Rules, counts: Sequence[int]) -> Section:
    stand_ins = (
        Item(words.say("A trinket can be a gift."), words.say("It counts just like a wrapped one."), "item-trinkets"),
        Item(
            words.say("A sweet can be a gift or food, never both."),
            words.say("You need not say which: sweets fill any missing gifts, and the rest are food."),
            "item-sweets",
        ),
    )
    blocks = (
        Paragraph(words.say("You win the moment you have all of this, even in the middle of a turn.")),
        goal_table(words, rules, counts),
        Listing("points", stand_ins),
    )
    return Section("goal", words.say_in("rulebook", "The goal"), blocks)


def _setting_up(words: Words, rules: Rules, counts: Sequence[int]) -> Section:
    laying_out = words.say(
        "Everybody starts at home, on the morning of 26 December. Each place's action cards lie face up beside it, "
        "and the events are shuffled into a face-down stack. You begin with this, and nothing else:"
    )
    owning = words.say(
        "Coins, gifts, sweets and trinkets are your own, and you cannot hand them to anybody. Food, decorations, the "
        "tree and the appliances belong to the team. Decorations in storage do not count until they are fetched."
    )
    blocks = (Paragraph(laying_out), start_table(words, rules, counts), Paragraph(owning))
    return Section("setting-up", words.say_in("rulebook", "Setting up"), blocks)


def turn_steps(words: Words, rules: Rules) -> Listing:
    going = words.say(
        "Go to any open place, or stay, and choose one of its action cards. Going is free. If the card needs "
        "something, you must have it. You may always rest instead."
    )
    rolling = words.say("Roll the die, add any bonuses, keep the result within 1 to 6, and read that row of the card.")
    taking = (
        words.say("Accept the row or decline it. To accept, you must pay in full. Either way, your turn is over.")
        if rules.refuse_any_roll
        else words.say(
            "If the row has a price, pay it in full or decline and get nothing. A row without a price simply "
            "happens, good or bad. Either way, your turn is over."
        )
    )
    steps = (
        Item(words.say("Roll for an event."), words.say("On a 6, draw an event card and do what it says.")),
        Item(words.say("Go and choose."), going),
        Item(words.say("Roll for the action."), rolling),
        Item(words.say("Take it or leave it."), taking),
    )
    return Listing("steps", steps)


def _turn(words: Words, rules: Rules) -> Section:
    order = words.say(
        "In each slot everybody takes one turn, clockwise, always from the same first player. Then time moves on."
    )
    limits = words.say(
        "Do what a card says in the order that it says it. If it takes or moves more than there is, take or move "
        "what there is. Shops that were sold out are restocked by the next turn, and food never spoils."
    )
    blocks = (
        Paragraph(order),
        turn_steps(words, rules),
        Listing("gallery", tuple(Item(place_name(place, words), picture=f"place-{place}") for place in PLACES)),
        Paragraph(limits),
    )
    return Section("turn", words.say_in("rulebook", "Your turn"), blocks)


def _events(words: Words, rules: Rules) -> Section:
    drawing = (
        words.say("Pick any card from the stack. Afterwards, shuffle it straight back in.")
        if rules.return_events
        else words.say("Pick any card from the stack. Drawn cards stay out until it is empty; then all go back.")
    )
    reach = words.say(
        "An event touches the player who drew it, unless it says everybody. Bonuses, skipped turns and closed places "
        "last only until this slot ends. Bonuses add up, and a closed place is closed to all. If you must skip, stop "
        "at once; if your turn has not begun, you do not roll for an event either."
    )
    blocks = (Listing("points", (Item("", drawing, "card-back"),)), Paragraph(reach))
    return Section("events", words.say_in("rulebook", "Events"), blocks)


def _decorating(words: Words) -> Section:
    calling = words.say(
        "If a slot begins with a bare tree and all the decorations that the goal asks for, anybody may call everybody "
        "home, and name who will roll. Instead of taking turns, you all spend the slot like this:"
    )
    roller = words.say(
        "If they must skip, the next player who need not rolls instead. If everybody must, the slot is lost."
    )
    result = words.say(
        "Read the decorating card, without bonuses. The tree is decorated whatever the roll, and whatever this "
        "slot's events took or closed. It stays so, and the decorations still count. Only now check the goal."
    )
    steps = (
        Item(words.say("Everybody rolls for an event."), words.say("In turn, even those who were told to skip.")),
        Item(words.say("The named player rolls."), roller),
        Item(words.say("Light it up!"), result, "item-decorated"),
    )
    reminder = words.say("Decorating takes a whole slot, so the evening of 31 December is your last chance to call.")
    blocks = (Paragraph(calling), Listing("steps", steps), Example(words.say("Leave time for it."), reminder))
    return Section("decorating", words.say_in("rulebook", "Decorating the tree"), blocks)


def _ending(words: Words) -> Section:
    losing = words.say("If anything is still missing when the evening of 31 December ends, you all lose.")
    best = words.say(
        "If you like to compete, score a point for each dish, decoration, tree, gift, sweet, trinket or working "
        "appliance that you bring in, and take one off for each that you pay away. Losses do not count. The highest "
        "score takes the title, and ties share it."
    )
    blocks = (Paragraph(losing), Listing("points", (Item(words.say("The best Pokémon."), best, "cheering-1"),)))
    return Section("ending", words.say_in("rulebook", "The end"), blocks)


def _variants(words: Words, rules: Rules, counts: Sequence[int]) -> Section:
    purses = [
        numbers_row(Item(choice_label(difficulty, words)), (coins[k - 1] for k in counts))
        for difficulty, coins in asdict(rules.pack.coins).items()
    ]
    variants = (
        Item(
            rule_title("shared_purse", words),
            words.say("Pool all coins, from the start. An event for everybody changes the purse once for each player."),
            "item-coins",
        ),
        Item(
            rule_title("share_gifts", words),
            words.say("The team needs as many gifts in all, but it does not matter who holds them."),
            "item-gifts",
        ),
        Item(
            rule_title("return_events", words),
            words.say("Each event goes straight back into the stack."),
            "card-back",
        ),
        Item(
            rule_title("refuse_any_roll", words),
            words.say("You may decline any row of an action, even one without a price, as the author wrote it."),
            "item-broken",
        ),
    )
    credit = words.say(
        "This is an unofficial fan game, with no official art, logos or species names. The goals, places and actions "
        "are the game author's; the board and the built-in cards and prices are kitchentable's."
    )
    blocks = (
        Paragraph(words.say("These apply only if you choose them as house rules. They combine freely.")),
        Listing("points", variants),
        Paragraph(words.say("For an easier or a harder game, change the coins that each player starts with:")),
        _by_players(words, counts, purses),
        Paragraph(credit),
    )
    return Section("variants", words.say_in("rulebook", "Variants"), blocks)
