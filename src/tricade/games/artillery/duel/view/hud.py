"""The duel's heads-up display: both players' panels, the wind, whose turn it is, and the keys."""

from pathlib import PurePath
from typing import Any

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import MAX_STRENGTH, MAX_WIND, UNLIMITED_FUEL
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State, Weapon
from tricade.games.artillery.duel.view import layout, words
from tricade.games.artillery.duel.view.controls import Controls
from tricade.kit import Box
from tricade.kit.window import CachedPatch, Canvas, Colour, Context, theme, widgets

PADDING = 20
STRENGTH_X, STRENGTH_BAR_X, FUEL_X = 118, 180, 284
MAX_PIPS = 5
PIP_GAP = 20
MOUSE_HINTS = (("Drag", "Aim"), ("Wheel", "Strength"), ("Click", "Fire"), ("Right click", "Pause"))


def patches(game: State, context: Context, controls: Controls, wind: float) -> list[CachedPatch]:
    """Return each part of the display with the values that it shows. `wind` is the eased wind."""
    found, rules = [], game.rules
    for seat, tank in enumerate(game.tanks):
        panel, active = layout.PANELS[seat], seat == game.turn and not game.outcome
        bot = "" if context.is_named(seat) else context.players[seat]
        heading = (rules, seat, words.player_name(context, seat), bot, active, game.scores[seat])
        found.append(CachedPatch.of(panel, _draw_heading, *heading))
        gauges = Box(panel.x + PADDING, panel.y + 72, panel.width - 2 * PADDING, 30)
        aim = (rules, seat, tank.elevation, tank.strength, round(tank.fuel))
        found.append(CachedPatch.of(gauges, _draw_gauges, *aim, opaque=True))
        loaded = (game.shot.kind if game.shot else tank.shell) if active else None
        for box, place, hidden in layout.shell_buttons(game, seat):
            if hidden:
                found.append(CachedPatch.of(box, _draw_more, hidden))
            else:
                weapon = game.weapons[place]
                slot = (weapon, tank.stock.get(weapon.id), weapon.id == loaded)
                found.append(CachedPatch.of(box, _draw_slot, *slot))
    if rules.practice:
        dials = (game.gravity, game.damping, game.wind, controls.dial)
        found.append(CachedPatch.of(layout.PANELS[1], _draw_dials, *dials))
    found.append(CachedPatch.of(layout.WIND_PANEL, _draw_wind, game.wind, round(wind, 1)))
    found.append(_turn_notice(game, context))
    if context.controls_shown:
        found.append(_hints(game, context, controls))
    return found


def _draw_heading(
    canvas: Canvas, box: Box, rules: Rules, seat: int, name: str, bot: str, active: bool, score: int
) -> None:
    """Draw a player's panel of the HUD. `bot` names the seat's built-in bot, or is empty."""
    colour = SEAT_COLOURS[seat]
    canvas.box(box, theme.PANEL, 14, colour if active else theme.LINE, 3 if active else 2)
    left, y = box.x + PADDING, box.y + 27
    width = canvas.text(
        name.upper(), left, y, 18, colour, weight="extrabold", spacing=1, max_width=210
    )
    if bot:
        skill = PurePath(bot).stem.capitalize()
        canvas.text(skill, left + width + 10, y, 15, theme.DIM, max_width=210 - width)
    limit = rules.practice.targets if rules.practice else rules.score_limit
    _draw_score(canvas, score, limit, colour, box.right - PADDING, y)

    widgets.caption(canvas, "Elevation", left, box.y + 61)
    widgets.caption(canvas, "Strength", left + STRENGTH_X, box.y + 61)
    if rules.fuel != UNLIMITED_FUEL:
        widgets.caption(canvas, "Fuel", left + FUEL_X, box.y + 61)


def _draw_gauges(
    canvas: Canvas, box: Box, rules: Rules, seat: int, elevation: int, strength: int, fuel: int
) -> None:
    y, right = box.centre[1], box.right
    canvas.fill(box, theme.PANEL)
    for x, reading in ((0, f"{elevation}°"), (STRENGTH_X, str(strength))):
        canvas.text(reading, box.x + x, y, 26, weight="extrabold", digits=True)
    if rules.fuel != UNLIMITED_FUEL:
        gauge = Box(box.x + FUEL_X, y - 4, box.width - FUEL_X, 9)
        widgets.bar(canvas, gauge, fuel / max(1, rules.fuel), theme.MINT)
        right = gauge.x - PADDING
    gauge = Box(box.x + STRENGTH_BAR_X, y - 4, right - box.x - STRENGTH_BAR_X, 9)
    widgets.bar(canvas, gauge, strength / MAX_STRENGTH, SEAT_COLOURS[seat])


