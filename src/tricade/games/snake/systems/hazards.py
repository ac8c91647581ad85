"""Twists' deadly things. Each has a warning first, and none walls an apple in for long."""

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State
from tricade.games.snake.state.things import HazardWarning, TwistObject
from tricade.games.snake.systems import apples, pickups
from tricade.games.snake.systems.places import random_free_cell, unreachable_cells


def warning_ticks(game: State, seconds: float | None = None) -> int:
    """Return the length of a warning in ticks, from `seconds` or else the rules' default."""
    fairness = game.rules.fairness
    ticks = game.ticks(fairness.warning_seconds if seconds is None else seconds)
    return max(ticks, fairness.min_warning_moves * game.ticks_per_move)


def warn(game: State, cell: Cell, thing: TwistObject, seconds: float | None = None) -> None:
    """Show the warning of a deadly thing, which later replaces whatever is on the cell."""
    game.warnings[cell] = HazardWarning(thing, game.tick + warning_ticks(game, seconds))


def has(game: State, cell: Cell, twist_id: str) -> bool:
    """Return whether a cell still has a twist's thing or warning. Another twist may remove it."""
    thing = game.warnings[cell].thing if cell in game.warnings else game.things.get(cell)
    return thing is not None and thing.twist == twist_id


def remove(game: State, cell: Cell, twist_id: str) -> None:
    if cell in game.warnings and game.warnings[cell].thing.twist == twist_id:
        del game.warnings[cell]
    if cell in game.things and game.things[cell].twist == twist_id:
        del game.things[cell]


def update(game: State) -> None:
    """Expire things, turn due warnings deadly, and move unreachable apples. Call once a move."""
    for cell in [cell for cell, thing in game.things.items() if 0 < thing.until <= game.tick]:
        game.announce(EventKind.CRUMBLED, *cell, detail=game.things.pop(cell).twist)
    for cell in [cell for cell, threat in game.warnings.items() if threat.due <= game.tick]:
        game.things[cell] = thing = game.warnings.pop(cell).thing
        game.announce(EventKind.HARDENED, *cell, detail=thing.twist)
        if cell in game.food:
            apples.remove(game, cell)
        if game.spawner and game.pickup and game.pickup.cell == cell:
            pickups.hide(game, game.spawner)
    if game.move_count % game.rules.fairness.survey_moves == 0:
        _move_unreachable(game)


def _move_unreachable(game: State) -> None:
    unreachable = unreachable_cells(game)
    for cell in [cell for cell in game.food if cell in unreachable]:
        if better := random_free_cell(game, unreachable):
            apples.move(game, cell, better)
    for twist in game.twists if unreachable else ():
        twist.on_unreachable(game, unreachable, twist.numbers)
