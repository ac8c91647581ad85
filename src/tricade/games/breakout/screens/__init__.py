"""Breakout's level browser and editor. They alone may use the arcade's scenes and menus."""
