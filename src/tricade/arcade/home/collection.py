"""The collection screen: all that a player has met in a game, with the rest hidden."""

import itertools
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.widgets.page import SideBySide, details
from tricade.arcade.widgets.tile_scene import MenuTile, TileScene
from tricade.core.geometry import Box
from tricade.draw import boxes, theme
from tricade.draw.canvas import Canvas
from tricade.draw.goals import UNEARNED
from tricade.draw.parts import Column, Drawing, Flow, Part, Plate, Text, common
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog

UNMET_DIMMING = 0.9
"""The opacity of the cover over an item not yet met, which leaves its shadow visible."""
MAX_PICTURE = 200


class CollectionScene(TileScene):
    heading = "Collection"

    def __init__(self, app: App, spec: catalog.Spec) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec = spec
        self.items = collection_items(spec)
        self.met = [app.store.notes.has(spec.name, each.topic) for each in self.items]
        self.subheading = f"{spec.title} · {sum(self.met)} of {len(self.met)} met"
        self.move_to(self.met.index(True) if any(self.met) else 0)

    def body(self, screen: Screen) -> Part:
        side, groups = screen.pick(62, 48), []
        for group, members in itertools.groupby(enumerate(self.items), lambda it: it[1].group):
            tiles = []
            for place, item in members:
                tile = MenuTile(self, item.entry.name)
                tile.fill = tile.border = theme.WELL
                picture = Drawing(partial(self._draw_icon, place), 0.68 * side, 0.68 * side)
                tiles.append(tile.showing(picture).sized(side, side))
            groups += [common.caption(screen, group), Flow(*tiles, gap=screen.pick(8, 5))]
        grid = Plate(self.pane.holding(Column(*groups, gap=screen.gap)), screen.padding)
        return SideBySide(grid, self.side_pane.holding(self._details(screen)), 0.32)

    def _details(self, screen: Screen) -> Part:
        item = self.items[self.focus]
        name, about, _ = item.entry
        if not self.met[self.focus]:
            name, about = "Not met yet", "Play on, and try other modes."
        if item.piece and (reason := feats.lock_reason(self.app, self.spec, item.piece)):
            name, about = item.piece.title, reason
        title = Text(name, screen.title_size, weight="bold")
        return details(screen, self._draw_large, title, Text(about, screen.body_size, theme.DIM))

    def _draw_large(self, canvas: Canvas, box: Box) -> None:
        side = round(min(MAX_PICTURE, 0.7 * box.width, 0.7 * box.height) / 8) * 8
        canvas.box(box, theme.WELL, 14)
        self._draw_icon(self.focus, canvas, boxes.centred(box, side, side))

    def _draw_icon(self, place: int, canvas: Canvas, box: Box) -> None:
        self.items[place].entry.draw(canvas.clipped(box.grown(3)), box)
        if not self.met[place]:
            canvas.box(box.grown(3), theme.WELL, 0, opacity=UNMET_DIMMING)
            canvas.text("?", *box.centre, box.height * 0.55, UNEARNED, "centre", "extrabold")
