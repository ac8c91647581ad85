"""The high-score screen, with a page for each top ten. Choosing a score plays its replay."""

import functools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.play.progress import revision_label
from tricade.arcade.replays.viewer import watch
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.storage.recorder import default_leaderboard
from tricade.storage.scores import TOP, HighScore, Leaderboard

MEDALS = {1: theme.AMBER, 2: theme.TEXT, 3: (0xD9, 0x8E, 0x5A)}


class ScoresScene(MenuScene):
    heading = "Scores"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.AMBER)
        self._leaderboards: list[Leaderboard] = []
        for game in app.games:
            played = [t for t in app.store.scores.leaderboards(game.name) if t.mode in game.modes]
            order = list(game.modes)
            played.sort(key=lambda it: (order.index(it.mode), -it.revision, it.levels, it.variant))
            self._leaderboards += played or [default_leaderboard(game)]
        self._page = 0
        self._turn_page(0)

    def rows(self) -> Sequence[MenuItem]:
        board, game = self.leaderboard, self._game
        title = f"{game.title} · {game.modes[board.mode].title}"
        rules = revision_label(board.revision, game.revision(board.mode))
        changes = ", ".join(filter(None, (rules, board.levels, board.variant)))
        self.subheading = changes and f"Ranked apart: {changes}"
        page = f"{self._page + 1} of {len(self._leaderboards)}"
        badge = (game.title[:1], self.colour)
        chooser = MenuItem(title, None, page, self._turn_page, badge=badge)
        return [chooser, *(self._row(n, score) for n, score in enumerate(self._top, 1))]

    def on_action(self, action: str, repeats: int) -> None:
        if action in ("left", "right") and self.menu.on_row:
            self.menu.move_to(0)  # Turning the page works from any row.
        super().on_action(action, repeats)

    def hints(self) -> list[widgets.Hint]:
        return [
            (key, "Watch" if does == "Select" and self.menu.on_row else does)
            for key, does in super().hints()
        ]

    def draw_content(self, canvas: Canvas) -> None:
        area, height = self.menu.area, self.menu.row_height
        for place in range(len(self._top) + 1, min(TOP + 1, int(area.height // height))):
            y = area.y + (place + 0.5) * height
            widgets.badge(canvas, str(place), theme.LINE, area.x + 30, y)
            canvas.text("Yours to take" if place == 1 else "–", area.x + 56, y, 18, theme.DIM)

    def _turn_page(self, direction: int, repeats: int = 0) -> None:
        self._page = (self._page + direction) % len(self._leaderboards)
        self.leaderboard = self._leaderboards[self._page]
        self._game = self.app.games_by_name[self.leaderboard.game]
        self._top = self.app.store.scores.top(self.leaderboard)
        self.colour = self.menu.colour = view_spec(self._game).colour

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
        return MenuItem(score.name, replay, score.text, note="   ·   ".join(notes), badge=badge)
