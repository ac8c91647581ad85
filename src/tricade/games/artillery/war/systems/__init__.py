"""The rules that only War has. rounds.py leads to the others."""
