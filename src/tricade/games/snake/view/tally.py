"""A showdown's announcements: each round's twist before it, and who cut off whom after it."""

from tricade.games.snake.state import Rounds, State
from tricade.games.snake.state.things import Crash
from tricade.games.snake.view import art, words
from tricade.kit import Box
from tricade.kit.window import Canvas, Context, theme, widgets

LOOK_SECONDS = 0.8
"""The last crash is left in sight for so long, and so is a new board before the start."""
WIDTH, HEAD, ROW = 540, 82, 40


def draw(canvas: Canvas, game: State, rounds: Rounds, context: Context, board: Box) -> None:
    if game.is_between_rounds:
        if (rounds.next_at - game.tick) / game.tick_rate <= game.rules.tally_seconds - LOOK_SECONDS:
            _draw_tally(canvas, game, rounds, context, board)
    elif game.tick == 0 or (game.began_at - game.tick) / game.tick_rate > LOOK_SECONDS:
        twist = rounds.twist_now
        heading = f"Round {rounds.number}" + (f": {twist.title}" if twist else "")
        widgets.banner(canvas, heading, twist.sentence if twist else "", *board.centre)


def fate(game: State, seat: int, crash: Crash | None) -> str:
    if crash is None:
        return "survived"
    others = " and ".join(words.short_name(other) for other in crash.into if other != seat)
    return (
        f"was cut off by {others}"
        if others and not crash.head_on
        else words.cause(game, crash, seat)
    )


def _taken_by(context: Context, seat: int) -> str:
    if context.humans == [seat]:
        return "You take it"
    return f"{context.names.get(seat, words.short_name(seat))} takes it"


def _draw_tally(canvas: Canvas, game: State, rounds: Rounds, context: Context, board: Box) -> None:
    winner, _, crashes = rounds.results[-1]
    (x, y), height = words.clear_of_crashes(game, board, 0.35), HEAD + ROW * len(crashes) + 14
    top = min(max(y - height / 2, board.y), board.bottom - height)
    plate = Box(x - WIDTH / 2, top, WIDTH, height)
    colour = theme.TEXT if winner is None else art.SEAT_COLOURS[winner]
    heading = "A drawn round" if winner is None else _taken_by(context, winner)
    canvas.box(plate, theme.PANEL, 16, colour, opacity=0.95)
    canvas.text(heading, x, plate.y + 42, 32, colour, "centre", "extrabold", max_width=WIDTH - 40)
    ticks = [crash.tick if crash else game.tick for crash in crashes]
    for row, seat in enumerate(sorted(range(len(crashes)), key=lambda seat: -ticks[seat])):
        y, colour = plate.y + HEAD + (row + 0.5) * ROW, art.SEAT_COLOURS[seat]
        text = f"{words.short_name(seat)} {fate(game, seat, crashes[seat])}"
        art.draw_swatch(canvas, seat, plate.x + 30, y, 20)
        canvas.text(text, plate.x + 122, y, 19, max_width=WIDTH - 190)
        canvas.text(str(game.scores[seat]), plate.right - 30, y, 26, colour, "right", "extrabold")
