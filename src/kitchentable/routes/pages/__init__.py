"""The pages, and the parts of them that their scripts ask for."""
