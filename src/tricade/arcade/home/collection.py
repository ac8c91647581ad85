"""The page of all that a player has met in a game, with a gap for each thing still to come."""

import itertools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.discoveries import exhibits
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.menu_scene import draw_heading
from tricade.arcade.widgets.tile_scene import MenuTile, TileScene
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.presenter import view_spec
from tricade.draw.theme import MARGIN
from tricade.session import catalog

SHELF = Box(MARGIN, 124, 780, 528)
SIDE = Box(SHELF.right + 20, SHELF.y, 352, SHELF.height)
GAP, CAPTION_HEIGHT = 8, 38
FEW, COLUMNS_FOR_FEW, COLUMNS_FOR_MANY = 12, 6, 11
VEIL = 0.9
"""It leaves a shadow of what has not been met."""


class CollectionScene(TileScene):
    def __init__(self, app: App, spec: catalog.Spec) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec = spec
        self.exhibits = exhibits(spec)
        self.met = [app.store.notes.has(spec.name, each.topic) for each in self.exhibits]
        self._scrolled = 0.0
        self._boxes: list[Box] = []
        self._captions: list[tuple[str, float]] = []
        columns = COLUMNS_FOR_FEW if len(self.exhibits) <= FEW else COLUMNS_FOR_MANY
        columns = min(columns, int((SHELF.width - 32) // (app.devices.finger_size + GAP)))
        y, pitch = SHELF.y + 8, (SHELF.width - 32) // columns
        for group, members in itertools.groupby(self.exhibits, lambda each: each.group):
            self._captions.append((group, y + CAPTION_HEIGHT / 2))
            for place, _ in enumerate(members):
                row, column = divmod(place, columns)
                top = y + CAPTION_HEIGHT + row * pitch
                self._boxes.append(
                    Box(SHELF.x + 20 + column * pitch, top, pitch - GAP, pitch - GAP)
                )
            y = self._boxes[-1].y + pitch
        self.move_to(self.met.index(True) if any(self.met) else 0)

    def tiles(self) -> Sequence[MenuTile]:
        boxes = [box._replace(y=box.y - self._scrolled) for box in self._boxes]
        return [
            MenuTile(each.entry.name, box, shown=box.y >= SHELF.y and box.bottom <= SHELF.bottom)
            for each, box in zip(self.exhibits, boxes, strict=True)
        ]

    def move_to(self, place: int) -> None:
        super().move_to(place)
        box = self._boxes[place]
        highest, lowest = box.y - SHELF.y - CAPTION_HEIGHT - 8, box.bottom + 12 - SHELF.bottom
        self._scrolled = max(0, min(self._scrolled, highest), lowest)

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "wheel" and pointer.finger is not None:  # It pulls the shelf along.
            most = max(0, self._boxes[-1].bottom + 12 - SHELF.bottom)
            pulled = self._scrolled - pointer.wheel * self.app.devices.finger_size
            self._scrolled = max(0, min(pulled, most))
        elif pointer.kind == "wheel":
            self.on_action("up" if pointer.wheel > 0 else "down", 0)
        else:
            super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        count = f"{self.spec.title} · {sum(self.met)} of {len(self.met)} met"
        draw_heading(canvas, "Collection", count, self.colour)
        widgets.panel(canvas, SHELF)
        shelf = canvas.clipped(SHELF.grown(-3))
        for group, y in self._captions:
            widgets.caption(shelf, group, SHELF.x + 20, y - self._scrolled)
        for place, tile in enumerate(self.tiles()):
            shelf.box(tile.box, theme.WELL, 10, self.colour if place == self.focus else None, 3)
            self._draw_icon(shelf, place, tile.box.grown(-tile.box.width / 7))
        self._draw_side(canvas)
        self.draw_hints(canvas)

    def _draw_side(self, canvas: Canvas) -> None:
        name, about, _ = self.exhibits[self.focus].entry
        if not self.met[self.focus]:
            name, about = "Not met yet", "Play on, and try other modes."
        if (piece := self.exhibits[self.focus].piece) and (
            words := feats.lock(self.app, self.spec, piece)
        ):
            name, about = piece.title, words
        x, room = SIDE.centre[0], SIDE.width - 48
        widgets.panel(canvas, SIDE)
        canvas.box(Box(x - 110, SIDE.y + 40, 220, 220), theme.WELL, 20)
        self._draw_icon(canvas, self.focus, Box(x - 80, SIDE.y + 70, 160, 160))
        canvas.text(name, x, SIDE.y + 306, 28, theme.TEXT, "centre", "bold", max_width=room)
        widgets.paragraph(canvas, about, x, SIDE.y + 350, room, 18, theme.DIM, "centre")

    def _draw_icon(self, canvas: Canvas, place: int, box: Box) -> None:
        self.exhibits[place].entry.draw(canvas.clipped(box.grown(4)), box)
        if not self.met[place]:
            canvas.box(box.grown(5), theme.WELL, 0, opacity=VEIL)
            canvas.text("?", *box.centre, box.height * 0.55, icons.UNEARNED, "centre", "extrabold")
