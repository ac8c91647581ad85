"""The movement after a blast, in order: earth, blocks, tanks, wrecks and remnants."""

from tricade.games.artillery.ballistics import falling
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import earth, harm, remnants, tank_physics


def advance(game: State) -> None:
    """Move everything for one tick. Set `settle_ticks` to 0 when all is still or time is up."""
    if not game.settle_ticks:
        return
    game.settle_ticks -= 1
    ticks_left = game.settle_ticks
    is_moving = game.ground.loose_ticks > 0
    if is_moving:
        earth.slide(game)
        falling.start_falls(game)
    is_moving |= falling.fall(game)
    for tank in game.tanks:
        is_moving |= tank_physics.move(game, tank)
        is_moving |= _burn_fuse(game, tank)
    remnants.notify_motion(game)

    has_restarted = game.settle_ticks > ticks_left
    if not has_restarted and not (is_moving and ticks_left):
        game.settle_ticks = 0
        for tank in game.tanks:
            tank_physics.set_down(game, tank)
        if game.keeps_tanks_apart():
            tank_physics.move_apart(game)


def _burn_fuse(game: State, tank: Tank) -> bool:
    if not tank.fuse_ticks:
        return False
    tank.fuse_ticks -= 1
    if not tank.fuse_ticks:
        x, y = tank.centre
        radius, damage = game.rules.wreck_radius, game.rules.wreck_damage
        harm.blast(game, WarEventKind.WRECK_BURST, x, y, radius, damage, game.turn)
    return True
