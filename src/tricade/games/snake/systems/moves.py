"""Moving the snakes. All move before any crash is checked, so no seat has an advantage."""

from collections.abc import Mapping

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, beside
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import HAUNTS, Crash, Meal, Snake
from tricade.games.snake.systems import apples, bodies


def move_snakes(game: State, commands: Mapping[int, Command]) -> None:
    necks = _advance_heads(game, commands)
    if game.rules.solid_tail:  # Look for crashes while the tails are still there.
        crashes = _find_crashes(game, necks)
        meals = _eat_and_move_tails(game, necks)
    else:
        meals = _eat_and_move_tails(game, necks)
        crashes = _find_crashes(game, necks)
    for seat in crashes:
        if seat in necks:
            _undo_move(game, game.snakes[seat])
        bodies.kill(game, seat, crashes[seat])
    if game.twists and necks:
        _run_twist_hooks(game, commands, [seat for seat in necks if seat not in crashes], meals)


def choose_acting(game: State) -> None:
    """List the seats that move in the next tick, and announce the shields that have run out."""
    game.acting = []
    for seat, snake in enumerate(game.snakes):
        if not snake.alive:
            if _haunts_next_tick(game, snake):
                game.acting.append(seat)
            continue
        if snake.moves_at == game.tick + 1:
            game.acting.append(seat)
        if snake.shield_until == game.tick:
            game.announce(EventKind.POWER_ENDED, *snake.body[0], seat=seat, detail="shield")


def _haunts_next_tick(game: State, snake: Snake) -> bool:
    is_due = game.is_under_way and game.tick % game.ticks_per_move == 0
    return is_due and not snake.lives and HAUNTS in snake.tags


def _advance_heads(game: State, commands: Mapping[int, Command]) -> dict[int, Cell]:
    """Add each moving snake's new head, even in a wall. Return the cell that each came from."""
    board, tick = game.board, game.tick
    necks = {}
    for seat in game.acting:
        snake = game.snakes[seat]
        if not snake.alive:
            for twist in game.twists:
                twist.on_haunt(game, seat, commands[seat], twist.numbers)
            continue
        snake.moves_at = tick + game.ticks_per_move
        neck, heading = snake.body[0], commands[seat].turn
        if heading is None or heading is OPPOSITE[snake.heading] or neck in board.ice:
            heading = snake.heading
        for twist in game.twists:
            heading = twist.on_steer(game, snake, heading, twist.numbers) or heading
        head = board.ahead[neck][heading]
        if snake.shield_until >= tick and head not in board.floor:
            snake.moved_at = None  # Wait with the old heading, or two turns could reverse it.
            continue
        if heading is LEFT_OF[snake.heading]:
            snake.left_turns += 1
        elif heading is not snake.heading:
            snake.right_turns += 1
        snake.heading, snake.moved_at = heading, tick
        snake.body.appendleft(head)
        game.occupy(head)
        necks[seat] = neck
        if board.portals and board.wrapped(neck, heading) in board.portals:
            snake.portals += 1
            game.announce(EventKind.PORTAL, *head, seat=seat)
        elif board.wrap and head != beside(neck, heading):
            snake.wraps += 1
    return necks


def _eat_and_move_tails(game: State, necks: dict[int, Cell]) -> list[Meal]:
    """Eat apples and advance tails. A snake that eats, or is still sliding in, keeps its tail."""
    meals = []
    for seat in necks:
        snake = game.snakes[seat]
        head = snake.body[0]
        if head in game.food:
            if game.occupied[head] == 1:
                meals.append(apples.eat(game, seat, head))
            elif snake.shield_until >= game.tick:
                apples.remove(game, head)  # Nobody eats it, but it cannot stay under a survivor.
        if len(snake.body) > snake.length:
            snake.vacated = snake.body.pop()
            game.vacate(snake.vacated)
        else:
            snake.vacated = None
    return meals


def _find_crashes(game: State, necks: dict[int, Cell]) -> dict[int, Crash]:
    crashes = _head_on_crashes(game, necks) if necks and len(game.snakes) > 1 else {}
    for seat in necks:
        snake = game.snakes[seat]
        head = snake.body[0]
        if snake.shield_until >= game.tick:
            continue
        if head not in game.board.floor:
            crashes[seat] = Crash(EventKind.WALL, head, game.tick)
        elif game.occupied[head] > 1 and seat not in crashes:
            crashes[seat] = Crash(EventKind.BODY, head, game.tick, _seats_under(game, snake))
        elif game.twists and (killer := game.killer_at(head)):
            crashes[seat] = Crash(killer, head, game.tick)
    return crashes


def _head_on_crashes(game: State, necks: dict[int, Cell]) -> dict[int, Crash]:
    crashes = {}
    living = [seat for seat, snake in enumerate(game.snakes) if snake.alive]
    for seat in living:
        snake = game.snakes[seat]
        met = tuple(other for other in living if _meet_head_on(game, necks, seat, other))
        if met and snake.shield_until < game.tick:
            crashes[seat] = Crash(EventKind.BODY, snake.body[0], game.tick, met, head_on=True)
    return crashes


def _meet_head_on(game: State, necks: dict[int, Cell], one: int, other: int) -> bool:
    if one == other or (one not in necks and other not in necks):
        return False
    first, second = game.snakes[one], game.snakes[other]
    same_cell = first.body[0] == second.body[0]
    if one in necks and other in necks:
        return same_cell or (first.body[0], second.body[0]) == (necks[other], necks[one])
    # One of them is between moves. Face to face is still head on; from the side it is a side hit.
    return same_cell and first.heading is OPPOSITE[second.heading]


def _seats_under(game: State, mover: Snake) -> tuple[int, ...]:
    """Return the seats whose bodies a snake's head has landed on, not counting that head."""
    counts = [snake.body.count(mover.body[0]) - (snake is mover) for snake in game.snakes]
    return tuple(seat for seat, count in enumerate(counts) if count)


def _undo_move(game: State, snake: Snake) -> None:
    """Undo a fatal move, so that the dead snake lies whole against what it hit."""
    game.vacate(snake.body.popleft())
    if snake.vacated:
        snake.body.append(snake.vacated)
        game.occupy(snake.vacated)


def _run_twist_hooks(
    game: State, commands: Mapping[int, Command], movers: list[int], meals: list[Meal]
) -> None:
    """Call the twists' move and eat hooks by start and by cell, so seat order never matters."""
    for seat in sorted(movers, key=lambda seat: game.snakes[seat].start_index):
        for twist in game.twists if game.snakes[seat].alive else ():  # A coil may have killed it.
            if extra := twist.on_move(game, seat, commands[seat], twist.numbers):
                meals.append(extra)
    for meal in sorted(meals, key=lambda meal: meal.cell):
        for twist in game.twists if game.snakes[meal.seat].alive else ():
            twist.on_eat(game, meal, twist.numbers)
