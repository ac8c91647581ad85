"""The base class of screens with freely placed tiles. An arrow key moves to the nearest tile."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.scene import Scene
from tricade.arcade.touch import touch_target
from tricade.arcade.widgets.menu_scene import HINTS_Y
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS_COST = 0.1
"""The weight of a tile's being out of line. It is small, so that the nearest row comes first."""
BACK_BUTTON = Box(theme.WIDTH - theme.MARGIN - 104, HINTS_Y - 20, 112, 40)
TILE_AREA = Box(theme.MARGIN, 124, 780, 528)
DETAILS = Box(TILE_AREA.right + 20, TILE_AREA.y, 352, TILE_AREA.height)


class TileButton(NamedTuple):
    """A tile's second action. The mouse clicks its box; keys and pads press "switch"."""

    label: str
    box: Box
    activate: Callable[[], object]


class MenuTile(NamedTuple):
    label: str
    box: Box
    activate: Callable[[], object] | None = None
    verb: str = "Play"
    button: TileButton | None = None
    shown: bool = True
    """Whether the tile is scrolled into sight. If not, only keys and pads reach it."""


class TileScene(Scene):
    focus_follows_pointer = True
    first_tap_shows = False
    """Whether the first tap on a tile only moves the focus, since a finger cannot hover."""

    def __init__(self, app: App, colour: theme.Colour) -> None:
        self.app = app
        self.colour = colour
        self.focus = 0

    def tiles(self) -> Sequence[MenuTile]:
        raise NotImplementedError

    @property
    def focused(self) -> MenuTile:
        return self.tiles()[self.focus]

    def move_to(self, place: int) -> None:
        """Focus a tile. A screen that scrolls extends this to bring the tile into sight."""
        self.focus = place

    def on_action(self, action: str, repeats: int) -> None:
        tile = self.focused
        if action in DIRECTIONS:
            self._step(*DIRECTIONS[action])
        elif action == "back":
            self._activate(self.app.pop, "back")
        elif action == "confirm":
            self._activate(tile.activate)
        elif tile.button:
            self._activate(tile.button.activate)

    def on_pointer(self, pointer: PointerEvent) -> None:
        place, clicked = (pointer.x, pointer.y), pointer.kind == "down"
        if clicked and pointer.finger is not None:
            self._on_tap(*place)
            return
        if clicked and (pointer.right or BACK_BUTTON.contains(*place)):
            self.on_action("back", 0)
            return
        for number, tile in enumerate(self.tiles()):
            if tile.shown and tile.box.contains(*place) and pointer.kind in ("move", "down"):
                self.move_to(number)
                if clicked:
                    on_button = tile.button and tile.button.box.contains(*place)
                    self.on_action("switch" if on_button else "confirm", 0)
                return

    def _on_tap(self, x: float, y: float) -> None:
        """Act on the nearest tile that is within a finger's reach of a tap."""
        size = self.app.devices.finger_size
        boxes = {n: tile.box for n, tile in enumerate(self.tiles()) if tile.shown}
        if not (near := [n for n, box in boxes.items() if touch_target(box, size).contains(x, y)]):
            return
        before = self.focus
        self.move_to(min(near, key=lambda n: boxes[n].distance(x, y)))
        tile = self.focused
        button = tile.button and tile.button.box
        if button and button.overlaps(tile.box) and touch_target(button, size).contains(x, y):
            self.on_action("switch", 0)
        elif self.focus == before or not self.first_tap_shows:
            self.on_action("confirm", 0)

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        tile, back = self.focused, super().touch_keys(menu)
        has_key = self.first_tap_shows and tile.activate
        return [*back, TouchButton(tile.verb, menu.key("confirm"))] if has_key else back

    def draw_hints(self, canvas: Canvas) -> None:
        keys, tile = self.app.keys, self.focused
        hints = [
            (keys("switch"), tile.button.label) if tile.button else ("", ""),
            (keys("confirm") if tile.activate else "", tile.verb),
            (keys("back"), "Back"),
        ]
        widgets.hints(canvas, hints, theme.WIDTH - theme.MARGIN, HINTS_Y, "right")

    def _activate(self, action: Callable[[], object] | None, sound: str = "confirm") -> None:
        if action:
            self.app.audio.play(sound)
            action()

    def _step(self, across: int, down: int) -> None:
        here = self.focused.box
        costs = {n: _cost(here, tile.box, across, down) for n, tile in enumerate(self.tiles())}
        if ahead := [(cost, number) for number, cost in costs.items() if cost is not None]:
            self.move_to(min(ahead)[1])
            self.app.audio.play("move")


def _cost(here: Box, there: Box, across: int, down: int) -> float | None:
    """Return how far a box lies in a direction, or None. Sideways, it must be in the same row."""
    gap_x = max(there.x - here.right, here.x - there.right)
    gap_y = max(there.y - here.bottom, here.y - there.bottom)
    dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
    gap, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
    if gap < 0 or across * dx + down * dy <= 0 or (across and aside >= 0):
        return None
    out_of_line = abs(there.y - here.y if across else there.x - here.x)
    return gap + out_of_line * SIDEWAYS_COST
