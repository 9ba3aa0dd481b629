"""The pages that people see, and the fragments with which the script keeps them up to date."""
