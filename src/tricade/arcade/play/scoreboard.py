"""The ranking and figures of a game that is finished and stored, for a screen to draw."""

import functools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.play.gif_export import GifExportScene, clip_button
from tricade.arcade.widgets.dialogs import TextInputDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.geometry import Box
from tricade.core.replay import MatchInfo, record
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.storage.recorder import TopTenPlace
from tricade.storage.settings import MAX_NAME_LENGTH

ROW_HEIGHT = 38
SCORE_AND_NOTE_WIDTH = 220
FIGURES_HEIGHT = 66
MAX_FIGURES = 4
CONFETTI = (theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET, theme.PINK)


class Scoreboard:
    def __init__(
        self,
        app: App,
        presenter: MatchPresenter,
        info: MatchInfo,
        placings: list[TopTenPlace],
        is_online: bool,
    ) -> None:
        self.is_online = is_online
        self.presenter = presenter
        self.ending = presenter.view.ending()
        self.info = info
        self.placings = {placing.seat: placing for placing in placings}
        self.effects = Effects(app.store.settings.values.reduced_motion)
        self.ranking = sorted(range(len(presenter.match.scores)), key=self._place)
        """The seats in order of place: any winners first, and then by score."""
        self.height = ROW_HEIGHT * len(self.ranking)
        """The height that `draw_ranking` takes."""
        self._app = app

    @property
    def is_record(self) -> bool:
        return any(self._note(seat) == "New best!" for seat in self.placings)

    def celebrate(self, x: float, y: float) -> None:
        self._app.audio.play("record")
        if not self.effects.reduced_motion:
            toss = functools.partial(self.effects.confetti, speed=520, size=11, gravity=520)
            toss(x, y, CONFETTI, count=24, width=360, drift=(0, -140))

    def buttons(self) -> list[MenuItem]:
        found = clip_button(self._app, self._save_clip)
        humans = self.presenter.view.context.humans
        if (self.placings or len(humans) > 1) and not self.is_online:
            found.append(MenuItem("Enter name", functools.partial(self._ask_names, humans)))
        return found

    def draw_ranking(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        match, colours = self.presenter.match, view_spec(self.presenter.match.spec).seat_colours
        for place, seat in enumerate(self.ranking):
            middle, left, colour = y + (place + 0.5) * ROW_HEIGHT, x, theme.TEXT
            if len(match.scores) > 1:
                colour = colours[seat % len(colours)]
                widgets.badge(canvas, str(self._place(seat)), colour, x + 14, middle)
                canvas.text(f"P{seat + 1}", x + 38, middle, 20, colour, weight="extrabold")
                left += 76
            room = x + width - left - SCORE_AND_NOTE_WIDTH + 60 * (seat not in self.placings)
            left += canvas.text(self._name(seat), left, middle, 20, max_width=room) + 14
            shade = theme.AMBER if seat in self.placings else theme.DIM
            canvas.text(self._note(seat), left, middle + 1, 17, shade, weight="bold")
            points = f"{match.scores[seat]:,}"
            right = x + width
            right -= canvas.text(points, right, middle, 26, colour, "right", "extrabold") + 18
            if self.ending.tie_breaks:
                canvas.text(self.ending.tie_breaks[seat][1], right, middle, 15, theme.DIM, "right")

    def draw_figures(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        time = ("Time", widgets.clock_text(self.presenter.match.seconds))
        figures = [*self.ending.figures[: MAX_FIGURES - 1], time]
        pitch = (width + 8) / len(figures)
        for place, (title, value) in enumerate(figures):
            box = Box(x + place * pitch, y, pitch - 8, FIGURES_HEIGHT)
            middle, room = box.centre[0], box.width - 8
            canvas.box(box, theme.WELL, 10)
            text = f"{value:,}" if isinstance(value, int) else value
            canvas.text(text, middle, y + 24, 23, theme.TEXT, "centre", "extrabold", max_width=room)
            canvas.text(title, middle, y + 50, 15, theme.DIM, "centre", max_width=room)

    def _place(self, seat: int) -> int:
        """Return a seat's place, counted from 1. Seats that tie share a place."""
        match = self.presenter.match
        winners = match.outcome.winners if match.outcome else ()
        ties = [number for number, _ in self.ending.tie_breaks] or match.scores
        merits = [(n in winners, points, ties[n]) for n, points in enumerate(match.scores)]
        return 1 + sum(merit > merits[seat] for merit in merits)

    def _name(self, seat: int) -> str:
        context = self.presenter.view.context
        if self.is_online and context.is_person(seat):
            return context.name_of(seat)
        if seat not in context.humans:
            name, bot = self.presenter.view.bot_name(seat), context.players[seat]
            return f"{name} ({bot})" if name else f"Computer: {bot}"
        return self._app.store.name_of(context.humans.index(seat), seat)

    def _note(self, seat: int) -> str:
        match, placing = self.presenter.match, self.placings.get(seat)
        if placing is None:
            is_person = seat in self.presenter.view.context.humans
            if self.is_online:
                return "You" if is_person else ""
            return "Unranked" if is_person and not self.info.ranked else ""
        if len(match.scores) > 1 and not (match.outcome and seat in match.outcome.winners):
            return ""  # A loss is in the top ten only because there is room.
        return "New best!" if placing.place == 1 else f"No. {placing.place}"

    def _save_clip(self) -> None:
        match = self.presenter.match
        self._app.push(GifExportScene(self._app, record(match, self.info), match.ticks))

    def _ask_names(self, seats: Sequence[int]) -> None:
        store, seat, humans = self._app.store, seats[0], self.presenter.view.context.humans

        def done(name: str) -> None:
            if name:
                store.rename(humans.index(seat), name)
                if seat in self.placings:
                    store.scores.rename(self.placings[seat].score, name)
            if seats[1:]:
                self._ask_names(seats[1:])

        heading = f"Player {seat + 1}, your name" if len(humans) > 1 else "Your name"
        self._app.push(TextInputDialog(self._app, heading, self._name(seat), done, MAX_NAME_LENGTH))
