"""The capsule that puts a gun on the paddle. Its shots fly on after its time is up."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command, TimedPrizeNumbers
from tricade.games.breakout.state import Prize, State
from tricade.kit import Box, bounds
from tricade.kit.art import Canvas, Colour, Pen, Point, theme


@dataclass(frozen=True)
class GunCapsuleNumbers(TimedPrizeNumbers):
    reload_seconds: Annotated[float, bounds(0.05, 10)]
    shot_speed: Annotated[float, bounds(30, 600)]


@dataclass(slots=True)
class GunCapsuleState:
    shots: list[Point]
    loaded_tick: int = 0


def fire(game: State, command: Command, numbers: GunCapsuleNumbers) -> None:
    gun: GunCapsuleState = game.kept[GUN.kind]
    if command.launch and game.tick >= gun.loaded_tick:
        gun.loaded_tick = game.tick + game.ticks(numbers.reload_seconds)
        gun.shots.append((game.paddle.x, game.paddle.y))
        game.announce(EventKind.SHOT_FIRED, game.paddle.x, game.paddle.y)


def move_shots(game: State, numbers: GunCapsuleNumbers) -> None:
    gun: GunCapsuleState = game.kept[GUN.kind]
    flying = []
    for x, y in gun.shots:
        y -= numbers.shot_speed / game.tick_rate
        if struck := game.bricks.near(x, y, x, y):
            game.shoot_brick(struck[0])
        elif y > 0:
            flying.append((x, y))
    gun.shots = flying


def draw_shots(field: Canvas, game: State, fraction: float, numbers: GunCapsuleNumbers) -> None:
    behind = (1 - fraction) * numbers.shot_speed / game.tick_rate
    for x, y in game.kept[GUN.kind].shots:
        field.box(Box(x - 1, min(y + behind, game.paddle.y), 2, 6), theme.AMBER, 1)


def draw_barrel(field: Canvas, box: Box) -> None:
    field.box(Box(box.centre[0] - 2, box.y - 3.5, 4, 6), theme.AMBER, 1.2)


def icon(pen: Pen, colour: Colour) -> None:
    looks.paddle(pen, 2.8, 5.4)
    for x in (-3.2, 3.2):
        pen.line([(x, 2), (x, 0.8)], 1.4, theme.SKY)
        shot = [(x, -4.2), (x + 1, -2.8), (x + 1, -0.8), (x - 1, -0.8), (x - 1, -2.8)]
        pen.polygon(shot, theme.AMBER)


GUN: Prize[GunCapsuleNumbers] = Prize(
    "gun",
    "Gun",
    "The paddle can shoot.",
    char="p",
    numbers=GunCapsuleNumbers(seconds=5, reload_seconds=0.15, shot_speed=120),
    icon=icon,
    draw_under_paddle=draw_barrel,
    draw_kept=draw_shots,
    on_start=lambda game, _: GunCapsuleState(shots=[]),
    on_modifiers=lambda modifiers, _: replace(modifiers, armed=True),
    on_tick=fire,
    on_move=move_shots,
    on_clear=lambda game, _: game.kept[GUN.kind].shots.clear(),
)
