"""What the screen says about players, deaths and the end."""

from tricade.core.game import HUMAN
from tricade.draw.view import Context, Ending
from tricade.games.snake.ending import CLEARED, FILLED
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.snake import Cause, Crash

GAME_OVER = "Game Over"
YOU_LOST = "You lost!"


def tag(seat: int) -> str:
    return f"P{seat + 1}"


def bot_name(context: Context, seat: int) -> str:
    player = context.players[seat]
    return f"{player.capitalize()} bot" if player.isalpha() else player


def cause(crash: Crash, seat: int) -> str:
    others = " and ".join(tag(other) for other in crash.into if other != seat)
    if crash.cause is Cause.WALL:
        return "hit the wall"
    if crash.cause is Cause.POISON:
        return "ate the poison"
    if crash.head_on:
        return f"met {others} head on"
    return f"ran into {others}" if others else "bit itself"


def title(game: SnakeGame, context: Context) -> str:
    """The line above the board."""
    if maze := game.board.maze:
        return f"{game.level} / {len(game.rules.mazes)} · {maze.name}"
    name = "Duel" if len(game.snakes) == 2 else context.mode_title
    return f"{name} · poison on" if game.rules.poison else name


def verdict(game: SnakeGame) -> str:
    """What the board announces at the end."""
    if game.outcome and game.outcome.winners:
        return f"Player {game.outcome.winners[0] + 1} wins!"
    return GAME_OVER if len(game.snakes) == 1 else "A draw"


def ending(game: SnakeGame, context: Context) -> Ending:
    winners = game.outcome.winners if game.outcome else ()
    heading = verdict(game)
    if heading == GAME_OVER and context.ends_in_menu:
        heading = YOU_LOST
    happy = any(context.players[seat] == HUMAN or not context.humans for seat in winners)
    again = "Rematch" if len(game.snakes) > 1 else "Play again"
    return Ending(heading, _story(game), again, Kind.WON if happy else Kind.LOST)


def _story(game: SnakeGame) -> str:
    reason = game.outcome.reason if game.outcome else ""
    if reason == FILLED:
        return "The board is full."
    if reason == CLEARED:
        return "The last maze is cleared."
    crashes = [(seat, snake.crash) for seat, snake in enumerate(game.snakes) if snake.crash]
    if len(game.snakes) > 1:
        crashes.sort(key=lambda entry: entry[1].tick)
        story = [f"{tag(seat)} {cause(crash, seat)}." for seat, crash in crashes[-2:]]
        if len(story) == 2 and crashes[-1][1].head_on and crashes[-2][0] in crashes[-1][1].into:
            del story[1]  # It would be the same meeting, told from the other side.
        if game.outcome and game.outcome.winners and game.scores.count(max(game.scores)) > 1:
            story.append(f"{tag(game.outcome.winners[0])} lasted longer.")
        return " ".join(story)
    where = f"in maze {game.level}" if game.board.maze else f"at length {game.snakes[0].length:,}"
    return " ".join(f"The snake {cause(crash, seat)} {where}." for seat, crash in crashes)
