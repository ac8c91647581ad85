"""Keys, mouse, finger and pad, turned into a Command for each tick."""

from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import State
from tricade.kit import Box, maths
from tricade.kit.window import CLICK, Action, SeatInput

ACTIONS = (
    Action("left", "Move left", ("LEFT", "A"), ("DPAD_LEFT", "STICK_LEFT")),
    Action("right", "Move right", ("RIGHT", "D"), ("DPAD_RIGHT", "STICK_RIGHT")),
    Action("launch", "Launch, fire or storm", ("SPACE", "UP", "W"), ("A", "RIGHTTRIGGER")),
    Action("skip", "Skip the level, or redraw", ("N",), ("Y",)),
)

RAMP_SECONDS = 0.07
"""The time that a held key takes to reach full speed, so that a tap is a small step."""
POINTER_DEAD_ZONE = 2
"""The units from the paddle within which the pointer is ignored, as when a pause puts it there."""
SLIDE_GAIN = 1.5
"""How many times further the paddle moves than a finger, so that a thumb can span the field."""
STICK_STEPS = 20
"""The speeds each way that a stick is rounded to. Few distinct commands make a small replay."""


class Controls:
    def __init__(self) -> None:
        self.move = 0.0
        self.by_mouse = False
        self.slid_to: float | None = None

    def command(self, game: State, pressed: SeatInput, field: Box) -> Command:
        """Return the command for some input. `field` is the field's box on the screen."""
        wanted = round(pressed.axis("left", "right") * STICK_STEPS) / STICK_STEPS
        target = self._target(game, pressed, field)
        if pressed.pointer_moved and abs(target - game.paddle.x) > POINTER_DEAD_ZONE:
            self.by_mouse = True  # The device that was moved last has the paddle.
        elif wanted:
            self.by_mouse = False
        self.move = self._ramped(game, wanted)
        launch, skip = self._launch(game, pressed), game.can_skip and pressed.take("skip")
        if pressed.slide:
            self.slid_to, self.by_mouse = self._slid(game, pressed.slide / field.width), False
        elif wanted or self.by_mouse:
            self.slid_to = None
        if self.slid_to is not None:
            return Command(0, round(self.slid_to), launch, skip)
        if self.by_mouse:
            return Command(0, target, launch, skip)
        return Command(round(self.move, 2), None, launch, skip)

    def _slid(self, game: State, slide: float) -> float:
        """Return the paddle's x after a slide of some field widths. It stops at a wall."""
        width, half = game.rules.field.width, game.paddle.width / 2
        start = game.paddle.x if self.slid_to is None else self.slid_to
        x = start + SLIDE_GAIN * slide * width
        return maths.clamp(x, half, width - half)

    def _target(self, game: State, pressed: SeatInput, field: Box) -> float:
        """Return the mouse's x on the field, in whole units to keep the replay small."""
        if pressed.pointer is None:
            return game.paddle.x
        share = maths.clamp((pressed.pointer[0] - field.x) / field.width, 0, 1)
        return round(share * game.rules.field.width)

    def _ramped(self, game: State, wanted: float) -> float:
        """Return this tick's `move`. Speed builds up, but stopping and turning are immediate."""
        if game.rules.steering is None:  # With a ball on the diagonals, a key has one speed.
            return wanted
        so_far = abs(self.move) if self.move * wanted > 0 else 0.0
        limit = so_far + 1 / (RAMP_SECONDS * game.tick_rate)
        return maths.clamp(wanted, -limit, limit)

    def _launch(self, game: State, pressed: SeatInput) -> bool:
        """Return whether to launch. A waiting ball needs a new press, so no held key serves it."""
        if any(ball.held_at is not None for ball in game.balls):
            return pressed.take("launch") | pressed.take(CLICK)
        is_held = pressed.held("launch") or pressed.held(CLICK) or pressed.is_touching
        return game.modifiers.armed and is_held
