"""All that a blast sets moving, in the order in which it moves."""

from tricade.games.artillery.events import Kind
from tricade.games.artillery.state import State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import War
from tricade.games.artillery.systems import terrain
from tricade.games.artillery.systems.war import earth, footing, harm, remnants


def stir(game: State, war: War) -> None:
    """One tick. When all has come to rest, or has had long enough, `stir_ticks` is 0."""
    if not war.stir_ticks:
        return
    war.stir_ticks -= 1
    ticks_left = war.stir_ticks
    is_moving = war.ground.loose_ticks > 0
    if is_moving:
        earth.slide(game, war.ground)
        terrain.loosen(game)
    is_moving |= terrain.fall(game)
    for tank in game.tanks:
        is_moving |= footing.move(game, war, tank)
        is_moving |= _burn_fuse(game, war, tank)
    remnants.stir(game, war)

    is_stirred_afresh = war.stir_ticks > ticks_left
    if not is_stirred_afresh and not (is_moving and ticks_left):
        war.stir_ticks = 0
        for tank in game.tanks:
            footing.set_down(game, war, tank)


def _burn_fuse(game: State, war: War, tank: Tank) -> bool:
    if not tank.fuse_ticks:
        return False
    tank.fuse_ticks -= 1
    if not tank.fuse_ticks:
        x, y = tank.centre
        radius, damage = war.rules.wreck_radius, war.rules.wreck_damage
        harm.blast(game, Kind.WRECK_BURST.value, x, y, radius, damage, game.turn)
    return True
