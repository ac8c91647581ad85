"""The end of a game: who scored what, a place in the top ten, and one key to play again."""

import functools
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.menu import Item
from tricade.arcade.scenes.dialogs import MIDDLE, AskText, centred_bar
from tricade.arcade.scenes.page import Page
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.signals import Button
from tricade.draw.stage import Stage, view_spec
from tricade.storage.recorder import Placing
from tricade.storage.settings import MAX_NAME_LENGTH

ROW_HEIGHT = 38
SCORE_AND_NOTE_WIDTH = 220


class Result:
    """A finished game. Its scores are stored already, under the name that was last used."""

    def __init__(self, app: App, stage: Stage, placings: list[Placing], ranked: bool) -> None:
        self.stage = stage
        self.ending = stage.view.ending()
        self.placings = {placing.seat: placing for placing in placings}
        self._app = app
        self._ranked = ranked

    @property
    def height(self) -> float:
        return ROW_HEIGHT * len(self.stage.match.scores)

    def name_button(self) -> list[Item]:
        seats = list(self.placings)
        return [Item("Enter name", functools.partial(self._ask_names, seats))] if seats else []

    def draw_scores(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        match, players = self.stage.match, self.stage.view.context.players
        for seat, points in enumerate(match.scores):
            middle = y + (seat + 0.5) * ROW_HEIGHT
            placing = self.placings.get(seat)
            name = placing.score.name if placing else widgets.player_name(players[seat], seat)
            left = x
            if len(match.scores) > 1:
                won = match.outcome is not None and seat in match.outcome.winners
                colour = theme.AMBER if won else theme.DIM
                canvas.text(f"P{seat + 1}", x, middle, 20, colour, weight="extrabold")
                left += 40
            room = x + width - left - SCORE_AND_NOTE_WIDTH
            left += canvas.text(name, left, middle, 20, max_width=room) + 14
            if placing:
                note = "New best!" if placing.place == 1 else f"No. {placing.place}"
                canvas.text(note, left, middle + 1, 17, theme.AMBER, weight="bold")
            elif not self._ranked and seat in self.stage.view.context.humans:
                canvas.text("Unranked", left, middle + 1, 17, theme.DIM)
            canvas.text(f"{points:,}", x + width, middle, 26, theme.TEXT, "right", "extrabold")

    def _ask_names(self, seats: Sequence[int]) -> None:
        seat, placing = seats[0], self.placings[seats[0]]

        def done(name: str) -> None:
            if name and placing.score.id is not None:
                self._app.store.scores.rename(placing.score, name)
                self.placings[seat] = placing._replace(score=placing.score._replace(name=name))
                if seat == self.stage.view.context.humans[0]:
                    self._app.store.settings.change(name=name)
            if seats[1:]:
                self._ask_names(seats[1:])

        heading = f"Player {seat + 1}, your name" if len(self.placings) > 1 else "Your name"
        self._app.push(AskText(self._app, heading, placing.score.name, done, MAX_NAME_LENGTH))


class Results(Page):
    """A plate over the last picture of the game."""

    def __init__(self, app: App, result: Result, again: Callable[[], None]) -> None:
        self.result = result
        self.heading = result.ending.heading
        self._again = again
        result.stage.view.context.results_shown = True
        height = result.height + 244
        self._plate = Box(MIDDLE - 344, (theme.HEIGHT - height) / 2, 688, height)
        bar = centred_bar(2 + len(result.name_button()), self._plate.bottom - 112)
        super().__init__(app, view_spec(result.stage.match.spec).colour, bar=bar)

    def buttons(self) -> Sequence[Item]:
        again = Item(self.result.ending.again, self._again)
        return [again, *self.result.name_button(), Item("Menu", self.back)]

    def on_button(self, button: Button) -> bool:
        """A player who was still tapping the serve key must get to see this screen."""
        in_game = self.result.stage.view.context.keymap.find(button.name, pad=False)
        return button.name == "SPACE" and in_game is not None

    def draw(self, canvas: Canvas) -> None:
        plate, result = self._plate, self.result
        result.stage.draw(canvas)
        canvas.dim(0.35)
        canvas.box(plate, theme.PANEL, 18, self.colour, opacity=0.94)
        canvas.text(
            self.heading, MIDDLE, plate.y + 48, 40, theme.TEXT, "centre", "extrabold", max_width=640
        )
        canvas.text(
            result.ending.detail, MIDDLE, plate.y + 92, 18, theme.DIM, "centre", max_width=650
        )
        result.draw_scores(canvas, MIDDLE - 250, plate.y + 116, 500)
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), MIDDLE, plate.bottom - 33, "centre")
