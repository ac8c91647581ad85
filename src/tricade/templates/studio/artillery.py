from tricade.games.artillery import Command


def play(game, seat):
    me, rival = game.tanks[seat], game.tanks[1 - seat]
    if me.last_shot is None:
        return Command(elevation=55, strength=70, fire=True)
    short_by = (rival.x - me.last_shot.landing.x) * me.facing
    print("My last shot fell short by", round(short_by))
    # Ideas: a larger step after a larger miss, or predict().
    step = 1 if short_by > 0 else -1
    return Command(strength=me.strength + step, fire=True)
