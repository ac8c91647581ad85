"""The level editor. Read `draft.py` (what is edited) first, then `scene.py` (the screen)."""
