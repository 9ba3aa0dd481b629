"""Rainy-Season Laundry in words and pictures."""
