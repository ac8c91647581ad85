"""The display: both players' panels, the wind, whose turn it is, and the keys."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.layer import Patch
from tricade.draw.theme import Colour
from tricade.draw.view import Context
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.rules import MAX_STRENGTH, MAX_WIND, UNLIMITED_FUEL
from tricade.games.artillery.view import art, layout
from tricade.games.artillery.view.controls import Controls
from tricade.games.artillery.world import ShellKind, Tank

PADDING = 20
STRENGTH_X, STRENGTH_BAR_X, FUEL_X = 118, 180, 284
MOST_PIPS = 5
PIP_GAP = 20
MOUSE_HINTS = (("Drag", "Aim"), ("Wheel", "Strength"), ("Click", "Fire"), ("Right click", "Pause"))


def player_name(players: Sequence[str], seat: int) -> str:
    if players[seat] == HUMAN:
        return f"Player {seat + 1}"
    return "Computer" if HUMAN in players or len(players) == 1 else f"Computer {seat + 1}"


def patches(game: Artillery, context: Context, controls: Controls, wind: float) -> list[Patch]:
    """Each part of the display, with all that it shows. `wind` is the wind as the sky has it."""
    found = []
    for seat, tank in enumerate(game.tanks):
        panel, is_up = layout.PANELS[seat], seat == game.turn and not game.outcome
        heading = partial(_draw_heading, game, context, seat, is_up)
        found.append(Patch(panel, (is_up, game.scores[seat]), heading))
        gauges = Box(panel.x + PADDING, panel.y + 72, panel.width - 2 * PADDING, 30)
        reading = (tank.elevation, tank.strength, round(tank.fuel))
        found.append(Patch(gauges, reading, partial(_draw_gauges, game, seat, gauges), opaque=True))
        if game.rules.arsenal:
            loaded = (game.shot.kind if game.shot else tank.shell) if is_up else None
            for kind, button in layout.SHELL_BUTTONS[seat].items():
                slot = (kind is loaded, tank.stock.get(kind))
                found.append(Patch(button, slot, partial(_draw_slot, tank, kind, slot[0], button)))
    if game.rules.practice:
        dials = (game.gravity, game.damping, game.wind, controls.dial)
        found.append(Patch(layout.PANELS[1], dials, partial(_draw_dials, game, controls.dial)))

    winds = (game.wind, round(wind, 1))
    notice = _turn_notice(game, context)
    found.append(Patch(layout.WIND_PANEL, winds, partial(_draw_wind, *winds)))
    found.append(Patch(layout.TURN_NOTICE, notice, partial(_draw_turn, *notice)))
    if context.controls_shown:
        found.append(_hints(game, context, controls))
    return found


def _draw_heading(
    game: Artillery, context: Context, seat: int, is_up: bool, canvas: Canvas
) -> None:
    box, colour = layout.PANELS[seat], art.SEAT_COLOURS[seat]
    canvas.box(box, theme.PANEL, 14, colour if is_up else theme.LINE, 3 if is_up else 2)
    left, y = box.x + PADDING, box.y + 27
    name = player_name(context.players, seat).upper()
    width = canvas.text(name, left, y, 18, colour, weight="extrabold", spacing=1)
    if context.players[seat] != HUMAN:
        skill = PurePath(context.players[seat]).stem.capitalize()
        canvas.text(skill, left + width + 10, y, 15, theme.DIM, max_width=210 - width)
    _draw_score(canvas, game, seat, box.right - PADDING, y)

    widgets.caption(canvas, "Elevation", left, box.y + 61)
    widgets.caption(canvas, "Strength", left + STRENGTH_X, box.y + 61)
    if game.rules.fuel != UNLIMITED_FUEL:
        widgets.caption(canvas, "Fuel", left + FUEL_X, box.y + 61)


def _draw_gauges(game: Artillery, seat: int, box: Box, canvas: Canvas) -> None:
    tank, y, right = game.tanks[seat], box.centre[1], box.right
    canvas.fill(box, theme.PANEL)
    for x, reading in ((0, f"{tank.elevation}°"), (STRENGTH_X, str(tank.strength))):
        canvas.text(reading, box.x + x, y, 26, weight="extrabold", digits=True)
    if game.rules.fuel != UNLIMITED_FUEL:
        gauge = Box(box.x + FUEL_X, y - 4, box.width - FUEL_X, 9)
        widgets.bar(canvas, gauge, round(tank.fuel) / max(1, game.rules.fuel), theme.MINT)
        right = gauge.x - PADDING
    gauge = Box(box.x + STRENGTH_BAR_X, y - 4, right - box.x - STRENGTH_BAR_X, 9)
    widgets.bar(canvas, gauge, tank.strength / MAX_STRENGTH, art.SEAT_COLOURS[seat])


def _draw_score(canvas: Canvas, game: Artillery, seat: int, right: float, y: float) -> None:
    score, colour = game.scores[seat], art.SEAT_COLOURS[seat]
    limit = game.rules.practice.targets if game.rules.practice else game.rules.score_limit
    if limit > MOST_PIPS:
        right -= canvas.text(f" / {limit}", right, y, 16, theme.DIM, "right")
    right -= canvas.text(str(score), right, y, 26, theme.TEXT, "right", "extrabold", digits=True)
    for place in range(limit if limit <= MOST_PIPS else 0):
        x = right - PIP_GAP * (limit - place) + 2
        if place < score:
            canvas.circle(x, y, 7, colour)
        else:
            canvas.stamp(art.paint_ring, x, y, 14, 14, theme.mix(theme.LINE, theme.DIM, 0.4), 2)


def _draw_slot(tank: Tank, kind: ShellKind, loaded: bool, button: Box, canvas: Canvas) -> None:
    fill, border = (theme.LINE, theme.TEXT) if loaded else (theme.PANEL, theme.LINE)
    canvas.box(button, fill, 9, border)
    x, y = button.centre
    if kind is not ShellKind.PLAIN:
        ink = theme.TEXT if tank.has(kind) else theme.DIM
        canvas.text(str(tank.stock[kind]), x + 15, y, 15, ink, "centre", "bold")
        x -= 9
    colour = art.SHELLS[kind].colour if tank.has(kind) or loaded else theme.LINE
    canvas.stamp(art.paint_shell, x, y, 22, 22, kind, colour)


def _draw_wind(wind: int, shown: float, canvas: Canvas) -> None:
    """The arrow glides with `shown`; the number is exact at once."""
    box = layout.WIND_PANEL
    widgets.panel(canvas, box)
    widgets.caption(canvas, "Wind", box.x + PADDING, box.y + 24)
    reading = str(abs(wind)) if wind else "Calm"
    canvas.text(reading, box.right - PADDING, box.y + 24, 22, theme.TEXT, "right", "extrabold")

    middle, y, half = box.centre[0], box.y + 50, box.width / 2 - PADDING
    canvas.box(Box(middle - half, y - 3, 2 * half, 6), theme.LINE, 3)
    canvas.box(Box(middle - 1, y - 7, 2, 14), theme.DIM)
    if abs(shown) >= 0.5:
        way = 1 if shown > 0 else -1
        length = 6 + (half - 12) * abs(shown) / MAX_WIND
        canvas.fill(Box(min(middle, middle + way * length), y - 3, length, 6), theme.TEXT)
        canvas.stamp(art.paint_pointer, middle + way * length, y, 20, 20, theme.TEXT, way, 0)


def _turn_notice(game: Artillery, context: Context) -> tuple[str, Colour, ShellKind]:
    seat = game.outcome.winners[0] if game.outcome else game.turn
    name = player_name(context.players, seat)
    if game.rules.practice:
        words = f"Shot {game.shots[0] + len(game.acting)}"
    else:
        words = f"{name} wins" if game.outcome else f"{name}’s turn"
    return words, art.SEAT_COLOURS[seat], game.tanks[seat].shell


def _draw_turn(words: str, colour: Colour, shell: ShellKind, canvas: Canvas) -> None:
    x, y = layout.TURN_NOTICE.centre[0], layout.TURN_NOTICE.y + 17
    canvas.text(words, x, y, 20, colour, "centre", "bold")
    if shell is not ShellKind.PLAIN:
        look = art.SHELLS[shell]
        canvas.text(f"{look.name}: {look.about.lower()}", x, y + 27, 16, theme.TEXT, "centre")


def _draw_dials(game: Artillery, chosen: str, canvas: Canvas) -> None:
    widgets.panel(canvas, layout.PANELS[1])
    wind = f"{abs(game.wind)} {'→' if game.wind > 0 else '←'}" if game.wind else "Calm"
    readings = {"gravity": str(game.gravity), "damping": f"{game.damping:.2f}", "wind": wind}
    for dial, reading in readings.items():
        row = layout.dial_row(dial)
        y = row.centre[1]
        if dial == chosen:
            canvas.box(row, theme.LINE, 8, theme.DIM, 1)
        widgets.caption(canvas, dial, row.x + 12, y)
        arrows = {way: layout.dial_button(dial, way).centre[0] for way in (-1, 1)}
        for way, x in arrows.items():
            canvas.stamp(widgets.paint_chevron, x, y, 16, 18, way, theme.TEXT)
        x = (arrows[-1] + arrows[1]) / 2
        canvas.text(reading, x, y, 19, theme.TEXT, "centre", "bold", digits=True)


def key_hints(game: Artillery, context: Context) -> list[widgets.Hint]:
    hints = [
        (context.keys("left", "right"), "Drive"),
        (context.keys("raise", "lower"), "Elevation"),
        (context.keys("stronger", "weaker"), "Strength"),
        (context.keys("fire"), "Fire"),
    ]
    if game.rules.arsenal:
        hints.append((context.keys("shell"), "Shell"))
    if game.rules.practice:
        hints += [(context.keys("dial"), "Dial"), (context.keys("dial_down", "dial_up"), "Turn it")]
    return hints


def _hints(game: Artillery, context: Context, controls: Controls) -> Patch:
    """The controls of the device that was used last."""
    if controls.mouse_was_last and controls.pointer:
        pointer = controls.pointer
        under = [way for way, button in layout.DRIVE_BUTTONS.items() if button.contains(*pointer)]
        return Patch(layout.HINTS, under, partial(_draw_mouse_hints, under))
    hints = key_hints(game, context) if context.humans else []
    hints.append((context.keys("pause"), "Pause"))
    return Patch(
        layout.HINTS,
        hints,
        lambda canvas: widgets.hints(canvas, hints, *layout.HINTS.centre, "centre"),
    )


def _draw_mouse_hints(under_pointer: list[int], canvas: Canvas) -> None:
    for way, button in layout.DRIVE_BUTTONS.items():
        canvas.box(button, theme.LINE, 8, theme.TEXT if way in under_pointer else theme.DIM)
        canvas.stamp(art.paint_pointer, *button.centre, 16, 16, theme.TEXT, way, 0)
    x, y = layout.DRIVE_BUTTONS[1].right + 9, layout.HINTS_Y
    x += canvas.text("Drive", x, y, widgets.HINT_SIZE, theme.DIM) + widgets.HINT_GAP
    widgets.hints(canvas, MOUSE_HINTS, x, y)
