"""A room from start to end: entering it, counting towards its goal, and leaving by a door."""

from tricade.games.snake.events import EventKind
from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.rules import ANY_CREATURE, APPLES, HAULS, PINCHES, WOUNDS
from tricade.games.snake.expedition.state import Door, ExpeditionState, Fight, RoomPhase
from tricade.games.snake.expedition.systems import creatures, doors, ground
from tricade.games.snake.levels.board import maze_board
from tricade.games.snake.systems import apples, boards, bodies
from tricade.games.snake.systems.goal import CLEARED
from tricade.games.snake.twists.coil import CAUGHT, COILED, last_coil
from tricade.kit import Event, Outcome


def check(game: ExpeditionState) -> None:
    """End the game, the room or the wait at its doors, if it is time."""
    expedition, snake = game.expedition, game.snake
    if snake.crash:
        game.outcome = Outcome(str(snake.crash.cause))
        game.announce(EventKind.LOST)
        return
    if snake.length > game.rules.health.max_length:
        bodies.shorten(game, snake, snake.length - game.rules.health.max_length)
    if expedition.phase is RoomPhase.PLAYING:
        _count_progress(game)
        if expedition.progress >= game.target or game.seconds_left == 0:
            _end(game)
    elif expedition.phase is RoomPhase.WON:
        if game.tick + 1 >= snake.moves_at:
            game.outcome = Outcome(CLEARED, (0,))
            game.announce(EventKind.WON)
    elif door := _door_taken(game):
        _go_through(game, door)


def set_up(game: ExpeditionState, world: str) -> None:
    """Give a room its world, boss, gifts and creatures. `world` is that of the room before."""
    expedition = game.expedition
    if (expedition.number - 1) % (game.rules.rooms_per_world + 1) == 0:
        worlds = [record.id for record in game.rules.world]
        homes = [it for it in worlds if it in game.boss.homes]
        world = game.rng.choice(homes or worlds or [""])
    game.world = world
    if game.room.goal == WOUNDS:
        game.began_at += game.ticks(game.rules.entrance_seconds)
        game.snake.moves_at = game.began_at + 1
        expedition.fight = Fight((game.board.width // 2, game.board.height // 2 - 1))
        game.boss.on_start(game, expedition.fight, game.boss.numbers)
    for gift in expedition.gifts:
        game.kept[gift.id] = gift.on_start(game, gift.numbers)
    creatures.send_wave(game)
    game.apples_wanted = 0


def grow_apples(game: ExpeditionState) -> None:
    """Grow apples slowly, since they are health, or in bunches if they are the room's goal."""
    expedition, rules = game.expedition, game.rules
    if len(game.food) + apples.held_back(game) >= rules.apples:
        expedition.apple_at = game.tick + game.ticks(rules.apple_seconds)
    elif game.room.bunch:
        for cell in ground.cluster(game, game.room.bunch):
            apples.put(game, cell)
    is_due = game.tick >= expedition.apple_at or game.snake.length < rules.short_length
    game.apples_wanted = rules.apples if is_due else 0


def _count_progress(game: ExpeditionState) -> None:
    if game.room.goal == APPLES:
        game.expedition.progress = game.eaten
    else:
        game.expedition.progress += len([it for it in game.events if _counts(game, it)])


def _counts(game: ExpeditionState, event: Event) -> bool:
    """Return whether an event is a step towards the room's goal."""
    room, coil = game.room, last_coil(game, game.snake)
    if event.kind == COILED and coil and coil.factor:
        is_haul = room.goal == HAULS and event.value >= room.haul
        return is_haul or (room.goal == PINCHES and len(coil.inside) <= room.pinch)
    if event.kind == CAUGHT and event.value and game.species(event.detail).id == event.detail:
        is_wanted = room.goal in room.cast and game.species(room.goal).id == event.detail
        return is_wanted or room.goal == ANY_CREATURE
    return event.kind == room.goal


def _end(game: ExpeditionState) -> None:
    """Pay the bonus, make the room harmless, and open the doors."""
    expedition, rules, snake = game.expedition, game.rules, game.snake
    is_met, head = expedition.progress >= game.target, snake.body[0]
    expedition.ended_at, expedition.progress = game.tick, min(expedition.progress, game.target)
    expedition.room_seconds += (game.seconds_on_board,)
    if expedition.fight:
        expedition.bosses_beaten += 1
        expedition.wreck = expedition.fight.place
        game.announce(ExpeditionEvent.BOSS_BEATEN, *expedition.fight.place)
    elif is_met:
        bonus = rules.points_a_second * (game.seconds_left or 0)
        snake.score += bonus
        game.announce(ExpeditionEvent.ROOM_CLEARED, *head, value=bonus)
    else:
        game.announce(ExpeditionEvent.TOO_SLOW, *head)
    pause = rules.boss_death_seconds if expedition.fight else rules.cheer_seconds
    snake.moves_at = game.tick + game.ticks(pause)
    snake.shield_until = snake.moves_at + game.ticks(rules.doors.seconds)
    if expedition.number == game.room_count:
        expedition.phase = RoomPhase.WON
    else:
        expedition.phase = RoomPhase.DOORS
        doors.open_doors(game, is_met)
    expedition.creatures, expedition.strikes, expedition.fight = [], [], None
    game.twists, game.things, game.warnings = expedition.fixed_twists, {}, {}
    game.food, game.tags, game.apples_wanted = [], {}, 0


def _door_taken(game: ExpeditionState) -> Door | None:
    if game.tick >= game.snake.shield_until:  # The shield lasts as long as the doors wait.
        return game.expedition.doors[0]
    return next((it for it in game.expedition.doors if game.snake.body[0] in it.cells), None)


def _go_through(game: ExpeditionState, door: Door) -> None:
    expedition, snake, world = game.expedition, game.snake, game.world
    expedition.gifts += tuple(gift for gift in expedition.gifts_left if gift.id in door.gifts)
    expedition.gifts_left = tuple(
        gift for gift in expedition.gifts_left if gift.id not in door.gifts
    )
    expedition.number += 1
    expedition.visited += (door.room,)
    expedition.phase, expedition.doors, expedition.wreck = RoomPhase.PLAYING, (), None
    expedition.progress, expedition.ended_at, expedition.factor = 0, 0, door.factor
    game.twists = doors.twists_of(game, door.room, door.twists)
    length = max(snake.length + door.feast, game.rules.short_length)
    length = min(length, game.rules.health.max_length)
    boards.change_to(game, maze_board(game.room.maze, game.rules.wrap), length)
    set_up(game, world)
    game.announce(
        ExpeditionEvent.NEW_ROOM, *snake.body[0], value=door.feast, detail=" ".join(door.gifts)
    )
