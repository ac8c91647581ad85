"""Strikes, which are always marked first, and what a hit costs the snake."""

from collections.abc import Iterable

from tricade.games.snake.events import EventKind
from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.state import ExpeditionState, Hit, Strike
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state.things import Crash
from tricade.games.snake.systems import bodies, hazards


def mark(
    game: ExpeditionState, cause: str, cells: Iterable[Cell], warning: float, lasting: float = 0
) -> int:
    """Mark cells that will hurt after a warning, for some seconds. Return the strike's tick."""
    floor = tuple(cell for cell in cells if cell in game.board.floor)
    due = game.tick + hazards.warning_ticks(game, warning)
    if floor:
        game.expedition.strikes.append(Strike(cause, floor, due, due + game.ticks(lasting)))
        game.announce(ExpeditionEvent.MARKED, *floor[0], detail=cause)
    return due


def land_strikes(game: ExpeditionState) -> None:
    expedition, snake = game.expedition, game.snake
    expedition.strikes = [strike for strike in expedition.strikes if strike.until >= game.tick]
    for strike in expedition.strikes:
        if strike.due == game.tick:
            for number, cell in enumerate(strike.cells):
                game.announce(ExpeditionEvent.STRUCK, *cell, value=number, detail=strike.cause)
        if game.can_be_hurt(snake) and strike.due <= game.tick and snake.body[0] in strike.cells:
            bodies.kill(game, 0, Crash(strike.cause, snake.body[0], game.tick))


def loss_at(game: ExpeditionState, length: int) -> int:
    """Return the segments that a hit would take off a snake of some length, in this world."""
    health = game.rules.health
    least = health.min_loss + health.min_loss_per_tier * int(game.boss.numbers.tier)
    return max(1, least, length // health.loss_parts)


def hits_left(game: ExpeditionState) -> int:
    """Return the number of hits in a row that would put the snake out, given its gifts."""
    trial, hits = game.copy(), 1
    while take_hit(trial, Crash(EventKind.WALL, (0, 0), game.tick)):
        hits += 1
    return hits if game.snake.alive else 0


def take_hit(game: ExpeditionState, crash: Crash) -> bool:
    """Shorten the snake, and give it a moment's safety. Return whether it lives."""
    snake, health = game.snake, game.rules.health
    hit = Hit(crash, loss_at(game, snake.length))
    for gift in game.gifts_in_order():
        gift.on_hit(game, hit, gift.numbers)
        if hit.is_dodged:
            return True
    game.expedition.hits += 1
    if hit.loss and snake.length - hit.loss <= health.out_length:
        return False
    game.announce(ExpeditionEvent.HURT, *crash.cell, value=hit.loss, detail=crash.cause)
    bodies.shorten(game, snake, hit.loss)
    if len(snake.body) > 1:  # A turn that was undone must not let the next one reverse the snake.
        snake.heading = game.board.direction_to(snake.body[1], snake.body[0]) or snake.heading
    snake.vacated, snake.moved_at = None, None
    snake.moves_at = game.tick + game.ticks(health.stand_seconds)
    snake.shield_until = snake.moves_at + game.ticks(health.safe_seconds)
    return True
