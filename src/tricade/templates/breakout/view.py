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

from .game import BRICK_HEIGHT, HEIGHT, WALL_TOP, WALLS, WIDTH, Command, Game

FIELD = Box(192, 96, 896, 560)  # Where the field lies on the 1280 × 720 screen.
ROW_COLOURS = (theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET)


class BrickFieldView(View[Game]):
    def command(self, seat: int, pressed: SeatInput) -> Command:
        return Command(move=pressed.axis("left", "right"), serve=pressed.take("serve"))

    def before_tick(self) -> None:
        # Frames fall between ticks. Drawing part of the way from here keeps motion smooth.
        self.ball_was = (self.game.ball.x, self.game.ball.y)
        self.paddle_was = self.game.paddle.x

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.sound(event.kind, pan=2 * event.x / WIDTH - 1)  # From sounds/.
            if event.kind == "brick_broken":
                self.effects.burst(event.x, event.y, colour_at(event.y), count=16, gravity=500)
            elif event.kind in ("life_lost", "level_cleared"):
                self.effects.shake(5)
                self.before_tick()  # The new ball appears on the paddle; it does not fly there.

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(FIELD, WIDTH)  # A canvas in the game's own units.

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game = self.game
        backdrop(canvas)
        canvas.box(FIELD.grown(6), theme.WELL, 12, theme.LINE)
        self._draw_field(self.field(canvas.clipped(FIELD)).shaken(*self.effects.offset), fraction)
        canvas.text(f"Wall {game.level} of {len(WALLS)}", FIELD.x, 52, 24, theme.DIM)
        canvas.text(str(game.scores[0]), theme.WIDTH / 2, 48, 48, theme.TEXT, "centre", "bold")
        for life in range(game.lives):
            canvas.circle(FIELD.right - 10 - 28 * life, 52, 10, theme.CORAL)
        if self.context.controls_shown and self.context.humans:
            hints(canvas, self._hints(), theme.WIDTH / 2, 690, "centre")

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        """Draw the small picture in the menus."""
        canvas.fill(box, theme.WELL)
        scale = min(box.width / WIDTH, box.height / HEIGHT)  # As large as fits.
        (x, y), width, height = box.centre, scale * WIDTH, scale * HEIGHT
        fitted = Box(x - width / 2, y - height / 2, width, height)
        self._draw_field(canvas.within(fitted, WIDTH), fraction)

    def draw_help(self, canvas: Canvas) -> None:
        canvas.text("Break every brick. The paddle's tips send the ball aside.", 64, 170, 24)
        hints(canvas, self._hints(), 64, 230)

    def ending(self) -> Ending:
        return Ending("Every wall is down!" if self.game.lives else "Game over")

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        for brick in self.game.bricks:
            x, y = brick.box.centre
            field.box(brick.box.grown(-1.5), colour_at(y), radius=4)
            for pip in range(brick.hits if brick.hits > 1 else 0):  # The hits that it still takes.
                field.circle(x + 9 * pip - 4.5 * (brick.hits - 1), y, 2.5, theme.INK)
        paddle, ball = self.game.paddle, self.game.ball
        field.box(paddle._replace(x=between(self.paddle_was, paddle.x, fraction)), theme.SKY, 5)
        x = between(self.ball_was[0], ball.x, fraction)
        y = between(self.ball_was[1], ball.y, fraction)
        field.glow(x, y, 4 * ball.radius, theme.SKY)
        field.circle(x, y, ball.radius, theme.WHITE)
        self.effects.draw(field)

    def _hints(self) -> list[tuple[str, str]]:
        keys = self.context.keys  # It knows the player's own keys, and whether they hold a pad.
        return [(keys("left", "right"), "Move"), (keys("serve"), "Serve"), (keys("pause"), "Pause")]


def colour_at(y: float) -> tuple[int, int, int]:
    return ROW_COLOURS[int((y - WALL_TOP) // BRICK_HEIGHT) % len(ROW_COLOURS)]


def between(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


VIEW = ViewSpec(
    view=BrickFieldView,
    colour=theme.CORAL,
    actions=(
        Action("left", "Left", ("LEFT", "A"), ("DPAD_LEFT", "STICK_LEFT")),
        Action("right", "Right", ("RIGHT", "D"), ("DPAD_RIGHT", "STICK_RIGHT")),
        Action("serve", "Serve", ("SPACE",), ("A",)),
    ),
    demo_mode="walls",  # What bots play on the home screen.
    replaceable_state=True,  # The view keeps no part of the game, only numbers.
)
