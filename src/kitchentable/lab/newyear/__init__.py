"""What the lab measures and asks of New Year for the Trainer."""
