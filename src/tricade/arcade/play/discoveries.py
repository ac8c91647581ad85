"""The items of a game's collection, and the hint that explains each when it first appears."""

from typing import Any, NamedTuple

from tricade.core.content import Content
from tricade.draw import theme
from tricade.draw.parts import Column, Drawing, Part, Plate, Row, Text
from tricade.draw.parts.common import LegendEntry
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.draw.view import View
from tricade.session import catalog
from tricade.storage.notes import NoteStore

CHECK_EVERY_SECONDS = 0.2
HINT_SECONDS, MIN_READING_SECONDS = 4.5, 1.5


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

    def dismiss_if_read(self) -> None:
        """Drop a hint that has been read, since it would be stale when play is calm again."""
        if self.showing and self._seconds_left < HINT_SECONDS - MIN_READING_SECONDS:
            self.showing, self._seconds_left = None, 0.0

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


def discovery_note(screen: Screen, entry: LegendEntry) -> Part:
    side, size = screen.pick(30, 22), screen.pick(15, 12)
    picture = Drawing(entry.draw, side, side)
    if screen.is_upright:
        words = Text(f"{entry.name}: {entry.about}", size).sized(grow=1)
        return Plate(Row(picture, words, gap=8), (8, 4), border=theme.AMBER)
    name = Text(entry.name, size + 1, weight="bold").sized(grow=1)
    whole = Column(Row(picture, name, gap=6), Text(entry.about, size), gap=3)
    return Plate(whole, screen.pick(10, 6), border=theme.AMBER, opacity=0.9)
