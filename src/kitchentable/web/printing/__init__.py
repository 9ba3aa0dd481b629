"""The print-and-play page."""
