"""Dialogs, which stand in the middle of another screen: their base class, and a question."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.geometry import Box
from tricade.draw import boxes, theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Meter, Part, PlacedPart, Plate, Text, common
from tricade.draw.screen import Screen

DIM_OPACITY = 0.6
MARGIN = 6

Answers = Mapping[str, Callable[[], object] | None]


class DialogFrame(Part):
    """A part in the middle of the screen, or at its top, no wider or higher than it needs."""

    def __init__(self, part: Part, max_width: float, is_at_top: bool = False) -> None:
        self._part, self._max_width, self._is_at_top = part, max_width, is_at_top

    def children(self, canvas: Canvas, box: Box) -> Sequence[PlacedPart]:
        room = box.grown(-MARGIN)
        width = min(self._max_width, room.width)
        place = boxes.centred(
            room, width, min(self._part.wanted_height(canvas, width), room.height)
        )
        return [(self._part, place._replace(y=room.y) if self._is_at_top else place)]


class DialogScene(MenuScene):
    """A heading, some content, rows and buttons, on a plate over a dimmed screen."""

    overlay = True
    max_width = 680.0
    dimming = DIM_OPACITY

    def header(self, screen: Screen) -> Part:
        return Text(self.heading, screen.pick(34, 22), weight="extrabold", align="centre", lines=2)

    def content(self, screen: Screen) -> Part | None:
        """Return what stands under the heading. It scrolls if it must."""
        return Text(self.subheading, screen.body_size, theme.DIM, align="centre")

    def page(self, screen: Screen) -> Part:
        content, menu = self.content(screen), self.menu
        whole = Column(
            self.header(screen),
            self.pane.holding(content) if content else None,
            menu.row_list(screen) if menu.rows else None,
            menu.button_bar(screen, align=0.5),
            None if screen.is_phone else common.key_hints(screen, self.hints(), 0.5),
            gap=screen.pick(16, 6),
        )
        return DialogFrame(Plate(whole, screen.pick(26, 10), border=self.colour), self.max_width)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(self.dimming)
        self.draw_parts(canvas)


class ChoiceDialog(DialogScene):
    """A question with a button for each answer. It closes, and then the answer's function runs."""

    def __init__(self, app: App, heading: str, detail: str, answers: Answers) -> None:
        super().__init__(app)
        self.heading, self.subheading, self.answers = heading, detail, answers
        self.menu.is_undecided = len(answers) > 1

    def buttons(self) -> Sequence[MenuItem]:
        answers = self.answers.items()
        return [MenuItem(label, partial(self.close_then, then)) for label, then in answers]


class ProgressDialog(DialogScene):
    """A bar that fills while some work is done, a little in each frame."""

    animating = True
    max_width = 560.0
    share = 0.0

    def content(self, screen: Screen) -> Part:
        return Meter(self.share, self.colour, 12)

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Cancel", self.back)]
