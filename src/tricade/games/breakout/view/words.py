"""The text over the field: what has just happened, and what to press now."""

from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.systems import breakthrough
from tricade.kit import Box
from tricade.kit.window import Canvas, Context, Ending, theme, widgets

NOTICE_SECONDS = 3


def draw(canvas: Canvas, game: State, context: Context, field: Box) -> None:
    x, middle = field.centre
    above_paddle = field.y + field.width * (game.paddle.y / game.rules.field.width) - 48
    high = above_paddle - 50  # Clear of the paddle's bursts, and of the words that rise from it.
    phase = game.phase
    if context.results_shown:
        return
    if game.outcome:
        end = ending(game, context)
        again = context.controls_shown and context.humans and context.confirm_plays_again
        detail = f"Press {context.keys('confirm')} to {end.again.lower()}"
        colour = theme.MINT if phase is Phase.WON else theme.CORAL
        widgets.banner(canvas, end.heading, detail if again else "", x, middle, colour)
    elif phase is Phase.INTERLUDE:
        widgets.banner(canvas, *_cleared(game), x, middle, theme.MINT)
    elif phase is Phase.COUNTDOWN and game.rules.breakthrough:
        count = breakthrough.countdown_number(game, game.rules.breakthrough)
        words = f"Reach the ceiling  ·  {count}"
        canvas.text(words, x, above_paddle, 26, align="centre", weight="extrabold")
    elif phase is Phase.SERVING and context.controls_shown and context.humans:
        draw_serve_hint(canvas, context, x, high)
    elif notice := _notice(game):
        canvas.text(notice, x, field.bottom - 17, 17, theme.AMBER, "centre", "bold")


def to_move(context: Context) -> str:
    return "anywhere to move" if context.by_touch else "or the mouse to move"


def to_launch(context: Context) -> str:
    return "to launch" if context.by_touch else "or click to launch"


def draw_serve_hint(canvas: Canvas, context: Context, x: float, y: float) -> None:
    canvas.box(Box(x - 130, y - 23, 260, 46), theme.PANEL, 12, theme.LINE, opacity=0.9)
    widgets.hints(canvas, [(context.keys("launch"), to_launch(context))], x, y, "centre")


def _cleared(game: State) -> tuple[str, str]:
    if game.breakthrough:
        return "You broke through!", f"Speed bonus {game.breakthrough.bonus:,}"
    if game.bricks.needed:
        return "Level skipped", game.bricks.name
    if game.tick - game.level_tick <= game.ticks(game.rules.interlude_seconds) + 1:
        return "Nothing to break", game.bricks.name
    return f"Level {game.level} cleared", game.bricks.name


def _notice(game: State) -> str:
    if game.bricks.needed == game.bricks.locked > 0 and not game.has_key:
        return "Only locked bricks are left: catch the key"
    end = game.assist
    if end and end.helping and end.ticks < game.ticks(end.rules.after_seconds + NOTICE_SECONDS):
        return "The last bricks now pull the ball"
    return next((prize.notice for prize in game.active_prizes if prize.notice), "")


def ending(game: State, context: Context) -> Ending:
    tally = game.tally
    figures = [
        ("Bricks", tally.bricks),
        ("Best flight", tally.best_streak),
        ("Returns", tally.returns),
    ]
    assert game.outcome
    levels, left = 1 if context.in_challenge else len(game.rules.levels), game.bricks.needed
    if game.outcome.winners:
        is_bare = levels == 1 and not left
        detail = "Every brick is gone" if is_bare else f"Level {levels} was the last"
        return Ending("You won!", detail, sound="won", figures=figures)
    if game.outcome.reason == "floor":
        heading, detail = "The ball touched the floor", f"Level {game.level}: {game.bricks.name}"
        return Ending(heading, detail, "Retry this level", "game_over", figures)
    bricks = "1 brick left" if left == 1 else f"{left} bricks left"
    detail = bricks if levels == 1 else f"Level {game.level}, with {bricks}"
    return Ending("Game over", detail, sound="game_over", figures=figures)
