"""The little that the pages themselves say about each game."""
