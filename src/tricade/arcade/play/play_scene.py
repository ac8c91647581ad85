"""A match being played: people's input and bots' choices go in, and the recorder keeps it."""

import dataclasses
import datetime
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.input_state import DEAF_SECONDS
from tricade.arcade.play import feats
from tricade.arcade.play.discoveries import DiscoveryHints
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.inspector import DebugInspector, smoothed
from tricade.arcade.play.live_context import CONFIRM_BY_TOUCH, LiveContext
from tricade.arcade.play.match_scene import MatchScene, PersonSeat
from tricade.arcade.play.pause import PauseScene
from tricade.arcade.play.results import AGAIN_KEY, ResultsScene
from tricade.arcade.play.rewards import RewardTracker
from tricade.arcade.play.skip_button import SkipButton
from tricade.arcade.touch import reach
from tricade.core.game import HUMAN, Event
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.replay import MatchInfo
from tricade.draw import theme
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated
from tricade.storage.recorder import MatchRecorder
from tricade.storage.settings import Settings

COUNT_FROM, RETRY_COUNT_FROM = 3, 1
SECONDS_PER_COUNT = 0.5
STILL_SECONDS, EASE_IN_SECONDS = 0.4, 0.6
"""The pause menu hides the game, so play waits and then gathers speed while the eye finds it."""
WAITING_PLATE = Box(theme.WIDTH / 2 - 320, 200, 640, 52)


def start(app: App, request: GameRequest) -> "PlayScene":
    """The scene for a new game."""
    spec, rules = request.spec, request.rematch or request.rules
    if app.debug and spec.debug_rules:
        rules = spec.debug_rules(rules)
    if not (request.daily or request.challenge) and HUMAN in (request.players or [HUMAN]):
        rules = feats.without_locked(app, spec, request.mode, rules)
    match = Match(spec, request.mode, rules, catalog.choose_seed(request.seed))
    players = seated(match, request.players, HUMAN, spec.modes[request.mode].rival)
    lineup = Lineup.of(match, players, app.new_seat)
    in_earnest = HUMAN in lineup.players and not app.debug
    challenge = request.challenge.id if request.challenge else ""
    info = MatchInfo(
        lineup.names, now(), in_earnest and request.ranks, 100, request.daily, challenge
    )
    recorder = MatchRecorder(app.store, match, info, in_earnest, bots=lineup.built_in_bots)
    return PlayScene(app, request, lineup, None if request.trial else recorder)


def now() -> str:
    return datetime.datetime.now().isoformat(timespec="seconds")


