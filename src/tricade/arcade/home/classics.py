"""The screen behind a game's "Classics" card, with a card for each of its first modes."""

from collections.abc import Callable

from tricade.arcade.app import App
from tricade.arcade.home.mode_cards import ModeCards
from tricade.arcade.widgets.tile_scene import MenuTile, TileScene
from tricade.draw.parts import Grid, Part
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog


class ClassicsScene(TileScene):
    heading = "Classics"

    def __init__(
        self,
        app: App,
        spec: catalog.Spec,
        cards: ModeCards,
        mode_tile: Callable[[TileScene, str], MenuTile],
    ) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.subheading, self.spec = spec.title, spec
        self._cards, self._mode_tile = cards, mode_tile

    @property
    def animating(self) -> bool:
        return bool(self._cards.wanted)

    def update(self, seconds: float) -> None:
        self._cards.update(seconds)

    def refresh(self) -> None:
        self._cards.reload()
        super().refresh()

    def body(self, screen: Screen) -> Part:
        modes = view_spec(self.spec).classics
        width = screen.pick(0.2 * screen.width, 130 if screen.is_upright else 100)
        tiles = [self._cards.small(screen, it, self._mode_tile(self, it), width) for it in modes]
        return self.pane.holding(Grid(tiles, 300, screen.gap, columns=2).sized(grow=1))
