"""The screen that lists the player's own mazes, and those of other games that are installed."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.own_levels import add_levels, delete_levels
from tricade.arcade.play import starting
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.page import details
from tricade.core.match import Match
from tricade.draw.presenter import MatchPresenter, silent_context, view_spec
from tricade.games.snake import SPEC
from tricade.games.snake.levels.maze_file import OWN_SOURCE, MazeFile, find_files, own_folder
from tricade.games.snake.rules import Rules
from tricade.kit import HUMAN, BadInput, printable
from tricade.kit.window import Part, Screen, Text, common, theme
from tricade.session import catalog
from tricade.storage.level_names import claim_name

WHERE_MORE_ARE = (
    "The mazes of GNOME Nibbles and nSnake are listed here once those games are installed."
    " Put your own in {}, or drop one on this window."
)
WHAT_TO_ADD = "Add a maze of your own, or one from GNOME Nibbles or nSnake."


class MazeListPage(MenuScene):
    heading = "Other mazes"
    side_share = 0.55

    def __init__(self, app: App) -> None:
        super().__init__(app, view_spec(SPEC).colour)
        self.empty_text = WHAT_TO_ADD if app.transfer else WHERE_MORE_ARE.format(own_folder())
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

    def side(self, screen: Screen) -> Part | None:
        if not self.menu.on_row:
            more = common.panel(
                screen, "", common.paragraphs(screen, self.empty_text, colour=theme.DIM)
            )
            return more if self._files else None
        if isinstance(presenter := self._preview(self._files[self.menu.focus]), str):
            return common.panel(
                screen, "", common.paragraphs(screen, presenter, colour=theme.AMBER)
            )
        mazes = presenter.match.rules.mazes
        size = f"{mazes[0].width} × {mazes[0].height}"
        size += f", first of {len(mazes)}" if len(mazes) > 1 else ""
        name = Text(mazes[0].name, screen.title_size, weight="bold", lines=2)
        about = Text(size, screen.small_size, theme.DIM)
        return details(screen, lambda canvas, box: draw_field(canvas, presenter, box), name, about)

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
