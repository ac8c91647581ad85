"""The scene of a game at this computer. It sets the pace, and leads to pausing and the results."""

import dataclasses
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.input_state import IGNORE_SECONDS
from tricade.arcade.play.discoveries import DiscoveryHints, discovery_note
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.inspector import GAME, DebugInspector
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.match_scene import CONFIRM, HudNote, MatchScene, PersonSeat
from tricade.arcade.play.pause import PauseScene
from tricade.arcade.play.progress import is_newcomer
from tricade.arcade.play.results import AGAIN_KEY, ResultsScene
from tricade.arcade.play.rewards import RewardTracker
from tricade.arcade.play.skip_button import SkipButton
from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.draw import boxes
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.draw.parts import Part, common
from tricade.draw.screen import WIDE, Screen
from tricade.draw.view import ResponsiveView
from tricade.storage.recorder import MatchRecorder
from tricade.storage.settings import Settings

COUNT_FROM, RETRY_COUNT_FROM = 3, 1
SECONDS_PER_COUNT = 0.5
STILL_SECONDS, EASE_IN_SECONDS = 0.4, 0.6
"""How long play waits after a pause, and then takes to speed up, while the player refocuses."""


class PlayScene(MatchScene):
    """A game in play. One that is stored comes from `starting.py`, which also restarts it."""

    def __init__(
        self,
        app: App,
        game: LocalGame,
        recorder: MatchRecorder | None,
        on_restart: Callable[["PlayScene", GameRequest], None],
    ) -> None:
        request, lineup = game.request, game.lineup
        self.match = match = lineup.match
        context = LiveContext(app, match, lineup.names)
        context.ends_in_menu = request.on_end is not None
        context.in_challenge = request.challenge is not None
        context.is_first_game = is_newcomer(app.store, match.spec)
        for person, seat in enumerate(context.humans):
            lineup.seats[seat] = PersonSeat(seat, self)
            if (name := app.store.name_of(person, seat)) != Settings().name:
                context.names[seat] = name
        if request.daily:
            context.mode_title = "Daily"
        top = app.store.scores.top(recorder.leaderboard) if recorder else []
        if top and not request.challenge:
            context.best = top[0].points
        super().__init__(app, match, context, self._step)
        context.on_hit_stop = self.presenter.clock.hit_stop
        context.on_freeze = self.presenter.clock.freeze
        self.lineup = lineup
        self.inspector = DebugInspector(app.arcade_keys) if app.debug else None
        self.skip = SkipButton(self.presenter)
        self.discoveries = DiscoveryHints(app.store.notes, match.spec)
        self._rewards = RewardTracker(app, request, match, recorder)
        self.recorder = recorder
        self._game = game
        self._on_restart = on_restart
        self._eased_in = 1.0
        """The fraction of full speed reached since a pause. Below 0, play still waits."""
        self._seconds_over: float | None = None

    def open_menu(self) -> None:
        if self.match.outcome is None:
            super().open_menu()
            self._eased_in = 1.0 if self.view_spec.countdown else -STILL_SECONDS / EASE_IN_SECONDS
            if self.recorder:
                self.recorder.save()
            self.app.push(PauseScene(self.app, self.presenter, self._restart, bool(self.recorder)))

    def on_show(self) -> None:
        super().on_show()
        view = self.presenter.view
        self._rewards.update(view)
        self.app.devices.accept_game_input()
        reduced = self.app.store.settings.values.reduced_motion
        self.context.reduced_motion = view.effects.reduced_motion = reduced
        is_live = self.context.humans and self.match.outcome is None
        if is_live and self.view_spec.countdown and view.wants_countdown():
            is_retry = self.context.is_retry and not self.match.ticks
            self.countdown.set(RETRY_COUNT_FROM if is_retry else COUNT_FROM)

    def on_interrupt(self) -> None:
        if self.context.humans:
            self.open_menu()

    def on_close(self) -> None:
        if self.recorder:
            self.recorder.save()
        self.lineup.close()

    def on_button(self, button: ButtonEvent) -> bool:
        pad = button.pad is not None
        if action := self.app.arcade_keys.find(button.name, pad):
            if self.inspector and button.down and (not button.repeats or action.name == "step"):
                self.inspector.on_action(action.name, self.presenter)
        elif self._is_again_key(button):
            self._play_again()
            return True
        elif pad and (self.skip.is_offered or self._has_settled):
            return False  # A pad's fire button also skips, or plays again.
        return super().on_button(button)

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and self.skip.is_offered:
            self.skip.is_on = not self.skip.is_on
        elif action == "confirm" and self._may_play_again:
            self._play_again()
        else:
            super().on_action(action, repeats)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        view = self.presenter.view
        self._rewards.update(view)
        if self.recorder and self._wants_hints:
            self.discoveries.update(seconds, view)
        else:
            self.discoveries.dismiss_if_read()
        if self.countdown.left or view.is_waiting():
            self.countdown.set(self.countdown.left - seconds / SECONDS_PER_COUNT)
            view.update(seconds)
            return
        percent = self.app.store.settings.values.game_speed
        self._eased_in = min(1.0, self._eased_in + seconds / EASE_IN_SECONDS)
        speed = max(0.0, self._eased_in) * view.pace() * percent / 100
        if self.inspector:
            self.inspector.add_timing("frame", seconds)
            speed *= self.inspector.speed
        if self.skip.is_on:
            self.skip.skip(self._step)
        else:
            self.presenter.advance(seconds * speed)
        if self.recorder and self._seconds_over is None:
            self.recorder.add_play_time(seconds, percent)
        if self.match.outcome:
            self._update_ending(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.inspector and self.inspector.visible:
            whole = boxes.fitted(canvas.screen.box, WIDE.width, WIDE.height)
            self.inspector.draw(canvas.wide_screen_in(whole), self.presenter)
            share = GAME.width / WIDE.width
            self.stage.picture = Box(whole.x, whole.y, share * whole.width, share * whole.height)
            self.countdown.draw(canvas)
        else:
            self.draw_game(canvas, self.presenter.clock.fraction)

    def note_area(self) -> Box | None:
        return self.app.screen.box if self.inspector and self.inspector.visible else None

    def notes(self) -> Sequence[HudNote]:
        notes: list[HudNote] = []
        if late := next((seat for seat in self.lineup.seats if seat.is_late), None):
            notes.append(
                (common.note, f"Waiting for {self.context.name_of(late.number)} to answer")
            )
        can_show = self._wants_hints and not (
            self.presenter.view.is_in_menu() or self.app.notices.showing
        )
        if self.discoveries.showing and can_show:
            notes.append((discovery_note, self.discoveries.showing))
        if self.skip.is_offered:
            notes.append((_confirm_button, self.skip.label, self.context.keys(CONFIRM)))
        return notes

    @property
    def _wants_hints(self) -> bool:
        """Whether a person is still playing. A hint is shown only once, so must not be wasted."""
        view = self.presenter.view
        is_busy = isinstance(view, ResponsiveView) and view.is_busy()
        return self.match.outcome is None and not (self.skip.is_offered or is_busy)

    @property
    def _has_settled(self) -> bool:
        """Whether the game ended long enough ago that a press is not left over from play."""
        return (self._seconds_over or 0) >= IGNORE_SECONDS

    @property
    def _may_play_again(self) -> bool:
        return self._seconds_over is not None and self.context.confirm_plays_again

    def _is_again_key(self, button: ButtonEvent) -> bool:
        """Say whether this is the results screen's "play again" key, pressed ahead of it."""
        is_free = self.context.keymap.find(button.name, pad=False) is None
        return self._may_play_again and is_free and button.down and button.name == AGAIN_KEY

    def _step(self) -> list[Event] | None:
        events = self.lineup.step()
        if events is not None:
            self.age_input()
            if self.inspector:
                self.inspector.add_tick(self.match.ticks, events, self.lineup.tick_seconds)
        return events

    def _update_ending(self, seconds: float) -> None:
        """Store a game that has just ended, leave its end on show, and then open its results."""
        if self._seconds_over is None:
            self._seconds_over, request = 0.0, self._game.request
            stars = request.challenge and request.challenge.stars(self.match.game)
            self.context.confirm_plays_again = not (stars or request.daily or request.on_end)
            self._rewards.finish()
            self.hold_pointer()
            return
        self._seconds_over += seconds
        has_been_seen = self.skip.is_on or self._seconds_over >= self.presenter.view.end_seconds
        if self._has_settled and has_been_seen:
            self._show_results()

    def _show_results(self) -> None:
        app, request, rewards = self.app, self._game.request, self._rewards
        info = (self.recorder or self._game).info
        result = self.announce_result(info, rewards.placings)
        result.unlocked = rewards.unlocked
        if request.on_end:
            app.pop()
            request.on_end(result)
            return
        daily, before = rewards.daily, rewards.earned_before
        app.replace(ResultsScene(app, result, request, self._play_again, daily, before))

    def _restart(self, rematch: object = None) -> None:
        """Ask for a fresh game, from the request of this one."""
        old = self._game.request
        seed = old.seed if old.daily else None
        request = dataclasses.replace(old, seed=seed, rematch=rematch or old.rematch)
        self._on_restart(self, request)

    def _play_again(self) -> None:
        rematch, request = self.match.rule_set.rematch, self._game.request
        rules = rematch(request.rules, self.match.game) if rematch and request.is_ordinary else None
        self._restart(rules)


def _confirm_button(screen: Screen, label: str, key: str) -> Part:
    text = f"{label} ({key})" if key else label
    return common.button(screen, label, CONFIRM, face=common.button_label(screen, text))
