"""The computer in War. commander.py plays a turn, and leads to the other files."""
