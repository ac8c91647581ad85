"""Running users' bots in processes of their own, apart from the game and from each other.

This guards against mistakes: a bot that hangs, crashes, prints without end or changes the game
that it was shown. It is no sandbox. Start with bot_runner.py.
"""
