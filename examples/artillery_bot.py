"""Lobs high, and corrects its strength by how far the last shell fell from the rival."""

from tricade.games.artillery import Command


def play(game, seat):
    me, rival = game.tanks[seat], game.tanks[seat - 1]
    if me.last_shot is None:
        return Command(elevation=55, strength=78, fire=True)
    short_by = (rival.x - me.last_shot.landing.x) * me.facing
    return Command(strength=me.strength + short_by / 20, fire=True)
