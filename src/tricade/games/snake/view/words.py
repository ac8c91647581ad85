"""The text about players, deaths and the result."""

from tricade.games.snake.bots.habits import RIVALS
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.maze import POOL
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Crash
from tricade.games.snake.systems.goal import CLEARED, FILLED, TIME
from tricade.games.snake.view.controls import WAYS
from tricade.kit import HUMAN
from tricade.kit.window import Context, Ending, widgets

GAME_OVER, YOU = "Game Over", "You"


def short_name(seat: int) -> str:
    return f"P{seat + 1}"


def rival_name(game: State, context: Context, seat: int) -> str:
    """Return the name of a built-in bot's snake. On a plain board, none has one."""
    has_name = game.world and len(game.snakes) > 1 and not context.is_named(seat)
    return RIVALS[game.snakes[seat].start_index].name if has_name else ""


def name(game: State, context: Context, seat: int) -> str:
    """Return what a snake is called in a few letters: "You", a name, or else its seat."""
    if game.world and context.humans == [seat]:
        return YOU
    is_given = game.world and context.name_of(seat) != f"Player {seat + 1}"
    given = context.name_of(seat) if is_given else ""
    return given or rival_name(game, context, seat) or short_name(seat)


def subject(game: State, context: Context, seat: int) -> str:
    """Return the words that go before the `cause` of a snake's death."""
    return "Your snake" if context.humans == [seat] else name(game, context, seat)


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


def cause(game: State, context: Context, crash: Crash, seat: int) -> str:
    names = [name(game, context, other) for other in crash.into if other != seat]
    others = " and ".join("you" if it == YOU else it for it in names)
    if crash.cause == EventKind.WALL:
        is_pool = game.world and game.board.maze and game.board.maze.mark(crash.cell) == POOL
        return "fell in" if is_pool else "hit the wall"
    if text := game.death_text(crash.cause):
        return text
    if crash.head_on:
        return f"met {others} head on"
    return f"ran into {others}" if others else "bit itself"


def steering_hints(context: Context) -> list[widgets.Hint]:
    """Return each person's keys, with whose they are."""
    if len(context.humans) == 1:
        return [(keys, "Steer") for keys in key_names(context, context.humans[0])]
    return [(key_names(context, seat)[0], short_name(seat)) for seat in context.humans]


def touch_advice(context: Context, is_turned: bool) -> str:
    if not context.is_played_here:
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
    if len(game.snakes) == 1 and (game.rules.race or game.rules.seconds):
        return "Well done!" if game.rules.race else "Time!"
    winner = game.outcome.winners[0]
    if name(game, context, winner) == YOU:
        return "You win!"
    return f"{rival_name(game, context, winner) or context.name_of(winner)} wins!"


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
    if game.is_a_fight:
        figures = [("Apples", snake.apples), ("Cut-offs", snake.kills), ("Crashes", snake.deaths)]
    elif game.rules.race:
        figures[0] = ("Apples", snake.apples)
    elif game.rules.lives > 1:
        figures.append(("Lives left", snake.lives))
    if len(game.snakes) > 1:
        whose = "Your" if len(context.humans) == 1 else f"{short_name(seat)}’s"
        figures = [(f"{whose} {title.lower()}", value) for title, value in figures]
    ties = [(it.kills, f"cut off {it.kills}") for it in game.snakes if game.is_a_fight]
    sound = EventKind.WON if happy else EventKind.LOST
    return Ending(heading, _summary(game, context), again, sound, figures, ties)


def _summary(game: State, context: Context) -> str:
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
        parts = [
            f"{name(game, context, seat)} {cause(game, context, crash, seat)}."
            for seat, crash in crashes[-2:]
        ]
        if len(parts) == 2 and crashes[-1][1].head_on and crashes[-2][0] in crashes[-1][1].into:
            del parts[1]  # The same head-on crash would be told twice.
        if game.outcome and game.outcome.winners and game.scores.count(max(game.scores)) > 1:
            parts.append(f"{name(game, context, game.outcome.winners[0])} lasted longer.")
        return " ".join(parts)
    where = f"in maze {game.level}" if game.rules.mazes else f"at length {game.snakes[0].length:,}"
    if game.rules.race:
        where = f"with {game.rules.mazes[game.level - 1].apples - game.scores[0]} to go"
    return " ".join(
        f"The snake {cause(game, context, crash, seat)} {where}." for seat, crash in crashes
    )
