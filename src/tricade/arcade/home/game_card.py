"""A game's card on the home screen, with a live demo, the best score and the stars earned."""

from functools import cached_property
from typing import TYPE_CHECKING

from tricade.arcade.app import App
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.tile_scene import MenuTile
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.hud import Hud, HudRegion
from tricade.draw.parts import Column, Drawing, Overlay, Part, Plate, Row, Text, common
from tricade.draw.pen import Pen
from tricade.draw.screen import Screen
from tricade.session import catalog

if TYPE_CHECKING:
    from tricade.arcade.widgets.demo import DemoGame

SHADE_BANDS, SHADE_HEIGHT = 16, 72


class GameCard:
    """A card. It shows only its words until `load` has been called, since that takes a while."""

    def __init__(self, app: App, listing: catalog.GameListing) -> None:
        self.listing = listing
        self.demo: DemoGame | None = None
        self.colour = theme.SKY
        self.best = self.best_in = ""
        self.stars = (0, 0)
        self._app = app
        self.picture = Box(0, 0, 0, 0)
        self._hud = Hud()

    @cached_property
    def spec(self) -> catalog.Spec:
        return self.listing.load()

    def load(self) -> None:
        """Start the demo, and read the player's stars and best score."""
        from tricade.arcade.play import progress  # Late, for a quicker start.
        from tricade.arcade.widgets.demo import DemoGame
        from tricade.draw.presenter import view_spec

        view = view_spec(self.spec)
        self.colour = view.colour
        self.demo = self.demo or DemoGame(
            self.spec, view.demo_mode, view.demo_options, may_crop=True
        )
        self.stars = progress.star_count(self._app.store, self.spec)
        self.best, self.best_in = progress.best_score(self._app.store, self.spec)

    def fill(self, screen: Screen, tile: MenuTile) -> MenuTile:
        """Put the card on a tile. On an upright screen its words lie over its picture."""
        tile.colour = self.colour
        picture = Drawing(self._place_picture).sized(grow=1)
        words = None if screen.is_upright else _words(screen, *self._reading)
        return tile.showing(Plate(Column(picture, words), screen.pick(6, 3), None, None))

    def draw_demo(self, canvas: Canvas) -> None:
        if self.demo:
            self.demo.draw(canvas, self.picture)
        if canvas.screen.is_upright:
            self._hud.draw(canvas, [HudRegion(self.picture, _shaded_words, *self._reading)])

    @property
    def _reading(self) -> tuple[catalog.GameListing, str, tuple[int, int], theme.Colour]:
        best = f"Best {self.best} · {self.best_in}" if self.best else ""
        return self.listing, best, self.stars, self.colour

    def _place_picture(self, canvas: Canvas, box: Box) -> None:
        self.picture = box
        canvas.box(box, theme.WELL, 10)


def _words(
    screen: Screen, game: catalog.GameListing, best: str, stars: tuple[int, int], ink: theme.Colour
) -> Part:
    title = Text(game.title, screen.pick(32, 20), weight="extrabold", lines=1).sized(grow=1)
    count = icons.star_count(screen, "{} of {}".format(*stars)) if stars[1] else None
    tagline = Text(game.tagline, screen.pick(18, 13), screen.pick(theme.DIM, theme.TEXT), lines=1)
    score = Text(best, screen.small_size, ink, "bold", lines=1)
    lines = [tagline, score] if not screen.is_phone else [score if best else tagline]
    return Plate(
        Column(Row(title, count), *lines, gap=screen.pick(3, 0)),
        screen.pick((16, 16), (9, 6)),
        None,
        None,
    )


def _shaded_words(
    screen: Screen, game: catalog.GameListing, best: str, stars: tuple[int, int], ink: theme.Colour
) -> Part:
    def draw_shade(canvas: Canvas, box: Box) -> None:
        canvas.stamp(_paint_shade, *box.centre, box.width, box.height)

    words = Column(common.space(), _words(screen, game, best, stars, ink))
    return Column(Overlay(Drawing(draw_shade), words).sized(height=SHADE_HEIGHT), align=1)


def _paint_shade(pen: Pen) -> None:
    """Paint a shadow that deepens downward, on which words can be read over any picture."""
    for band in range(SHADE_BANDS):
        top, alpha = pen.height * band / SHADE_BANDS / 1.8, round(215 * (band + 1) / SHADE_BANDS)
        paint = (*theme.INK, alpha)
        pen.rect(-pen.width / 2, top - pen.height / 2, pen.width, pen.height - top, paint, 10)
