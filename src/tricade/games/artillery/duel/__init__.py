"""The duel: two tanks, a hill of blocks, and a point for each hit. Start with step.py."""
