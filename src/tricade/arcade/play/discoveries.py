"""The items of a game's collection, and the hint that explains each when it first appears."""

from typing import Any, NamedTuple

from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.legend import LegendEntry
from tricade.draw.presenter import view_spec
from tricade.draw.view import PanelPlace, View
from tricade.session import catalog
from tricade.storage.notes import NoteStore

CHECK_EVERY_SECONDS = 0.2
HINT_SECONDS, FADE_SECONDS = 4.5, 0.25
ICON, PADDING, TEXT_SIZE = 34, 11, 15


class CollectionItem(NamedTuple):
    group: str
    entry: LegendEntry
    topic: str
    """The topic of the stored note which says that the player has met this item."""
    piece: Content[Any] | None = None

    @classmethod
    def of(cls, thing: Content[Any] | LegendEntry) -> "CollectionItem":
        if isinstance(thing, LegendEntry):
            return cls("On the field", thing, f"met {thing.name}")
        kind = thing.catalogue.kind if thing.catalogue else ""
        group = kind.replace("_", "-").capitalize() + ("es" if kind.endswith("s") else "s")
        return cls(group, LegendEntry.of(thing), f"met {kind} {thing.id}", thing)


def collection_items(spec: catalog.Spec) -> list[CollectionItem]:
    content = [piece for catalogue in spec.catalogues for piece in catalogue]
    return [*map(CollectionItem.of, view_spec(spec).exhibits), *map(CollectionItem.of, content)]


class DiscoveryHints:
    """The hints during play, one at a time. A thing counts as met only once it has been shown."""

    def __init__(self, notes: NoteStore, spec: catalog.Spec) -> None:
        self.showing: LegendEntry | None = None
        self._notes, self._game = notes, spec.name
        self._seconds_left = 0.0

    def update(self, seconds: float, view: View[Any]) -> None:
        self._seconds_left -= seconds
        if self._seconds_left > 0:
            return
        self.showing, self._seconds_left = None, CHECK_EVERY_SECONDS
        for item in map(CollectionItem.of, view.already_explained()):
            self._notes.put(self._game, item.topic)
        for item in map(CollectionItem.of, view.in_sight()):
            if not self._notes.has(self._game, item.topic):
                self._notes.put(self._game, item.topic)
                self.showing, self._seconds_left = item.entry, HINT_SECONDS
                return

    def draw(self, canvas: Canvas, place: PanelPlace) -> None:
        if self.showing is None:
            return
        name, about, draw_icon = self.showing
        x, bottom, width, _ = place
        lines = widgets.wrapped(canvas, about, width - 2 * PADDING, TEXT_SIZE)
        height = ICON + 2 * PADDING + 4 + len(lines) * TEXT_SIZE * widgets.LINE_SPACING
        shown = min(self._seconds_left, HINT_SECONDS - self._seconds_left) / FADE_SECONDS
        box = Box(x, bottom - height, width, height)
        canvas.box(box, theme.PANEL, 12, theme.AMBER, opacity=min(shown, 0.95))
        if shown > 0.5:
            icon = Box(x + PADDING, box.y + PADDING, ICON, ICON)
            draw_icon(canvas, icon)
            room = box.right - icon.right - 14
            rows = widgets.wrapped(canvas, name, room - 8, 16)[:2]
            for row, text in enumerate(rows):
                y = icon.centre[1] + 18 * (row - (len(rows) - 1) / 2)
                canvas.text(text, icon.right + 8, y, 16, weight="bold", max_width=room)
            y = icon.bottom + 14
            widgets.paragraph(canvas, about, icon.x, y, width - 2 * PADDING, TEXT_SIZE, theme.TEXT)
