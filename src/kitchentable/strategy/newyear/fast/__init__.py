"""Fast play: whole games of bots on the twin, compiled."""
