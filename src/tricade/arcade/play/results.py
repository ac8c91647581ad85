"""The results screen: a panel over a finished game, with its scores, stars and next game."""

from collections.abc import Callable, Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.progress import DailyState, goal_text, record_text
from tricade.arcade.play.scoreboard import Scoreboard
from tricade.arcade.play.stage import Stage
from tricade.arcade.play.suggestion import suggest
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.dialogs import DialogScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.challenges import STARS, Challenge
from tricade.core.geometry import Box
from tricade.core.revisions import revision_of
from tricade.draw import theme, widgets
from tricade.draw.actions import PAD_LABELS
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.draw.parts import Column, Drawing, Grid, Part, Plate, Row, Text, common
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.storage.progress import ChallengeProgress

AGAIN_KEY = "R"
STAR_SECONDS = 0.35
"""The time between the appearance of one star and the next."""
POP_STEPS = 6
WIN_DIMMING = 0.15
EARLIER_STAR = theme.mix(theme.AMBER, theme.PANEL, 0.5)
"""The colour of a star that was earned in an earlier game."""


class ResultsScene(DialogScene):
    overlay = False
    max_width = 900.0

    def __init__(
        self,
        app: App,
        result: Scoreboard,
        request: GameRequest,
        again: Callable[[], None],
        daily: DailyState | None,
        before: ChallengeProgress,
    ) -> None:
        """Show a result. `before` is what the challenge had earned until this game."""
        self.result, self._request, self._again = result, request, again
        self._daily, self._before, self._age = daily, before, 0.0
        match, context = result.presenter.match, result.presenter.view.context
        self._match = match
        is_timed = request.challenge is not None and request.challenge.is_timed
        self._old_record = before.records.get(revision_of(match.rules)) if is_timed else None
        context.results_shown, context.controls_shown = True, False
        self.stars = sorted(request.challenge.stars(match.game)) if request.challenge else []
        can_suggest = request.start_next and context.humans
        self.suggestion = suggest(app.store, request, match) if can_suggest else None
        self.heading, self.subheading = result.ending.heading, result.ending.detail
        if request.challenge and self.stars:
            title = request.challenge.title
            is_a_rival = request.challenge.rivals and result.presenter.view.bot_name(1) == title
            self.heading = f"You beat {title}!" if is_a_rival else f"{title}: done!"
            self.subheading = self._record_text() if is_timed else self.subheading

        super().__init__(app, theme.AMBER if result.is_win else view_spec(match.spec).colour)
        self._stage = Stage(result.presenter)
        if result.is_win or result.has_beaten_a_record or self._is_new_record:
            result.celebrate(app.screen.width / 2, app.screen.height / 4)

    @property
    def animating(self) -> bool:
        finding_par = self._daily is not None and self._daily.par is None
        popping = self._age < STAR_SECONDS * (len(self.stars) + 1)
        return popping or finding_par or bool(self.result.effects.bursts)

    def buttons(self) -> Sequence[MenuItem]:
        label = "Try again" if self._request.challenge else self.result.ending.again
        buttons = [MenuItem(label, self._again, hotkey=AGAIN_KEY, pad_key="X")]
        if self.suggestion and (start_next := self._request.start_next):
            start = partial(self.close_then, partial(start_next, self.suggestion.request))
            onward = MenuItem(self.suggestion.label, start, hotkey="N", pad_key="RIGHTSHOULDER")
            buttons.insert(0 if self.stars else 1, onward)
        if self._daily and self.result.info.ranked:
            buttons.append(MenuItem("Copy result", partial(self._copy, self._daily)))
        return [*buttons, *self.result.buttons(), MenuItem(self._exit_label, self.back)]

    def hints(self) -> list[widgets.Hint]:
        if self.app.by_touch:
            return []
        pad = self.app.devices.pad_was_last
        buttons = [item for item in self.menu.buttons if item.hotkey]
        keyed = [(PAD_LABELS[item.pad_key] if pad else item.hotkey, item.label) for item in buttons]
        return [*keyed, (self.app.keys("back"), self._exit_label)]

    def on_button(self, button: ButtonEvent) -> bool:
        # Space is ignored, so that a player who was still tapping it to serve sees this screen.
        in_game = self.result.presenter.view.context.keymap.find(button.name, pad=False)
        return (button.name == "SPACE" and in_game is not None) or super().on_button(button)

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for turn in range(len(self.stars)):
            if before < STAR_SECONDS * (turn + 1) <= self._age:
                self.app.audio.play("star", step=turn)
        self.result.effects.update(seconds)
        if self._daily:
            self._daily.find_par()

    def header(self, screen: Screen) -> Part:
        """Return the heading, which for a win stands between stars on a golden band."""
        if not self.result.is_win:
            return super().header(screen)
        size = 22 if screen.is_sideways else screen.pick(42, 26)
        words = Text(self.heading, size, theme.INK, "extrabold", "centre", lines=2)
        stars = [common.icon(widgets.paint_star, size, theme.WHITE, True) for _ in range(2)]
        band = Row(stars[0], words, stars[1], gap=screen.pick(20, 8), align=0.5)
        return Plate(band, (8, 1 if screen.is_sideways else 8), theme.AMBER, None)

    def content(self, screen: Screen) -> Part:
        result, challenge = self.result, self._request.challenge
        colour = theme.AMBER if self._is_new_record else theme.DIM
        why = self.suggestion.why if self.suggestion else ""
        return Column(
            Text(self.subheading, screen.body_size, colour, align="centre"),
            self._stars(screen, challenge) if challenge else None,
            result.ranking_table(screen) if self._shows_ranking else None,
            result.figures(screen),
            result.ending.report(screen) if result.ending.report else None,
            result.unlocked_row(screen),
            self._daily_line(screen, self._daily) if self._daily else None,
            Text(why, screen.pick(17, 13), align="centre") if why else None,
            gap=screen.pick(12, 6),
        )

    def draw(self, canvas: Canvas) -> None:
        self._stage.draw(canvas, self.result.presenter.clock.fraction)
        canvas.dim(WIN_DIMMING if self.result.is_win else self.dimming)
        self.draw_parts(canvas)
        self.result.effects.draw(canvas)

    @property
    def _exit_label(self) -> str:
        return "Lobby" if self.result.is_online else "Menu"

    @property
    def _shows_ranking(self) -> bool:
        return self._request.challenge is None or len(self._match.scores) > 1

    @property
    def _is_new_record(self) -> bool:
        """Whether this game beat the challenge's best time. A first finish has none to beat."""
        record, counts = self._old_record, bool(self.stars) and self.result.info.ranked
        return counts and record is not None and self._match.seconds < record.seconds

    def _record_text(self) -> str:
        if not self.result.info.ranked:
            return "Stars are kept only from a person’s own games."
        if (record := self._old_record) is None:
            return f"{len(self.stars)} of {STARS} stars."
        if self._is_new_record:
            return f"A new record! The last was {record_text(record)}."
        return f"Your record is {record_text(record)}."

    def _stars(self, screen: Screen, challenge: Challenge) -> Part:
        columns, side = [], 30 if screen.is_sideways else screen.pick(64, 48)
        for place, goal in enumerate(challenge.goals):
            is_met = place in self.stars
            notes, shade = [goal_text(goal, self._match.game) if self.stars else ""], theme.DIM
            if place in self._before.stars:
                notes.append("earned before")
            elif is_met and self.result.info.ranked:
                notes, shade = [*notes, "New!"], theme.AMBER
            words = Text(
                goal.text,
                screen.pick(17, 12),
                theme.TEXT if is_met else theme.DIM,
                "bold",
                "centre",
            )
            note = Text(" · ".join(filter(None, notes)), screen.small_size, shade, align="centre")
            columns.append(
                Column(Drawing(partial(self._draw_star, place), side, side), words, note, gap=2)
            )
        return Grid(columns, gap=screen.gap)

    def _draw_star(self, place: int, canvas: Canvas, box: Box) -> None:
        (x, y), side = box.centre, box.height
        icons.draw_star(canvas, x, y, side, earned=False)
        if place in self._before.stars:
            canvas.stamp(widgets.paint_star, x, y, side, side, EARLIER_STAR, True)
        if (
            place in self.stars
            and (age := self._age - STAR_SECONDS * (self.stars.index(place) + 1)) >= 0
        ):
            steps_left = max(0, round((1 - age / STAR_SECONDS) * POP_STEPS))
            swell = 0 if self.result.effects.reduced_motion else side / 16 * steps_left
            canvas.glow(x, y, side, theme.AMBER, 0.35)
            icons.draw_star(canvas, x, y, side + swell, earned=True)

    def _daily_line(self, screen: Screen, daily: DailyState) -> Part:
        standing = self._request.spec.daily.standing(self._match.game)
        colour = theme.AMBER if daily.par and standing.merit >= daily.par.merit else theme.TEXT
        text = Text(
            f"{daily.verdict(standing)}   Streak: {daily.streak_text}",
            screen.body_size,
            colour,
            "bold",
        )
        return Row(
            common.icon(icons.paint_flame, screen.pick(28, 20), bool(daily.streak)),
            text,
            gap=6,
            align=0.5,
        )

    def _copy(self, daily: DailyState) -> None:
        self.app.copy(daily.text_to_copy(self._request.spec.daily.standing(self._match.game)))
