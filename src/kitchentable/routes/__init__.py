"""What each request means, for any host."""