class PlayScene(MatchScene):
    """A game at this computer. It sets the pace, and its parts do the rest."""

    def __init__(
        self, app: App, request: GameRequest, lineup: Lineup, recorder: MatchRecorder | None
    ) -> None:
        self.match = match = lineup.match
        context = LiveContext(app, match, lineup.names)
        context.ends_in_menu = request.on_end is not None
        context.in_challenge = request.challenge is not None
        for person, seat in enumerate(context.humans):
            lineup.seats[seat] = PersonSeat(seat, self)
            if (name := app.store.name_of(person, seat)) != Settings().name:
                context.names[seat] = name
        if request.daily:
            context.mode_title = "Daily"
        if recorder and not request.challenge and (top := app.store.scores.top(recorder.table)):
            context.best = top[0].points
        super().__init__(app, match, context, self._step)
        context.on_hit_stop = self.presenter.clock.hit_stop
        self.lineup = lineup
        self.inspector = DebugInspector(app.arcade_keys) if app.debug else None
        self.skip = SkipButton(self.presenter)
        self.meetings = DiscoveryHints(app.store.notes, match.spec)
        self._rewards = RewardTracker(app, request, match, recorder)
        self._request, self._recorder = request, recorder
        self._eased_in = 1.0
        self._seconds_over: float | None = None

    def open_menu(self) -> None:
        if self.match.outcome is None:
            super().open_menu()
            self._eased_in = 1.0 if self.looks.countdown else -STILL_SECONDS / EASE_IN_SECONDS
            if self._recorder:
                self._recorder.save()
            self.app.push(
                PauseScene(self.app, self.presenter, self._restart, kept=bool(self._recorder))
            )

    def on_show(self) -> None:
        view = self.presenter.view
        self.app.devices.hear_again()
        reduced = self.app.store.settings.values.reduced_motion
        self.context.reduced_motion = view.effects.reduced_motion = reduced
        if self.context.humans and self.match.outcome is None:
            self.hold_pointer()
            if self.looks.countdown and not view.is_waiting():
                is_retry = self.context.is_retry and not self.match.ticks
                self.countdown.set(RETRY_COUNT_FROM if is_retry else COUNT_FROM)

    def on_interrupt(self) -> None:
        if self.context.humans:
            self.open_menu()

    def on_close(self) -> None:
        if self._recorder:
            self._recorder.save()
        self.lineup.close()

    def on_button(self, button: ButtonEvent) -> bool:
        pad = button.pad is not None
        if action := self.app.arcade_keys.find(button.name, pad):
            if self.inspector and button.down and (not button.repeats or action.name == "step"):
                self.inspector.on_action(action.name, self.presenter)
        elif self._asks_for_again(button):
            self._again()
            return True
        elif pad and (self.skip.is_offered or self._has_settled):
            return False  # A pad's fire button is also its way to skip, or to play again.
        return super().on_button(button)

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and self.skip.is_offered:
            self.skip.is_on = not self.skip.is_on
        elif action == "confirm" and self._may_play_again:
            self._again()
        else:
            super().on_action(action, repeats)

    def on_pointer(self, pointer: PointerEvent) -> None:
        is_press = pointer.kind == "down" and not pointer.right
        button = reach(self.skip.box, self.app.devices.finger_size)
        if is_press and self.skip.is_offered and button.contains(pointer.x, pointer.y):
            self.on_action("confirm", 0)
        else:
            super().on_pointer(pointer)

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        pause, *own = super().touch_keys(menu)
        confirm = TouchButton(CONFIRM_BY_TOUCH, menu.key("confirm"))
        if self.match.outcome:
            return [confirm] if self._has_settled and self._may_play_again else []
        return [pause, confirm] if self.skip.is_offered else [pause, *own]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        view = self.presenter.view
        self._rewards.update(view)
        if self._recorder and self._wants_hints:
            self.meetings.update(seconds, view)
        if self.countdown.left or view.is_waiting():
            self.countdown.set(self.countdown.left - seconds / SECONDS_PER_COUNT)
            view.update(seconds)
            return
        percent = self.app.store.settings.values.game_speed
        self._eased_in = min(1.0, self._eased_in + seconds / EASE_IN_SECONDS)
        speed = max(0.0, self._eased_in) * view.pace() * percent / 100
        if self.inspector:
            self.inspector.frame_seconds = smoothed(self.inspector.frame_seconds, seconds)
            speed *= self.inspector.speed
        if self.skip.is_on:
            self.skip.skip(self._step)
        else:
            self.presenter.advance(seconds * speed)
        if self._recorder and self._seconds_over is None:
            self._recorder.played(seconds, percent)
        if self.match.outcome:
            self._wind_down(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.inspector:
            self.inspector.draw(canvas, self.presenter)
        else:
            self.presenter.draw(canvas)
            self._draw_overlays(canvas)
        if late := next((seat for seat in self.lineup.seats if seat.is_late), None):
            canvas.box(WAITING_PLATE, theme.PANEL, 12, theme.LINE, opacity=0.9)
            words = f"Waiting for {self.context.name_of(late.number)} to answer"
            canvas.text(words, *WAITING_PLATE.centre, 22, align="centre")
        if self.app.scenes[-1] is self:
            self.countdown.draw(canvas)

    @property
    def game_scale(self) -> float:
        return self.inspector.game_scale if self.inspector else 1.0

    @property
    def _wants_hints(self) -> bool:
        """Whether a person is still playing. A hint is shown only once, so must not be wasted."""
        return self.match.outcome is None and not self.skip.is_offered

    @property
    def _has_settled(self) -> bool:
        """Whether the game ended long enough ago that a press is not left over from play."""
        return (self._seconds_over or 0) >= DEAF_SECONDS

    @property
    def _may_play_again(self) -> bool:
        return self._seconds_over is not None and self.context.confirm_plays_again

    def _asks_for_again(self, button: ButtonEvent) -> bool:
        """Say whether this is the results screen's "play again" key, pressed ahead of it."""
        is_free = self.context.keymap.find(button.name, pad=False) is None
        return self._may_play_again and is_free and button.down and button.name == AGAIN_KEY

    def _draw_overlays(self, canvas: Canvas) -> None:
        if self.skip.is_offered or not self.presenter.view.is_in_menu():
            self._rewards.draw(canvas, self.presenter.view)
            if self._wants_hints:
                self.meetings.draw(canvas, self.presenter.view.hint_place)
            if self.skip.is_offered:
                self.skip.draw(canvas)

    def _step(self) -> list[Event] | None:
        events = self.lineup.step()
        if events is not None:
            self.age_input()
            if self.inspector:
                self.inspector.saw(self.match.ticks, events, self.lineup.tick_seconds)
        return events

    def _wind_down(self, seconds: float) -> None:
        """Store a game that has just ended, leave its end on show, and then open its results."""
        if self._seconds_over is None:
            self._seconds_over, request = 0.0, self._request
            has_news = request.daily or (
                request.challenge and request.challenge.stars(self.match.game)
            )
            self.context.confirm_plays_again = not (has_news or request.on_end)
            self._rewards.finish()
            self.app.window.hold_pointer(None)
            return
        self._seconds_over += seconds
        has_been_seen = self.skip.is_on or self._seconds_over >= self.presenter.view.end_seconds
        if self._has_settled and has_been_seen:
            self._show_results()

    def _show_results(self) -> None:
        app, request, rewards = self.app, self._request, self._rewards
        info = self._recorder.info if self._recorder else MatchInfo(self.lineup.names, now())
        result = self.announce_result(info, rewards.placings)
        if request.on_end:
            app.pop()
            request.on_end(result)
            return
        if rewards.daily:
            rewards.daily.read()
        app.replace(
            ResultsScene(app, result, request, self._again, rewards.daily, rewards.earned_before)
        )

    def _restart(self) -> None:
        """Replace whichever scene is on top with a fresh game on the same plan."""
        if self._recorder and self.match.outcome is None:
            self._recorder.abandon()
        seed = self._request.seed if self._request.daily else None
        scene = start(self.app, dataclasses.replace(self._request, seed=seed))
        scene.context.is_retry = self._request.challenge is not None
        self.app.replace(scene)

    def _again(self) -> None:
        rematch, request = self.match.rule_set.rematch, self._request
        if rematch and not (request.daily or request.challenge):
            rules = rematch(request.rules, self.match.game)
            self._request = dataclasses.replace(request, rematch=rules)
        self._restart()
