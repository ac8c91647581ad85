"""The screen for choosing what a list option holds: a tile for each piece of content."""

import functools
from collections.abc import Callable, Collection, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.widgets.page import SideBySide, details
from tricade.arcade.widgets.tile_scene import MenuTile, TileButton, TileScene
from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.core.options import Option
from tricade.core.rng import Rng
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Grid, Overlay, Part, Plate, Row, Text, common
from tricade.draw.pen import Pen
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog

MAX_SUMMARISED = 4
ROLLED = 3
"""How many pieces the "Roll" button picks at random."""


class ContentPickerScene(TileScene):
    def __init__(
        self,
        app: App,
        spec: catalog.Spec,
        option: Option,
        usual: Sequence[str],
        chosen: Callable[[], Collection[str]],
        choose: Callable[[tuple[str, ...]], None],
        play: Callable[[], None] | None = None,
    ) -> None:
        """Edit the ids that `chosen` returns and `choose` sets. `play` adds a Play button."""
        super().__init__(app, view_spec(spec).colour)
        self._option, self._chosen, self._choose, self._play = option, chosen, choose, play
        # The mode's own come first and in its order, so that off and on again changes nothing.
        self._pieces = [option.catalogue[key] for key in dict.fromkeys([*usual, *option.choices])]
        self._locks = {p.id: feats.lock_reason(app, spec, p) for p in self._pieces if option.ranks}
        self.heading, self.subheading = option.title, option.about
        self.focus = len(self._pieces) if play else 0

    def body(self, screen: Screen) -> Part:
        first = TileButton("Play", self._play) if self._play else TileButton("Done", self.back)
        tiles = [self._tile(screen, piece, first) for piece in self._pieces]
        grid = Grid(tiles, screen.pick(124, 82), screen.pick(10, 5), columns=max(4, len(tiles)))
        is_on_piece = self.focus < len(self._pieces)
        side = (
            self._details(screen, self._pieces[self.focus])
            if is_on_piece
            else self._summary(screen)
        )
        return SideBySide(
            self.pane.holding(grid), self.side_pane.holding(side), screen.pick(0.3, 0.36)
        )

    def bar(self, screen: Screen) -> Part:
        actions = {"Play": self._play} if self._play else {"Done": self.back}
        if any(piece.clashes for piece in self._pieces) and not self._option.apart:
            actions[f"Roll {ROLLED}"] = self._roll  # They cannot all be on at once.
        else:
            actions["All"] = lambda: self._turn_on_only([piece.id for piece in self._pieces])
        actions["None"] = lambda: self._turn_on_only(())
        tiles = [
            MenuTile(self, label, it, label).as_button(screen) for label, it in actions.items()
        ]
        return Grid(tiles, gap=screen.gap, columns=screen.pick(6, 3))

    def _tile(self, screen: Screen, piece: Content[Any], button: TileButton) -> MenuTile:
        is_on, is_unavailable = piece.id in self._chosen(), bool(self._why_unavailable(piece))
        toggle, verb = functools.partial(self._toggle, piece), "Turn off" if is_on else "Turn on"
        tile = MenuTile(self, piece.title, toggle, verb, button)
        tile.colour, tile.border = theme.TEXT, self.colour if is_on else theme.LINE
        tile.fill = theme.mix(theme.PANEL, self.colour, 0.16) if is_on else theme.WELL
        opacity = 0.3 if is_unavailable else 1 if is_on else 0.75
        picture = common.icon(piece.paint, screen.pick(44, 30), opacity=opacity)
        name = Text(
            piece.title,
            screen.small_size,
            theme.TEXT if is_on else theme.DIM,
            "bold",
            "centre",
            lines=2,
        )
        tick = Column(Row(common.icon(_paint_tick, 20, self.colour), align=1))
        face = Overlay(
            Column(picture, name, gap=3, align=0.5), tick if is_on and not is_unavailable else None
        )
        return tile.showing(Plate(face, screen.pick((8, 8), (3, 5)), None, None))

    def _details(self, screen: Screen, piece: Content[Any]) -> Part:
        def draw(canvas: Canvas, box: Box) -> None:
            side = min(128, round(0.8 * box.height / 8) * 8)
            canvas.stamp(piece.paint, *box.centre, side, side)

        return details(
            screen,
            draw,
            Text(piece.title, screen.title_size, piece.colour, "bold"),
            Text(piece.sentence, screen.body_size),
            Text(self._why_unavailable(piece), screen.small_size, theme.AMBER),
        )

    def _summary(self, screen: Screen) -> Part:
        unlocked = [piece for piece in self._pieces if not self._locks.get(piece.id)]
        chosen = [piece for piece in unlocked if piece.id in self._chosen()]
        entries = [common.LegendEntry.of(piece) for piece in chosen]
        listed = common.legend(screen, entries) if 0 < len(chosen) <= MAX_SUMMARISED else None
        return common.panel(screen, f"{len(chosen)} of {len(self._pieces)} are on", listed)

    def _why_unavailable(self, piece: Content[Any]) -> str:
        others = [] if self._option.apart else [p for p in self._pieces if p.id in self._chosen()]
        clash = next(filter(None, map(piece.clash_with, others)), "")
        return self._locks.get(piece.id) or (clash and f"{clash.capitalize()}.")

    def _toggle(self, piece: Content[Any]) -> None:
        self._turn_on_only(set(self._chosen()) ^ {piece.id})

    def _roll(self) -> None:
        rng, ids = Rng(catalog.choose_seed(None)), [piece.id for piece in self._pieces]
        self._turn_on_only(self._option.catalogue.roll(rng, ROLLED, ids))

    def _turn_on_only(self, ids: Collection[str]) -> None:
        self._choose(tuple(piece.id for piece in self._pieces if piece.id in ids))


def _paint_tick(pen: Pen, colour: theme.Colour) -> None:
    pen.circle(0, 0, 10, colour)
    pen.line([(-4.5, 0), (-1, 4), (5, -4)], 2.6, theme.INK)