def _draw_score(
    canvas: Canvas, score: int, limit: int, ink: Colour, right: float, y: float
) -> None:
    if limit > MAX_PIPS:
        right -= canvas.text(f" / {limit}", right, y, 16, theme.DIM, "right")
    right -= canvas.text(str(score), right, y, 26, theme.TEXT, "right", "extrabold", digits=True)
    for place in range(limit if limit <= MAX_PIPS else 0):
        x = right - PIP_GAP * (limit - place) + 2
        if place < score:
            canvas.circle(x, y, 7, ink)
        else:
            canvas.stamp(art.paint_ring, x, y, 14, 14, theme.mix(theme.LINE, theme.DIM, 0.4), 2)


def _draw_slot(
    canvas: Canvas, box: Box, weapon: Weapon[Any], left: int | None, loaded: bool
) -> None:
    """Draw a shell's button. `left` is its stock, or None for a shell that never runs out."""
    fill, border = (theme.LINE, theme.TEXT) if loaded else (theme.PANEL, theme.LINE)
    canvas.box(box, fill, 9, border)
    x, y = box.centre
    if left is not None:
        canvas.text(str(left), x + 15, y, 15, theme.TEXT if left else theme.DIM, "centre", "bold")
        x -= 9
    colour = weapon.colour if left != 0 or loaded else theme.LINE
    canvas.stamp(weapon.paint_icon, x, y, 22, 22, colour)


def _draw_more(canvas: Canvas, box: Box, hidden: int) -> None:
    canvas.box(box, theme.PANEL, 9, theme.LINE)
    canvas.text(f"+{hidden} ›", *box.centre, 15, theme.DIM, "centre", "bold")


def _draw_wind(canvas: Canvas, box: Box, wind: int, shown: float) -> None:
    """Draw the wind gauge. The arrow follows the eased `shown`; the number is always exact."""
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


def _turn_notice(game: State, context: Context) -> CachedPatch:
    seat = game.outcome.winners[0] if game.outcome and game.outcome.winners else game.turn
    notice = words.turn_notice(game, words.player_name(context, seat))
    weapon = game.weapon(game.tanks[seat].shell)
    return CachedPatch.of(layout.TURN_NOTICE, _draw_turn, notice, SEAT_COLOURS[seat], weapon)


def _draw_turn(canvas: Canvas, box: Box, notice: str, colour: Colour, loaded: Weapon[Any]) -> None:
    x, y = box.centre[0], box.y + 17
    canvas.text(notice, x, y, 20, colour, "centre", "bold")
    if loaded.id != ShellKind.PLAIN:
        about = f"{loaded.title}: {loaded.sentence.lower()}"
        canvas.text(about, x, y + 27, 16, theme.TEXT, "centre", max_width=box.width)


def _draw_dials(
    canvas: Canvas, box: Box, gravity: int, damping: float, wind: int, chosen: str
) -> None:
    widgets.panel(canvas, box)
    blowing = f"{abs(wind)} {'→' if wind > 0 else '←'}" if wind else "Calm"
    readings = {"gravity": str(gravity), "damping": f"{damping:.2f}", "wind": blowing}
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


def _hints(game: State, context: Context, controls: Controls) -> CachedPatch:
    """Return the row of control hints for the input device that was used last."""
    if controls.mouse_was_last and controls.pointer:
        pointer = controls.pointer
        under = [way for way, button in layout.DRIVE_BUTTONS.items() if button.contains(*pointer)]
        return CachedPatch.of(layout.HINTS, _draw_mouse_hints, under)
    hints = words.key_hints(game, context) if context.humans else []
    hints.append((context.keys("pause"), "Pause"))
    return CachedPatch.of(layout.HINTS, widgets.hints_in, hints, "centre")


def _draw_mouse_hints(canvas: Canvas, box: Box, under_pointer: list[int]) -> None:
    for way, button in layout.DRIVE_BUTTONS.items():
        canvas.box(button, theme.LINE, 8, theme.TEXT if way in under_pointer else theme.DIM)
        canvas.stamp(art.paint_pointer, *button.centre, 16, 16, theme.TEXT, way, 0)
    x, y = layout.DRIVE_BUTTONS[1].right + 9, box.centre[1]
    x += canvas.text("Drive", x, y, widgets.HINT_SIZE, theme.DIM) + widgets.HINT_GAP
    widgets.hints(canvas, MOUSE_HINTS, x, y)
