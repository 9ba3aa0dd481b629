"""The illustrated rulebooks: one source for the rules page and for the printout."""
