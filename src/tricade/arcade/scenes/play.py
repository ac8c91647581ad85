"""A match being played: people's input and bots' choices go in, and the recorder keeps it."""

import dataclasses
import datetime
import math
import time
from collections.abc import Sequence
from typing import Any

from tricade.arcade import feats
from tricade.arcade.app import App
from tricade.arcade.backend import TouchKey
from tricade.arcade.collection import FirstMeetings
from tricade.arcade.devices import DEAF_SECONDS
from tricade.arcade.fingers import reach
from tricade.arcade.goals import draw_day, draw_goals
from tricade.arcade.inspector import Inspector, smoothed
from tricade.arcade.live import CONFIRM_BY_TOUCH, LiveContext
from tricade.arcade.plans import GamePlan
from tricade.arcade.scene import Scene
from tricade.arcade.scenes.pause import Pause
from tricade.arcade.scenes.result import Result
from tricade.arcade.scenes.results import AGAIN_KEY, Results
from tricade.arcade.standing import DayBook
from tricade.core.commands import cleaned
from tricade.core.game import HUMAN, Event
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.replay import Occasion
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Point
from tricade.draw.signals import Button, Pointer
from tricade.draw.stage import Stage, view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated
from tricade.session.seats import NOT_YET, Seat, Seats
from tricade.storage.progress import Earned, is_date
from tricade.storage.recorder import Placing, Recorder
from tricade.storage.settings import Settings

COUNT_FROM, RETRY_COUNT_FROM = 3, 1
SECONDS_PER_COUNT = 0.5
STILL_SECONDS, EASE_IN_SECONDS = 0.4, 0.6
"""The pause menu hides the game, so play waits and then gathers speed while the eye finds it."""
SKIPPING_SECONDS_PER_FRAME = 0.03
SKIP_BUTTON = Box(theme.WIDTH / 2 - 140, 671, 280, 44)
WAITING_PLATE = Box(theme.WIDTH / 2 - 320, 200, 640, 52)


def start(app: App, plan: GamePlan) -> "Play":
    """The scene for a new game."""
    spec, rules = plan.spec, plan.rematch or plan.rules
    if app.debug and spec.debug_rules:
        rules = spec.debug_rules(rules)
    if not (plan.daily or plan.challenge) and HUMAN in (plan.players or [HUMAN]):
        rules = feats.without_locked(app, spec, plan.mode, rules)
    match = Match(spec, plan.mode, rules, catalog.choose_seed(plan.seed))
    lineup = app.new_lineup(match, seated(match, plan.players, HUMAN, spec.modes[plan.mode].rival))
    in_earnest = HUMAN in lineup.players and not app.debug
    challenge = plan.challenge.id if plan.challenge else ""
    occasion = Occasion(lineup.names, now(), in_earnest and plan.ranks, 100, plan.daily, challenge)
    recorder = Recorder(app.store, match, occasion, in_earnest, bots=lineup.built_in_bots)
    return Play(app, plan, match, lineup, None if plan.trial else recorder)


