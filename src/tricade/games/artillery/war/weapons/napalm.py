"""The Napalm weapon: burning drops that run downhill, and stay alight where they stop."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS, TICK_SECONDS
from tricade.games.artillery.ballistics.looks import FLAME
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import SHARD_SHARES
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank, WeaponRemnant
from tricade.games.artillery.war.systems import harm, remnants
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import FIRE, INK, Canvas, Colour, Pen, Point, add_light

FLICKERS, FLICKERS_A_SECOND = 4, 9


@dataclass(frozen=True)
class NapalmWeaponNumbers(Ammunition):
    """The napalm's numbers. `radius` and `damage` are for one flame, each time that it burns."""

    drops: Annotated[int, bounds(1, 30)]
    turns: Annotated[int, bounds(1, 9)]
    splash_speed: Annotated[float, bounds(0, 600)]
    splash_spread: Annotated[float, bounds(0, 100)]
    splash_variety: Annotated[float, bounds(0, 1)]
    """The share of `splash_speed` by which the slowest drop is slower."""
    flow_per_slope: Annotated[float, bounds(0, 600)]
    min_slope: Annotated[float, bounds(0, 1)]
    max_slope: Annotated[float, bounds(0, 2)]
    """A drop stops on a slope below `min_slope`, and runs no faster above `max_slope`."""
    flow_ticks: Annotated[int, bounds(1, 600)]
    flame_gap: Annotated[float, bounds(0, 50)]
    """The units from a flame at which a drop stops, so that flames spread to fill a hollow."""


def splash(game: State, shell: Shell, touch: ShellTouch, numbers: NapalmWeaponNumbers) -> None:
    game.announce("napalm", shell.x, shell.y, value=numbers.radius)
    for number in range(numbers.drops):
        vx = (number - (numbers.drops - 1) / 2) * numbers.splash_spread
        slower = numbers.splash_variety * SHARD_SHARES[number % len(SHARD_SHARES)]
        drop = replace(
            shell, vx=vx, vy=-numbers.splash_speed * (1 - slower), contacts=1, rising=False
        )
        game.shells.append(drop)


def flow(game: State, shell: Shell, numbers: NapalmWeaponNumbers) -> bool | None:
    """Move a drop for one tick: it falls past tanks and blocks, then runs along the ground."""
    if not shell.contacts:
        return None
    ground = game.ground
    if not shell.ticks and (shell.vy < 0 or shell.y < ground.y_at(shell.x) - SHELL_RADIUS):
        shell.add_force(0, shell.mass * game.gravity)
        shell.step(TICK_SECONDS, game.damping)
        return True
    slope = ground.slope_at(shell.x, SHELL_RADIUS)
    capped_slope = maths.clamp(slope, -numbers.max_slope, numbers.max_slope)
    shell.vx, shell.vy = numbers.flow_per_slope * capped_slope, 0.0
    shell.x += shell.vx * TICK_SECONDS
    shell.y, shell.ticks = ground.y_at(shell.x) - SHELL_RADIUS, shell.ticks + 1
    flames = remnants.of_kind(game, shell.kind)
    is_dammed = any(abs(flame.x - shell.x) < numbers.flame_gap for flame in flames)
    is_dammed |= any(not tank.distance(shell.x, shell.y) for tank in harm.living_tanks(game))
    if abs(slope) > numbers.min_slope and shell.ticks < numbers.flow_ticks and not is_dammed:
        return True
    turns = numbers.turns if game.in_volleys else numbers.turns * len(harm.living_tanks(game)) + 1
    flame = remnants.place(game, shell, turns)
    for tank in harm.living_tanks(game):
        _scorch(game, flame, tank, numbers)
    return False


def burn(game: State, flame: WeaponRemnant, numbers: NapalmWeaponNumbers) -> None:
    """Age a flame, and burn only a tank whose turn has ended, which had a chance to leave."""
    flame.turns_left -= 1
    if flame.y > game.flood_y:
        flame.turns_left = 0
    else:
        for tank in game.turn_takers():
            _scorch(game, flame, tank, numbers)
    if not flame.turns_left:
        remnants.remove(game, flame)


def _scorch(game: State, flame: WeaponRemnant, tank: Tank, numbers: NapalmWeaponNumbers) -> None:
    if tank.health and tank.distance(flame.x, flame.y) <= numbers.radius:
        game.announce("burn", flame.x, flame.y)
        harm.hurt(game, tank, numbers.damage, flame.kind, flame.owner)


def paint_flame(pen: Pen, flicker: int = 0) -> None:
    pen = pen.zoomed(24, 24)
    lean = (0, 3, -1, -3)[flicker]
    for size, colour in zip((1, 0.68, 0.36), FIRE, strict=True):
        pen.circle(0, 11 - 8 * size, 8 * size, colour)
        tongue = [(-7.6, -10), (-5, -16), (-3, -13), (lean, -23), (5, -15), (7.6, -10)]
        pen.polygon([(x * size, 11 + y * size) for x, y in tongue], colour)


def draw_flame(
    canvas: Canvas, flame: WeaponRemnant, seconds: float, numbers: NapalmWeaponNumbers
) -> None:
    flicker = int(seconds * FLICKERS_A_SECOND + flame.x) % FLICKERS
    size = 32 + 12 * (int(flame.x) % 3)
    canvas.stamp(paint_flame, flame.x, flame.y + 5 - size / 2, size, size, flicker)
    if flame.x % 70 < 14:
        add_light(canvas, [(flame.x, flame.y - 14)], 44, FIRE[0])


def draw_drop(canvas: Canvas, shell: Shell, place: Point) -> None:
    x, y = place
    if shell.contacts and not shell.ticks:  # In the air, a drop is a blob with a tail.
        bulk = 3 + abs(round(shell.vx)) * 7 % 4
        canvas.line(
            (x - 0.012 * bulk * shell.vx, y - 0.012 * bulk * shell.vy), place, FIRE[0], bulk
        )
        canvas.circle(x, y, bulk, FIRE[1 + bulk % 2])
    else:
        canvas.stamp(paint_flame, x, y - 6, 18, 24, int(shell.x / 6) % FLICKERS)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.blast(event.x, event.y, 30, FIRE)
    effects.burst(event.x, event.y, colour, count=40, speed=230, seconds=1.2, look="ember")
    effects.hang_smoke(event.x, event.y - 30, 44, INK)


def show_burn(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=4, speed=50, jet=(0, -120))


NAPALM = Weapon(
    "napalm",
    "Napalm",
    "Floods a valley with fire, for {turns} turns.",
    numbers=NapalmWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=170,
        pack=1,
        radius=20,
        damage=3,
        drops=28,
        turns=2,
        splash_speed=220,
        splash_spread=9,
        splash_variety=0.6,
        flow_per_slope=170,
        min_slope=0.06,
        max_slope=0.5,
        flow_ticks=90,
        flame_gap=8,
    ),
    on_landing=splash,
    on_tick=flow,
    on_motion=remnants.stay_on_ground,
    on_turn_end=burn,
    bot_sees_blast=(80, 55),
    colour=FLAME,
    draw_shell=draw_drop,
    icon=lambda pen, colour: paint_flame(pen),
    trail=trails.ShellTrail(trails.drop, 8),
    draw_remnant=draw_flame,
    cues=(Cue("napalm", show, sound="napalm"), Cue("burn", show_burn, sound="burn")),
)
