"""Rainy-Season Laundry and New Year for the Trainer."""
