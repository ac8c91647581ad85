"""What local and online play share: a match on screen, and people's input on its way to it."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play.countdown import Countdown
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.play.scoreboard import Scoreboard
from tricade.arcade.play.stage import Stage
from tricade.arcade.scene import Scene
from tricade.core.commands import cleaned
from tricade.core.errors import BadInput, GameMistake
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import MatchInfo
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.hud import PAUSE, Hud, HudRegion
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.parts import Column, Part, Target, common
from tricade.draw.pen import Point
from tricade.draw.presenter import MatchPresenter, Step, view_spec
from tricade.draw.screen import Screen
from tricade.session.seats import Seat
from tricade.storage.recorder import TopTenPlace

CONFIRM = "confirm"

HudNote = tuple[Any, ...]
"""A function that builds a note from the screen, and then its other arguments."""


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
    back_steps = 2

    def __init__(self, app: App, match: Match, context: LiveContext, step: Step) -> None:
        self.app, self.context = app, context
        self.view_spec = view_spec(match.spec)
        self.presenter = MatchPresenter(match, context, step)
        self.music = self.presenter.music
        self.countdown = Countdown(app.audio, self.view_spec.colour)
        self.stage = Stage(self.presenter)
        self._notes = Hud()
        self._holds_pointer = False

    def notes(self) -> Sequence[HudNote]:
        """Return the notes that the scene shows in the view's note area, from the top down."""
        return ()

    def draw_game(self, canvas: Canvas, fraction: float) -> None:
        """Draw the view, and over it any notice, the scene's notes and the countdown."""
        is_top = self.app.scenes[-1] is self
        notice = self.app.notices.showing if is_top else ""
        notes = [*([(common.note, notice, theme.AMBER)] if notice else []), *self.notes()]
        self.context.has_notes = bool(notes)
        self.stage.draw(canvas, fraction)
        self._notes.draw(canvas, [HudRegion(self.stage.note_area, _stacked, *notes)])
        if is_top:
            self.countdown.draw(canvas)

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
        try:  # A view that forgets to return must get its error, and not be waited for.
            return cleaned(match.spec.command, command)
        except BadInput as problem:
            cause = f"this must return a Command: {problem}"
            raise GameMistake.of(self.presenter.view.command, cause) from None

    def age_input(self) -> None:
        """Note that a tick has passed, so that a press which came too early is dropped in time."""
        for pressed in self.context.router.inputs.values():
            pressed.ticked(1 / self.presenter.match.game.tick_rate, acted=False)

    def hold_pointer(self) -> None:
        """Keep the mouse in the window for as long as it steers the game."""
        view = self.presenter.view
        home = None if self.presenter.over or not self.context.humans else view.pointer_home()
        if bool(home) != self._holds_pointer:
            self._holds_pointer = bool(home)
            place = home and self.stage.from_view(*self._stretched(home, 1 / self._mouse_gain))
            self.app.window.hold_pointer(place)

    def on_show(self) -> None:
        self._holds_pointer = False  # The app frees it for every new scene.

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

    def on_back(self) -> None:
        self.open_menu()

    def targets(self) -> Sequence[Target]:
        return [*self.stage.targets, *self._notes.targets]

    def on_press(self, target: Target, pointer: PointerEvent, down: bool) -> None:
        if target.repeats:
            self.context.router.on_target(target, pointer, down)
            self._show_input()

    def on_drag(self, target: Target, pointer: PointerEvent) -> None:
        if target.repeats:
            self.context.router.on_drag(pointer)
            self._show_input()

    def on_click(self, target: Target, pointer: PointerEvent) -> None:
        if target.action == PAUSE:
            self.open_menu()
        elif target.action == CONFIRM:
            self.on_action(CONFIRM, 0)
        elif not target.repeats:
            for down in (True, False):
                self.context.router.on_target(target, pointer, down)
            self._show_input()

    def on_pointer(self, pointer: PointerEvent) -> None:
        hovered = next(
            (it.action for it in self.targets() if it.contains(pointer.x, pointer.y)), ""
        )
        pointer = self.stage.to_view(pointer)
        if pointer.right:
            if pointer.kind == "up":
                self.open_menu()
        elif pointer.finger is not None:
            gesture = self.presenter.view.gesture()
            self.context.gestures.on_finger(pointer, gesture, self.context.screen.width)
        else:
            x, y = self._stretched((pointer.x, pointer.y), self._mouse_gain)
            self.context.router.on_pointer(dataclasses.replace(pointer, x=x, y=y), hovered)
        self._show_input()

    def update(self, seconds: float) -> None:
        self.music = self.presenter.music
        self.app.audio.ask_for_layers(self.presenter.view.music_layers())
        self.hold_pointer()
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

    def _stretched(self, place: Point, gain: float) -> Point:
        """Move a point away from the middle of the screen, by a factor of `gain`."""
        x, y = self.context.screen.box.centre
        return x + (place[0] - x) * gain, y + (place[1] - y) * gain


def _stacked(screen: Screen, *notes: HudNote) -> Part:
    return Column(*(build(screen, *arguments) for build, *arguments in notes), gap=4, align=1)
