"""The link between a match and its players: finding games and bots, seats, and real time."""
