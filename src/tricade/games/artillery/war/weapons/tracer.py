"""The Tracer weapon: a test shot that does no harm and does not end the turn."""

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import WarTurnInfo
from tricade.kit import Cue, Event
from tricade.kit.art import WHITE, Colour, Pen, Point, theme

CHALK: Colour = (0x9C, 0xF5, 0xE4)
MIN_ERROR_TO_TEST = 1.2
TEST_SHOT_WORTH = 1000


def announce_landing(game: State, shell: Shell, touch: ShellTouch, numbers: Ammunition) -> None:
    game.announce("tracer", shell.x, shell.y)


def keep_turn(game: State, shell: Shell, numbers: Ammunition) -> None:
    game.keeps_turn = True


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-10, 9), (-8, 2), (-4.5, -4), (0.5, -7), (5, -4)):
        pen.circle(x, y, 1.7, colour)
    for way in (-1, 1):
        pen.line([(4.5, 6 + 3.5 * way), (11, 6 - 3.5 * way)], 2, colour)


def aim_if_unsure(game: State, info: WarTurnInfo) -> Point | None:
    """Return the target if a bot is unsure of the range. One test a turn keeps the game moving."""
    has_tested = info.own.last_shot is not None and info.own.last_shot.kind == "tracer"
    is_unsure = info.expected_error > MIN_ERROR_TO_TEST
    return info.target.centre if is_unsure and not has_tested else None


def paint_flag(pen: Pen) -> None:
    pen = pen.zoomed(44)
    pen.line([(0, 20), (0, -20)], 2.4, WHITE)
    pen.polygon([(1, -21), (21, -13), (1, -5)], theme.CORAL)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    x, y = event.x, event.y
    effects.wave(x, y, 24, colour)
    effects.animate(3, lambda canvas, age: canvas.stamp(paint_flag, x, y - 28, 68, 68))


TRACER = Weapon(
    "tracer",
    "Tracer",
    "A test shot that plants a flag. It costs no turn.",
    numbers=Ammunition(Shelf.MOVING, price=40, pack=2, radius=0, damage=0),
    is_free=True,
    on_fire=keep_turn,
    on_landing=announce_landing,
    bot_aims_at=aim_if_unsure,
    bot_worth=lambda game, info: TEST_SHOT_WORTH,
    colour=CHALK,
    icon=icon,
    trail=trails.ShellTrail(trails.cross, 6, every=2),
    cues=(Cue("tracer", show, sound="tracer"),),
)
