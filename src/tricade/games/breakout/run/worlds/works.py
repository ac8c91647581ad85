"""The Works: a clockwork factory, whose bricks march in formation."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from tricade.games.breakout.run.fixed import WIDTH
from tricade.games.breakout.run.rules import RunWorldNumbers
from tricade.games.breakout.run.state import RunState, World
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.things import BrickFormation
from tricade.games.breakout.run.worlds import painting
from tricade.games.breakout.run.worlds.painting import HEIGHT, MARGIN
from tricade.kit import Box, Rng, bounds
from tricade.kit.art import ERASE, INK, WHITE, Canvas, Colour, Pen, draw_sky, mix, theme, turned

DUSK, SMOG = (0x0C, 0x12, 0x2C), (0x2C, 0x30, 0x5C)
BRASS: Colour = (0xE8, 0xA8, 0x48)
COGS = ((30, 146, 30), (66, 174, 17), (308, 100, 24), (288, 131, 13))


@dataclass(frozen=True)
class WorksWorldNumbers(RunWorldNumbers):
    speed: Annotated[float, bounds(0, 60)]


def make_formations(game: RunState, numbers: WorksWorldNumbers) -> None:
    """Group rows with no gap between them into formations, which march in alternate directions."""
    wall, speed = game.bricks, game.rng.choice((-1, 1)) * numbers.speed
    for is_filled, band in groupby(range(len(wall.grid)), lambda row: any(wall.grid[row])):
        rows = tuple(band)
        boxes = [brick.box for row in rows for brick in wall.grid[row] if brick]
        if is_filled:
            min_shift = -min(box.x for box in boxes)
            max_shift = WIDTH - max(box.right for box in boxes)
            if max_shift > min_shift:
                game.run.formations.append(BrickFormation(rows, min_shift, max_shift, speed))
                wall.shifts |= dict.fromkeys(rows, 0.0)
                speed = -speed


def march(game: RunState, numbers: WorksWorldNumbers) -> None:
    for formation in game.run.formations:
        movers.march(game, formation)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, [(0, DUSK), (HEIGHT, SMOG)])
    canvas.glow(168, 250, 150, (0xF0, 0x78, 0x30), 0.375)
    for number, (across, down, radius) in enumerate(COGS):
        canvas.stamp(paint_cog, across, down, 2 * radius, 2 * radius, number)
    rng = Rng(3)
    for top, darkness in ((190, 0.35), (226, 0.62)):
        shade = mix(SMOG, theme.WELL, darkness)
        for x in range(-2 * MARGIN, WIDTH + 2 * MARGIN, 42):
            y = top + rng.uniform(0, 20)
            roofs = [(x + dx, y + dy) for dx, dy in ((0, 9), (20, 0), (21, 9), (41, 0), (43, 9))]
            canvas.skyline(roofs, HEIGHT + MARGIN, shade)
            if rng.chance(0.5):
                tall = rng.uniform(28, 62)
                canvas.fill(Box(x + 8, y - tall, 7, tall + 9), shade)
                canvas.fill(Box(x + 6.5, y - tall, 10, 3), shade)
                for puff in range(4):
                    centre = x + 12 + 5 * puff, y - tall - 7 - 8 * puff
                    canvas.circle(*centre, 4 + 2 * puff, shade, 0.25)
            for window in range(3):
                if rng.chance(0.45):
                    canvas.fill(Box(x + 6 + 12 * window, y + 16, 5, 3), mix(BRASS, shade, 0.66))


def paint_cog(pen: Pen, twist: int, colour: Colour = (0x20, 0x28, 0x4C)) -> None:
    radius = pen.width / 2
    tooth = [(-0.2, -0.7), (-0.12, -0.98), (0.12, -0.98), (0.2, -0.7)]
    for number in range(8):
        corners = turned(tooth, 45 * number + 17 * twist)
        pen.polygon([(radius * x, radius * y) for x, y in corners], colour)
    pen.circle(0, 0, 0.78 * radius, colour)
    pen.circle(0, 0, 0.34 * radius, ERASE)


def paint_lamp(pen: Pen) -> None:
    """Paint a small cog that glows as if it had just been cast."""
    paint_cog(pen.zoomed(20, share=0.5), 1, (0xFF, 0x90, 0x00))
    pen.circle(0, 0, 0.15 * pen.width, ERASE)
    pen.circle(0, 0, 0.06 * pen.width, (0xFF, 0xB0, 0x00))


def draw_scenery(field: Canvas, game: RunState, seconds: float) -> None:
    specks = painting.speck_positions(9, seconds, 14, 5)
    field.put_many(field.sprite(painting.paint_speck, 1.4, 1.4, BRASS), specks)


def paint_brick(pen: Pen, colour: Colour) -> None:
    """Paint a brick as a riveted plate."""
    pen.rect(-11.4, -5.4, 22.8, 10.8, colour, 1.2)
    painting.shade_from_above(pen, colour)
    pen.rect(-10.4, -4.7, 20.8, 0.8, mix(colour, WHITE, 0.4), 0.4)
    for x in (-9.2, 9.2):
        for y in (-2.4, 3):
            pen.circle(x, y, 0.75, mix(colour, INK, 0.55))


WORKS = World(
    "works",
    "The Works",
    "Its bricks march in formation.",
    numbers=WorksWorldNumbers(first_wall=0, walls=12, speed=17),
    on_stage=make_formations,
    on_tick=march,
    colour=BRASS,
    icon=lambda pen, colour: paint_cog(pen, 0, colour),
    palette=((0xF0, 0x78, 0x58), BRASS, (0x58, 0xC0, 0xA8), (0x88, 0xA0, 0xD8)),
    paint_backdrop=paint_backdrop,
    paint_brick=paint_brick,
    paint_lamp=paint_lamp,
    lamp_count=7,
    lamp_opacity=0.6,
    draw_scenery=draw_scenery,
)
