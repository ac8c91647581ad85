"""The duel's game logic, with one file for each concern. step.py calls them in order."""
