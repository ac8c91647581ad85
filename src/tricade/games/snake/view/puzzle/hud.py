"""A puzzle's HUD: its rule, the count of moves, its stars, and the buttons that take moves back."""

import functools

from tricade.games.snake.challenges import journey
from tricade.games.snake.challenges.stops import JourneyStop
from tricade.games.snake.puzzle.moves import is_stuck
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.view import hud
from tricade.games.snake.view.controls import UNDO
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.layout import SnakeLayout, cut_title
from tricade.games.snake.view.puzzle.controls import HINT, RESTART
from tricade.kit.window import (
    MIN_TARGET,
    Colour,
    Column,
    Context,
    GoalLine,
    Grid,
    HudRegion,
    Part,
    Plate,
    Screen,
    Text,
    boxes,
    common,
    goals_plate,
    theme,
)

GOAL = "Eat every apple, then reach the burrow."
BUTTONS_WIDTH = 620


@functools.lru_cache(maxsize=8)
def layout_for(screen: Screen) -> SnakeLayout:
    """Return the layout. `seats` is the place of the rule, and `goals` that of the buttons."""
    room, gap = screen.box.grown(-screen.pick(14, 6)), screen.pick(10, 4)
    if screen.is_upright:
        title, pause, room = cut_title(room, gap)
        rule, room = boxes.cut_top(room, 60, gap)
        buttons, room = boxes.cut_bottom(room, 52, gap)
        stars, room = boxes.cut_bottom(room, 60, gap)
        return SnakeLayout(room.grown(-10), True, title, pause, rule, buttons, stars)
    column, room = boxes.cut_left(room, screen.pick(224, 210), gap)
    title, column = boxes.cut_top(column, screen.pick(60, MIN_TARGET), gap)
    rule, room = boxes.cut_top(room, screen.pick(60, MIN_TARGET), gap)
    if screen.is_phone:
        pause, title = boxes.cut_right(title, MIN_TARGET, gap)
        buttons, column = boxes.cut_bottom(column, 52, gap)
    else:
        pause, column = boxes.cut_bottom(column, MIN_TARGET, gap)
        buttons, room = boxes.cut_bottom(room, 50, gap)
        buttons = boxes.centred(buttons, min(buttons.width, BUTTONS_WIDTH), buttons.height)
    return SnakeLayout(room.grown(-screen.pick(22, 8)), False, title, pause, rule, buttons, column)


def regions(
    layout: SnakeLayout,
    game: PuzzleGame,
    context: Context,
    stop: JourneyStop | None,
    refusal: str,
    shows_hint: bool,
) -> list[HudRegion]:
    world, maze, moves = world_of(game), game.rules.mazes[game.level - 1], game.move_total
    caption, colour = journey.caption(stop) if stop else "", world.colour if world else theme.MINT
    count = f"{moves} move{'s' * (moves != 1)}"
    stuck = bool(game.acting) and is_stuck(game.puzzle, game.position)
    if game.outcome:
        message = (f"Solved in {count}!" if game.outcome.winners else "Stuck"), theme.AMBER
    elif stuck or refusal:
        message = ("There is no way on. Take some moves back." if stuck else refusal), theme.CORAL
    elif stop and shows_hint:
        message = f"Hint: {stop.secret}", theme.AMBER
    else:
        message = f"{GOAL} {stop.challenge.about if stop else ''}", theme.TEXT
    found = [
        HudRegion(layout.title, hud.title_part, caption, maze.name, colour, count, theme.TEXT),
        HudRegion(layout.seats, _message, *message),
    ]
    if not (context.has_notes and context.screen.is_phone):
        found.append(HudRegion(layout.about, _stars, context.goals))
    found += hud.pause_regions(layout, context)
    if layout.goals and context.is_played_here and not game.outcome:
        keys = [context.keys(action) if context.shows_keys else "" for action in (UNDO, "confirm")]
        found.append(HudRegion(layout.goals, _buttons, *keys, stuck, shows_hint))
    return found


def _message(screen: Screen, text: str, colour: Colour) -> Part:
    words = Text(text, screen.pick(18, 12), colour, "bold", "centre", lines=3)
    return Plate(Column(words, align=0.5), screen.pick((14, 2), (6, 1)), opacity=0.92)


def _stars(screen: Screen, goals: tuple[GoalLine, ...]) -> Part:
    return Column(goals_plate(screen, goals, is_narrow=not screen.is_upright))


def _buttons(screen: Screen, undo_key: str, hint_key: str, stuck: bool, shows_hint: bool) -> Part:
    def button(label: str, action: str, key: str = "", is_lit: bool = False) -> Part:
        colour = theme.INK if is_lit else theme.TEXT
        face = common.button_label(screen, f"{label} ({key})" if key else label, colour)
        return common.button(screen, label, action, theme.AMBER if is_lit else None, face)

    undo = button("Undo", UNDO, undo_key, stuck)
    hint = button("Hint", HINT, hint_key, shows_hint)
    return Grid([undo, button("Restart", RESTART), hint], gap=screen.pick(10, 4), columns=3)
