"""A first bot for War: it shops, and aims at the nearest rival. Give it better ideas."""

from tricade.games.artillery import Command, predict


def play(game, seat):
    if game.war.offer:  # The shop is open, and only `fire` leaves it.
        return Command(restock=True, fire=True)

    me = game.tanks[seat]
    rivals = [tank for tank in game.tanks if tank.health and tank.team != me.team]
    target = min(rivals, key=lambda tank: abs(tank.x - me.x))
    elevation = 60 if target.x > me.x else 120  # 0 is right, and 180 is left.

    def miss(strength):
        landing = predict(game, seat, elevation, strength)
        return target.distance(landing.x, landing.y)

    # Ideas: try other elevations, load what it has bought, and keep out of the flood.
    return Command(elevation=elevation, strength=min(range(20, 101, 4), key=miss), fire=True)
