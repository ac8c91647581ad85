"""The level browser. `scene.py` is the screen, and levels/library.py finds the sets."""
