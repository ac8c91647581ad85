"""The Air strike weapon: a marker shell, on which bombs fall from straight above."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    FIRE,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    add_light,
    add_puffs,
    mix,
    star,
    theme,
)

PLANE_Y, PLANE_SPEED, SECONDS_TO_MARKER = 125, 560, 0.5
PILLAR_SECONDS, PILLAR_PUFFS = 0.7, 9


@dataclass(frozen=True)
class AirStrikeWeaponNumbers(Ammunition):
    bombs: Annotated[int, bounds(1, 9)]
    gap: Annotated[float, bounds(0, 100)]
    height: Annotated[float, bounds(0, 500)]
    """The first bomb's starting height above the top of the field, in units."""
    stagger: Annotated[float, bounds(0, 200)]
    """The units by which each bomb starts higher than the one before."""
    speed: Annotated[float, bounds(0, 900)]


def drop_bombs(
    game: State, shell: Shell, touch: ShellTouch, numbers: AirStrikeWeaponNumbers
) -> None:
    if shell.contacts:  # This shell is one of the bombs.
        harm.explode(game, shell, touch, numbers)
        return
    game.announce("air_raid", shell.x, shell.y)
    for number in range(numbers.bombs):
        x = shell.x + (number - (numbers.bombs - 1) / 2) * numbers.gap
        y = -numbers.height - number * numbers.stagger
        bomb = replace(shell, x=x, y=y, vx=0.0, vy=numbers.speed, contacts=1, rising=False)
        game.shells.append(bomb)


def bomb(pen: Pen, colour: Colour, x: float = 0, y: float = 0, size: float = 1.7) -> None:
    outline = [(-3, -7), (0, -5), (3, -7), (1.6, -3), (3, 0), (3, 4), (0, 7), (-3, 4), (-3, 0)]
    pen.polygon([(x + a * size, y + b * size) for a, b in [*outline, (-1.6, -3)]], colour)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-8.5, -4), (0, 4), (8.5, -4)):
        bomb(pen, colour, x, y, 1.1)


def paint_plane(pen: Pen) -> None:
    body = (0x55, 0x62, 0x86)
    for grown, paint in ((3, INK), (0, body)):
        pen.line([(-38, 0), (38, 2)], 13 + grown, paint)
        pen.line([(-38, -2), (-46, -17)], 7 + grown, paint)
    pen.ellipse(27, -4, 17, 8, theme.SKY)
    pen.polygon([(14, 2), (-6, 2), (-26, 20), (-14, 20)], mix(body, WHITE, 0.35))
    pen.polygon([(x - 24, y) for x, y in star(5, 4.6, 2)], WHITE)


def paint_bomb(pen: Pen) -> None:
    bomb(pen.zoomed(24), INK)
    bomb(pen.zoomed(24), theme.TEXT, size=1.3)


def draw_shell(canvas: Canvas, shell: Shell, place: Point) -> None:
    if not shell.contacts:
        add_light(canvas, [place], 26, theme.CORAL)
        canvas.circle(*place, 5, theme.CORAL)
    elif place[1] > PLANE_Y:  # Higher up, it is still in the plane.
        canvas.stamp(paint_bomb, *place, 26, 26)


def show_marker(effects: WarEffects, event: Event, colour: Colour) -> None:
    def draw_plane(canvas: Canvas, age: float) -> None:
        x = event.x + PLANE_SPEED * (age - SECONDS_TO_MARKER)
        canvas.line((x - 260, PLANE_Y + 1), (x - 40, PLANE_Y + 1), mix(colour, WHITE, 0.7), 2.5)
        canvas.stamp(paint_plane, x, PLANE_Y, 108, 46)

    effects.animate(2.2, draw_plane)
    effects.hang_smoke(event.x, event.y, 26, theme.CORAL)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a blast that throws up a pillar of fire, so that a row of bombs makes a wall of it."""

    def draw_pillar(canvas: Canvas, age: float) -> None:
        left, puffs = 1 - age / PILLAR_SECONDS, []
        for number in range(PILLAR_PUFFS, 0, -1):  # The lower, hotter puffs go in front.
            share = number / PILLAR_PUFFS
            x = event.x + 6 * math.sin(2.4 * number + event.x)
            y = event.y - 3.4 * event.value * share * (1 - left**5)
            puffs.append((x, y, event.value * (0.8 - 0.45 * share), mix(FIRE[2], FIRE[0], share)))
        add_puffs(canvas, puffs, 2.5 * left)

    effects.boom(event)
    effects.animate(PILLAR_SECONDS, draw_pillar)


AIR_STRIKE = Weapon(
    "air_strike",
    "Air strike",
    "A plane drops {bombs} bombs in a row where it lands.",
    numbers=AirStrikeWeaponNumbers(
        Shelf.UNSURE_AIM,
        price=180,
        pack=1,
        radius=33,
        damage=28,
        bombs=7,
        gap=34,
        height=90,
        stagger=48,
        speed=380,
    ),
    on_landing=drop_bombs,
    bot_sees_blast=(110, 60),
    colour=theme.SKY,
    draw_shell=draw_shell,
    icon=icon,
    trail=trails.ShellTrail(trails.chevron, 7, every=2),
    cues=(
        Cue("air_strike", show, sound="air_strike"),
        Cue("air_raid", show_marker, sound="air_raid"),
    ),
)
