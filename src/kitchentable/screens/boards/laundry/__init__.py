"""The balcony: the laundry game as a page shows it."""
