"""A match being played: people's input and bots' choices go in, and the recorder keeps it."""

import dataclasses
import datetime
import math
from collections.abc import Callable, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.inspector import Inspector, smoothed
from tricade.arcade.live import LiveContext
from tricade.arcade.scene import Scene
from tricade.arcade.scenes.pause import Pause
from tricade.arcade.scenes.results import Result, Results
from tricade.core.commands import cleaned
from tricade.core.game import HUMAN, Event
from tricade.core.match import Match
from tricade.core.replay import Occasion
from tricade.draw import theme, widgets
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.signals import Button, Pointer
from tricade.draw.stage import Stage, view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated
from tricade.session.seats import NOT_YET, Seat, Seats
from tricade.storage.recorder import Placing, Recorder

COUNT_FROM = 3
SECONDS_PER_COUNT = 0.5
STILL_SECONDS, EASE_IN_SECONDS = 0.4, 0.6
"""The pause menu hides the game, so play waits and then gathers speed while the eye finds it."""
DEAF_SECONDS = 0.5
"""The end shows at least this long, so that a last steering key never reaches a menu."""


@dataclasses.dataclass(frozen=True)
class GamePlan:
    """A game that is about to start."""

    spec: catalog.Spec
    mode: str
    rules: Any
    players: Sequence[str] = ()
    """Seats that are not named get a person first, and then the mode's rivals."""
    seed: int | None = None
    daily: str = ""
    rematch: Any = None
    """The rules for this game, if the one before it has changed them."""
    trial: bool = False
    """A play-test, of which nothing is stored."""
    on_end: Callable[[Result], None] | None = None
    """Takes the result, in place of the results screen."""


def start(app: App, plan: GamePlan) -> "Play":
    """The scene for a new game."""
    spec, rules = plan.spec, plan.rematch or plan.rules
    if app.debug and spec.debug_rules:
        rules = spec.debug_rules(rules)
    match = Match(spec, plan.mode, rules, catalog.choose_seed(plan.seed))
    lineup = Lineup(match, seated(match, plan.players, HUMAN, spec.modes[plan.mode].rival))
    in_earnest = HUMAN in lineup.players and not app.debug
    ranked = in_earnest and spec.modes[plan.mode].ranks
    occasion = Occasion(lineup.names, now(), ranked, daily=plan.daily)
    recorder = None if plan.trial else Recorder(app.store, match, occasion, continuable=in_earnest)
    return Play(app, plan, match, lineup, recorder)


def now() -> str:
    return datetime.datetime.now().isoformat(timespec="seconds")


