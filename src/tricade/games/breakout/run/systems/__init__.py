"""The functions that play Run. Start with damage.py, and then stages.py for a run's order."""
