"""A list of stored games: past ones to watch, or unfinished ones to go on with."""

import functools
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.game import HUMAN
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.storage.replay_store import StoredReplay


class ReplayListScene(MenuScene):
    def __init__(
        self,
        app: App,
        heading: str,
        when_empty: str,
        find: Callable[[], list[StoredReplay]],
        choose: Callable[[StoredReplay], None],
    ) -> None:
        super().__init__(app, theme.VIOLET)
        self.heading = heading
        self._when_empty = when_empty
        self._find = find
        self._choose = choose
        self._stored: list[StoredReplay] = []
        self._games = {game.name: game for game in app.games}

    def on_show(self) -> None:
        self._stored = [stored for stored in self._find() if stored.header.game in self._games]
        super().on_show()

    def rows(self) -> Sequence[MenuItem]:
        return [self._row(stored) for stored in self._stored]

    def draw_content(self, canvas: Canvas) -> None:
        if not self._stored:
            widgets.nothing_here(canvas, self.menu.area.grown(12), self._when_empty)
        elif self.menu.on_row and not self.app.transfer:
            path = self._stored[self.menu.focus].path
            canvas.text(str(path), 1216, 631, 14, theme.DIM, "right", max_width=920)

    def _row(self, stored: StoredReplay) -> MenuItem:
        header, info = stored.header, stored.header.info
        game = self._games[header.game]
        mode = game.modes[header.mode].title if header.mode in game.modes else header.mode
        notes = [info.started[:16].replace("T", "  "), widgets.clock_text(header.seconds)]
        if info.daily:
            notes.append("daily")
        if challenge := game.challenges.get(info.challenge):
            mode = challenge.title
            notes.append("challenge")
        if HUMAN in info.players and not info.ranked:
            notes.append("unranked")
        if header.outcome is None and stored.path.parent == self.app.store.replays.folder:
            notes.append("unfinished")
        notes += [f"computer: {who}" for who in dict.fromkeys(info.players) if who != HUMAN]
        return MenuItem(
            f"{game.title} · {mode}",
            functools.partial(self._choose, stored),
            "–".join(f"{points:,}" for points in header.scores),
            note="   ·   ".join(notes),
            badge=(game.title[:1], view_spec(game).colour),
        )
