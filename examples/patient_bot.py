"""A laundry bot that waits for a full line and a fair sky, unless the basket is about to overflow."""

import kitchentable

CLOUDY = 3


def patient(view: kitchentable.LaundryView) -> str:
    pile = view.piles[view.turn]
    legal = {str(step) for step in view.legal}
    wishes = []
    if pile >= 6:
        wishes.append("hang 3 3")
    if pile >= 3:
        wishes.append("hang 3 0" if view.weather and view.weather < CLOUDY else "hang 0 3")
    return next((step for step in wishes if step in legal), "hang 0 0")


if __name__ == "__main__":
    for name, bot in [("patient", patient), ("easy", "easy")]:
        summary = kitchentable.simulate("laundry", [bot], games=500, seed=1)
        print(f"{name}: {summary.mean_scores[0]:.1f} points")
