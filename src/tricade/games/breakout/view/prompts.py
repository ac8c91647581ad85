"""The words over the field: what has just happened, and what to press now."""

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import Context, Ending
from tricade.games.breakout import breakthrough
from tricade.games.breakout.game import Breakout, Phase
from tricade.games.breakout.things import Effect

NOTICE_SECONDS = 3


def draw(canvas: Canvas, field: Box, game: Breakout, context: Context) -> None:
    x, middle = field.centre
    above_paddle = field.y + field.width * (game.paddle.y / game.rules.field.width) - 48
    high = above_paddle - 50  # Clear of the paddle's bursts, and of the words that rise from it.
    phase = game.phase
    if game.outcome:
        end = ending(game)
        again = context.controls_shown and context.humans
        detail = f"Press {context.keys('confirm')} to {end.again.lower()}"
        colour = theme.MINT if phase is Phase.WON else theme.CORAL
        widgets.banner(canvas, end.heading, detail if again else "", x, middle, colour)
    elif phase is Phase.INTERLUDE:
        widgets.banner(canvas, *_cleared(game), x, middle, theme.MINT)
    elif phase is Phase.COUNTDOWN and game.rules.breakthrough:
        count = breakthrough.beat(game, game.rules.breakthrough)
        words = f"Reach the ceiling  ·  {count}"
        canvas.text(words, x, above_paddle, 26, align="centre", weight="extrabold")
    elif phase is Phase.SERVING and context.controls_shown and context.humans:
        _plate(canvas, x, high)
        widgets.hints(canvas, [(context.keys("launch"), "or click to launch")], x, high, "centre")
    elif notice := _notice(game):
        canvas.text(notice, x, field.bottom - 17, 17, theme.AMBER, "centre", "bold")


def _plate(canvas: Canvas, x: float, y: float) -> None:
    canvas.box(Box(x - 130, y - 23, 260, 46), theme.PANEL, 12, theme.LINE, opacity=0.9)


def _cleared(game: Breakout) -> tuple[str, str]:
    if game.rules.breakthrough:
        return "You broke through!", f"Speed bonus {game.bonus:,}"
    if game.bricks.needed:
        return "Level skipped", game.level_name
    if game.tick - game.level_tick <= game.ticks(game.rules.interlude_seconds) + 1:
        return "Nothing to break", game.level_name
    return f"Level {game.level} cleared", game.level_name


def _notice(game: Breakout) -> str:
    if game.bricks.needed == game.bricks.locked > 0 and not game.has_key:
        return "Only locked bricks are left: catch the key"
    if game.helping and (assist := game.rules.assist):
        if game.endgame_ticks < game.ticks(assist.after_seconds + NOTICE_SECONDS):
            return "The last bricks now pull the ball"
    elif Effect.GHOST in game.effects:
        return "Ghost paddle: keep moving"
    return ""


def ending(game: Breakout) -> Ending:
    assert game.outcome
    levels, left = len(game.rules.levels), game.bricks.needed
    if game.outcome.winners:
        detail = (
            "Every brick is gone" if levels == 1 and not left else f"Level {levels} was the last"
        )
        return Ending("You won!", detail, sound="won")
    if game.outcome.reason == "floor":
        detail = f"Level {game.level}: {game.level_name}"
        return Ending("The ball touched the floor", detail, "Retry this level", "game_over")
    bricks = "1 brick left" if left == 1 else f"{left} bricks left"
    detail = bricks if levels == 1 else f"Level {game.level}, with {bricks}"
    return Ending("Game over", detail, sound="game_over")
