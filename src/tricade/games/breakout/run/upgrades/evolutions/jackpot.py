"""The Jackpot, Gamble's evolution: hits spill coins, and a long combo wins hearts."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import Speed, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, UpgradeMissile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import score
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import Canvas, Colour, Effects, Pen, Point, add_light, star, theme


@dataclass(frozen=True, kw_only=True)
class JackpotUpgradeNumbers(UpgradeNumbers):
    max_coins: Annotated[int, bounds(1, 24)]
    speed: Speed
    lift: Speed
    """The upward pull on a coin, which brings it back to the wall."""
    fan_degrees: Annotated[float, bounds(0, 90)]
    heart_combo: Annotated[int, bounds(1, 1000)]


def pay_out(game: RunState, ball: Ball, brick: Brick, numbers: JackpotUpgradeNumbers) -> None:
    """Spill a random number of coins from the ball. They drop, and swing back up at the wall."""
    if ball.is_small:
        return
    game.announce("coins", ball.x, ball.y)
    for _ in range(game.rng.between(1, numbers.max_coins)):
        degrees = game.rng.uniform(-numbers.fan_degrees, numbers.fan_degrees)
        vx, vy = numbers.speed * maths.sin(degrees), numbers.speed * maths.cos(degrees)
        abilities.launch(game, UpgradeMissile("jackpot", ball.x, ball.y, vx, vy, -numbers.lift))


def win_heart(
    game: RunState, brick: Brick, cause: DamageCause, numbers: JackpotUpgradeNumbers
) -> None:
    if game.run.combo % numbers.heart_combo == 0:
        score.gain_life(game)


def paint_coin(pen: Pen, turn: int) -> None:
    pen, width = pen.zoomed(24), (1, 0.85, 0.55, 0.85)[turn]
    pen.ellipse(0, 0, 23.5 * width, 23.5, (0xA8, 0x68, 0x10))
    pen.ellipse(0, 0, 21 * width, 21, looks.GOLD)
    pen.ellipse(0, 0, 16 * width, 16, theme.AMBER)
    pen.polygon([(width * x, y) for x, y in star(5, 7, 3)], (0xA8, 0x68, 0x10))


def draw_jackpot(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 32, theme.AMBER)
    field.stamp(paint_coin, *place, 30, 30, game.tick // 8 % 4)


def show_coins(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, looks.GOLD, count=10, speed=150, size=3, look="spark")


JACKPOT = Upgrade(
    "jackpot",
    "Jackpot",
    "Hits spill coins, which swing back for {amount:g} damage. Every {heart_combo} of combo wins "
    "a heart back.",
    numbers=JackpotUpgradeNumbers(
        9, levels=1, max_coins=7, speed=150, lift=420, fan_degrees=55, heart_combo=150
    ),
    family=UpgradeFamily.GAMBLE,
    evolves_from=("needle", "fever"),
    makes=(Synergy.BROKEN_BRICK,),
    on_hit=pay_out,
    on_land=abilities.land_stone,
    on_break=win_heart,
    icon=lambda pen, colour: paint_coin(pen, 0),
    paint_missile=lambda pen, colour: paint_coin(pen.zoomed(24, share=0.85), 0),
    draw_ball=draw_jackpot,
    ball_colour=theme.AMBER,
    cues=(Cue("coins", show_coins, sound="coins"),),
)
