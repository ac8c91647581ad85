"""The stage, which puts a view on a screen of any shape.

A view that fits any screen gets all of it. Any other is drawn on 1280 × 720 units, which are fitted
in, with a button for each of its actions under or beside them.
"""

from dataclasses import replace
from typing import Any

from tricade.core.geometry import Box
from tricade.draw import boxes, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.goals import GoalLine, goals_plate
from tricade.draw.hud import Hud, HudRegion, pause_button
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Column, Grid, Part, Row, Target, common
from tricade.draw.pen import Point
from tricade.draw.presenter import MatchPresenter
from tricade.draw.screen import MIN_TARGET, WIDE, Screen
from tricade.draw.view import View

MARGIN = 6
SIDE_WIDTH = 96
MAX_BUTTON_HEIGHT = 96
BUTTONS_ON_ONE_SIDE = 4
PANEL_WIDTH = 240
ORDER = {"left": -1, "right": 1}
"""The places of actions among the buttons. All others stand between these two."""

ActionButton = tuple[str, str, int | None]
"""An action's title and name, and the person whose button it is."""


class Stage:
    def __init__(self, presenter: MatchPresenter) -> None:
        self._presenter = presenter
        self._hud = Hud()
        self.picture: Box | None = None
        """The box that a wide screen was last fitted into, or None if the view had it all."""
        self._notes = WIDE.box

    @property
    def targets(self) -> list[Target]:
        return self._hud.targets if self.picture else self._presenter.view.hud.targets

    @property
    def note_area(self) -> Box:
        return self._notes if self.picture else self._presenter.view.note_area()

    def to_view(self, pointer: PointerEvent) -> PointerEvent:
        """Return a pointer's event in the units that the view draws in."""
        if (box := self.picture) is None:
            return pointer
        scale = WIDE.width / box.width
        return replace(pointer, x=(pointer.x - box.x) * scale, y=(pointer.y - box.y) * scale)

    def from_view(self, x: float, y: float) -> Point:
        if (box := self.picture) is None:
            return x, y
        return box.x + x * box.width / WIDE.width, box.y + y * box.width / WIDE.width

    def draw(self, canvas: Canvas, fraction: float) -> None:
        view, screen = self._presenter.view, canvas.screen
        if view.fits_any_screen:
            self.picture, view.context.screen = None, screen
            view.draw(canvas, fraction)
            return
        context = view.context
        if screen.is_upright or (context.controls_shown and (screen.is_phone or context.by_touch)):
            regions = self._lay_out_with_buttons(screen, view)
            assert self.picture
            widgets.backdrop(canvas)
            view.context.screen = WIDE
            view.draw(canvas.clipped(self.picture).wide_screen_in(self.picture), fraction)
        else:
            self.picture = boxes.fitted(screen.box, WIDE.width, WIDE.height)
            self._notes = boxes.cut_left(self.picture.grown(-16), PANEL_WIDTH)[0]
            regions = [HudRegion(self._notes, _goals, context.goals)]
            view.context.screen = WIDE
            view.draw(canvas.wide_screen_in(self.picture), fraction)
        self._hud.draw(canvas, regions)

    def _lay_out_with_buttons(self, screen: Screen, view: View[Any]) -> list[HudRegion]:
        left, right = _buttons_by_side(view) if view.context.controls_shown else ((), ())
        room, goals = screen.box.grown(-MARGIN), view.context.goals
        if screen.is_upright:
            top, rest = boxes.cut_top(screen.box, MIN_TARGET + 2 * MARGIN)
            height = screen.width * WIDE.height / WIDE.width
            self.picture, rest = boxes.cut_top(rest, height)
            buttons, self._notes = boxes.cut_bottom(rest.grown(-MARGIN), 0.55 * rest.height, MARGIN)
            return [
                HudRegion(top.grown(-MARGIN), _pause_row, view.context.controls_shown),
                HudRegion(self._notes, _goals, goals),
                HudRegion(buttons, _buttons_below, left, right),
            ]
        left_side, room = boxes.cut_left(room, SIDE_WIDTH, MARGIN)
        right_side, room = boxes.cut_right(room, SIDE_WIDTH, MARGIN)
        self.picture = boxes.fitted(room, WIDE.width, WIDE.height)
        self._notes = boxes.cut_left(self.picture.grown(-MARGIN), PANEL_WIDTH)[0]
        return [
            HudRegion(self._notes, _goals, goals),
            HudRegion(left_side, _buttons_beside, left, False),
            HudRegion(right_side, _buttons_beside, right, True),
        ]


def _buttons_by_side(view: View[Any]) -> tuple[tuple[ActionButton, ...], tuple[ActionButton, ...]]:
    """Return the buttons for each thumb, or for each of two people."""
    humans, actions = view.context.humans, view.context.keymap.actions
    titles = {action.name: action.title for action in actions if humans}
    names = sorted(titles, key=lambda name: ORDER.get(name, 0))
    if len(humans) > 1 and any(action.player for action in actions):
        left, right = (tuple((titles[name], name, side) for name in names) for side in (0, 1))
        return left, right
    buttons = tuple((titles[name], name, None) for name in names)
    return buttons[: len(buttons) // 2], buttons[len(buttons) // 2 :]


def _grid(screen: Screen, buttons: tuple[ActionButton, ...], columns: int, height: float) -> Part:
    targets = []
    for title, name, player in buttons:
        target = common.button(screen, title, name).repeating().sized(height=height)
        target.player = player
        targets.append(target)
    return Grid(targets, gap=MARGIN, columns=columns)


def _buttons_below(screen: Screen, *sides: tuple[ActionButton, ...]) -> Part:
    most = max(map(len, sides))
    columns = 1 if most <= 2 else 2
    height = MAX_BUTTON_HEIGHT if most <= BUTTONS_ON_ONE_SIDE else MIN_TARGET
    halves = [Column(_grid(screen, side, columns, height), align=1) for side in sides if side]
    return Column(Grid(halves, gap=MARGIN), align=1)


def _buttons_beside(screen: Screen, buttons: tuple[ActionButton, ...], has_pause: bool) -> Part:
    room = (screen.height - MIN_TARGET - 3 * MARGIN) / max(1, len(buttons)) - MARGIN
    grid = _grid(
        screen,
        buttons,
        1 if room >= MIN_TARGET else 2,
        max(MIN_TARGET, min(room, MAX_BUTTON_HEIGHT)),
    )
    return Column(_pause_row(screen, has_pause), common.space(), grid)


def _pause_row(screen: Screen, is_shown: bool) -> Part | None:
    return Row(pause_button(screen), align=1) if is_shown else None


def _goals(screen: Screen, goals: tuple[GoalLine, ...]) -> Part:
    return Column(goals_plate(screen, goals))
