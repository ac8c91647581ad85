"""Screens of Snake's own. They alone may use the arcade's scenes and menus."""
