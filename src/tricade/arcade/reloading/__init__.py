"""What the author of a game sees: each save at once, and each mistake at its line."""
