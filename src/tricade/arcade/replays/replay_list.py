"""The screen that lists stored games: past ones to watch, or unfinished ones to resume."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.progress import daily_name
from tricade.arcade.replays.viewer import watch
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.game import HUMAN
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.parts import Column, Part, Text
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.storage.replay_store import StoredReplay

NO_UNFINISHED = "A game that you leave before its end will wait for you here."
NO_REPLAYS = "Every game that you play is recorded, and will be listed here."

MAX_SCORES = 4


class ReplayListScene(MenuScene):
    def __init__(self, app: App, resume: Callable[[StoredReplay], None] | None = None) -> None:
        """List the unfinished games if `resume` is given, and otherwise the past ones."""
        super().__init__(app, theme.VIOLET)
        self.heading = "Continue" if resume else "Replays"
        self.empty_text = NO_UNFINISHED if resume else NO_REPLAYS
        self._resume = resume
        self._stored: list[StoredReplay] = []
        self._rows: list[MenuItem] = []

    def on_show(self) -> None:
        replays = self.app.store.replays
        found = replays.unfinished() if self._resume else replays.past()
        self._stored = [each for each in found if each.header.game in self.app.games_by_name]
        self._rows = [self._row(stored) for stored in self._stored]  # There may be thousands.
        super().on_show()

    def rows(self) -> Sequence[MenuItem]:
        return self._rows

    def footer(self, screen: Screen) -> Part | None:
        hints = super().footer(screen)
        if not (hints and self.menu.on_row) or self.app.transfer:
            return hints
        return Column(Text(str(self._stored[self.menu.focus].path), 13, theme.DIM), hints)

    def _row(self, stored: StoredReplay) -> MenuItem:
        header, info = stored.header, stored.header.info
        game = self.app.games_by_name[header.game]
        mode = game.modes[header.mode].title if header.mode in game.modes else header.mode
        notes = [info.started[:16].replace("T", " "), widgets.clock_text(header.seconds)]
        if info.daily:
            notes.append(daily_name(info.daily).removeprefix("the "))
        if challenge := game.challenge_played(info.challenge, header.mode):
            mode = challenge.title
            notes.append("challenge")
        if any(info.names):
            notes.append(", ".join(printable(name) for name in info.names if name))
        elif HUMAN in info.players and not info.ranked:
            notes.append("unranked")
        if header.outcome is None and stored.path.parent == self.app.store.replays.folder:
            notes.append("unfinished")
        notes += [f"computer: {who}" for who in dict.fromkeys(info.players) if who != HUMAN]
        return MenuItem(
            f"{game.title} · {mode}",
            lambda: self._resume(stored) if self._resume else watch(self.app, stored.path),
            "–".join(f"{points:,}" for points in header.scores[:MAX_SCORES])
            + "…" * (len(header.scores) > MAX_SCORES),
            note=" · ".join(notes),
            badge=(game.title[:1], view_spec(game).colour),
        )
