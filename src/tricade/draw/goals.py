"""The goals of a challenge, or the rule of a daily game, as a HUD shows them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tricade.draw import theme, widgets
from tricade.draw.parts import Column, Part, Plate, Row, Text, common
from tricade.draw.screen import Screen

UNEARNED: theme.Colour = (0x56, 0x60, 0x96)


class GoalLine(NamedTuple):
    text: str
    progress: str = ""
    """How far the player has come, such as "3 / 8"."""
    star: Literal["open", "earned", "lost"] | None = None


def star(size: float, is_earned: bool) -> Part:
    """Return a star. One that is not earned is hollow, so that it differs by more than colour."""
    return common.icon(widgets.paint_star, size, theme.AMBER if is_earned else UNEARNED, is_earned)


def goals_plate(screen: Screen, goals: Sequence[GoalLine], is_narrow: bool = False) -> Part | None:
    """Return a plate with some goals. On a narrow one, progress stands under its goal."""
    size, rows = screen.pick(14, 12), []
    for text, progress, state in goals:
        mark = star(size + 2, state == "earned") if state else None
        if state == "lost":
            mark = common.icon(widgets.paint_cross, size + 2, theme.CORAL)
        words = Text(text, size, theme.DIM if state == "lost" else theme.TEXT)
        count = Text(progress, size, theme.DIM if state == "lost" else theme.AMBER, "bold")
        if is_narrow:
            rows.append(Row(mark, Column(words, count).sized(grow=1), gap=5))
        else:
            rows.append(Row(mark, words.sized(grow=1), count, gap=5))
    plate = Plate(Column(*rows, gap=screen.pick(5, 1)), screen.pick((10, 10), (7, 4)), opacity=0.9)
    return plate if rows else None


def goals_at_top(screen: Screen, goals: Sequence[GoalLine]) -> Part:
    return Column(goals_plate(screen, goals))
