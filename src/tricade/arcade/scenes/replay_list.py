"""A list of stored games: past ones to watch, or unfinished ones to go on with."""

import functools
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.menu import Item
from tricade.arcade.scenes.page import Page
from tricade.core.game import HUMAN
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.stage import view_spec
from tricade.storage.shelf import Stored


class ReplayList(Page):
    def __init__(
        self,
        app: App,
        heading: str,
        when_empty: str,
        find: Callable[[], list[Stored]],
        choose: Callable[[Stored], None],
    ) -> None:
        super().__init__(app, theme.VIOLET)
        self.heading = heading
        self._when_empty = when_empty
        self._find = find
        self._choose = choose
        self._stored: list[Stored] = []
        self._games = {game.name: game for game in app.games}

    def on_show(self) -> None:
        self._stored = [stored for stored in self._find() if stored.header.game in self._games]
        super().on_show()

    def rows(self) -> Sequence[Item]:
        return [self._row(stored) for stored in self._stored]

    def draw_content(self, canvas: Canvas) -> None:
        if not self._stored:
            widgets.nothing_here(canvas, self.menu.area.grown(12), self._when_empty)
        elif self.menu.on_row and not self.app.transfer:
            path = self._stored[self.menu.focus].path
            canvas.text(str(path), 1216, 631, 14, theme.DIM, "right", max_width=920)

    def _row(self, stored: Stored) -> Item:
        header, occasion = stored.header, stored.header.occasion
        game = self._games[header.game]
        mode = game.modes[header.mode].title if header.mode in game.modes else header.mode
        notes = [occasion.started[:16].replace("T", "  "), widgets.clock_text(header.seconds)]
        if occasion.daily:
            notes.append("daily")
        if challenge := game.challenges.get(occasion.challenge):
            mode = challenge.title
            notes.append("challenge")
        if HUMAN in occasion.players and not occasion.ranked:
            notes.append("unranked")
        if header.outcome is None and stored.path.parent == self.app.store.replays.folder:
            notes.append("unfinished")
        notes += [f"computer: {who}" for who in dict.fromkeys(occasion.players) if who != HUMAN]
        return Item(
            f"{game.title} · {mode}",
            functools.partial(self._choose, stored),
            "–".join(f"{points:,}" for points in header.scores),
            note="   ·   ".join(notes),
            badge=(game.title[:1], view_spec(game).colour),
        )
