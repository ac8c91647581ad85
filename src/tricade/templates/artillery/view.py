"""The picture and the controls. The arcade imports this only when it opens a window."""

from collections.abc import Sequence

from tricade.kit import Box, Event
from tricade.kit.window import Action, Canvas, Ending, SeatInput, View, ViewSpec, hints, theme

from .game import BEDROCK_Y, COLUMN_WIDTH, HEIGHT, WIDTH, Command, Game

COLOURS = (theme.SKY, theme.PINK)
NAMES = ("Blue", "Pink")
DUSK, EARTH = (150, 84, 120), (30, 52, 66)  # Red, green and blue, each from 0 to 255.
SKY_BANDS = 45


class BattlefieldView(View[Game]):
    def command(self, seat: int, pressed: SeatInput) -> Command:
        lift, charge = pressed.axis("lower", "raise"), pressed.axis("weaker", "stronger")
        return Command(lift, charge, fire=pressed.take("fire"))

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.sound(event.kind, pan=2 * event.x / WIDTH - 1)  # From sounds/.
            if event.kind == "blast":
                self.effects.flash(event.x, event.y, 70, theme.AMBER)
                self.effects.burst(event.x, event.y, theme.AMBER, count=30, speed=220, gravity=400)
            elif event.kind == "hit_tank":
                self.effects.label("Hit!", event.x, event.y - 50, 26, COLOURS[1 - event.seat])
                self.effects.shake(6)
        if shell := self.game.shell:  # Its trail is only specks that stand still and fade.
            self.effects.burst(shell.x, shell.y, theme.DIM, count=1, speed=0, size=3, seconds=2)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(Box(0, 0, theme.WIDTH, theme.HEIGHT), WIDTH)  # In the game's units.

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, middle = self.game, theme.WIDTH / 2
        canvas.fill(canvas.bounds, theme.INK)
        self._draw_field(self.field(canvas).shaken(*self.effects.offset), fraction)
        for seat, x in enumerate((40, 940)):
            tank, border = game.tanks[seat], COLOURS[seat] if seat == game.turn else theme.LINE
            canvas.box(Box(x, 24, 300, 76), theme.PANEL, 14, border)
            canvas.text(str(game.scores[seat]), x + 44, 62, 44, COLOURS[seat], "centre", "bold")
            name = "You" if self.context.humans == [seat] else NAMES[seat]
            canvas.text(f"{name}: first to {game.rules.hits}", x + 90, 46, 16, COLOURS[seat])
            canvas.text(f"{tank.angle:.0f}°    Power {tank.power:.0f}", x + 90, 74, 24)
        canvas.text(f"Wind {abs(game.wind)}", middle, 44, 22, theme.TEXT, "centre")
        if game.wind:
            canvas.arrow((middle - game.wind, 78), (middle + game.wind, 78), theme.AMBER, 4)
        if self.context.controls_shown and self.context.humans:
            hints(canvas, self._hints(), middle, 690, "centre")

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        """Draw the small picture in the menus. The field stands at the bottom."""
        canvas.fill(box, theme.INK)
        spare = box.height - box.width * HEIGHT / WIDTH
        self._draw_field(canvas.within(box._replace(y=box.y + spare), WIDTH), fraction)

    def draw_help(self, canvas: Canvas) -> None:
        canvas.text("Lob shells at your rival, and mind the wind.", 64, 170, 24)
        hints(canvas, self._hints(), 64, 230)

    def ending(self) -> Ending:
        assert self.game.outcome is not None
        winners = self.game.outcome.winners
        return Ending(f"{NAMES[winners[0]]} wins" if winners else "A draw", again="Rematch")

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        game = self.game
        for band in range(SKY_BANDS):  # From the back to the front: sky, moon, ground, tanks.
            colour = theme.mix(theme.INK, DUSK, band / SKY_BANDS)
            field.fill(Box(0, band * BEDROCK_Y / SKY_BANDS, WIDTH, 12), colour)
        field.glow(700, 150, 90, theme.VIOLET)
        field.circle(700, 150, 24, theme.TEXT)
        outline = [(column * COLUMN_WIDTH, top) for column, top in enumerate(game.ground)]
        field.skyline(outline, HEIGHT, theme.MINT)
        field.skyline([(x, y + 5) for x, y in outline], HEIGHT, EARTH)
        for seat, tank in enumerate(game.tanks):
            y, mouth = game.ground_at(tank.x), game.new_shell(tank)
            field.line((tank.x, y - 8), (mouth.x, mouth.y), theme.TEXT, 4)
            field.circle(tank.x, y - 8, 9, COLOURS[seat])
            field.box(Box(tank.x - 18, y - 9, 36, 12), COLOURS[seat], 6, theme.INK)
        if shell := game.shell:
            # Frames fall between ticks. Going back along its path keeps the motion smooth.
            seconds = (1 - fraction) / game.tick_rate
            x, y = shell.x - shell.vx * seconds, shell.y - shell.vy * seconds
            field.circle(x, y, shell.radius, theme.WHITE)
        self.effects.draw(field)

    def _hints(self) -> list[tuple[str, str]]:
        keys = self.context.keys  # It knows the player's own keys, and whether they hold a pad.
        aiming = [(keys("raise", "lower"), "Angle"), (keys("weaker", "stronger"), "Power")]
        return [*aiming, (keys("fire"), "Fire"), (keys("pause"), "Pause")]


VIEW = ViewSpec(
    view=BattlefieldView,
    colour=theme.AMBER,
    # Only one tank acts at a time, so two people share one set of keys.
    actions=(
        Action("raise", "Raise", ("UP",), ("DPAD_UP", "STICK_UP")),
        Action("lower", "Lower", ("DOWN",), ("DPAD_DOWN", "STICK_DOWN")),
        Action("weaker", "Less power", ("LEFT",), ("DPAD_LEFT", "STICK_LEFT")),
        Action("stronger", "More power", ("RIGHT",), ("DPAD_RIGHT", "STICK_RIGHT")),
        Action("fire", "Fire", ("SPACE",), ("A",)),
    ),
    demo_mode="duel",  # What bots play on the home screen.
    seat_colours=COLOURS,
    replaceable_state=True,  # The view keeps no part of the game.
)
