"""The text about players, deaths and the result, and the labels that show it on the board."""

from collections.abc import Iterator, Sequence

from tricade.games.snake.challenges.journey import challenge_text
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import OFFSET
from tricade.games.snake.levels.maze import POOL
from tricade.games.snake.looks import centre
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Crash
from tricade.games.snake.systems.goal import CLEARED, FILLED, TIME
from tricade.games.snake.view import art
from tricade.games.snake.view.actors import impacts
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.controls import WAYS
from tricade.kit import HUMAN, Box
from tricade.kit.window import Canvas, Context, Ending, HudRegion, Point, banner_at, theme, widgets

GAME_OVER = "Game Over"


def short_name(seat: int) -> str:
    return f"P{seat + 1}"


def key_names(context: Context, seat: int) -> list[str]:
    """Return the names of a seat's keys, or of its player. A lone person has two key sets."""
    player = context.players[seat]
    if player != HUMAN:
        return [context.name_of(seat) if context.is_named(seat) else f"{player.capitalize()} bot"]
    if not context.controls_shown:
        return [f"Player {seat + 1}"]
    own = context.keys(*WAYS, seat=seat)
    if context.by_touch and len(context.humans) == 2:
        return [("Left half", "Right half")[context.humans.index(seat)]]
    if context.by_touch or len(context.humans) > 1:
        return [own]
    return list(dict.fromkeys([own, context.keymap.label(*WAYS, player=1)]))


def cause(game: State, crash: Crash, seat: int, hit_rival: str = "ran into") -> str:
    others = " and ".join(short_name(other) for other in crash.into if other != seat)
    if crash.cause == EventKind.WALL:
        is_pool = game.world and game.board.maze and game.board.maze.mark(crash.cell) == POOL
        return "fell in" if is_pool else "hit the wall"
    if text := game.death_text(crash.cause):
        return text
    if crash.head_on:
        return f"met {others} head on"
    return f"{hit_rival} {others}" if others else "bit itself"


def steering_hints(context: Context) -> list[widgets.Hint]:
    """Return each person's keys, with whose they are."""
    if len(context.humans) == 1:
        return [(keys, "Steer") for keys in key_names(context, context.humans[0])]
    return [(key_names(context, seat)[0], short_name(seat)) for seat in context.humans]


def touch_advice(context: Context, is_turned: bool) -> str:
    if not (context.controls_shown and context.humans):
        return ""
    where = "anywhere" if len(context.humans) == 1 else "on your own side"
    return ("The board is turned. " * is_turned + f"Swipe {where}." * context.by_touch).strip()


def title(game: State, context: Context) -> str:
    """Return the title that stands above the board."""
    if (maze := game.board.maze) and not game.rounds:
        return maze.name
    return "Duel" if len(game.snakes) == 2 and not game.world else context.mode_title


def verdict(game: State, context: Context) -> str:
    """Return the heading that announces the result."""
    if not (game.outcome and game.outcome.winners):
        return GAME_OVER if len(game.snakes) == 1 else "A draw"
    challenge = challenge_text(game.board.maze) if game.rules.race else None
    if challenge and challenge.is_finale and 0 in game.outcome.winners:
        return f"The {challenge.world} is yours!"
    if len(game.snakes) == 1 and (game.rules.race or game.rules.seconds):
        return "Well done!" if game.rules.race else "Time!"
    return f"{context.name_of(game.outcome.winners[0])} wins!"


def ending(game: State, context: Context) -> Ending:
    winners = game.outcome.winners if game.outcome else ()
    heading = verdict(game, context)
    if heading == GAME_OVER and context.ends_in_menu:
        heading = "You lost!"
    happy = any(context.players[seat] == HUMAN or not context.humans for seat in winners)
    again = "Rematch" if len(game.snakes) > 1 else "Play again"
    seat = next(iter(context.humans), 0)
    snake = game.snakes[seat]
    figures = [("Length", snake.length), ("Turns", snake.left_turns + snake.right_turns)]
    has_cut_offs = bool(game.rounds or game.rules.endless_lives)
    if has_cut_offs:
        figures = [("Apples", snake.apples), ("Cut-offs", snake.kills), ("Crashes", snake.deaths)]
    elif game.rules.race:
        figures[0] = ("Apples", snake.apples)
    elif game.rules.lives > 1:
        figures.append(("Lives left", snake.lives))
    if len(game.snakes) > 1:
        whose = "Your" if len(context.humans) == 1 else f"{short_name(seat)}’s"
        figures = [(f"{whose} {title.lower()}", value) for title, value in figures]
    ties = [(it.kills, f"cut off {it.kills}") for it in game.snakes if has_cut_offs]
    sound = EventKind.WON if happy else EventKind.LOST
    return Ending(heading, _summary(game), again, sound, figures, ties)


