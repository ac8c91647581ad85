"""How to play, under the rules of the game in hand."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import HELP_AREA, Context
from tricade.games.snake.powerups import Power
from tricade.games.snake.rules import Ends, Powerups, Rules
from tricade.games.snake.view import art
from tricade.games.snake.view.hud import draw_swatch, key_names

ICON = 40
ROW = 59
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


def draw_help(canvas: Canvas, rules: Rules, context: Context) -> None:
    left = HELP_AREA._replace(width=520)
    right = Box(left.right + 24, left.y, HELP_AREA.width - left.width - 24, left.height)
    widgets.panel(canvas, left)
    widgets.panel(canvas, right)

    x, y = left.x + 28, left.y + 34
    widgets.caption(canvas, "Steering", x, y)
    for seat in range(rules.snakes):
        y += 38
        draw_swatch(canvas, seat, x, y)
        key_x = x + 124
        for name in key_names(context, seat):
            key_x += widgets.key_cap(canvas, name[:24], key_x, y) + 12
    widgets.caption(canvas, "Rules", x, y + 46)
    y += 78
    for sentence in _rules(rules):
        y = widgets.paragraph(canvas, sentence, x, y, left.width - 56, 17, theme.TEXT) + 5

    x, y = right.x + 28, right.y + 34
    widgets.caption(canvas, "On the board", x, y)
    for row, entry in enumerate(_entries(rules)):
        middle = y + 48 + row * ROW
        field = canvas.within(Box(x + ICON / 2, middle, ICON, ICON), entry.cells)
        field.stamp(entry.painter, 0, 0, entry.cells, entry.cells, *entry.details)
        canvas.text(entry.name, x + ICON + 18, middle - 11, 18, weight="bold")
        canvas.text(entry.text, x + ICON + 18, middle + 13, 16, theme.DIM)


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


def _entries(rules: Rules) -> list[Entry]:
    """Everything that Snake has. What these rules leave out says so."""
    powers = rules.powerups or Powerups()
    off = "" if rules.powerups else " (off)"

    def power(kind: Power, name: str, text: str) -> Entry:
        return Entry(name + off, text, art.paint_power, (kind,))

    entries = [
        Entry("Apple", "One point, and one segment longer.", art.paint_apple),
        Entry(
            "Poison apple" + ("" if rules.poison else " (off)"),
            "It comes and goes, and kills while it shows.",
            art.paint_poison,
        ),
        power(Power.SPEED, "Speed", f"You move faster for {powers.speed_seconds:g} seconds."),
        power(
            Power.SHIELD,
            "Invincibility",
            f"Cross bodies and poison, wait at walls: {powers.invincible_seconds:g} seconds.",
        ),
        power(Power.BONUS, "Free points", f"{powers.bonus_points} points, and no growth."),
        power(Power.PENALTY, "Deduction", f"Every rival loses {powers.penalty_points} points."),
    ]
    if rules.mazes:
        text = "You come out of its twin, heading the same way."
        entries.append(Entry("Portal", text, art.paint_portal, (0, "1"), art.PORTAL_SIZE))
    return entries
