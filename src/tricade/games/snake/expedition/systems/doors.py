"""The two doors that open when a room is over, and what each leads to."""

from typing import Any

from tricade.games.snake.expedition.rules import WOUNDS
from tricade.games.snake.expedition.state import Door, ExpeditionState
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import Twist
from tricade.games.snake.twists import TWISTS


def open_doors(game: ExpeditionState, has_rewards: bool) -> None:
    """Open the calm door and the wild one, which has one more twist and pays more points."""
    expedition, rules, number = game.expedition, game.rules.doors, game.expedition.number + 1
    rooms, gifts = next_rooms(game, number), [gift.id for gift in expedition.gifts_left]
    game.rng.shuffle(rooms)
    game.rng.shuffle(gifts)
    is_lair = game.rules.rooms[rooms[0]].goal == WOUNDS
    tier = int(game.boss_of(number).numbers.tier)
    usual = 0 if is_lair else min(1, tier)
    calm = Door(_door_cells(game, rules.inset), rooms[0], _roll_twists(game, rooms[0], usual))
    lower = _door_cells(game, game.board.height - rules.inset - 2)
    wild = Door(lower, rooms[-1], _roll_twists(game, rooms[-1], usual + 1))
    if has_rewards:
        calm_count = 1 if expedition.fight or number % rules.gift_every == 0 else 0
        wild_count = 2 if expedition.fight else 1 if is_lair else calm_count
        calm_gifts, wild_gifts = gifts[:calm_count], gifts[calm_count:][:wild_count]
        feast = 0 if calm_gifts else rules.feast + rules.feast_per_tier * tier
        spoils = rules.boss_feast if expedition.fight else 0
        factor = rules.wild_factor if wild_gifts else rules.treasure_factor
        calm = calm._replace(gifts=tuple(calm_gifts), feast=feast + spoils)
        wild = wild._replace(gifts=tuple(wild_gifts), feast=spoils, factor=factor)
    expedition.doors = calm, wild


def next_rooms(game: ExpeditionState, number: int) -> list[int]:
    """Return the rooms that could be room `number`: new ones of its tier, if there are any."""
    rooms, tier = game.rules.rooms, game.boss_of(number).numbers.tier
    is_lair = number % (game.rules.rooms_per_world + 1) == 0
    fitting = [n for n, room in enumerate(rooms) if (room.goal == WOUNDS) == is_lair]
    of_tier = [n for n in fitting if rooms[n].tier == tier] or fitting
    return [n for n in of_tier if n not in game.expedition.visited] or of_tier


def twists_of(game: ExpeditionState, room: int, added: tuple[str, ...]) -> tuple[Twist[Any], ...]:
    """Return all the twists of a room, given the ids of those that its door adds."""
    records = [it for it in game.rules.room_twists if it.id in added]
    own = TWISTS.look_up([*game.rules.rooms[room].twists, *records])
    return (*game.expedition.fixed_twists, *own)


def _roll_twists(game: ExpeditionState, room: int, count: int) -> tuple[str, ...]:
    own, known = twists_of(game, room, ()), game.rules.doors.first_twists + game.expedition.number
    pool = TWISTS.look_up(game.rules.room_twists[:known])
    return TWISTS.roll(game.rng, count, [it.id for it in pool if all(map(it.goes_with, own))])


def _door_cells(game: ExpeditionState, top: int) -> tuple[Cell, ...]:
    """Return a door's cells: on the right edge, unless the head could blunder through it there."""
    right = game.board.width - 1
    x = 0 if right - game.snake.body[0][0] <= game.rules.doors.clear_steps else right
    return (x, top), (x, top + 1)
