"""The level browser. Read `listing.py` (what is listed) first, then `scene.py` (the screen)."""
