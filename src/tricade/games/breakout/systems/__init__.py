"""The functions that play Breakout, with one file for each concern. step.py calls them in order."""
