"""The designer's lab: experiments on the rules, their statistics and their reports."""
