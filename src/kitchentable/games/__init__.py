"""The rules of the two games. Nothing here rolls a die, reads a clock or knows a language."""
