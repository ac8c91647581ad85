"""The level browser. Read `shelf.py` (what is listed) first, then `scene.py` (how)."""
