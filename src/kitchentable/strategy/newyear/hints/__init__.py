"""What each step and position is worth, and why."""
