"""Playing Rainy-Season Laundry: the solver, the bots, hints and fast play."""
