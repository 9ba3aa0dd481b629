"""The paper edition of each game, as a PDF."""
