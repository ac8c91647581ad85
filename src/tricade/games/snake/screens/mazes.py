"""The screen that lists the player's own mazes, and those of other games that are installed."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.own_levels import add_levels, delete_levels
from tricade.arcade.play import starting
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import LIST_AREA, MenuScene
from tricade.core.match import Match
from tricade.draw.presenter import MatchPresenter, silent_context, view_spec
from tricade.games.snake import SPEC
from tricade.games.snake.levels.maze_file import OWN_SOURCE, MazeFile, find_files, own_folder
from tricade.games.snake.rules import Rules
from tricade.kit import HUMAN, BadInput, Box, printable
from tricade.kit.window import Canvas, theme, widgets
from tricade.session import catalog
from tricade.storage.level_names import claim_name

PANEL = Box(564, 124, 652, 464)
PICTURE = Box(PANEL.x + 12, PANEL.y + 12, PANEL.width - 24, 390)
WHERE_MORE_ARE = (
    "The mazes of GNOME Nibbles and nSnake are listed here once those games are installed."
    " Put your own in {}, or drop one on this window."
)
WHAT_TO_ADD = "Add a maze of your own, or one from GNOME Nibbles or nSnake."


class MazeListPage(MenuScene):
    heading = "Other mazes"

    def __init__(self, app: App) -> None:
        super().__init__(app, view_spec(SPEC).colour, LIST_AREA._replace(width=460))
        self._files: list[MazeFile] = []
        self._shown: tuple[MazeFile, MatchPresenter | str] | None = None

    def rows(self) -> Sequence[MenuItem]:
        return [
            MenuItem(printable(file.path.stem), functools.partial(self._play, file), file.source)
            for file in self._files
        ]

    def buttons(self) -> Sequence[MenuItem]:
        add = functools.partial(add_levels, self.app, SPEC, own_folder(), self._show_added)
        buttons = [MenuItem("Add a file", add)] if self.app.transfer else []
        if any(file.source == OWN_SOURCE for file in self._files):
            buttons.append(MenuItem("Delete…", lambda: self.app.push(DeleteMazeScene(self.app))))
        return [*buttons, *super().buttons()]

    def on_show(self) -> None:
        self._files = find_files()
        super().on_show()

    def _show_added(self, path: Path) -> None:
        self.on_show()
        self.menu.move_to([file.path for file in self._files].index(path))

    def refresh(self) -> None:
        self.subheading = f"{len(self._files):,} found on this computer"
        super().refresh()

    def draw_content(self, canvas: Canvas) -> None:
        panel = PANEL if self._files else LIST_AREA.grown(12)
        widgets.panel(canvas, panel)
        x, y, width = panel.x + 24, panel.y + 40, panel.width - 48
        if not self.menu.on_row:
            words = WHAT_TO_ADD if self.app.transfer else WHERE_MORE_ARE.format(own_folder())
            widgets.paragraph(canvas, words, x, y, width, 18)
        elif isinstance(presenter := self._preview(self._files[self.menu.focus]), str):
            widgets.paragraph(canvas, presenter, x, y, width, 18, theme.AMBER)
        else:
            mazes, y = presenter.match.rules.mazes, PICTURE.bottom + 31
            presenter.view.draw_card(canvas.clipped(PICTURE), PICTURE, 1.0)
            size = f"{mazes[0].width} × {mazes[0].height}"
            size += f", first of {len(mazes)}" if len(mazes) > 1 else ""
            canvas.text(mazes[0].name, x, y, 22, weight="bold", max_width=width - 200)
            canvas.text(size, x + width, y, 17, theme.DIM, "right")

    def _preview(self, file: MazeFile) -> MatchPresenter | str:
        """Return a file's preview, or the error that prevents one. Files are read on demand."""
        if self._shown is None or self._shown[0] != file:
            try:
                match = Match(SPEC, *catalog.choose_rules(SPEC, None, {}, file.path), seed=0)
                self._shown = file, MatchPresenter(match, silent_context(match, [HUMAN]), list)
            except BadInput as problem:
                self._shown = file, str(problem).removeprefix(f"{file.path}: ")
        return self._shown[1]

    def _play(self, file: MazeFile) -> None:
        if isinstance(presenter := self._preview(file), str):
            self.app.notify(presenter)
            return
        rules: Rules = presenter.match.rules
        name = claim_name(self.app.store.notes, SPEC.name, rules.maze_file, file.path)
        request = GameRequest(SPEC, presenter.match.mode, replace(rules, maze_file=name))
        starting.begin(self.app, request)


class DeleteMazeScene(MenuScene):
    """The list of the player's own mazes, in which choosing one deletes it after a question."""

    heading = "Delete a maze"

    def rows(self) -> Sequence[MenuItem]:
        delete = functools.partial(delete_levels, self.app, then=self.back)
        paths = [file.path for file in find_files() if file.source == OWN_SOURCE]
        return [MenuItem(printable(path.name), functools.partial(delete, path)) for path in paths]


def open_screen(app: App) -> MazeListPage:
    return MazeListPage(app)
