"""A beginner's game in one file of `start`, `update` and `draw`, made into a game like any other.

Read `source.py` (what the file's text says), `state.py` (a tick), and then `view.py`. `spec.py`
introduces those to the arcade.
"""
