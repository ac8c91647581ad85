"""The rules at work: one file for each concern. step.py calls them in order."""
