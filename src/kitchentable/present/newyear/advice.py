"""A hint's reason in plain words."""

from collections.abc import Iterator

from babel.numbers import format_decimal

from kitchentable.games.newyear.options import Rules
from kitchentable.present.words import Words, phrase
from kitchentable.strategy.interface import Advice, Reason
from kitchentable.strategy.newyear.hints import reasons

_LACKING = {
    "food": phrase("It can bring food; the table is {short} short."),
    "tree": phrase("It can bring the tree, which must stand before anybody can decorate it."),
    "decorations": phrase("It can bring decorations; the tree is {short} short."),
    "working": phrase("It can get appliances working; {short} to go."),
    "gifts": phrase("It can bring gifts; {short} to go."),
}
_BRINGS = {
    "food": phrase("The offer brings food that is still needed."),
    "tree": phrase("The offer brings the tree."),
    "decorations": phrase("The offer brings decorations that are still needed."),
    "working": phrase("The offer gets appliances working."),
    "gifts": phrase("The offer brings gifts that are still needed."),
}
_COSTS = {
    "food": phrase("It gives up food that is needed."),
    "tree": phrase("It gives up the tree."),
    "decorations": phrase("It gives up decorations that are needed."),
    "working": phrase("It gives up a working appliance."),
    "gifts": phrase("It gives up something that counts as a gift."),
}


def explain(advice: Advice, rules: Rules, words: Words) -> str:
    return words.paragraph(*_sentences(advice.reason, words))


def _sentences(reason: Reason, words: Words) -> Iterator[str]:
    match reason:
        case reasons.Helps():
            yield words.say(_LACKING[reason.good], short=reason.short)
            if reason.too_dear:
                yield words.say_n(
                    "You could not pay for {n} face of the die.",
                    "You could not pay for {n} faces of the die.",
                    reason.too_dear,
                )
        case reasons.Earns():
            coins = format_decimal(reason.coins, "0.0", locale=words.language)
            yield words.say("It earns {coins} coins on average, to spend on later turns.", coins=coins)
            if reason.costs:
                yield words.say(_COSTS[reason.costs])
        case reasons.TooDear():
            yield words.say("You could not pay for anything that it offers.")
        case reasons.NotNeeded():
            yield words.say("It brings nothing that the checklist still lacks.")
        case reasons.Offer():
            yield from _offer(reason, words)
        case reasons.Decorates(finishes=True):
            yield words.say("Everything else is ready: decorating the tree finishes the job.")
        case reasons.Decorates():
            yield words.say("Decorating takes a slot whenever you do it, so it is safest to do it now.")
        case reasons.Waits(others_may_call=True):
            yield words.say("The next player can still call everybody home.")
        case reasons.Waits(last_slot=True):
            yield words.say("This is the last slot: the tree would never be decorated.")
        case reasons.Waits():
            yield words.say("Decorating will still take a slot later, and meanwhile decorations can be lost.")
        case _:
            yield words.say("Resting uses up the turn and brings nothing.")


def _offer(offer: reasons.Offer, words: Words) -> Iterator[str]:
    if not offer.accept:
        if offer.coins < 0:
            yield words.say_n("You keep {n} coin for later.", "You keep {n} coins for later.", -offer.coins)
        yield words.say("The turn is over with nothing changed.")
        return
    if offer.good:
        yield words.say(_BRINGS[offer.good])
    if offer.coins > 0:
        yield words.say_n("You gain {n} coin.", "You gain {n} coins.", offer.coins)
    elif not offer.good:
        yield words.say("It brings nothing that the checklist still lacks.")
    if offer.coins < 0:
        yield words.say_n("It costs {n} coin.", "It costs {n} coins.", -offer.coins)
    if offer.costs:
        yield words.say(_COSTS[offer.costs])
