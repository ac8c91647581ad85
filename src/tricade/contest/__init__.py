"""`tricade contest`: a folder of bots in, standings out. running.py has the order of things."""
