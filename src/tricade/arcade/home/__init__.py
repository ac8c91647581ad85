"""The home screen, and the screens from which a player picks a game's mode or challenge."""
