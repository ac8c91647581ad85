"""`tricade contest`, which plays a folder of bots against each other. Start with runner.py."""
