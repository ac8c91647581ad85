"""The text over the field: what has just happened, and what to press now."""

from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.systems import breakthrough
from tricade.kit import Box
from tricade.kit.window import (
    Column,
    Context,
    Ending,
    HudRegion,
    Part,
    Screen,
    banner_at,
    common,
    theme,
)

NOTICE_SECONDS = 3


def regions(game: State, context: Context, field: Box) -> list[HudRegion]:
    middle, phase = field.centre[1], game.phase
    if context.results_shown:
        return []
    if game.outcome:
        end, key = ending(game, context), context.keys("confirm")
        again = key and context.is_played_here and context.confirm_plays_again
        detail = f"Press {key} to {end.again.lower()}" if again else ""
        colour = theme.MINT if phase is Phase.WON else theme.CORAL
        return [banner_at(field, middle, end.heading, detail, colour)]
    if phase is Phase.INTERLUDE:
        return [banner_at(field, middle, *_cleared(game), theme.MINT)]
    if phase is Phase.COUNTDOWN and game.rules.breakthrough:
        count = breakthrough.countdown_number(game, game.rules.breakthrough)
        return prompt(field, f"Reach the ceiling  ·  {count}")
    return serve_prompt(game, context, field) or prompt(field, _notice(game))


def prompt(field: Box, text: str) -> list[HudRegion]:
    """Return a note in the lower part of the field, clear of the paddle and its bursts."""
    room = field._replace(height=0.78 * field.height).grown(-6)
    return [HudRegion(room, _prompt, text)] if text else []


def serve_prompt(game: State, context: Context, field: Box) -> list[HudRegion]:
    if not (game.phase is Phase.SERVING and context.is_played_here):
        return []
    launch = f"{context.keys('launch')} {to_launch(context)}"
    move = f"{context.keys('left', 'right')} {to_move(context)}"
    return prompt(field, f"{move}. {launch}." if context.is_first_game else launch)


def _prompt(screen: Screen, text: str) -> Part:
    return Column(common.note(screen, text), align=1)


def to_move(context: Context) -> str:
    return "anywhere to move" if context.by_touch else "or the mouse to move"


def to_launch(context: Context) -> str:
    return "to launch" if context.by_touch else "or click to launch"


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
