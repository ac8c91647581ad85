"""The screens for online play: its menu, hosting a room, the lobby, and the game itself."""
