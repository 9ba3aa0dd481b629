"""New Year for the Trainer."""
