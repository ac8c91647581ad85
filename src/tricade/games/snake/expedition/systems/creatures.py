"""Creatures: how they come, take their turns and are caught, and the steps that all can take."""

from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.state import Creature, ExpeditionState
from tricade.games.snake.expedition.systems import ground
from tricade.games.snake.levels.grid import Cell, Direction, adjacent, distance
from tricade.games.snake.state.things import Catch, Coil
from tricade.games.snake.twists.coil import pay


def update(game: ExpeditionState) -> None:
    expedition = game.expedition
    for creature in expedition.creatures:
        is_under = creature.cell in game.occupied or game.is_deadly(creature.cell)
        if is_under and not creature.is_flying:
            _bump(game, creature)
        elif game.tick >= max(creature.acts_at, creature.dazed_until):
            species = game.species(creature.kind)
            creature.acts_at = game.tick + species.numbers.step_moves * game.ticks_per_move
            species.on_turn(game, creature, species.numbers)
    # A lair has no time limit, so its creatures run out. Otherwise patience would set records.
    if game.tick >= expedition.wave_at and game.seconds_on_board < game.rules.room_seconds:
        send_wave(game)


def send_wave(game: ExpeditionState) -> None:
    """Bring out those of the room's cast that are missing, each species in a group of its own."""
    cast = [game.species(kind).id for kind in game.room.cast]
    for kind in dict.fromkeys(cast):
        present = [it for it in game.expedition.creatures if it.kind == kind]
        missing = cast.count(kind) - len(present)
        is_lesson = game.room.lesson_seconds > 0 and not game.is_under_way
        for cell in ground.cluster(game, missing, is_lesson) if missing > 0 else []:
            first_turn = max(game.tick, game.began_at) + game.rng.below(game.tick_rate)
            first_turn += game.ticks(game.room.lesson_seconds) * is_lesson
            game.expedition.creatures.append(Creature(kind, cell, cell, game.tick, first_turn))
            game.announce(ExpeditionEvent.EMERGED, *cell, detail=kind)


def catch(game: ExpeditionState, coil: Coil, creature: Creature) -> None:
    """Add a creature to a coil's catch, unless another's blast has just taken it."""
    expedition, species = game.expedition, game.species(creature.kind)
    if creature in expedition.creatures:
        expedition.creatures.remove(creature)
        expedition.wave_at = game.tick + game.ticks(game.rules.wave_seconds)
        coil.caught.append(Catch(creature.kind, creature.cell, species.numbers.worth))
        species.on_caught(game, coil, creature, species.numbers)


def catch_alone(game: ExpeditionState, creature: Creature) -> None:
    """Catch a creature with no coil, as some gifts do."""
    coil = Coil(0, frozenset(), game.tick, factor=game.expedition.factor)
    catch(game, coil, creature)
    pay(game, coil)


def count_in(game: ExpeditionState, coil: Coil) -> int:
    """Return the number of creatures that a coil has caught."""
    return len([it for it in coil.caught if game.species(it.kind).id == it.kind])


def on_the_floor(game: ExpeditionState) -> list[Creature]:
    return [creature for creature in game.expedition.creatures if not creature.is_flying]


def move(game: ExpeditionState, creature: Creature, cell: Cell) -> None:
    dx, dy = cell[0] - creature.cell[0], cell[1] - creature.cell[1]
    if abs(dx) > abs(dy):
        creature.heading = Direction.RIGHT if dx > 0 else Direction.LEFT
    elif dy:
        creature.heading = Direction.DOWN if dy > 0 else Direction.UP
    creature.came_from, creature.cell, creature.moved_at = creature.cell, cell, game.tick


def wander(game: ExpeditionState, creature: Creature) -> None:
    if cells := _possible_steps(game, creature):
        move(game, creature, cells[0])


def approach(game: ExpeditionState, creature: Creature, goal: Cell) -> None:
    gap = distance(creature.cell, goal)
    if nearer := [it for it in _possible_steps(game, creature) if distance(it, goal) < gap]:
        move(game, creature, nearer[0])


def flee(game: ExpeditionState, creature: Creature) -> None:
    head = game.snake.body[0]
    gap = distance(creature.cell, head)
    if further := [it for it in _possible_steps(game, creature) if distance(it, head) > gap]:
        move(game, creature, further[0])


def graze(game: ExpeditionState, creature: Creature) -> None:
    """Take a random step, or one back to the others of the species if they are far."""
    herd = ground.middle_of(it.cell for it in game.expedition.creatures if it.kind == creature.kind)
    _keep_near(game, creature, herd, game.rules.herd_steps)


def join_a_crowd(game: ExpeditionState, creature: Creature, steps_apart: int) -> None:
    """Keep within some steps of a creature of another species."""
    others = [it.cell for it in on_the_floor(game) if it.kind != creature.kind]
    if nearest := min(others, key=lambda cell: distance(cell, creature.cell), default=None):
        _keep_near(game, creature, nearest, steps_apart)
    else:
        wander(game, creature)


def _keep_near(game: ExpeditionState, creature: Creature, cell: Cell, steps_apart: int) -> None:
    if distance(creature.cell, cell) > steps_apart:
        approach(game, creature, cell)
    else:
        wander(game, creature)


def _possible_steps(game: ExpeditionState, creature: Creature) -> list[Cell]:
    """Return the cells that a creature could walk to, in a random order. A body fences it in."""
    cells = adjacent(creature.cell)
    game.rng.shuffle(cells)
    return [cell for cell in cells if ground.can_stand(game, cell)]


def _bump(game: ExpeditionState, creature: Creature) -> None:
    """Push a creature out from under the snake or a hazard, and daze it."""
    if cell := ground.nearest_free(game, creature.cell):
        game.announce(ExpeditionEvent.BUMPED, *creature.cell, detail=creature.kind)
        move(game, creature, cell)
        until = game.tick + game.ticks(game.rules.bumped_seconds)
        creature.dazed_until = max(creature.dazed_until, until)
