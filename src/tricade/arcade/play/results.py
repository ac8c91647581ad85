"""The results screen: a plate over the last picture, with a key to play again and one to go on."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.goals import progress_text
from tricade.arcade.play.progress import DailyState, record_text
from tricade.arcade.play.scoreboard import FIGURES_HEIGHT, Scoreboard
from tricade.arcade.play.suggestion import next_step
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.dialogs import MIDDLE, centred_bar
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.challenges import STARS, Challenge
from tricade.core.geometry import Box
from tricade.core.revisions import revision_of
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.draw.presenter import view_spec
from tricade.storage.progress import BestTime, ChallengeProgress

AGAIN_KEY = "R"
WIDTH, CONTENT_WIDTH = 920, 640
HEAD_HEIGHT, STARS_HEIGHT, DAY_HEIGHT, NEXT_HEIGHT, FOOT_HEIGHT = 112, 150, 48, 34, 124
STAR_SIZE = 64
STAR_SECONDS = 0.35
"""From one star's coming to the next one's."""
POP_STEPS = 6
OLD_GOLD = theme.mix(theme.AMBER, theme.PANEL, 0.5)
"""Of a star from an earlier game."""


class ResultsScene(MenuScene):
    def __init__(
        self,
        app: App,
        result: Scoreboard,
        request: GameRequest,
        again: Callable[[], None],
        book: DailyState | None,
        before: ChallengeProgress,
    ) -> None:
        """`before` is what the plan's challenge had given until this game."""
        self.result, self._request, self._again = result, request, again
        self._book, self._before, self._age = book, before, 0.0
        match, context = result.presenter.match, result.presenter.view.context
        context.results_shown, context.controls_shown = True, False
        self.stars = sorted(request.challenge.stars(match.game)) if request.challenge else []
        self.next = (
            next_step(app.store, request, match) if request.begin and context.humans else None
        )
        self.heading, self.subheading = result.ending.heading, result.ending.detail
        if request.challenge and self.stars:
            self.heading, self.subheading = (
                f"{request.challenge.title}: done!",
                self._record_words(),
            )

        height = result.height * self._shows_ranking + NEXT_HEIGHT * bool(self.next)
        height += STARS_HEIGHT * bool(request.challenge) + DAY_HEIGHT * bool(book)
        height += HEAD_HEIGHT + FIGURES_HEIGHT + 14 + FOOT_HEIGHT
        self._plate = Box(MIDDLE - WIDTH / 2, (theme.HEIGHT - height) / 2, WIDTH, height)
        super().__init__(app, view_spec(match.spec).colour)
        bar = centred_bar(len(self.buttons()), self._plate.bottom - 108)
        width = min(bar.width, WIDTH - 48)
        self.menu.bar = bar._replace(x=MIDDLE - width / 2, width=width)
        if result.is_record or self._is_quickest:
            result.celebrate(MIDDLE, self._plate.y + 40)

    @property
    def animating(self) -> bool:
        finding_par = self._book is not None and self._book.par is None
        popping = self._age < STAR_SECONDS * (len(self.stars) + 1)
        return popping or finding_par or bool(self.result.party.particles)

    def buttons(self) -> Sequence[MenuItem]:
        label = "Try again" if self._request.challenge else self.result.ending.again
        ways = [MenuItem(label, self._again, hotkey=AGAIN_KEY, pad_key="X")]
        if self.next:
            onward = MenuItem(self.next.label, self._go_on, hotkey="N", pad_key="RIGHTSHOULDER")
            ways.insert(0 if self.stars else 1, onward)
        if self._book and self.result.info.ranked:
            ways.append(MenuItem("Copy result", self._copy))
        return [*ways, *self.result.buttons(), MenuItem(self._way_out, self.back)]

    def hints(self) -> list[widgets.Hint]:
        if self.app.by_touch:
            return []
        pad = self.app.devices.pad_was_last
        keyed = [(item.key(pad), item.label) for item in self.menu.buttons if item.hotkey]
        return [*keyed, (self.app.keys("back"), self._way_out)]

    def on_button(self, button: ButtonEvent) -> bool:
        """A player who was still tapping the serve key must get to see this screen."""
        in_game = self.result.presenter.view.context.keymap.find(button.name, pad=False)
        return (button.name == "SPACE" and in_game is not None) or super().on_button(button)

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for turn in range(len(self.stars)):
            if before < STAR_SECONDS * (turn + 1) <= self._age:
                self.app.audio.play("star", step=turn)
        self.result.party.update(seconds)
        if self._book:
            self._book.find_par()

    def draw(self, canvas: Canvas) -> None:
        plate, result, left = self._plate, self.result, MIDDLE - CONTENT_WIDTH / 2
        result.presenter.draw(canvas)
        canvas.dim(0.35)
        canvas.box(plate, theme.PANEL, 18, self.colour, opacity=0.96)
        y, room = plate.y + HEAD_HEIGHT, WIDTH - 48
        canvas.text(
            self.heading, MIDDLE, y - 66, 40, theme.TEXT, "centre", "extrabold", max_width=room
        )
        colour = theme.AMBER if self._is_quickest else theme.DIM
        canvas.text(self.subheading, MIDDLE, y - 24, 18, colour, "centre", max_width=room)
        if self._request.challenge:
            self._draw_stars(canvas, self._request.challenge, y)
            y += STARS_HEIGHT
        if self._shows_ranking:
            result.draw_ranking(canvas, left + 12, y, CONTENT_WIDTH - 24)
            y += result.height
        result.draw_figures(canvas, left, y + 10, CONTENT_WIDTH)
        y += FIGURES_HEIGHT + 14
        if self._book:
            self._draw_day(canvas, self._book, y + DAY_HEIGHT / 2 + 6)
            y += DAY_HEIGHT
        if self.next:
            canvas.text(self.next.why, MIDDLE, y + 22, 17, theme.TEXT, "centre", max_width=room)
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), MIDDLE, plate.bottom - 32, "centre")
        result.party.draw(canvas)

    @property
    def _way_out(self) -> str:
        return "Lobby" if self.result.is_online else "Menu"

    @property
    def _shows_ranking(self) -> bool:
        return self._request.challenge is None or len(self.result.presenter.match.scores) > 1

    @property
    def _record_before(self) -> BestTime | None:
        return self._before.records.get(revision_of(self.result.presenter.match.rules))

    @property
    def _is_quickest(self) -> bool:
        """A first finish has its stars to show, and no record to beat."""
        record, counts = self._record_before, bool(self.stars) and self.result.info.ranked
        return (
            counts and record is not None and self.result.presenter.match.seconds < record.seconds
        )

    def _record_words(self) -> str:
        if not self.result.info.ranked:
            return "Stars are kept only from a person’s own games."
        if (record := self._record_before) is None:
            time = record_text(BestTime(self.result.presenter.match.seconds))
            return f"{len(self.stars)} of {STARS} stars, and a first record of {time}."
        if self._is_quickest:
            return f"A new record! The last was {record_text(record)}."
        return f"Your record is {record_text(record)}."

    def _draw_stars(self, canvas: Canvas, challenge: Challenge, top: float) -> None:
        game, pitch = self.result.presenter.match.game, (WIDTH - 120) / len(challenge.goals)
        for place, goal in enumerate(challenge.goals):
            x, y = MIDDLE + (place - 1) * pitch, top + 44
            icons.draw_star(canvas, x, y, STAR_SIZE, earned=False)
            if place in self._before.stars:
                canvas.stamp(widgets.paint_star, x, y, STAR_SIZE, STAR_SIZE, OLD_GOLD, True)
            due = STAR_SECONDS * (self.stars.index(place) + 1) if place in self.stars else None
            if due is not None and self._age >= due:
                left = (
                    0 if self.result.party.reduced_motion else 1 - (self._age - due) / STAR_SECONDS
                )
                swell = 4 * max(0, round(left * POP_STEPS))
                canvas.glow(x, y, STAR_SIZE, theme.AMBER, 0.35)
                icons.draw_star(canvas, x, y, STAR_SIZE + swell, earned=True)
            shade = theme.DIM if due is None else theme.TEXT
            canvas.text(goal.text, x, y + 56, 17, shade, "centre", "bold", max_width=pitch - 12)
            notes, shade = [progress_text(goal, game) if self.stars else ""], theme.DIM
            if place in self._before.stars:
                notes.append("earned before")
            elif due is not None and self.result.info.ranked:
                notes, shade = [*notes, "New!"], theme.AMBER
            canvas.text(" · ".join(filter(None, notes)), x, y + 81, 15, shade, "centre")

    def _draw_day(self, canvas: Canvas, book: DailyState, y: float) -> None:
        standing = self._request.spec.daily.standing(self.result.presenter.match.game)
        verdict = book.verdict(standing)
        colour = theme.AMBER if book.par and standing.merit >= book.par.merit else theme.TEXT
        text = f"{verdict[:1].upper()}{verdict[1:]}.   Streak: {book.streak_text}"
        width = canvas.text(text, MIDDLE + 18, y, 18, colour, "centre", "bold")
        canvas.stamp(icons.paint_flame, MIDDLE - width / 2 - 4, y - 2, 28, 28, bool(book.streak))

    def _copy(self) -> None:
        assert self._book is not None
        standing = self._request.spec.daily.standing(self.result.presenter.match.game)
        self.app.copy(self._book.text_to_copy(standing))

    def _go_on(self) -> None:
        assert self.next and self._request.begin
        self.app.pop()
        self._request.begin(self.next.request)