def banners(
    game: State, context: Context, board: Box, crashes_y: Sequence[float], new_maze: bool
) -> list[HudRegion]:
    if context.results_shown:
        return []
    if game.outcome:
        winners, key = game.outcome.winners, context.keys("confirm")
        colour = art.SEAT_COLOURS[winners[0]] if winners else theme.TEXT
        can_retry = context.in_challenge and context.controls_shown and context.confirm_plays_again
        detail = f"{key} to try again" if key and can_retry and context.humans else ""
        return [
            banner_at(board, clear_of(crashes_y, board), verdict(game, context), detail, colour)
        ]
    if new_maze and (maze := game.board.maze):
        detail = f"Maze {game.level} · apples to eat: {maze.apples}"
        return [banner_at(board, board.y + 0.2 * board.height, maze.name, detail, theme.TEXT)]
    return []


def draw_tags(
    canvas: Canvas,
    field: Canvas,
    game: State,
    context: Context,
    board: Box,
    bodies: Sequence[AnimatedSnake],
) -> None:
    size, cell = canvas.screen.pick(16, 12), field.scale / canvas.scale
    height, taken = 1.8 * size, list[Box]()
    for seat, text, place in _tags(game, context):
        width, reach = canvas.text_width(text, size, "bold") + 1.5 * size, cell + height * 0.6
        x, y = canvas.to_units(*field.to_pixels(*place))
        left = max(min(x - width / 2, board.right - width - 6), board.x + 6)
        # Ahead of a snake that died going down, so as not to hide it; otherwise above.
        ahead = OFFSET[game.snakes[seat].heading]
        side = 1 if field.to_pixels(*ahead)[1] > field.to_pixels(0, 0)[1] else -1
        middles = [
            y + way * (reach + (height + 4) * rank) for rank in range(4) for way in (side, -side)
        ]
        plates = [Box(left, middle - height / 2, width, height) for middle in middles]
        plate = next((box for box in plates if _has_room(box, board, taken)), plates[0])
        taken.append(plate)
        colour = bodies[seat].skin.colour
        canvas.box(plate, theme.INK, height / 2, colour, opacity=0.9)
        canvas.text(text, *plate.centre, size, colour, "centre", "bold")


def clear_of(crashes_y: Sequence[float], board: Box, reach: float = 0.25) -> float:
    """Return the y of a banner's middle: `reach` of the board from any crash, if possible."""
    rows = [(y - board.y) / board.height for y in crashes_y]
    share = max((0.5, 0.2, 0.8), key=lambda at: min([reach, *(abs(at - row) for row in rows)]))
    return board.y + share * board.height


def _tags(game: State, context: Context) -> Iterator[tuple[int, str, Point]]:
    points, humans = impacts(game), context.humans
    for seat, snake in enumerate(game.snakes):
        is_standing = snake.moves_at > game.tick + game.ticks_per_move and not snake.moved_at
        waiting = game.tick == 0 or is_standing
        if (game.is_crowded and seat not in humans) or (game.is_between_rounds and snake.alive):
            continue
        if snake.crash and seat in points:
            who = short_name(seat) if humans != [seat] else "Your snake"
            who = who if len(game.snakes) > 1 else "It"
            yield seat, f"{who} {cause(game, snake.crash, seat)}", points[seat]
        elif snake.alive and waiting and seat in humans:
            name = f"{short_name(seat)}  {key_names(context, seat)[0]}"
            yield seat, "You" if len(humans) == 1 else name, centre(snake.body[0])


def _has_room(plate: Box, board: Box, taken: Sequence[Box]) -> bool:
    return board.y < plate.y and plate.bottom < board.bottom and not any(map(plate.overlaps, taken))


def _summary(game: State) -> str:
    reason = game.outcome.reason if game.outcome else ""
    if reason == FILLED:
        return "The board is full."
    if game.rounds:
        count = len(game.rounds.results)
        return f"After {count} {'round' if count == 1 else 'rounds'}."
    if reason == TIME:
        return "The time is up."
    if reason == CLEARED and game.rules.race:
        return f"The race was to {game.rules.mazes[game.level - 1].apples}."
    if reason == CLEARED:
        return "The last maze is cleared."
    crashes = [(seat, snake.crash) for seat, snake in enumerate(game.snakes) if snake.crash]
    if len(game.snakes) > 1:
        crashes.sort(key=lambda entry: entry[1].tick)
        parts = [f"{short_name(seat)} {cause(game, crash, seat)}." for seat, crash in crashes[-2:]]
        if len(parts) == 2 and crashes[-1][1].head_on and crashes[-2][0] in crashes[-1][1].into:
            del parts[1]  # The same head-on crash would be told twice.
        if game.outcome and game.outcome.winners and game.scores.count(max(game.scores)) > 1:
            parts.append(f"{short_name(game.outcome.winners[0])} lasted longer.")
        return " ".join(parts)
    where = f"in maze {game.level}" if game.rules.mazes else f"at length {game.snakes[0].length:,}"
    if game.rules.race:
        where = f"with {game.rules.mazes[game.level - 1].apples - game.scores[0]} to go"
    return " ".join(f"The snake {cause(game, crash, seat)} {where}." for seat, crash in crashes)
