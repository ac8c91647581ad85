"""The Meteor, Weight's evolution: every return is a smash, which leaves craters."""

from tricade.games.breakout.run.rules import BlastUpgradeNumbers, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities, returns
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit.art import Canvas, Pen, Point, add_light, heading, mirrored, star, theme, turned


def always_smash(game: RunState, ball: Ball, numbers: UpgradeNumbers) -> None:
    if not ball.smash:
        returns.start_smash(game, ball)


def make_crater(game: RunState, ball: Ball, brick: Brick, numbers: BlastUpgradeNumbers) -> None:
    if ball.smash:
        abilities.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount), "meteor")


def paint_meteor(pen: Pen, degrees: int, flicker: int) -> None:
    pen = pen.zoomed(80)
    for size, colour in ((1, (0xB0, 0x30, 0x90)), (0.84, theme.PINK), (0.62, (0xFF, 0xD0, 0xEC))):
        tail = [(0, -17), (12, -12), (17, 0), (15, 20 - 4 * flicker), (9, 14), (7, 30), (3, 24)]
        outline = mirrored([*tail, (0, 38 - 5 * flicker)])
        pen.polygon(turned([(size * x, size * y) for x, y in outline], degrees), colour)
    pen.polygon(turned(star(7, 14, 12), degrees), (0x48, 0x2C, 0x50))
    for x, y in turned([(-9, -5), (8, 7), (7, -8), (-5, 10)], degrees):
        pen.circle(x, y, 1.9, theme.PINK)


def draw_meteor(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 34, theme.PINK)
    field.stamp(paint_meteor, *place, 76, 76, heading(ball.vx, ball.vy), game.tick // 8 % 2)


METEOR = Upgrade(
    "meteor",
    "Meteor",
    "Every return is a smash, and each brick that it strikes explodes, for {amount:g} damage.",
    numbers=BlastUpgradeNumbers(10, levels=1, radius=24),
    family=UpgradeFamily.WEIGHT,
    evolves_from=("boulder", "hammer"),
    makes=(Synergy.BLAST, Synergy.HARD_HIT),
    on_return=always_smash,
    on_hit=make_crater,
    icon=lambda pen, colour: paint_meteor(pen.zoomed(24, share=1.3), 225, 1),
    draw_ball=draw_meteor,
    ball_colour=theme.PINK,
)
