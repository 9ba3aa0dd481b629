"""What can be solved exactly. Asking needs neither NumPy nor the compiler."""

from kitchentable.core.errors import Refusal
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.state import View

# The most days, today included, for which tables are kept.
HORIZON = 30


def unsolvable(rules: Rules) -> Refusal | None:
    for option, solved in ("forecast_days", 1), ("prediction_cards", 0):
        if getattr(rules, option) != solved:
            return Refusal(
                "{option}={value} cannot be solved exactly: the solver needs {option}={solved}.",
                option=option,
                value=getattr(rules, option),
                solved=solved,
            )
    return None


def can_solve(view: View) -> bool:
    return view.players == 1 and not unsolvable(view.rules) and view.rules.days - max(view.day, 1) < HORIZON
