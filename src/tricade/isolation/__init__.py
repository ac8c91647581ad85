"""Users' bots, kept apart from the game and from each other.

This guards against mistakes: a bot that hangs, dies, floods or changes what it was shown. It is
no sandbox. Start with contender.py.
"""
