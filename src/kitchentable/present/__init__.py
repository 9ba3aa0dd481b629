"""Events in words, translations and art, shared by screen, terminal and paper."""
