"""Placing, moving and eating apples. Twists change the apples only through these functions."""

from collections.abc import Set

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State
from tricade.games.snake.state.things import WORTH, Meal
from tricade.games.snake.systems import pickups
from tricade.games.snake.systems.places import (
    can_spawn,
    is_free,
    random_free_cell,
    unreachable_cells,
)


def refill(game: State) -> None:
    wanted = game.apples_wanted
    while len(game.food) < wanted and len(game.food) + held_back(game) < wanted:
        if game.twists and _supplied_by_twist(game):
            continue
        if cell := next_cell(game):
            put(game, cell)
        elif game.food or not _make_room(game):
            return


def held_back(game: State) -> int:
    """Return the number of apples that twists are holding back, as in crates."""
    return sum(twist.holds(game) for twist in game.twists)  # whole numbers


def next_cell(game: State) -> Cell | None:
    """Choose the next apple's cell: the maze's next letter or a random one, reachable if any is."""
    unreachable = unreachable_cells(game)
    letters = list(game.board.apple_cells)
    for _ in letters[game.letters_used :] if game.rules.letters_once else letters:
        cell = letters[game.letters_used % len(letters)]
        game.letters_used += 1
        if can_spawn(game, cell, unreachable):
            return cell
    return random_free_cell(game, unreachable) or (random_free_cell(game) if unreachable else None)


def partner_cell(game: State, cell: Cell, avoiding: Set[Cell]) -> Cell | None:
    """Choose a cell for an apple's key or twin: the maze's capital letter, or a random cell."""
    drawn, unreachable = game.board.apple_cells.get(cell), unreachable_cells(game)
    if drawn and can_spawn(game, drawn, unreachable):
        return drawn
    return random_free_cell(game, unreachable | avoiding) or random_free_cell(game, unreachable)


def put(game: State, cell: Cell) -> None:
    game.food.append(cell)
    if game.twists:
        game.tags[cell] = {}
        for twist in game.twists:
            twist.on_apple_placed(game, cell, twist.numbers)


def release(game: State, cell: Cell) -> Cell | None:
    """Place an apple that a twist held back: on `cell`, or elsewhere if that is now unusable."""
    is_good = is_free(game, cell) and cell not in unreachable_cells(game)
    if place := cell if is_good else next_cell(game):
        put(game, place)
    return place


def remove(game: State, cell: Cell) -> dict[str, int]:
    """Remove an apple, and return its tags."""
    game.food.remove(cell)
    return game.tags.pop(cell, {})


def move(game: State, cell: Cell, to: Cell, way: str = "") -> None:
    """Move an apple to another cell. Given the direction of a hop, the view animates it."""
    game.announce(EventKind.APPLE_MOVED, *to, detail=way)
    game.food[game.food.index(cell)] = to
    game.tags[to] = game.tags.pop(cell, {})


def eat(game: State, seat: int, cell: Cell) -> Meal:
    meal, snake = swallow(game, seat, cell), game.snakes[seat]
    snake.score += 1
    game.announce(EventKind.EAT, *cell, seat=seat, value=snake.length)
    return meal


def swallow(game: State, seat: int, cell: Cell) -> Meal:
    """Feed an apple to a snake without its point or its crunch, as a coil does."""
    snake, tags = game.snakes[seat], remove(game, cell)
    game.eaten += 1
    snake.length += tags.get(WORTH, 1)
    snake.apples += 1
    return Meal(cell, seat, tags)


def _supplied_by_twist(game: State) -> bool:
    """Let a random one of the twists that supply apples supply this one. Return whether it did."""
    givers = [twist for twist in game.twists if twist.on_apple_needed]
    giver = game.rng.choice(givers) if givers else None
    return bool(giver and giver.on_apple_needed and giver.on_apple_needed(game, giver.numbers))


def _make_room(game: State) -> bool:
    """Free a cell for an apple by removing the pickup or a twist's thing. Return success."""
    if game.spawner and game.pickup:
        pickups.hide(game, game.spawner)
        return True
    things = len(game.things)
    for twist in game.twists if things else ():
        twist.on_board_full(game, twist.numbers)
        if len(game.things) < things:
            return True
    return False
