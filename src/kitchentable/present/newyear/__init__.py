"""New Year for the Trainer in words and pictures."""
