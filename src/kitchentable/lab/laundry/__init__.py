"""What the lab measures and asks of Rainy-Season Laundry."""
