"""Running users' bots in processes of their own, apart from the game and from each other.

Everywhere this guards against mistakes: a bot that hangs, crashes, prints without end or changes
the game that it was shown. In a contest, `sandbox/` also guards against malice. Start with
bot_runner.py.
"""
