"""The computer in a duel. gunner.py plays a turn, and leads to the other files."""
