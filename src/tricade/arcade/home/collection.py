"""The collection screen: all that a player has met in a game, with the rest hidden."""

import itertools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.menu_scene import draw_heading
from tricade.arcade.widgets.tile_scene import DETAILS, TILE_AREA, MenuTile, TileScene
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.presenter import view_spec
from tricade.session import catalog

GAP, CAPTION_HEIGHT = 8, 38
FEW, COLUMNS_FOR_FEW, COLUMNS_FOR_MANY = 12, 6, 11
UNMET_DIMMING = 0.9
"""The opacity of the cover over an item not yet met, which leaves its shadow visible."""


class CollectionScene(TileScene):
    def __init__(self, app: App, spec: catalog.Spec) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec = spec
        self.items = collection_items(spec)
        self.met = [app.store.notes.has(spec.name, each.topic) for each in self.items]
        self._scrolled = 0.0
        self._boxes: list[Box] = []
        self._captions: list[tuple[str, float]] = []
        columns = COLUMNS_FOR_FEW if len(self.items) <= FEW else COLUMNS_FOR_MANY
        columns = min(columns, int((TILE_AREA.width - 32) // (app.devices.finger_size + GAP)))
        y, pitch = TILE_AREA.y + 8, (TILE_AREA.width - 32) // columns
        for group, members in itertools.groupby(self.items, lambda each: each.group):
            self._captions.append((group, y + CAPTION_HEIGHT / 2))
            for place, _ in enumerate(members):
                row, column = divmod(place, columns)
                left, top = TILE_AREA.x + 20 + column * pitch, y + CAPTION_HEIGHT + row * pitch
                self._boxes.append(Box(left, top, pitch - GAP, pitch - GAP))
            y = self._boxes[-1].y + pitch
        self.move_to(self.met.index(True) if any(self.met) else 0)

    def tiles(self) -> Sequence[MenuTile]:
        top, bottom = TILE_AREA.y, TILE_AREA.bottom
        boxes = [box._replace(y=box.y - self._scrolled) for box in self._boxes]
        return [
            MenuTile(each.entry.name, box, shown=box.y >= top and box.bottom <= bottom)
            for each, box in zip(self.items, boxes, strict=True)
        ]

    def move_to(self, place: int) -> None:
        super().move_to(place)
        box = self._boxes[place]
        highest = box.y - TILE_AREA.y - CAPTION_HEIGHT - 8
        self._scrolled = max(0, min(self._scrolled, highest), box.bottom + 12 - TILE_AREA.bottom)

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "wheel" and pointer.finger is not None:  # A drag scrolls the grid.
            max_scroll = max(0, self._boxes[-1].bottom + 12 - TILE_AREA.bottom)
            pulled = self._scrolled - pointer.wheel * self.app.devices.finger_size
            self._scrolled = max(0, min(pulled, max_scroll))
        elif pointer.kind == "wheel":
            self.on_action("up" if pointer.wheel > 0 else "down", 0)
        else:
            super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        count = f"{self.spec.title} · {sum(self.met)} of {len(self.met)} met"
        draw_heading(canvas, "Collection", count, self.colour)
        widgets.panel(canvas, TILE_AREA)
        grid = canvas.clipped(TILE_AREA.grown(-3))
        for group, y in self._captions:
            widgets.caption(grid, group, TILE_AREA.x + 20, y - self._scrolled)
        for place, tile in enumerate(self.tiles()):
            grid.box(tile.box, theme.WELL, 10, self.colour if place == self.focus else None, 3)
            self._draw_icon(grid, place, tile.box.grown(-tile.box.width / 7))
        self._draw_details(canvas)
        self.draw_hints(canvas)

    def _draw_details(self, canvas: Canvas) -> None:
        item = self.items[self.focus]
        name, about, _ = item.entry
        if not self.met[self.focus]:
            name, about = "Not met yet", "Play on, and try other modes."
        if item.piece and (reason := feats.lock_reason(self.app, self.spec, item.piece)):
            name, about = item.piece.title, reason
        x, room = DETAILS.centre[0], DETAILS.width - 48
        widgets.panel(canvas, DETAILS)
        canvas.box(Box(x - 110, DETAILS.y + 40, 220, 220), theme.WELL, 20)
        self._draw_icon(canvas, self.focus, Box(x - 80, DETAILS.y + 70, 160, 160))
        canvas.text(name, x, DETAILS.y + 306, 28, theme.TEXT, "centre", "bold", max_width=room)
        widgets.paragraph(canvas, about, x, DETAILS.y + 350, room, 18, theme.DIM, "centre")

    def _draw_icon(self, canvas: Canvas, place: int, box: Box) -> None:
        self.items[place].entry.draw(canvas.clipped(box.grown(4)), box)
        if not self.met[place]:
            canvas.box(box.grown(5), theme.WELL, 0, opacity=UNMET_DIMMING)
            canvas.text("?", *box.centre, box.height * 0.55, icons.UNEARNED, "centre", "extrabold")
