"""Starting, playing, pausing and finishing a game at this computer. Begin with play_scene.py."""
