"""The base class of screens of cards and tiles. An arrow key moves to the nearest tile."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tricade.arcade.app import App
from tricade.arcade.widgets.page import Clickable, PageScene
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Overlay, Part, PlacedPart, Plate, Text
from tricade.draw.screen import Screen

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS_COST = 0.1
"""The weight of a tile's being out of line. It is small, so that the nearest row comes first."""
RADIUS = 14

Activate = Callable[[], object]


class TileButton(NamedTuple):
    """A tile's second action. It has a target of its own; keys and pads press "switch"."""

    label: str
    activate: Activate


class MenuTile(Overlay):
    """A frame that can have the focus. It holds the targets from `face` and `second_face`."""

    def __init__(
        self,
        scene: "TileScene",
        label: str,
        activate: Activate | None = None,
        verb: str = "Play",
        button: TileButton | None = None,
    ) -> None:
        super().__init__()
        self.label, self.activate, self.verb, self.button = label, activate, verb, button
        self.box = Box(0, 0, 0, 0)
        self.colour, self.fill, self.border = scene.colour, theme.PANEL, theme.LINE
        self._scene, self._number = scene, scene.add(self)

    @property
    def is_focus(self) -> bool:
        return self._scene.focus == self._number

    def holding(self, part: Part) -> "MenuTile":
        self.parts = [part]
        return self

    def showing(self, part: Part) -> "MenuTile":
        """Fill the tile with one target."""
        return self.holding(self.face(part))

    def as_button(self, screen: Screen) -> "MenuTile":
        label = Text(self.label, screen.pick(17, 13), weight="bold", align="centre", lines=2)
        return self.showing(Plate(label, screen.pick((18, 0), (4, 0)), None, None))

    def face(self, part: Part, label: str = "") -> Clickable:
        """Return a target that does the tile's own action."""

        def click(pointer: PointerEvent) -> None:
            only_shows = self._scene.first_tap_shows and pointer.finger is not None
            is_first_tap = only_shows and not self.is_focus
            self._hover()
            if not is_first_tap:
                self._scene.on_action("confirm", 0)

        return Clickable(label or self.label, part, click, self._hover)

    def second_face(self, part: Part) -> Clickable | None:
        """Return the target of the tile's button, if it has one."""

        def click(pointer: PointerEvent) -> None:
            self._hover()
            self._scene.on_action("switch", 0)

        label = f"{self.label}: {self.button.label}" if self.button else ""
        return Clickable(label, part, click, self._hover) if label else None

    def children(self, canvas: Canvas, box: Box) -> Iterable[PlacedPart]:
        self.box = box
        return super().children(canvas, box)

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.is_focus:
            canvas.halo(box, self.colour, RADIUS, canvas.screen.pick(14, 7))
        border = self.colour if self.is_focus else self.border
        canvas.box(box, self.fill, RADIUS, border, canvas.screen.pick(2, 1.5) + self.is_focus)

    def _hover(self) -> None:
        self._scene.focus = self._number


class TileScene(PageScene):
    first_tap_shows = False
    """Whether the first tap on a tile only moves the focus, since a finger cannot hover."""

    def __init__(self, app: App, colour: theme.Colour) -> None:
        super().__init__(app, colour)
        self.focus = 0
        self._tiles: list[MenuTile] = []

    def add(self, tile: MenuTile) -> int:
        """Note a tile of the page that is being built, and return its number."""
        self._tiles.append(tile)
        return len(self._tiles) - 1

    def page(self, screen: Screen) -> Part:
        self._tiles = []
        page = super().page(screen)
        self.focus = min(self.focus, len(self._tiles) - 1)
        return page

    def tiles(self) -> Sequence[MenuTile]:
        self.placed()
        return self._tiles

    @property
    def focused(self) -> MenuTile:
        return self.tiles()[self.focus]

    def move_to(self, place: int) -> None:
        """Focus a tile, and bring it into sight."""
        tile, self.focus = self.tiles()[place], place
        if any(part is tile for part, _ in self.pane.placed):
            self.pane.reveal(tile.box)

    def on_action(self, action: str, repeats: int) -> None:
        tile = self.focused
        if action in DIRECTIONS:
            self._step(*DIRECTIONS[action])
        elif action == "back":
            self._activate(self.back, "back")
        elif action == "confirm":
            self._activate(tile.activate)
        elif tile.button:
            self._activate(tile.button.activate)

    def hints(self) -> list[widgets.Hint]:
        keys, tile = self.app.keys, self._tiles[min(self.focus, len(self._tiles) - 1)]
        return [
            (keys("switch"), tile.button.label) if tile.button else ("", ""),
            (keys("confirm") if tile.activate else "", tile.verb),
            *super().hints(),
        ]

    def _activate(self, action: Activate | None, sound: str = "confirm") -> None:
        if action:
            self.app.audio.play(sound)
            action()
            self.refresh_if_showing()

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
