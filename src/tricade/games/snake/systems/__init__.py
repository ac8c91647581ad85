"""The rules, one file for each concern. step.py calls them in order."""
