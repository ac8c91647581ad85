"""The rules as functions of the state, in one file for each concern. step.py calls them."""
