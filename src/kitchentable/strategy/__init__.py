"""Bots, the solver, compiled fast play, hints and review."""
