"""The designer's lab in the browser."""
