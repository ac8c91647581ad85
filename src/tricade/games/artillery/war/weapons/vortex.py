"""The Vortex weapon, which hangs where it lands and pulls on every shell from then on."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import WarTurnInfo, WeaponRemnant
from tricade.games.artillery.war.systems import harm, remnants
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import BLACK, INK, Canvas, Colour, Pen, turned

VOID: Colour = (0x8C, 0x9B, 0xFF)
TURNS_A_SECOND, FRAMES = 0.6, 8
ARMS = 3


@dataclass(frozen=True)
class VortexWeaponNumbers(Ammunition):
    reach: Annotated[float, bounds(1, 500)]
    pull: Annotated[float, bounds(0, 5000)]
    """The force on a shell at the vortex's centre. The force fades to nothing at `reach`."""
    height: Annotated[float, bounds(0, 200)]


def place_vortex(
    game: State, shell: Shell, touch: ShellTouch, numbers: VortexWeaponNumbers
) -> None:
    """Explode, and place a vortex above the landing in place of any older one."""
    for older in remnants.of_kind(game, shell.kind):
        remnants.remove(game, older)
    remnants.place(game, shell).y -= numbers.height
    harm.explode(game, shell, touch, numbers)


def pull(vortex: WeaponRemnant, shell: Shell, numbers: VortexWeaponNumbers) -> None:
    across, down = vortex.x - shell.x, vortex.y - shell.y
    distance = maths.length(across, down)
    if 1 < distance < numbers.reach:
        force = numbers.pull * (1 - distance / numbers.reach) / distance
        shell.add_force(across * force, down * force)


def worth(game: State, info: WarTurnInfo) -> float:
    return 8 * any(abs(each.x - info.target.x) < 50 for each in remnants.of_kind(game, "vortex"))


def icon(pen: Pen, colour: Colour, twist: float = 0) -> None:
    for arm in range(ARMS):
        spiral = [turned([(0, 1 + n)], twist + 360 * arm / ARMS - 20 * n)[0] for n in range(11)]
        pen.line(spiral, 1.9, colour)


def paint_vortex(pen: Pen, frame: int) -> None:
    icon(pen.zoomed(24), VOID, 360 / ARMS * frame / FRAMES)
    pen.circle(0, 0, pen.width / 5, BLACK)


def draw_vortex(
    canvas: Canvas, vortex: WeaponRemnant, seconds: float, numbers: VortexWeaponNumbers
) -> None:
    canvas.glow(vortex.x, vortex.y, 80, INK)
    frame = int(seconds * TURNS_A_SECOND * ARMS * FRAMES) % FRAMES
    canvas.stamp(paint_vortex, vortex.x, vortex.y, 84, 84, frame)
    for speck in range(12):  # Specks spiral in from the edge of its reach.
        left = 1 - (seconds / 2 + speck / 12) % 1
        ((x, y),) = turned([(0, numbers.reach * left * left)], 150 * speck - 120 * left)
        canvas.circle(vortex.x + x, vortex.y + y, 1.6, VOID)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    def draw(canvas: Canvas, age: float) -> None:
        for ring in range(3):  # They close in, as no blast's do.
            left = 1 - (1.6 * age + ring / 3) % 1
            canvas.live_circle(event.x, event.y - 70, 20 + 150 * left, colour, 3, smooth=False)

    effects.animate(1.0, draw)
    for shade in effects.earth_colours[:3]:
        effects.burst(event.x, event.y, shade, size=9, speed=70, seconds=1.1, drift=(0, -150))
    effects.shake(6)


VORTEX = Weapon(
    "vortex",
    "Vortex",
    "A black hole that draws in shells, until another opens.",
    numbers=VortexWeaponNumbers(
        Shelf.MOVING, price=80, pack=1, radius=30, damage=40, reach=190, pull=1700, height=70
    ),
    on_landing=place_vortex,
    on_shell_flight=pull,
    bot_worth=worth,
    colour=VOID,
    icon=icon,
    trail=trails.ShellTrail(trails.ring, 8),
    draw_remnant=draw_vortex,
    cues=(Cue("vortex", show, sound="vortex"),),
)
