"""Apples: where they come, and what it is to eat one. Twists reach them only through here."""

from collections.abc import Set

from tricade.games.snake.events import Kind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Meal
from tricade.games.snake.systems import pickups
from tricade.games.snake.systems.places import hopeless_cells, is_free, random_free_cell

NOWHERE: Set[Cell] = frozenset()


def top_up(game: State) -> None:
    wanted = game.rules.apples
    while len(game.food) < wanted and len(game.food) + held_back(game) < wanted:
        if game.twists and _left_to_a_twist(game):
            continue
        if cell := next_place(game):
            put(game, cell)
        elif game.food or not _make_room(game):
            return


def held_back(game: State) -> int:
    """The apples that twists have yet to give up, as from a crate."""
    count = 0
    for twist in game.twists:
        count += twist.holds(game)
    return count


def next_place(game: State, avoiding: Set[Cell] = NOWHERE) -> Cell | None:
    """For an apple: the maze's next letter, or else a random cell. If it can be, one in reach."""
    hopeless = hopeless_cells(game) | avoiding if game.twists else avoiding
    letters = list(game.board.orchard)
    for _ in letters[game.sown :] if game.rules.letters_once else letters:
        cell = letters[game.sown % len(letters)]
        game.sown += 1
        if is_free(game, cell) and cell in game.board.spot_set and cell not in hopeless:
            return cell
    return random_free_cell(game, hopeless) or (random_free_cell(game) if hopeless else None)


def place_beside(game: State, cell: Cell, avoiding: Set[Cell]) -> Cell | None:
    """For what goes with the apple of this cell: the place of its capital, or any other."""
    drawn, hopeless = game.board.orchard.get(cell), hopeless_cells(game)
    if drawn and is_free(game, drawn) and drawn in game.board.spot_set and drawn not in hopeless:
        return drawn
    return random_free_cell(game, hopeless | avoiding) or random_free_cell(game, hopeless)


def put(game: State, cell: Cell) -> None:
    game.food.append(cell)
    if game.twists:
        game.tags[cell] = {}
        for twist in game.twists:
            twist.on_apple(game, cell, twist.numbers)


def release(game: State, cell: Cell) -> Cell | None:
    """Put an apple that a twist has held: on this cell, unless that has become a bad place."""
    is_good = is_free(game, cell) and cell not in hopeless_cells(game)
    if place := cell if is_good else next_place(game):
        put(game, place)
    return place


def remove(game: State, cell: Cell) -> dict[str, int]:
    """Returns its tags."""
    game.food.remove(cell)
    return game.tags.pop(cell, {})


def move(game: State, cell: Cell, to: Cell, way: str = "") -> None:
    """Given the way that it hops, the view lets it glide."""
    game.announce(Kind.APPLE_MOVED, *to, detail=way)
    game.food[game.food.index(cell)] = to
    game.tags[to] = game.tags.pop(cell, {})


def eat(game: State, seat: int, cell: Cell) -> Meal:
    snake = game.snakes[seat]
    game.eaten += 1
    snake.length += 1
    snake.score += 1
    snake.apples += 1
    game.announce(Kind.EAT, *cell, seat=seat, value=snake.length)
    return Meal(cell, seat, remove(game, cell))


def _left_to_a_twist(game: State) -> bool:
    """Of several that hand out apples, chance picks one each time."""
    givers = [twist for twist in game.twists if twist.on_want]
    giver = game.rng.choice(givers) if givers else None
    return bool(giver and giver.on_want and giver.on_want(game, giver.numbers))


def _make_room(game: State) -> bool:
    """When food needs the last cell, a power-up gives way, or else a twist may."""
    if game.supply and game.pickup:
        pickups.hide(game, game.supply)
        return True
    things = len(game.things)
    for twist in game.twists if things else ():
        twist.on_crowded(game, twist.numbers)
        if len(game.things) < things:
            return True
    return False
