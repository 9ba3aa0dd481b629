"""What each step and each position is worth, and why."""
