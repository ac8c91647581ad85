"""The movement after a blast, in order: earth, blocks, tanks, wrecks and remnants."""

from tricade.games.artillery.ballistics import falling
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import crates, earth, harm, remnants, tank_physics


def advance(game: State) -> None:
    """Move everything for one tick, and then land the tick's hits."""
    if game.settle_ticks:
        _move(game)
        crates.collect(game)
    harm.land_hits(game)


def _move(game: State) -> None:
    """Move everything. Set `settle_ticks` to 0 when all is still or time is up."""
    game.settle_ticks -= 1
    ticks_left = game.settle_ticks
    is_moving = game.ground.loose_ticks > 0
    if is_moving:
        earth.slide(game)
        falling.start_falls(game)
    is_moving |= falling.fall(game)
    is_free_move = game.is_draft and game.keeps_turn  # The other tanks then stay as they were.
    for seat in (game.turn,) if is_free_move else game.seat_order:
        is_moving |= tank_physics.move(game, game.tanks[seat])
        is_moving |= _burn_fuse(game, game.tanks[seat])
    remnants.notify_motion(game)

    has_restarted = game.settle_ticks > ticks_left
    if not has_restarted and not (is_moving and ticks_left):
        game.settle_ticks = 0
        for tank in game.tanks:
            tank_physics.set_down(game, tank)
        if is_free_move:
            tank_physics.move_aside(game, game.tanks[game.turn])
        elif game.keeps_tanks_apart():
            tank_physics.move_apart(game)


def _burn_fuse(game: State, tank: Tank) -> bool:
    if not tank.fuse_ticks:
        return False
    tank.fuse_ticks -= 1
    if not tank.fuse_ticks:
        x, y = tank.centre
        radius, damage = game.rules.wreck_radius, game.rules.wreck_damage
        by = game.blamed_for_mishap(tank.seat)
        harm.blast(game, WarEventKind.WRECK_BURST, x, y, radius, damage, by)
    return True
