"""The way out of a level that is nearly done, or that cannot be done at all."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import GROWN
from tricade.games.breakout.state import State
from tricade.games.breakout.state.parts import WayOut


def own_bricks_left(game: State) -> int:
    return sum(1 for brick in game.bricks if brick.needed and brick.char not in GROWN)


def offer(game: State, way_out: WayOut) -> None:
    """Once made, the offer stands until the level ends."""
    if way_out.offered:
        return
    rules, quiet_ticks = way_out.rules, game.tick - game.bricks.broken_tick
    if quiet_ticks >= rules.stalled_seconds * game.tick_rate or (
        quiet_ticks == 0  # The bricks are worth counting only when one has gone.
        and own_bricks_left(game) < way_out.bricks_at_start * rules.percent_left // 100
    ):
        way_out.offered = True
        game.announce(Kind.SKIP_OFFERED)
