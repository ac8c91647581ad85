"""Files on disk: a player's settings, scores and replays, and text files that players write."""
