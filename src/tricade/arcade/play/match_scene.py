"""What local and online play share: a match on screen, and people's input on its way to it."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.play.countdown import Countdown
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.play.scoreboard import Scoreboard
from tricade.arcade.scene import Scene
from tricade.core.commands import cleaned
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import MatchInfo
from tricade.draw import theme
from tricade.draw.actions import Keymap
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.pen import Point
from tricade.draw.presenter import MatchPresenter, Step, view_spec
from tricade.session.seats import Seat
from tricade.storage.recorder import TopTenPlace


class PersonSeat(Seat):
    """The seat of a person at this computer, whose input the game's view turns into commands."""

    def __init__(self, number: int, scene: "MatchScene") -> None:
        super().__init__(number, HUMAN)
        self._scene = scene

    def command(self, match: Match) -> Any:
        return self._scene.command(match, self.number)


class MatchScene(Scene):
    """A scene that shows a match, and routes keys, pads, the mouse and fingers to its view."""

    animating = keeps_awake = True
    menu_label = "Pause"
    """The label of the touch button that calls `open_menu`."""

    def __init__(self, app: App, match: Match, context: LiveContext, step: Step) -> None:
        self.app, self.context = app, context
        self.view_spec = view_spec(match.spec)
        self.presenter = MatchPresenter(match, context, step)
        self.music = self.presenter.music
        self.countdown = Countdown(app.audio, self.view_spec.colour)

    @property
    def game_scale(self) -> float:
        """The game's size on the screen, which is less than 1 only beside the inspector."""
        return 1.0

    def open_menu(self) -> None:
        """Open the menu over the game. A subclass extends this with the menu itself."""
        self.context.router.forget()
        self.context.gestures.forget()
        self.presenter.view.on_pause()

    def command(self, match: Match, seat: int) -> Any:
        """Turn a person's input into their command for the coming tick."""
        pressed = self.context.router.inputs[seat]
        command = self.presenter.view.command(seat, pressed)
        pressed.ticked(0, acted=True)
        # A view that forgets to return must get its error, and not be waited for.
        return cleaned(match.spec.command, command)

    def age_input(self) -> None:
        """Note that a tick has passed, so that a press which came too early is dropped in time."""
        for pressed in self.context.router.inputs.values():
            pressed.ticked(1 / self.presenter.match.game.tick_rate, acted=False)

    def hold_pointer(self) -> None:
        """Keep the mouse in the window, in a game that is steered by it."""
        if home := self.presenter.view.pointer_home():
            x, y = _stretched(home, 1 / self._mouse_gain)
            self.app.window.hold_pointer((x * self.game_scale, y * self.game_scale))

    def announce_result(
        self, info: MatchInfo, placings: list[TopTenPlace], is_online: bool = False
    ) -> Scoreboard:
        """Play the ending's sound, ignore the game's keys for a moment, and return the result."""
        result = Scoreboard(self.app, self.presenter, info, placings, is_online)
        self.context.sound(result.ending.sound)
        if self.context.humans:
            self.app.devices.ignore_game_input(self.context.keymap)
        return result

    def on_button(self, button: ButtonEvent) -> bool:
        pad = button.pad is not None
        if action := self.app.arcade_keys.find(button.name, pad):
            if action.name == "pause" and button.down and not button.repeats:
                self.open_menu()
            return action.name != "fullscreen"
        self.context.router.on_button(button)
        self._show_input()
        return self.context.keymap.find(button.name, pad) is not None

    def on_action(self, action: str, repeats: int) -> None:
        if action == "confirm" and not repeats:
            self.presenter.view.on_confirm()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "down" and pointer.right:
            self.open_menu()
        elif pointer.finger is not None:
            size = self.app.devices.finger_size
            self.context.gestures.on_finger(pointer, self.presenter.view.gesture(), size)
        else:
            on_screen = pointer.x / self.game_scale, pointer.y / self.game_scale
            x, y = _stretched(on_screen, self._mouse_gain)
            self.context.router.on_pointer(dataclasses.replace(pointer, x=x, y=y))
        self._show_input()

    def follows_finger(self, x: float, y: float) -> bool:
        return True

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        context = self.context
        own = context.touch_keys(self.presenter.view.touch_keys()) if context.humans else []
        return [TouchButton(self.menu_label, self.app.arcade_keys.key("pause"), left=True), *own]

    def update(self, seconds: float) -> None:
        self.music = self.presenter.music
        self.context.router.read_sticks(self.app.store.settings.values.stick_sensitivity / 100)
        self._show_input()

    @property
    def _mouse_gain(self) -> float:
        """The mouse's sensitivity in a game that it steers. Where it only points, this is 1."""
        steers = self.presenter.view.pointer_home() is not None
        return self.app.store.settings.values.mouse_sensitivity / 100 if steers else 1.0

    def _show_input(self) -> None:
        for seat, pressed in self.context.router.inputs.items():
            self.presenter.view.on_input(seat, pressed)


def _stretched(place: Point, gain: float) -> Point:
    """Move a point away from the middle of the screen, by a factor of `gain`."""
    x, y = theme.SCREEN.centre
    return x + (place[0] - x) * gain, y + (place[1] - y) * gain