def _stretched(place: Point, gain: float) -> Point:
    """Away from the middle of the screen."""
    x, y = theme.SCREEN.centre
    return x + (place[0] - x) * gain, y + (place[1] - y) * gain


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
        self.context.ends_in_menu &= not (plan.daily or plan.challenge)
        self.context.in_challenge = plan.challenge is not None
        for person, seat in enumerate(self.context.humans):
            if (name := app.store.name_of(person, seat)) != Settings().name:
                self.context.names[seat] = name
        if plan.daily:
            self.context.mode_title = "Daily"
        if recorder and not plan.challenge and (top := app.store.scores.top(recorder.table)):
            self.context.best = top[0].points
        self.stage = Stage(match, self.context, self._step)
        self.context.on_hit_stop = self.stage.clock.hit_stop
        self.inspector = Inspector(app.arcade_keys) if app.debug else None
        self.music = NO_MUSIC if app.debug and not self.looks.debug_music else self.stage.music
        self.countdown = 0.0
        self._eased_in = 1.0
        self._plan, self._lineup = plan, lineup
        seats: list[Seat] = [
            self._ask_person if who == HUMAN else lineup.command for who in lineup.players
        ]
        self.seats = Seats(match, seats)
        self._recorder = recorder
        self._placings: list[Placing] = []
        self._seconds_over: float | None = None
        self.skipping = self._is_in_menu = False
        self.meetings = FirstMeetings(app.store.notes, match.spec)
        self._book = DayBook(app.store, plan) if is_date(plan.daily) else None
        earned = app.store.progress.earned(match.spec.name) if plan.challenge else {}
        self._earned_before = earned.get(plan.challenge.id if plan.challenge else "", Earned())

    @property
    def can_skip(self) -> bool:
        """Whether only bots are left."""
        view = self.stage.view
        return self.match.outcome is None and all(map(view.is_out, self.context.humans))

    @property
    def _skip_button(self) -> Box:
        return SKIP_BUTTON._replace(y=SKIP_BUTTON.y - self.stage.view.room_below())

    @property
    def animating(self) -> bool:
        return True

    @property
    def watched(self) -> bool:
        return True

    def pause(self) -> None:
        if self.match.outcome is None:
            self.context.people.forget()
            self.context.gestures.forget()
            self.stage.view.on_pause()
            self._eased_in = 1.0 if self.looks.countdown else -STILL_SECONDS / EASE_IN_SECONDS
            if self._recorder:
                self._recorder.save()
            self.app.push(Pause(self.app, self.stage, self._restart, kept=bool(self._recorder)))

    def on_show(self) -> None:
        view = self.stage.view
        self.app.devices.hear_again()
        reduced = self.app.store.settings.values.reduced_motion
        self.context.reduced_motion = view.effects.reduced_motion = reduced
        if self.context.humans and self.match.outcome is None:
            is_brief = self.context.is_retry and not self.match.ticks
            counts = self.looks.countdown and not view.is_waiting()
            self.countdown = (
                counts * (RETRY_COUNT_FROM if is_brief else COUNT_FROM) * SECONDS_PER_COUNT
            )
            if home := view.pointer_home():
                x, y = _stretched(home, 1 / self._mouse_gain)
                self.app.window.hold_pointer((x * self._game_scale, y * self._game_scale))
            if self.countdown:
                self.app.audio.play("count")

    def on_interrupt(self) -> None:
        if self.context.humans:
            self.pause()

    def on_close(self) -> None:
        if self._recorder:
            self._recorder.save()
        self._lineup.close()

    def on_button(self, button: Button) -> bool:
        pad = button.pad is not None
        action = self.app.arcade_keys.find(button.name, pad)
        if action is None:
            if self._asks_for_again(button):
                self._again()
                return True
            if pad and (self.can_skip or (self._seconds_over or 0) >= DEAF_SECONDS):
                return False  # A pad's fire button is also its way to skip, or to play again.
            self.context.people.on_button(button)
            return self.context.keymap.find(button.name, pad) is not None
        if button.down and (not button.repeats or action.name == "step"):
            if action.name == "pause":
                self.pause()
            elif self.inspector:
                self.inspector.on_action(action.name, self.stage)
        return action.name != "fullscreen"

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and self.can_skip:
            self.skipping = not self.skipping
        elif (
            action == "confirm"
            and self._seconds_over is not None
            and self.context.confirm_plays_again
        ):
            self._again()
        elif action == "confirm" and not repeats:
            self.stage.view.on_confirm()

    def follows_finger(self, x: float, y: float) -> bool:
        return True

    def touch_keys(self, menu: Keymap) -> Sequence[TouchKey]:
        pause = TouchKey("Pause", self.app.arcade_keys.key("pause"), left=True)
        confirm = TouchKey(CONFIRM_BY_TOUCH, menu.key("confirm"))
        if self.match.outcome:  # Not at once: a thumb may still be drumming there.
            is_ready = (self._seconds_over or 0) >= DEAF_SECONDS
            return [confirm] if is_ready and self.context.confirm_plays_again else []
        if self.can_skip:
            return [pause, confirm]
        return [pause, *self.context.touch_keys(self.stage.view.touch_keys())]

    def on_pointer(self, pointer: Pointer) -> None:
        size = self.app.devices.finger_size
        if pointer.kind == "down" and pointer.right:
            self.pause()
        elif (
            pointer.kind == "down"
            and self.can_skip
            and reach(self._skip_button, size).contains(pointer.x, pointer.y)
        ):
            self.on_action("confirm", 0)
        elif pointer.finger is not None:
            self.context.gestures.on_finger(pointer, self.stage.view.gesture(), size)
        else:
            on_screen = pointer.x / self._game_scale, pointer.y / self._game_scale
            x, y = _stretched(on_screen, self._mouse_gain)
            self.context.people.on_pointer(dataclasses.replace(pointer, x=x, y=y))

    def update(self, seconds: float) -> None:
        people, view = self.context.people, self.stage.view
        if self.music != NO_MUSIC:
            self.music = self.stage.music
        people.read_sticks(self.app.store.settings.values.stick_sensitivity / 100)
        if self._recorder and self._is_persons_game:
            self.meetings.update(seconds, view)
        was_in_menu, self._is_in_menu = self._is_in_menu, view.is_in_menu()
        if self._is_in_menu and not was_in_menu:
            self._open_feats()
        if self._book and self.context.humans:
            self._book.find_par()
        for seat, pressed in people.inputs.items():
            view.on_input(seat, pressed)
        if self.countdown > 0 or view.is_waiting():
            self._count_down(seconds)
            return
        percent = self.app.store.settings.values.game_speed
        self._eased_in = min(1.0, self._eased_in + seconds / EASE_IN_SECONDS)
        speed = max(0.0, self._eased_in) * view.pace() * percent / 100
        if self.inspector:
            self.inspector.frame_seconds = smoothed(self.inspector.frame_seconds, seconds)
            speed *= self.inspector.speed
        if self.skipping:
            self._play_unseen()
        else:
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
            self._draw_plates(canvas)
        if (awaited := self._lineup.awaited()) is not None:
            canvas.box(WAITING_PLATE, theme.PANEL, 12, theme.LINE, opacity=0.9)
            words = f"Waiting for {self.context.name_of(awaited)} to answer"
            canvas.text(words, *WAITING_PLATE.centre, 22, align="centre")
        if self.countdown > 0 and self.app.scenes[-1] is self:
            self._draw_countdown(canvas)

    @property
    def _is_persons_game(self) -> bool:
        """A hint is wasted once no person has any part in it."""
        return self.match.outcome is None and not self.can_skip

    @property
    def _game_scale(self) -> float:
        return self.inspector.game_scale if self.inspector else 1.0

    @property
    def _mouse_gain(self) -> float:
        """Only a game that holds the pointer is steered by it. In others it points."""
        steers = self.stage.view.pointer_home() is not None
        return self.app.store.settings.values.mouse_sensitivity / 100 if steers else 1.0

    def _asks_for_again(self, button: Button) -> bool:
        """The results' key for that works before they have come, unless it is the game's own."""
        is_over = self._seconds_over is not None and self.context.confirm_plays_again
        is_free = self.context.keymap.find(button.name, pad=False) is None
        return is_over and is_free and button.down and button.name == AGAIN_KEY

    def _draw_plates(self, canvas: Canvas) -> None:
        if self.stage.view.is_in_menu() and not self.can_skip:
            return
        place = self.stage.view.goals_place() or self.looks.goals_place
        if self._plan.challenge:
            held = self._earned_before.stars
            draw_goals(canvas, place, self._plan.challenge, self.match.game, held)
        elif self._book:
            draw_day(canvas, place, self._book)
        if self._is_persons_game:
            self.meetings.draw(canvas)
        if self.can_skip:
            button = self._skip_button
            does = "Stop skipping" if self.skipping else "Skip to the result"
            canvas.box(button, theme.PANEL, 12, theme.LINE, opacity=0.9)
            widgets.hints(canvas, [(self.context.keys("confirm"), does)], *button.centre, "centre")

    def _open_feats(self) -> None:
        if self._recorder and self._recorder.occasion.ranked:
            feats.open_earned(self.app, self.match)

    def _play_unseen(self) -> None:
        deadline = time.perf_counter() + SKIPPING_SECONDS_PER_FRAME
        while self.match.outcome is None and time.perf_counter() < deadline:
            self._step()
        self.stage.replace(self.match)
        self.stage.view.effects.clear()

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
        left = self.countdown / SECONDS_PER_COUNT - self._count + 1
        widgets.countdown(canvas, self._count, left, self.looks.colour)

    def _wind_down(self, seconds: float) -> None:
        if self._seconds_over is None:
            self._seconds_over, plan = 0.0, self._plan
            has_news = plan.daily or (plan.challenge and plan.challenge.stars(self.match.game))
            self.context.confirm_plays_again = not (has_news or plan.on_end)
            self._placings = self._recorder.finish() if self._recorder else []
            self._open_feats()
            self.app.window.hold_pointer(None)
            return
        self._seconds_over += seconds
        if self._seconds_over < max(0 if self.skipping else self.looks.end_seconds, DEAF_SECONDS):
            return
        names = tuple(self.context.players)
        occasion = self._recorder.occasion if self._recorder else Occasion(names, now())
        result = Result(self.app, self.stage, occasion, self._placings)
        if self.context.humans:
            self.app.devices.turn_deaf(self.context.keymap)
        self.context.sound(result.ending.sound)
        if self._plan.on_end:
            self.app.pop()
            self._plan.on_end(result)
        else:
            if self._book:
                self._book.read()
            plan, before = self._plan, self._earned_before
            self.app.replace(Results(self.app, result, plan, self._again, self._book, before))

    def _restart(self) -> None:
        """Replace whichever scene is on top with a fresh game on the same plan."""
        if self._recorder and self.match.outcome is None:
            self._recorder.abandon()
        seed = self._plan.seed if self._plan.daily else None
        scene = start(self.app, dataclasses.replace(self._plan, seed=seed))
        scene.context.is_retry = self._plan.challenge is not None
        self.app.replace(scene)

    def _again(self) -> None:
        rematch, plan = self.match.rule_set.rematch, self._plan
        if rematch and not (plan.daily or plan.challenge):
            rules = rematch(plan.rules, self.match.game)
            self._plan = dataclasses.replace(plan, rematch=rules)
        self._restart()
