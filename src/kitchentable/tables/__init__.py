"""Tables: who sits where, whose turn it is, and the log that makes a move durable. Knows no HTTP."""
