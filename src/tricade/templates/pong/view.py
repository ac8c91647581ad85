"""The picture and the controls. The arcade imports this only when it opens a window."""

from collections.abc import Sequence

from tricade.kit import Box, Event
from tricade.kit.window import (
    Action,
    Canvas,
    Ending,
    SeatInput,
    View,
    ViewSpec,
    backdrop,
    hints,
    theme,
)

from .game import HEIGHT, WIDTH, Command, Game

COURT = Box(208, 110, 864, 540)  # Where the court lies on the 1280 × 720 screen.
COLOURS = (theme.PINK, theme.SKY)
SOUNDS = {"return": "confirm", "wall": "move", "point": "back"}  # Or add your own to sounds/.


class CourtView(View[Game]):
    def command(self, seat: int, pressed: SeatInput) -> Command:
        return Command(move=pressed.axis("up", "down"))

    def before_tick(self) -> None:
        # Frames fall between ticks. Drawing part of the way from here keeps motion smooth.
        self.ball_was = (self.game.ball.x, self.game.ball.y)
        self.paddles_were = [paddle.box.y for paddle in self.game.paddles]

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.sound(SOUNDS[event.kind], pan=2 * event.x / WIDTH - 1)
            if event.kind != "wall":
                self.effects.burst(event.x, event.y, COLOURS[event.seat], count=14)
            if event.kind == "point":
                self.effects.shake(5)
                self.before_tick()  # The new ball appears in the middle; it does not fly there.

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(COURT, WIDTH)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        backdrop(canvas)
        canvas.box(COURT.grown(4), theme.WELL, 12, theme.LINE)
        self._draw_court(self.field(canvas.clipped(COURT)).shaken(*self.effects.offset), fraction)
        for seat, x in enumerate((560, 720)):
            canvas.text(str(self.game.scores[seat]), x, 58, 52, COLOURS[seat], "centre", "bold")
        if self.context.controls_shown and self.context.humans:
            hints(canvas, self._hints(), theme.WIDTH / 2, 686, "centre")

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        canvas.fill(box, theme.WELL)
        scale = min(box.width / WIDTH, box.height / HEIGHT)  # As large as fits.
        (x, y), width, height = box.centre, scale * WIDTH, scale * HEIGHT
        fitted = Box(x - width / 2, y - height / 2, width, height)
        self._draw_court(canvas.within(fitted, WIDTH), fraction)

    def draw_help(self, canvas: Canvas) -> None:
        goal = f"Send the ball past your rival. The first to {self.game.rules.score_limit} wins."
        canvas.text(goal, 64, 170, 24)
        hints(canvas, self._hints(), 64, 230)

    def ending(self) -> Ending:
        assert self.game.outcome is not None
        return Ending(("Left wins", "Right wins")[self.game.outcome.winners[0]], again="Rematch")

    def _draw_court(self, court: Canvas, fraction: float) -> None:
        for dash in range(6, HEIGHT, 25):
            court.fill(Box(WIDTH / 2 - 1, dash, 2, 13), theme.LINE)
        for seat, paddle in enumerate(self.game.paddles):
            y = between(self.paddles_were[seat], paddle.box.y, fraction)
            court.box(paddle.box._replace(y=y), COLOURS[seat], radius=6)
        ball = self.game.ball
        x = between(self.ball_was[0], ball.x, fraction)
        y = between(self.ball_was[1], ball.y, fraction)
        court.glow(x, y, 3 * ball.radius, theme.SKY)
        court.circle(x, y, ball.radius, theme.WHITE)
        self.effects.draw(court)

    def _hints(self) -> list[tuple[str, str]]:
        keys = self.context.keys  # It knows the player's own keys, and whether they hold a pad.
        moves = [(keys("up", "down", seat=seat), "Move") for seat in self.context.humans]
        return [*moves, (keys("pause"), "Pause")]


def between(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


VIEW = ViewSpec(
    view=CourtView,
    colour=theme.PINK,
    # A set of keys for each of two people. A person who plays alone may use both.
    actions=(
        Action("up", "Up", ("W",), ("DPAD_UP", "STICK_UP"), player=0),
        Action("down", "Down", ("S",), ("DPAD_DOWN", "STICK_DOWN"), player=0),
        Action("up", "Up", ("UP",), player=1),
        Action("down", "Down", ("DOWN",), player=1),
    ),
    demo_mode="match",
    seat_colours=COLOURS,
    replaceable_state=True,  # The view keeps no part of the game, only numbers.
)
