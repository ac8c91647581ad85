"""The results screen: a panel over a finished game, with its scores, stars and next game."""

from collections.abc import Callable, Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.progress import DailyState, goal_text, record_text
from tricade.arcade.play.scoreboard import FIGURES_HEIGHT, Scoreboard
from tricade.arcade.play.suggestion import suggest
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.dialogs import MIDDLE, centred_bar
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.challenges import STARS, Challenge
from tricade.core.geometry import Box
from tricade.core.revisions import revision_of
from tricade.draw import theme, widgets
from tricade.draw.actions import PAD_LABELS
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.draw.presenter import view_spec
from tricade.storage.progress import BestTime, ChallengeProgress

AGAIN_KEY = "R"
WIDTH, CONTENT_WIDTH = 920, 640
HEAD_HEIGHT, STARS_HEIGHT, DAILY_HEIGHT, NEXT_HEIGHT, FOOT_HEIGHT = 112, 150, 48, 34, 124
STAR_SIZE = 64
STAR_SECONDS = 0.35
"""The time between the appearance of one star and the next."""
POP_STEPS = 6
EARLIER_STAR = theme.mix(theme.AMBER, theme.PANEL, 0.5)
"""The colour of a star that was earned in an earlier game."""


class ResultsScene(MenuScene):
    def __init__(
        self,
        app: App,
        result: Scoreboard,
        request: GameRequest,
        again: Callable[[], None],
        daily: DailyState | None,
        before: ChallengeProgress,
    ) -> None:
        """Lay out the panel. `before` is what the challenge had earned until this game."""
        self.result, self._request, self._again = result, request, again
        self._daily, self._before, self._age = daily, before, 0.0
        match, context = result.presenter.match, result.presenter.view.context
        self._match = match
        self._old_record = before.records.get(revision_of(match.rules))
        context.results_shown, context.controls_shown = True, False
        self.stars = sorted(request.challenge.stars(match.game)) if request.challenge else []
        can_suggest = request.start_next and context.humans
        self.suggestion = suggest(app.store, request, match) if can_suggest else None
        self.heading, self.subheading = result.ending.heading, result.ending.detail
        if request.challenge and self.stars:
            self.heading, self.subheading = f"{request.challenge.title}: done!", self._record_text()

        height = result.height * self._shows_ranking + NEXT_HEIGHT * bool(self.suggestion)
        height += STARS_HEIGHT * bool(request.challenge) + DAILY_HEIGHT * bool(daily)
        height += HEAD_HEIGHT + FIGURES_HEIGHT + 14 + FOOT_HEIGHT
        self._panel = Box(MIDDLE - WIDTH / 2, (theme.HEIGHT - height) / 2, WIDTH, height)
        super().__init__(app, view_spec(match.spec).colour)
        bar = centred_bar(len(self.buttons()), self._panel.bottom - 108)
        width = min(bar.width, WIDTH - 48)
        self.menu.bar = bar._replace(x=MIDDLE - width / 2, width=width)
        if result.is_record or self._is_new_record:
            result.celebrate(MIDDLE, self._panel.y + 40)

    @property
    def animating(self) -> bool:
        finding_par = self._daily is not None and self._daily.par is None
        popping = self._age < STAR_SECONDS * (len(self.stars) + 1)
        return popping or finding_par or bool(self.result.effects.particles)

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

    def draw(self, canvas: Canvas) -> None:
        panel, result, left = self._panel, self.result, MIDDLE - CONTENT_WIDTH / 2
        result.presenter.draw(canvas)
        canvas.dim(0.35)
        canvas.box(panel, theme.PANEL, 18, self.colour, opacity=0.96)
        x, y, room = MIDDLE, panel.y + HEAD_HEIGHT, WIDTH - 48
        colour = theme.AMBER if self._is_new_record else theme.DIM
        canvas.text(self.heading, x, y - 66, 40, theme.TEXT, "centre", "extrabold", max_width=room)
        canvas.text(self.subheading, x, y - 24, 18, colour, "centre", max_width=room)
        if self._request.challenge:
            self._draw_stars(canvas, self._request.challenge, y)
            y += STARS_HEIGHT
        if self._shows_ranking:
            result.draw_ranking(canvas, left + 12, y, CONTENT_WIDTH - 24)
            y += result.height
        result.draw_figures(canvas, left, y + 10, CONTENT_WIDTH)
        y += FIGURES_HEIGHT + 14
        if self._daily:
            self._draw_daily(canvas, self._daily, y + DAILY_HEIGHT / 2 + 6)
            y += DAILY_HEIGHT
        if self.suggestion:
            canvas.text(self.suggestion.why, x, y + 22, 17, theme.TEXT, "centre", max_width=room)
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), MIDDLE, panel.bottom - 32, "centre")
        result.effects.draw(canvas)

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
            time = record_text(BestTime(self._match.seconds))
            return f"{len(self.stars)} of {STARS} stars, and a first record of {time}."
        if self._is_new_record:
            return f"A new record! The last was {record_text(record)}."
        return f"Your record is {record_text(record)}."

    def _draw_stars(self, canvas: Canvas, challenge: Challenge, top: float) -> None:
        game, pitch = self._match.game, (WIDTH - 120) / len(challenge.goals)
        for place, goal in enumerate(challenge.goals):
            x, y = MIDDLE + (place - 1) * pitch, top + 44
            icons.draw_star(canvas, x, y, STAR_SIZE, earned=False)
            if place in self._before.stars:
                canvas.stamp(widgets.paint_star, x, y, STAR_SIZE, STAR_SIZE, EARLIER_STAR, True)
            due = STAR_SECONDS * (self.stars.index(place) + 1) if place in self.stars else None
            if due is not None and self._age >= due:
                steps_left = max(0, round((1 - (self._age - due) / STAR_SECONDS) * POP_STEPS))
                swell = 0 if self.result.effects.reduced_motion else 4 * steps_left
                canvas.glow(x, y, STAR_SIZE, theme.AMBER, 0.35)
                icons.draw_star(canvas, x, y, STAR_SIZE + swell, earned=True)
            shade = theme.DIM if due is None else theme.TEXT
            canvas.text(goal.text, x, y + 56, 17, shade, "centre", "bold", max_width=pitch - 12)
            notes, shade = [goal_text(goal, game) if self.stars else ""], theme.DIM
            if place in self._before.stars:
                notes.append("earned before")
            elif due is not None and self.result.info.ranked:
                notes, shade = [*notes, "New!"], theme.AMBER
            canvas.text(" · ".join(filter(None, notes)), x, y + 81, 15, shade, "centre")

    def _draw_daily(self, canvas: Canvas, daily: DailyState, y: float) -> None:
        standing = self._request.spec.daily.standing(self._match.game)
        colour = theme.AMBER if daily.par and standing.merit >= daily.par.merit else theme.TEXT
        text = f"{daily.verdict(standing)}   Streak: {daily.streak_text}"
        width = canvas.text(text, MIDDLE + 18, y, 18, colour, "centre", "bold")
        canvas.stamp(icons.paint_flame, MIDDLE - width / 2 - 4, y - 2, 28, 28, bool(daily.streak))

    def _copy(self, daily: DailyState) -> None:
        self.app.copy(daily.text_to_copy(self._request.spec.daily.standing(self._match.game)))
