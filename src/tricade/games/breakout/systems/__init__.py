"""The rules at work: one file for each concern, with functions of `game: State`."""
