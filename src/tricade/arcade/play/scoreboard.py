"""The ranking and figures of a game that is finished and stored, for a screen to draw."""

import functools
from collections.abc import Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play.gif_export import GifExportScene, clip_button
from tricade.arcade.play.progress import record_text
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.content import Content
from tricade.core.errors import GameMistake
from tricade.core.replay import MatchInfo, record
from tricade.draw import theme, widgets
from tricade.draw.effects import Effects
from tricade.draw.parts import Column, Flow, Grid, Part, Plate, Row, Text, common
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.screen import Screen
from tricade.draw.view import Ending
from tricade.storage.progress import BestTime
from tricade.storage.recorder import TopTenPlace
from tricade.storage.settings import MAX_NAME_LENGTH, Settings

MAX_FIGURES = 4
MAX_IN_ONE_COLUMN = 4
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
        if not isinstance(self.ending, Ending):
            raise GameMistake.of(presenter.view.ending, "this must return an Ending(...)")
        self.info = info
        self.placings = {placing.seat: placing for placing in placings}
        self.unlocked: Sequence[Content[Any]] = ()
        """The pieces that feats in this game have unlocked."""
        self.effects = Effects(app.store.settings.values.reduced_motion)
        self.ranking = sorted(range(len(presenter.match.scores)), key=self._place)
        """The seats in order of place: any winners first, and then by score."""
        self._app = app

    @property
    def is_win(self) -> bool:
        """Whether somebody at this computer is among the winners."""
        outcome, humans = self.presenter.match.outcome, self.presenter.view.context.humans
        return outcome is not None and any(seat in outcome.winners for seat in humans)

    @property
    def is_record(self) -> bool:
        return any(self._note(seat) == "New best!" for seat in self.placings)

    @property
    def has_beaten_a_record(self) -> bool:
        """Whether there is a new best that is more than a first try, which any score would be."""
        return self.is_record and bool(self.presenter.view.context.best)

    def celebrate(self, x: float, y: float) -> None:
        self._app.audio.play("record")
        if not self.effects.reduced_motion:
            toss = functools.partial(self.effects.confetti, speed=520, size=11, gravity=520)
            toss(x, y, CONFETTI, count=40, width=360, drift=(0, -140))
            self.effects.burst(x, y, theme.AMBER, count=60, speed=700, size=6, look="spark")

    def buttons(self) -> list[MenuItem]:
        found = clip_button(self._app, self._save_clip)
        humans = self.presenter.view.context.humans
        if (self.placings or len(humans) > 1) and not self.is_online:
            found.append(MenuItem("Enter name", functools.partial(self._ask_names, humans)))
        return found

    def ranking_table(self, screen: Screen) -> Part:
        rows = [self._ranking_row(screen, seat) for seat in self.ranking]
        half = len(rows) if len(rows) <= MAX_IN_ONE_COLUMN else (len(rows) + 1) // 2
        gap = screen.pick(6, 2)
        return Grid([Column(*it, gap=gap) for it in (rows[:half], rows[half:]) if it], 290, gap)

    def unlocked_row(self, screen: Screen) -> Part | None:
        named = [common.named_icon(screen, it.paint, it.title) for it in self.unlocked]
        label = Text("Unlocked", screen.small_size, theme.AMBER, "bold")
        return Flow(label, *named, gap=screen.gap, align=0.5) if named else None

    def figures(self, screen: Screen) -> Part:
        match, figures, plates = self.presenter.match, [*self.ending.figures[: MAX_FIGURES - 1]], []
        challenge = match.spec.challenge_played(self.info.challenge, match.mode)
        if challenge is None:
            figures.append(("Time", widgets.clock_text(match.seconds)))
        elif challenge.is_timed:
            figures.append(("Time", record_text(BestTime(match.seconds))))
        for title, value in figures:
            text = f"{value:,}" if isinstance(value, int) else value
            number = Text(text, screen.pick(23, 16), weight="extrabold", align="centre", lines=1)
            name = Text(title, screen.small_size, theme.DIM, align="centre")
            plates.append(
                Plate(
                    Column(number, name, align=0.5), screen.pick((4, 8), (3, 3)), theme.WELL, None
                )
            )
        return Grid(plates, gap=screen.pick(8, 4))

    def _ranking_row(self, screen: Screen, seat: int) -> Part:
        match = self.presenter.match
        colours = self.presenter.view.seat_colours() or view_spec(match.spec).seat_colours
        is_contest, size = len(match.scores) > 1, screen.pick(20, 14)
        colour = colours[seat % len(colours)] if is_contest else theme.TEXT
        badge = common.badge(str(self._place(seat)), colour)
        shade = theme.AMBER if seat in self.placings else theme.DIM
        ties = self.ending.tie_breaks
        row = Row(
            badge if is_contest else None,
            Text(self._shown_name(seat), size, colour, "bold", lines=2),
            Text(self._note(seat), screen.small_size, shade, "bold"),
            common.space(),
            Text(ties[seat][1], screen.small_size, theme.DIM) if ties else None,
            Text(f"{match.scores[seat]:,}", screen.pick(26, 18), colour, "extrabold"),
            gap=screen.pick(10, 5),
        )
        return Plate(row, (screen.pick(10, 4), 0), None, None)

    def _place(self, seat: int) -> int:
        """Return a seat's place, counted from 1. Seats that tie share a place."""
        match = self.presenter.match
        winners = match.outcome.winners if match.outcome else ()
        ties = [number for number, _ in self.ending.tie_breaks] or match.scores
        merits = [(n in winners, points, ties[n]) for n, points in enumerate(match.scores)]
        return 1 + sum(merit > merits[seat] for merit in merits)

    def _shown_name(self, seat: int) -> str:
        view, context = self.presenter.view, self.presenter.view.context
        if self.is_online and context.is_person(seat):
            return context.name_of(seat)
        if seat not in context.humans:
            number = f" {seat + 1}" * (len(context.players) - len(context.humans) > 1)
            return view.bot_name(seat) or f"Computer{number}: {context.players[seat]}"
        if (name := self._stored_name(seat)) != Settings().name:
            return name
        return f"Player {seat + 1}" if context.humans[1:] else "You"

    def _stored_name(self, seat: int) -> str:
        return self._app.store.name_of(self.presenter.view.context.humans.index(seat), seat)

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
        name = self._stored_name(seat)
        self._app.push(TextInputDialog(self._app, heading, name, done, MAX_NAME_LENGTH))
