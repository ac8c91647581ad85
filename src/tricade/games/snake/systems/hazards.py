"""What twists put on the board to kill. Each is shown first, and walls no apple in for long."""

from tricade.games.snake.events import Kind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Thing, Threat
from tricade.games.snake.systems import apples, pickups
from tricade.games.snake.systems.places import hopeless_cells, random_free_cell


def warning_ticks(game: State, seconds: float | None = None) -> int:
    """The length of a warning: the usual one, unless some seconds are given."""
    fairness = game.rules.fairness
    ticks = game.ticks(fairness.warning_seconds if seconds is None else seconds)
    return max(ticks, fairness.min_warning_moves * game.ticks_per_move)


def threaten(game: State, cell: Cell, thing: Thing, seconds: float | None = None) -> None:
    """Show a deadly thing now. When it comes, it takes the place of whatever is there."""
    game.warnings[cell] = Threat(thing, game.tick + warning_ticks(game, seconds))


def has(game: State, cell: Cell, twist_id: str) -> bool:
    """Whether a twist's thing is still there, or on its way. Another twist may have removed it."""
    thing = game.warnings[cell].thing if cell in game.warnings else game.things.get(cell)
    return thing is not None and thing.twist == twist_id


def remove(game: State, cell: Cell, twist_id: str) -> None:
    if cell in game.warnings and game.warnings[cell].thing.twist == twist_id:
        del game.warnings[cell]
    if cell in game.things and game.things[cell].twist == twist_id:
        del game.things[cell]


def update(game: State) -> None:
    """Once in each move."""
    for cell in [cell for cell, thing in game.things.items() if 0 < thing.until <= game.tick]:
        game.announce(Kind.CRUMBLED, *cell, detail=game.things.pop(cell).twist)
    for cell in [cell for cell, threat in game.warnings.items() if threat.due <= game.tick]:
        game.things[cell] = thing = game.warnings.pop(cell).thing
        game.announce(Kind.HARDENED, *cell, detail=thing.twist)
        if cell in game.food:
            apples.remove(game, cell)
        if game.supply and game.pickup and game.pickup.cell == cell:
            pickups.hide(game, game.supply)
    if game.beats % game.rules.fairness.survey_moves == 0 and (hopeless := hopeless_cells(game)):
        _replace_the_hopeless(game, hopeless)


def _replace_the_hopeless(game: State, hopeless: set[Cell]) -> None:
    for cell in [cell for cell in game.food if cell in hopeless]:
        if better := random_free_cell(game, hopeless):
            apples.move(game, cell, better)
    for twist in game.twists:
        twist.on_survey(game, hopeless, twist.numbers)
