"""The names and goals of rooms, in words."""

from tricade.games.snake.expedition.rules import ANY_CREATURE, APPLES, HAULS, PINCHES, WOUNDS
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.twists.plates import HELD


def room_title(game: ExpeditionState, index: int, number: int) -> str:
    """Return the title of a room of the rules, as room `number` of the expedition."""
    room = game.rules.rooms[index]
    return f"The {game.boss_of(number).title}" if room.goal == WOUNDS else room.maze.name


def goal_text(game: ExpeditionState, index: int, number: int) -> str:
    room = game.rules.rooms[index]
    count = room.maze.apples
    if room.goal == WOUNDS:
        return game.boss_of(number).sentence
    if room.goal == APPLES:
        return f"Gather {count} apples"
    if room.goal == HAULS:
        return f"Coil {room.haul} at once, {count} times"
    if room.goal == PINCHES:
        return f"{count} tight coils: {room.pinch} cells or fewer"
    if room.goal == HELD:
        return f"Cover all plates, {count} times"
    if room.goal == ANY_CREATURE:
        kinds = {game.species(kind).plural for kind in room.cast if game.species(kind).is_prey}
        return f"Coil round {count} {kinds.pop() if len(kinds) == 1 else 'creatures'}"
    return f"Coil round {count} {game.species(room.goal).plural}"
