"""Both games by lines of text."""
