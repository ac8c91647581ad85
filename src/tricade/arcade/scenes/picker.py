"""Choosing what a list option holds: a row for each piece of that kind of content."""

import functools
from collections.abc import Callable, Collection, Sequence

from tricade.arcade import feats
from tricade.arcade.app import App
from tricade.arcade.menu import Item
from tricade.arcade.scenes.page import LIST_AREA, SIDE_PANEL, Page
from tricade.core.options import Option
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.stage import view_spec
from tricade.session import catalog

PICTURE_SIZE = 160


class Picker(Page):
    """`chosen()` gives the ids in the list, and `choose(ids)` asks for others."""

    def __init__(
        self,
        app: App,
        spec: catalog.Spec,
        option: Option,
        listed: Sequence[str],
        chosen: Callable[[], Collection[str]],
        choose: Callable[[tuple[str, ...]], None],
    ) -> None:
        super().__init__(app, view_spec(spec).colour, LIST_AREA._replace(width=608))
        self.heading, self.subheading = option.title, option.about
        self._pieces = [option.catalogue[key] for key in listed]
        self._locks = {p.id: feats.lock(app, spec, p) if option.ranks else "" for p in self._pieces}
        self._chosen = chosen
        self._choose = choose

    def rows(self) -> Sequence[Item]:
        return [
            Item(
                piece.title,
                value=self._state(piece.id),
                adjust=functools.partial(self._toggle, piece.id),
                icon=piece.paint,
            )
            for piece in self._pieces
        ]

    def buttons(self) -> Sequence[Item]:
        every = [piece.id for piece in self._pieces]
        return [
            Item("Done", self.back),
            Item("All", lambda: self._keep(every)),
            Item("None", lambda: self._keep(())),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        widgets.panel(canvas, SIDE_PANEL)
        x, y = SIDE_PANEL.centre
        if not self.menu.on_row:
            count = f"{len(self._chosen())} of {len(self._pieces)} are on"
            canvas.text(count, x, y, 26, theme.DIM, "centre", "bold")
            return
        piece, width = self._pieces[self.menu.focus], SIDE_PANEL.width - 56
        canvas.stamp(piece.paint, x, y - 80, PICTURE_SIZE, PICTURE_SIZE)
        canvas.text(piece.title, x, y + 56, 30, piece.colour, "centre", "bold", max_width=width)
        y = widgets.paragraph(canvas, piece.sentence, x, y + 102, width, 19, theme.TEXT, "centre")
        widgets.paragraph(
            canvas, self._locks[piece.id], x, y + 12, width, 17, theme.AMBER, "centre"
        )

    def _state(self, key: str) -> str:
        return "Off" if key not in self._chosen() else "Locked" if self._locks[key] else "On"

    def _toggle(self, key: str, direction: int, repeats: int) -> None:
        if not repeats:
            self._keep(set(self._chosen()) ^ {key})

    def _keep(self, ids: Collection[str]) -> None:
        self._choose(tuple(piece.id for piece in self._pieces if piece.id in ids))
