"""A screen whose choices lie anywhere on it, as cards do. Arrows lead to the nearest that way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.scene import Scene
from tricade.arcade.touch import reach
from tricade.arcade.widgets.menu_scene import HINTS_Y
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS_COST = 0.1
"""So small that the nearest row comes first, and in it the tile that is most nearly in line."""
BACK_BUTTON = Box(theme.WIDTH - theme.MARGIN - 104, HINTS_Y - 20, 112, 40)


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
    chip: TileButton | None = None
    shown: bool = True
    """False if it is scrolled out of sight, where only keys and pads reach it."""


class TileScene(Scene):
    hovers = True
    first_tap_shows = False
    """Whether a finger, which cannot hover, only moves the focus at first."""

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
        """A page that scrolls brings that tile into sight."""
        self.focus = place

    def on_action(self, action: str, repeats: int) -> None:
        tile = self.focused
        if action in WAYS:
            self._step(*WAYS[action])
        elif action == "back":
            self._do(self.app.pop, "back")
        elif action == "confirm":
            self._do(tile.activate)
        elif tile.chip:
            self._do(tile.chip.activate)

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
                    on_chip = tile.chip and tile.chip.box.contains(*place)
                    self.on_action("switch" if on_chip else "confirm", 0)
                return

    def _on_tap(self, x: float, y: float) -> None:
        """On the nearest thing within a finger's reach."""
        size, shown = (
            self.app.devices.finger_size,
            [t for t in enumerate(self.tiles()) if t[1].shown],
        )
        near = [
            (tile.box.distance(x, y), n)
            for n, tile in shown
            if reach(tile.box, size).contains(x, y)
        ]
        if not near:
            return
        was_focused = self.focus == min(near)[1]
        self.move_to(min(near)[1])
        chip = self.focused.chip
        if chip and chip.box.overlaps(self.focused.box) and reach(chip.box, size).contains(x, y):
            self.on_action("switch", 0)
        elif was_focused or not self.first_tap_shows:
            self.on_action("confirm", 0)

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        tile, back = self.focused, super().touch_keys(menu)
        has_key = self.first_tap_shows and tile.activate
        return [*back, TouchButton(tile.verb, menu.key("confirm"))] if has_key else back

    def draw_hints(self, canvas: Canvas) -> None:
        keys, tile = self.app.keys, self.focused
        hints = [
            (keys("switch"), tile.chip.label) if tile.chip else ("", ""),
            (keys("confirm") if tile.activate else "", tile.verb),
            (keys("back"), "Back"),
        ]
        widgets.hints(canvas, hints, theme.WIDTH - theme.MARGIN, HINTS_Y, "right")

    def _do(self, action: Callable[[], object] | None, sound: str = "confirm") -> None:
        if action:
            self.app.audio.play(sound)
            action()

    def _step(self, across: int, down: int) -> None:
        tiles = self.tiles()
        here = tiles[self.focus].box
        costs = {n: _cost(here, tile.box, across, down) for n, tile in enumerate(tiles)}
        if ahead := [(cost, number) for number, cost in costs.items() if cost is not None]:
            self.move_to(min(ahead)[1])
            self.app.audio.play("move")


def _cost(here: Box, there: Box, across: int, down: int) -> float | None:
    """How far a box lies in a direction. None if it does not, or sideways is in another row."""
    gap_x = max(there.x - here.right, here.x - there.right)
    gap_y = max(there.y - here.bottom, here.y - there.bottom)
    dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
    gap, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
    if gap < 0 or across * dx + down * dy <= 0 or (across and aside >= 0):
        return None
    out_of_line = abs(there.y - here.y if across else there.x - here.x)
    return gap + out_of_line * SIDEWAYS_COST
