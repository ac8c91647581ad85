"""The screen for choosing what a list option holds: a tile for each piece of content."""

import functools
import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.widgets.menu import touch_sized
from tricade.arcade.widgets.menu_scene import BUTTON_BAR, draw_heading
from tricade.arcade.widgets.tile_scene import MenuTile, TileButton, TileScene
from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.core.options import Option
from tricade.core.rng import Rng
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Pen
from tricade.draw.presenter import view_spec
from tricade.session import catalog

GRID = Box(theme.MARGIN, 124, 790, 464)
SIDE = Box(GRID.right + 18, GRID.y, 344, GRID.height)
GAP, BUTTON_WIDTH, PICTURE_SIZE = 10, 190, 128
MIN_COLUMNS, MIN_ROWS = 4, 3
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
        self.focus = len(self._pieces) if play else 0

    def tiles(self) -> Sequence[MenuTile]:
        tiles, buttons = [], self._buttons()
        first = TileButton(buttons[0].label, buttons[0].box, self._play or self.app.pop)
        for piece, box in zip(self._pieces, _grid(len(self._pieces)), strict=True):
            toggle = functools.partial(self._toggle, piece)
            verb = "Turn off" if piece.id in self._chosen() else "Turn on"
            tiles.append(MenuTile(piece.title, box, toggle, verb, first))
        return tiles + buttons

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        draw_heading(canvas, self._option.title, self._option.about, self.colour)
        for place, tile in enumerate(self.tiles()):
            is_focused = place == self.focus
            if is_focused:
                canvas.halo(tile.box, self.colour, 12, 12)
            if place < len(self._pieces):
                self._draw_piece(canvas, self._pieces[place], tile.box, is_focused)
            else:
                canvas.box(tile.box, self.colour if is_focused else theme.PANEL, 12, theme.LINE)
                ink = theme.INK if is_focused else theme.TEXT
                canvas.text(tile.label, *tile.box.centre, 18, ink, "centre", "bold")
        widgets.panel(canvas, SIDE)
        if self.focus < len(self._pieces):
            self._draw_details(canvas, self._pieces[self.focus])
        else:
            self._draw_summary(canvas)
        self.draw_hints(canvas)

    def _buttons(self) -> list[MenuTile]:
        actions = {"Play": self._play} if self._play else {"Done": self.app.pop}
        if any(piece.clashes for piece in self._pieces) and not self._option.apart:
            actions[f"Roll {ROLLED}"] = self._roll  # They cannot all be on at once.
        else:
            actions["All"] = lambda: self._turn_on_only([piece.id for piece in self._pieces])
        actions["None"] = lambda: self._turn_on_only(())
        bar = touch_sized(BUTTON_BAR, self.app.devices.finger_size)
        box, pitch = bar._replace(width=BUTTON_WIDTH), BUTTON_WIDTH + GAP
        return [
            MenuTile(label, box._replace(x=box.x + place * pitch), action, label)
            for place, (label, action) in enumerate(actions.items())
        ]

    def _draw_piece(self, canvas: Canvas, piece: Content[Any], box: Box, is_focused: bool) -> None:
        is_on, is_unavailable = piece.id in self._chosen(), bool(self._why_unavailable(piece))
        border = theme.TEXT if is_focused else self.colour if is_on else theme.LINE
        fill = theme.mix(theme.PANEL, self.colour, 0.16) if is_on else theme.WELL
        canvas.box(box, fill, 12, border, 2 + is_focused)
        size, x = round(0.5 * box.height), box.centre[0]
        opacity = 0.3 if is_unavailable else 1 if is_on else 0.75
        canvas.stamp(piece.paint, x, box.y + 0.39 * box.height, size, size, opacity=opacity)
        shade, y = theme.TEXT if is_on else theme.DIM, box.bottom - 0.17 * box.height
        canvas.text(piece.title, x, y, 15, shade, "centre", "bold", max_width=box.width - 8)
        if is_on and not is_unavailable:
            canvas.stamp(_paint_tick, box.right - 16, box.y + 16, 20, 20, self.colour)

    def _draw_details(self, canvas: Canvas, piece: Content[Any]) -> None:
        x, y, width = SIDE.centre[0], SIDE.y + 190, SIDE.width - 48
        canvas.stamp(piece.paint, x, y - 96, PICTURE_SIZE, PICTURE_SIZE)
        canvas.text(piece.title, x, y + 10, 28, piece.colour, "centre", "bold", max_width=width)
        y = widgets.paragraph(canvas, piece.sentence, x, y + 54, width, 18, theme.TEXT, "centre")
        reason = self._why_unavailable(piece)
        widgets.paragraph(canvas, reason, x, y + 12, width, 17, theme.AMBER, "centre")

    def _draw_summary(self, canvas: Canvas) -> None:
        unlocked = [piece for piece in self._pieces if not self._locks.get(piece.id)]
        chosen = [piece for piece in unlocked if piece.id in self._chosen()]
        count = f"{len(chosen)} of {len(self._pieces)} are on"
        if not 0 < len(chosen) <= 4:
            canvas.text(count, *SIDE.centre, 26, theme.DIM, "centre", "bold")
            return
        widgets.caption(canvas, count, SIDE.x + 24, SIDE.y + 32)
        for row, piece in enumerate(chosen):
            x, y = SIDE.x + 88, SIDE.y + 76 + 100 * row
            canvas.stamp(piece.paint, x - 40, y + 14, 48, 48)
            canvas.text(piece.title, x, y, 20, piece.colour, weight="bold", max_width=240)
            widgets.paragraph(canvas, piece.sentence, x, y + 26, 240, 15, theme.TEXT)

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


def _grid(count: int) -> list[Box]:
    columns = max(MIN_COLUMNS, math.ceil(math.sqrt(count)))
    rows = max(MIN_ROWS, math.ceil(count / columns))
    across, down = (GRID.width + GAP) / columns, (GRID.height + GAP) / rows
    places = (divmod(place, columns) for place in range(count))
    size = across - GAP, down - GAP
    return [Box(GRID.x + column * across, GRID.y + row * down, *size) for row, column in places]


def _paint_tick(pen: Pen, colour: theme.Colour) -> None:
    pen.circle(0, 0, 10, colour)
    pen.line([(-4.5, 0), (-1, 4), (5, -4)], 2.6, theme.INK)
