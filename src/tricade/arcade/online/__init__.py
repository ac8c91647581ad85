"""The screens for playing together: the entrance, hosting, a room's lobby, and its game."""
