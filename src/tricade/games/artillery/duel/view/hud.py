"""What the duel's HUD shows: both players' scores and aims, whose turn it is, and the dials."""

from pathlib import PurePath

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.hud import ControlBar, TankPlate, WeaponSlot
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import words
from tricade.games.artillery.duel.view.controls import DIALS
from tricade.kit import Box
from tricade.kit.window import (
    MIN_TARGET,
    Colour,
    Column,
    Context,
    Grid,
    HudRegion,
    Part,
    Plate,
    Row,
    Screen,
    Target,
    Text,
    banner_at,
    common,
    theme,
    widgets,
)

DIALS_WIDTH = 320


def plates(game: State, context: Context) -> list[TankPlate]:
    rules, found = game.rules, []
    limit = rules.practice.targets if rules.practice else rules.score_limit
    for seat, tank in enumerate(game.tanks):
        name = words.player_name(context, seat)
        if not (context.is_named(seat) or context.screen.is_upright):
            name += f" ({PurePath(context.players[seat]).stem})"
        aim = f"Angle {tank.elevation}° · Power {tank.strength}"
        is_active = seat == game.turn and not game.outcome
        found.append(
            TankPlate(name, SEAT_COLOURS[seat], is_active, f"{game.scores[seat]} / {limit}", aim)
        )
    return found


def control_bar(
    game: State, context: Context, seat: int, hints: tuple[widgets.Hint, ...]
) -> ControlBar:
    tank, rules = game.tanks[seat], game.rules
    loaded = game.shot.kind if game.shot and seat == game.turn else tank.shell
    slots = [
        WeaponSlot(it, tank.stock.get(it.id), it.id == loaded)
        for it in game.weapons
        if tank.has(it.id) or it.id == loaded
    ]
    fuel = 1 if rules.fuel == UNLIMITED_FUEL else round(tank.fuel / max(1, rules.fuel), 2)
    is_persons = context.controls_shown and game.turn in context.humans and game.acting
    aim = tank.elevation, tank.strength, fuel, ("lower", "raise")
    shown = tuple(slots) if len(game.weapons) > 1 else ()
    return ControlBar(*aim, shown, "Fire" if is_persons else "", hints)


def message(game: State, context: Context) -> tuple[str, Colour]:
    if game.outcome:
        return "", theme.LINE
    seat = game.turn
    text = words.turn_notice(game, words.player_name(context, seat))
    if (loaded := game.weapon(game.tanks[seat].shell)).id != ShellKind.PLAIN:
        text += f". {loaded.title}: {loaded.sentence.lower()}"
    return text, SEAT_COLOURS[seat]


def verdict(game: State, context: Context, sky: Box) -> list[HudRegion]:
    if not game.outcome or context.results_shown:
        return []
    colour = next((SEAT_COLOURS[seat] for seat in game.outcome.winners), theme.TEXT)
    return [
        banner_at(sky, sky.y + 0.3 * sky.height, words.ending(game, context).heading, "", colour)
    ]


def dials(game: State, chosen: str, room: Box) -> HudRegion:
    """Return the practice range's dials, at the top of some room."""
    blowing = f"{abs(game.wind)} {'→' if game.wind > 0 else '←'}" if game.wind else "Calm"
    box = Box(room.x, room.y, min(DIALS_WIDTH, room.width), MIN_TARGET)
    return HudRegion(box, _dials, (str(game.gravity), f"{game.damping:.2f}", blowing), chosen)


def _dials(screen: Screen, readings: tuple[str, ...], chosen: str) -> Part:
    cells = []
    for dial, reading in zip(DIALS, readings, strict=True):
        value = Text(reading, screen.pick(16, 14), weight="bold", align="centre")
        whole = Column(value, Text(dial.capitalize(), 12, theme.DIM, align="centre"), align=0.5)
        cells.append(Plate(whole, 0, theme.LINE if dial == chosen else None, None))
    less, more = (
        common.square_button(
            f"Dial {sign}", action, Text(sign, 22, weight="bold", align="centre")
        ).repeating()
        for sign, action in (("−", "dial_down"), ("+", "dial_up"))
    )
    which = Target("Next dial", Plate(Grid(cells).sized(grow=1), 2), "dial")
    return Row(less, which.sized(grow=1), more, gap=3)
