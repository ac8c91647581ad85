"""All that a blast sets moving, in the order in which it moves."""

from tricade.games.artillery.ballistics import falling
from tricade.games.artillery.war.events import WarKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import earth, footing, harm, remnants


def stir(game: State) -> None:
    """One tick. When all has come to rest, or has had long enough, `stir_ticks` is 0."""
    if not game.stir_ticks:
        return
    game.stir_ticks -= 1
    ticks_left = game.stir_ticks
    is_moving = game.ground.loose_ticks > 0
    if is_moving:
        earth.slide(game)
        falling.loosen(game)
    is_moving |= falling.fall(game)
    for tank in game.tanks:
        is_moving |= footing.move(game, tank)
        is_moving |= _burn_fuse(game, tank)
    remnants.stir(game)

    is_stirred_afresh = game.stir_ticks > ticks_left
    if not is_stirred_afresh and not (is_moving and ticks_left):
        game.stir_ticks = 0
        for tank in game.tanks:
            footing.set_down(game, tank)


def _burn_fuse(game: State, tank: Tank) -> bool:
    if not tank.fuse_ticks:
        return False
    tank.fuse_ticks -= 1
    if not tank.fuse_ticks:
        x, y = tank.centre
        radius, damage = game.rules.wreck_radius, game.rules.wreck_damage
        harm.blast(game, WarKind.WRECK_BURST.value, x, y, radius, damage, game.turn)
    return True
