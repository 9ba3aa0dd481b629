"""Fast play: the compiled twin of the referee, with bots at it."""
