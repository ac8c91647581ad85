"""The boxes of text over the board: a challenge's briefing, and a round's twist and results."""

from tricade.games.snake.challenges.journey import ChallengeText
from tricade.games.snake.state import ShowdownRounds, State
from tricade.games.snake.state.things import Crash
from tricade.games.snake.view import art, words
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box
from tricade.kit.window import Canvas, Context, theme, widgets

BRIEFING_WIDTH, PADDING, EDGE = 680, 26, 14
BRIEFING_HEAD, TWIST_ROW, BRIEFING_FOOT = 82, 30, 56
IDEA_SIZE = 21
TALLY_WIDTH, TALLY_HEAD, TALLY_ROW = 540, 82, 40
UNCOVERED_SECONDS = 0.8
"""Seconds for which a round's last crash, or a new board, is shown with nothing over it."""


def draw_briefing(
    canvas: Canvas, game: State, context: Context, text: ChallengeText, board: Box
) -> None:
    """Draw the box that explains a journey's challenge while play waits for the first turn."""
    world, room = world_of(game), BRIEFING_WIDTH - 2 * PADDING
    colour = world.colour if world else theme.MINT
    lines = widgets.wrapped(canvas, text.idea, room, IDEA_SIZE)
    idea_height = len(lines) * IDEA_SIZE * widgets.LINE_SPACING
    height = BRIEFING_HEAD + idea_height + TWIST_ROW * len(game.twists) + BRIEFING_FOOT
    is_snake_high = game.snakes[0].start.cell[1] < game.board.height / 2
    top = board.bottom - EDGE - height if is_snake_high else board.y + EDGE
    plate = Box(board.centre[0] - BRIEFING_WIDTH / 2, top, BRIEFING_WIDTH, height)
    canvas.box(plate, theme.PANEL, 16, colour, 2 + 2 * text.is_finale, opacity=0.95)

    x, y = plate.x + PADDING, plate.y + BRIEFING_HEAD
    canvas.text(text.title, x, plate.y + 38, 30, weight="extrabold")
    caption = text.caption.upper()
    canvas.text(caption, x + room, plate.y + 38, 15, colour, "right", "bold", spacing=1.5)
    widgets.paragraph(canvas, text.idea, x, y - 4, room, IDEA_SIZE, theme.TEXT)
    y += idea_height
    for twist in game.twists:
        canvas.stamp(twist.paint, x + 12, y, 24, 24)
        canvas.text(f"{twist.title}: {twist.sentence}", x + 34, y, 17, theme.DIM)
        y += TWIST_ROW
    keys = words.key_names(context, context.humans[0])
    hints = [(name, "or") for name in keys[:-1]] + [(keys[-1], "Steer to begin")]
    widgets.hints(canvas, hints, plate.centre[0], plate.bottom - 32, "centre")


def draw_round(canvas: Canvas, game: State, context: Context, board: Box) -> None:
    """Draw a round's twist before the round, or its results after it."""
    if not (rounds := game.rounds) or game.outcome:
        return
    if game.is_between_rounds:
        seconds_left = (rounds.next_at - game.tick) / game.tick_rate
        if seconds_left <= game.rules.tally_seconds - UNCOVERED_SECONDS:
            _draw_tally(canvas, game, rounds, context, board)
    elif game.tick == 0 or (game.began_at - game.tick) / game.tick_rate > UNCOVERED_SECONDS:
        twist = rounds.round_twist
        heading = f"Round {rounds.number}" + (f": {twist.title}" if twist else "")
        widgets.banner(canvas, heading, twist.sentence if twist else "", *board.centre)


def fate(game: State, seat: int, crash: Crash | None) -> str:
    return words.cause(game, crash, seat, "was cut off by") if crash else "survived"


def _winner_heading(context: Context, seat: int) -> str:
    if context.humans == [seat]:
        return "You take it"
    return f"{context.names.get(seat, words.short_name(seat))} takes it"


def _draw_tally(
    canvas: Canvas, game: State, rounds: ShowdownRounds, context: Context, board: Box
) -> None:
    winner, _, crashes = rounds.results[-1]
    x, y = words.clear_of_crashes(game, board, 0.35)
    height = TALLY_HEAD + TALLY_ROW * len(crashes) + 14
    top = min(max(y - height / 2, board.y), board.bottom - height)
    plate = Box(x - TALLY_WIDTH / 2, top, TALLY_WIDTH, height)
    colour = theme.TEXT if winner is None else art.SEAT_COLOURS[winner]
    heading = "A drawn round" if winner is None else _winner_heading(context, winner)
    canvas.box(plate, theme.PANEL, 16, colour, opacity=0.95)
    canvas.text(heading, x, top + 42, 32, colour, "centre", "extrabold", max_width=TALLY_WIDTH - 40)
    ticks = [crash.tick if crash else game.tick for crash in crashes]
    for row, seat in enumerate(sorted(range(len(crashes)), key=lambda seat: -ticks[seat])):
        y, colour = plate.y + TALLY_HEAD + (row + 0.5) * TALLY_ROW, art.SEAT_COLOURS[seat]
        text = f"{words.short_name(seat)} {fate(game, seat, crashes[seat])}"
        art.draw_swatch(canvas, seat, plate.x + 30, y, 20)
        canvas.text(text, plate.x + 122, y, 19, max_width=TALLY_WIDTH - 190)
        canvas.text(str(game.scores[seat]), plate.right - 30, y, 26, colour, "right", "extrabold")
