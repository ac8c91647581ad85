"""A game in a room. The server decides what happens, so nothing here pauses or sets the speed."""

from collections.abc import Callable, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.backend import TouchKey
from tricade.arcade.live import LiveContext
from tricade.arcade.online import plates
from tricade.arcade.plans import GamePlan
from tricade.arcade.scene import Scene
from tricade.arcade.scenes.dialogs import Ask
from tricade.arcade.scenes.help import Help
from tricade.arcade.scenes.result import Result
from tricade.arcade.scenes.results import Results
from tricade.core.game import HUMAN, Event
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.signals import Button, Pointer
from tricade.draw.stage import Stage, view_spec
from tricade.draw.view import REMOTE
from tricade.session.online.guest import Guest
from tricade.session.online.screen import Screen
from tricade.session.online.sitting import Sitting
from tricade.storage.progress import Earned


class GameMenu(Ask):
    @property
    def animating(self) -> bool:
        return True


class OnlinePlay(Scene, Screen):
    def __init__(
        self,
        app: App,
        guest: Guest,
        sitting: Sitting,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.app, self.guest, self.sitting = app, guest, sitting
        self._again, self._leave = again, leave
        match, self.looks = sitting.forecast.shown, view_spec(sitting.spec)
        players = [
            REMOTE if who == HUMAN and seat not in guest.seats else printable(who)
            for seat, who in enumerate(sitting.start.players)
        ]
        self.context = LiveContext(app, match, players)
        self.context.ends_in_menu = self.context.confirm_plays_again = False
        self.context.can_hurry = False
        for seat, sitter in enumerate(guest.lobby.sitters if guest.lobby else ()):
            if sitter.state not in ("bot", "open"):
                self.context.names[seat] = printable(sitter.name)
        self.stage = Stage(match, self.context, list)
        self._count = 0
        self._seconds_over = 0.0
        sitting.forecast.screen = self

    @property
    def animating(self) -> bool:
        return True

    @property
    def watched(self) -> bool:
        return True

    # As the client's screen

    def command(self, match: Match, seat: int) -> Any:
        pressed = self.context.people.inputs[seat]
        command = self.stage.view.command(seat, pressed)
        pressed.ticked(0, acted=True)
        return command

    def pace(self) -> float:
        return self.stage.view.pace()

    def show(self, match: Match, is_jump: bool) -> None:
        self.stage.replace(match, is_correction=not is_jump)

    def before_tick(self) -> None:
        self.stage.view.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.stage.view.after_tick(events)
        for pressed in self.context.people.inputs.values():
            pressed.ticked(1 / self.stage.match.game.tick_rate, acted=False)

    # As a scene

    def on_button(self, button: Button) -> bool:
        pad = button.pad is not None
        if (action := self.app.arcade_keys.find(button.name, pad)) and action.name == "pause":
            if button.down and not button.repeats:
                self._open_menu()
            return True
        self.context.people.on_button(button)
        self._look_at_input()
        return self.context.keymap.find(button.name, pad) is not None

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and not repeats:
            self.stage.view.on_confirm()

    def follows_finger(self, x: float, y: float) -> bool:
        return True

    def touch_keys(self, menu: Keymap) -> Sequence[TouchKey]:
        own = self.context.touch_keys(self.stage.view.touch_keys()) if self.context.humans else []
        return [TouchKey("Menu", self.app.arcade_keys.key("pause"), left=True), *own]

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "down" and pointer.right:
            self._open_menu()
        elif pointer.finger is None:
            self.context.people.on_pointer(pointer)
        else:
            size = self.app.devices.finger_size
            self.context.gestures.on_finger(pointer, self.stage.view.gesture(), size)
        self._look_at_input()

    def update(self, seconds: float) -> None:
        self.music = self.stage.music
        self.context.people.read_sticks(self.app.store.settings.values.stick_sensitivity / 100)
        self._look_at_input()
        self.stage.view.update(seconds)
        if (count := plates.count(self.guest, self.sitting)) != self._count:
            self._count = count
            self.app.audio.play("count" if count else "go")
        self._seconds_over += seconds * self.sitting.is_over
        if self._seconds_over > self.looks.end_seconds:
            self._show_results()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.sitting.is_skipping and not self.guest.is_cut_off:
            plates.draw_progress(canvas, self.sitting, self.looks.colour)
            return
        self.stage.view.draw(canvas, self.sitting.fraction)
        plates.draw(canvas, self.guest, self.sitting, self.stage.view, self.looks.colour)

    def _look_at_input(self) -> None:
        for seat, pressed in self.context.people.inputs.items():
            self.stage.view.on_input(seat, pressed)

    def _open_menu(self) -> None:
        self.context.people.forget()
        self.context.gestures.forget()
        self.stage.view.on_pause()
        app, detail = self.app, "If you leave, a bot plays for you." * bool(self.context.humans)
        answers = {
            "Play on": None,
            "How to play": lambda: app.push(Help(app, self.stage)),
            "Leave the room": self._leave,
        }
        app.push(GameMenu(app, "The game goes on", detail, answers))

    def _show_results(self) -> None:
        app, match = self.app, self.sitting.forecast.sure
        self.stage.replace(match, is_correction=True)
        result = Result(app, self.stage, self.sitting.occasion, [], is_online=True)
        self.context.sound(result.ending.sound)
        app.devices.turn_deaf(self.context.keymap)
        app.pop_to(self)
        plan = GamePlan(match.spec, match.mode, match.rules)
        app.replace(Results(app, result, plan, self._again, None, Earned()))
