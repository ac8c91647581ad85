"""The high-score screen: a page for each top ten, and one for each game's dailies."""

import dataclasses
import functools
from collections.abc import Sequence
from typing import NamedTuple

from tricade.arcade.app import App
from tricade.arcade.play.progress import day_text, revision_label
from tricade.arcade.replays.viewer import watch
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.draw import theme, widgets
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.storage.recorder import default_leaderboard
from tricade.storage.scores import HighScore, Leaderboard

MEDALS = {1: theme.AMBER, 2: theme.TEXT, 3: (0xD9, 0x8E, 0x5A)}
DAYS_AT_A_TIME = 30


class DailiesPage(NamedTuple):
    """The page that lists a game's dailies, each with its best score."""

    game: str


class ScoresScene(MenuScene):
    heading = "Scores"

    def __init__(self, app: App, only: Leaderboard | None = None) -> None:
        """Show every page, or `only` the top ten of one daily."""
        super().__init__(app, theme.AMBER)
        self._pages = [only] if only else [page for game in app.games for page in self._of(game)]
        self._page = 0
        self._rows: list[MenuItem] = []
        self._turn_page(0)

    @property
    def shown(self) -> Leaderboard | DailiesPage:
        return self._pages[self._page]

    def rows(self) -> Sequence[MenuItem]:
        page, game, changes = self.shown, self._game, ""
        if isinstance(page, DailiesPage):
            title = "Dailies"
        elif page.date:
            title, changes = f"Daily of {day_text(page.date)}", self._rules_label(page)
        else:
            title = game.modes[page.mode].title
            changes = ", ".join(filter(None, (self._rules_label(page), page.levels, page.variant)))
        self.subheading = changes and f"Ranked apart: {changes}"
        chooser = MenuItem(f"{game.title} · {title}", badge=(game.title[:1], self.colour))
        if len(self._pages) > 1:
            place = f"{self._page + 1} of {len(self._pages)}"
            chooser = dataclasses.replace(chooser, value=place, adjust=self._turn_page)
        empty = MenuItem("Yours to take", badge=("1", theme.LINE))
        return [chooser, *(self._rows or [empty])]

    def on_action(self, action: str, repeats: int) -> None:
        if action in ("left", "right") and self.menu.on_row:
            self.menu.move_to(0)  # Turning the page works from any row.
        super().on_action(action, repeats)

    def hints(self) -> list[widgets.Hint]:
        on_score = self.menu.on_row and isinstance(self.shown, Leaderboard)
        return [
            (key, "Watch" if does == "Select" and on_score else does)
            for key, does in super().hints()
        ]

    def _of(self, game: catalog.Spec) -> list[Leaderboard | DailiesPage]:
        scores, order = self.app.store.scores, list(game.modes)
        played = [board for board in scores.leaderboards(game.name) if board.mode in game.modes]
        played.sort(key=lambda it: (order.index(it.mode), -it.revision, it.levels, it.variant))
        dailies = [DailiesPage(game.name)] if scores.daily_leaderboards(game.name, 1) else []
        return [*played, *dailies] or [default_leaderboard(game)]

    def _turn_page(self, direction: int, repeats: int = 0) -> None:
        self._page = (self._page + direction) % len(self._pages)
        self._game = self.app.games_by_name[self.shown.game]
        self.colour = self.menu.colour = view_spec(self._game).colour
        if isinstance(page := self.shown, DailiesPage):
            self._list_days(DAYS_AT_A_TIME)
        else:
            top = self.app.store.scores.top(page)
            self._rows = [self._row(place, score) for place, score in enumerate(top, 1)]

    def _list_days(self, count: int) -> None:
        boards = self.app.store.scores.daily_leaderboards(self._game.name, count + 1)
        self._rows = [row for board in boards[:count] if (row := self._day_row(board))]
        if len(boards) > count:
            more = functools.partial(self._list_days, 2 * count)
            self._rows.append(MenuItem(f"Before {day_text(boards[count - 1].date)}…", more))

    def _day_row(self, board: Leaderboard) -> MenuItem | None:
        if not (top := self.app.store.scores.top(board)):
            return None
        notes = [top[0].name, widgets.clock_text(top[0].seconds), self._rules_label(board)]
        return MenuItem(
            day_text(board.date),
            lambda: self.app.push(ScoresScene(self.app, board)),
            top[0].text,
            note=" · ".join(filter(None, notes)),
        )

    def _rules_label(self, board: Leaderboard) -> str:
        known = board.mode in self._game.modes
        return revision_label(board.revision, self._game.revision(board.mode)) if known else ""

    def _watch(self, score: HighScore) -> None:
        if path := self.app.store.replays.path_of(score):
            watch(self.app, path)
        else:
            self.app.notify("The replay of this score is no longer in the replays folder.")

    def _row(self, place: int, score: HighScore) -> MenuItem:
        notes = [score.played[:10], widgets.clock_text(score.seconds)]
        if score.speed < 100:
            notes.append(f"at {score.speed}% speed")
        badge = (str(place), MEDALS.get(place, theme.DIM))
        replay = functools.partial(self._watch, score)
        return MenuItem(score.name, replay, score.text, note=" · ".join(notes), badge=badge)