class Play(Scene):
    def __init__(
        self, app: App, plan: GamePlan, match: Match, lineup: Lineup, recorder: Recorder | None
    ) -> None:
        self.app = app
        self.match = match
        self.looks = view_spec(match.spec)
        self.context = LiveContext(app, match, lineup.names)
        if recorder and (top := app.store.scores.top(recorder.table)):
            self.context.best = top[0].points
        self.stage = Stage(match, self.context, self._step)
        self.context.on_hit_stop = self.stage.clock.hit_stop
        self.inspector = Inspector(app.arcade_keys) if app.debug else None
        self.music = NO_MUSIC if app.debug and not self.looks.debug_music else match.spec.package
        self.countdown = 0.0
        self._eased_in = 1.0
        self._plan = plan
        seats: list[Seat] = [
            self._ask_person if who == HUMAN else lineup.command for who in lineup.players
        ]
        self.seats = Seats(match, seats)
        self._recorder = recorder
        self._placings: list[Placing] = []
        self._seconds_over: float | None = None

    @property
    def animating(self) -> bool:
        return True

    @property
    def watched(self) -> bool:
        return True

    def pause(self) -> None:
        if self.match.outcome is None:
            self.context.people.forget()
            self.stage.view.on_pause()
            self._eased_in = 1.0 if self.looks.countdown else -STILL_SECONDS / EASE_IN_SECONDS
            if self._recorder:
                self._recorder.save()
            self.app.push(Pause(self.app, self.stage, self._restart, kept=bool(self._recorder)))

    def on_show(self) -> None:
        view = self.stage.view
        reduced = self.app.store.settings.values.reduced_motion
        self.context.reduced_motion = view.effects.reduced_motion = reduced
        if self.context.humans and self.match.outcome is None:
            self.countdown = COUNT_FROM * SECONDS_PER_COUNT if self.looks.countdown else 0.0
            if home := view.pointer_home():
                self.app.window.hold_pointer(
                    (home[0] * self._game_scale, home[1] * self._game_scale)
                )
            if self.countdown:
                self.app.audio.play("count")

    def on_interrupt(self) -> None:
        if self.context.humans:
            self.pause()

    def on_close(self) -> None:
        if self._recorder:
            self._recorder.save()

    def on_button(self, button: Button) -> bool:
        pad = button.pad is not None
        action = self.app.arcade_keys.find(button.name, pad)
        if action is None:
            if pad and (self._seconds_over or 0) >= DEAF_SECONDS:
                return False  # A pad's fire button is also its way to play again.
            self.context.people.on_button(button)
            return self.context.keymap.find(button.name, pad) is not None
        if button.down and (not button.repeats or action.name == "step"):
            if action.name == "pause":
                self.pause()
            elif self.inspector:
                self.inspector.on_action(action.name, self.stage)
        return action.name != "fullscreen"

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and self.match.outcome and not self._plan.on_end:
            self._again()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "down" and pointer.right:
            self.pause()
        else:
            x, y = pointer.x / self._game_scale, pointer.y / self._game_scale
            self.context.people.on_pointer(dataclasses.replace(pointer, x=x, y=y))

    def update(self, seconds: float) -> None:
        people, view = self.context.people, self.stage.view
        people.read_sticks()
        for seat, pressed in people.inputs.items():
            view.on_input(seat, pressed)
        if self.countdown > 0:
            self._count_down(seconds)
            return
        percent = self.app.store.settings.values.game_speed
        self._eased_in = min(1.0, self._eased_in + seconds / EASE_IN_SECONDS)
        speed = max(0.0, self._eased_in) * view.pace() * percent / 100
        if self.inspector:
            self.inspector.frame_seconds = smoothed(self.inspector.frame_seconds, seconds)
            speed *= self.inspector.speed
        self.stage.advance(seconds * speed)
        if self._recorder and self._seconds_over is None:
            self._recorder.played(seconds, percent)
        if self.match.outcome:
            self._wind_down(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.inspector:
            self.inspector.draw(canvas, self.stage)
        else:
            self.stage.draw(canvas)
        if self.countdown > 0 and self.app.scenes[-1] is self:
            self._draw_countdown(canvas)

    @property
    def _game_scale(self) -> float:
        return self.inspector.game_scale if self.inspector else 1.0

    def _ask_person(self, match: Match, seat: int) -> Any:
        command = self.stage.view.command(seat, self.context.people.inputs[seat])
        # A view that forgets to return must get its error, and not be waited for.
        return cleaned(match.spec.command, command) if command is NOT_YET else command

    def _step(self) -> list[Event] | None:
        match, acting = self.match, list(self.match.acting)
        events = self.seats.step()
        if events is None:
            return None
        if self.inspector:
            self.inspector.saw(match.ticks, events, self.seats.tick_seconds)
        for seat, pressed in self.context.people.inputs.items():
            pressed.ticked(1 / match.game.tick_rate, acted=seat in acting)
        return events

    def _count_down(self, seconds: float) -> None:
        before = self._count
        self.countdown = max(0.0, self.countdown - seconds)
        self.stage.view.update(seconds)
        if self._count != before:
            self.app.audio.play("count" if self._count else "go")

    @property
    def _count(self) -> int:
        return math.ceil(self.countdown / SECONDS_PER_COUNT)

    def _draw_countdown(self, canvas: Canvas) -> None:
        x, y = theme.WIDTH / 2, theme.HEIGHT / 4  # High up, to leave the start in view.
        left = self.countdown / SECONDS_PER_COUNT - self._count + 1
        canvas.circle(x, y, 52, theme.PANEL, 0.9)
        canvas.stamp(widgets.paint_dial, x, y, 104, 104, round(left * 24) / 24, self.looks.colour)
        canvas.text(str(self._count), x, y, 56, align="centre", weight="extrabold")

    def _wind_down(self, seconds: float) -> None:
        if self._seconds_over is None:
            self._seconds_over = 0.0
            self._placings = self._recorder.finish() if self._recorder else []
            self.app.window.hold_pointer(None)
            return
        self._seconds_over += seconds
        if self._seconds_over < max(self.looks.end_seconds, DEAF_SECONDS):
            return
        ranked = bool(self._recorder and self._recorder.occasion.ranked)
        result = Result(self.app, self.stage, self._placings, ranked)
        self.context.sound(result.ending.sound)
        if self._plan.on_end:
            self.app.pop()
            self._plan.on_end(result)
        else:
            self.app.replace(Results(self.app, result, self._again))

    def _restart(self) -> None:
        """Replace whichever scene is on top with a fresh game on the same plan."""
        if self._recorder and self.match.outcome is None:
            self._recorder.abandon()
        seed = self._plan.seed if self._plan.daily else None
        self.app.replace(start(self.app, dataclasses.replace(self._plan, seed=seed)))

    def _again(self) -> None:
        spec, plan = self.match.spec, self._plan
        if spec.rematch and not plan.daily:
            rules = spec.rematch(plan.rules, self.match.game)
            self._plan = dataclasses.replace(plan, rematch=rules)
        self._restart()
