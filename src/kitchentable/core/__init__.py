"""What both games share: a game is a list of steps, and chance is a player."""
