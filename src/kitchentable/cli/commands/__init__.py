"""One module for each command; each defines `register(app)`."""
