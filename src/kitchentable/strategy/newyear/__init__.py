"""Bots, fast play and hints for New Year for the Trainer."""
