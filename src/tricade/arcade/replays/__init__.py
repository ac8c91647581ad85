"""The screens for stored games: the top tens, the list of replays, and the replay viewer."""
