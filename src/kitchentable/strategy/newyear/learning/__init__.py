"""How the expert gets a network for a set of rules: by playing them, compiled."""
