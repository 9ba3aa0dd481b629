"""Rainy-Season Laundry."""
