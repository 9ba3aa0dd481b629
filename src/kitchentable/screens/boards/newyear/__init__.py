"""The table of New Year for the Trainer: the town, the cards and the home."""
