"""A table is the sum of its log: its entries, what people may do, undo, openings and bots. It knows no host."""
