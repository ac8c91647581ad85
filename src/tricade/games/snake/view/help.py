"""How to play, under the rules of the game in hand."""

import math
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import Ends, Rules
from tricade.games.snake.state import State
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.view import art, words
from tricade.kit import Box, Content
from tricade.kit.window import HELP_AREA, Canvas, Context, theme, widgets

ICON = 40
ROW = 59
LIST_HEIGHT = 7 * ROW
MOST_DESCRIBED = 10
"""A longer list has room only for names, in columns."""
NAMES_IN_COLUMN = 14
DUEL_ENDS = {
    Ends.LAST_DEATH: "A survivor plays on, and the highest score wins.",
    Ends.FIRST_DEATH: "The game ends when the first snake is out, and a survivor wins.",
    Ends.DECIDED: "The highest score wins. The last snake plays on until it leads.",
}


class Entry(NamedTuple):
    name: str
    text: str
    painter: Callable[..., None]
    details: tuple[Hashable, ...] = ()
    cells: float = 1


def draw(canvas: Canvas, game: State, context: Context) -> None:
    rules = game.rules
    left = HELP_AREA._replace(width=520)
    right = Box(left.right + 24, left.y, HELP_AREA.width - left.width - 24, left.height)
    widgets.panel(canvas, left)
    widgets.panel(canvas, right)

    x, y = left.x + 28, left.y + 34
    widgets.caption(canvas, "Steering", x, y)
    for seat in range(rules.snakes):
        y += 38
        art.draw_swatch(canvas, seat, x, y)
        key_x = x + 124
        for name in words.key_names(context, seat):
            key_x += widgets.key_cap(canvas, name[:24], key_x, y) + 12
    widgets.caption(canvas, "Rules", x, y + 46)
    y += 78
    for sentence in _rules(rules):
        y = widgets.paragraph(canvas, sentence, x, y, left.width - 56, 17, theme.TEXT) + 5

    x, y = right.x + 28, right.y + 34
    widgets.caption(canvas, "On the board", x, y)
    _draw_entries(canvas, _entries(game), Box(x, y + 48 - ROW / 2, right.width - 48, LIST_HEIGHT))


def _draw_entries(canvas: Canvas, entries: list[Entry], area: Box) -> None:
    described = len(entries) <= MOST_DESCRIBED
    columns = math.ceil(len(entries) / NAMES_IN_COLUMN)
    rows = math.ceil(len(entries) / columns)
    width, height = area.width / columns, min(ROW, area.height / rows)
    shrink = height / ROW
    icon, gap = round(ICON * shrink), round(18 * shrink)
    for number, entry in enumerate(entries):
        x, y = area.x + number // rows * width, area.y + (number % rows + 0.5) * height
        field = canvas.within(Box(x + icon / 2, y, icon, icon), entry.cells)
        field.stamp(entry.painter, 0, 0, entry.cells, entry.cells, *entry.details)
        x, room = x + icon + gap, width - icon - gap - 4
        if described:
            canvas.text(entry.name, x, y - 11 * shrink, 18, weight="bold", max_width=room)
            canvas.text(entry.text, x, y + 13 * shrink, 16, theme.DIM, max_width=room)
        else:
            canvas.text(entry.name, x, y, 15, weight="bold", max_width=room)


def _rules(rules: Rules) -> list[str]:
    lines = ["You can press two turns ahead, but never reverse."]
    if rules.mazes:
        lines.append("Eat enough apples to open the next maze. Walls and bodies kill.")
    elif rules.wrap:
        lines.append("Bodies kill, yours too. The edges lead to the far side.")
    else:
        lines.append("The edges kill, and so does any body, yours too.")
    if rules.snakes > 1:
        lines += ["Heads that meet both die.", DUEL_ENDS[rules.ends]]
    elif not rules.mazes:
        lines.append("Fill the board to win.")
    if rules.lives > 1:
        lines.append("A spare life brings you back, briefly shielded.")
    return lines


def _entries(game: State) -> list[Entry]:
    """What is in this game, and what one of its switches would add."""
    rules = game.rules

    def entry(piece: Content[Any], on: bool) -> Entry:
        return Entry(piece.title + ("" if on else " (off)"), piece.sentence, piece.paint)

    entries = [Entry("Apple", "One point, and one segment longer.", art.paint_apple)]
    entries += [entry(twist, True) for twist, _ in game.twists]
    entries += [entry(TWISTS[name], False) for name in rules.twist_switches if not game.twist(name)]
    entries += [entry(kind, bool(game.supply)) for kind in POWER_UPS.look_up(rules.power_up_kinds)]
    if rules.mazes:
        text = "You come out of its twin, heading the same way."
        entries.append(Entry("Portal", text, art.paint_portal, (0, "1"), art.PORTAL_SIZE))
    return entries
