"""The four bots, each written once for a table and for fast play."""
