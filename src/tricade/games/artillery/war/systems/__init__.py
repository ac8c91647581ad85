"""The game logic that only War has, with one file for each concern. Start with rounds.py."""
