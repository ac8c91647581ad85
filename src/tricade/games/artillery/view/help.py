"""The page that opens a match: the aim of the game, the controls and the shells."""

from tricade.games.artillery.modes import MODES
from tricade.games.artillery.rules import UNLIMITED_FUEL, Rules
from tricade.games.artillery.state import State
from tricade.games.artillery.view import words
from tricade.games.artillery.weapons import WEAPONS
from tricade.kit import Box
from tricade.kit.window import HELP_AREA, Canvas, Context, Entry, draw_lines, theme, widgets

GAP, PADDING = 16, 22
UPPER_HEIGHT = 328
RULES = Box(HELP_AREA.x, HELP_AREA.y, 640, UPPER_HEIGHT)
CONTROLS = Box(RULES.right + GAP, RULES.y, HELP_AREA.right - RULES.right - GAP, UPPER_HEIGHT)
SHELLS = Box(RULES.x, RULES.bottom + GAP, HELP_AREA.width, HELP_AREA.height - UPPER_HEIGHT - GAP)
SHELL_COLUMNS = 6
BY_TOUCH = (
    "Drag to aim: the further from your tank, the stronger the shot. The keys at the sides drive,"
    " fire, and change the aim by one step. Hold one to sweep."
)
BY_MOUSE = {
    "Drive": "Hold an arrow button",
    "Elevation": "Drag up or down",
    "Strength": "Drag away, or wheel",
    "Fire": "Click the sky",
    "Shell": "Click its button",
    "Angle": "Drag round the tank",
    "Power": "Drag away, or wheel",
    "Weapon": "Click its button",
    "Hurry": "Hold the button",
    "Dial": "Click its row",
    "Turn it": "Click ‹ or ›",
}


def draw(canvas: Canvas, game: State, context: Context) -> None:
    draw_page(canvas, _how_to_play(game.rules), words.key_hints(game, context), context)
    _draw_shells(canvas, game)


def draw_page(
    canvas: Canvas, steps: list[tuple[str, str]], hints: list[widgets.Hint], context: Context
) -> None:
    for box in (RULES, CONTROLS, SHELLS):
        widgets.panel(canvas, box)
    _draw_rules(canvas, steps)
    if context.by_touch:
        widgets.caption(canvas, "Controls", CONTROLS.x + PADDING, CONTROLS.y + 28)
        x, width = CONTROLS.x + PADDING, CONTROLS.width - 2 * PADDING
        widgets.paragraph(canvas, BY_TOUCH, x, CONTROLS.y + 72, width, 22, theme.TEXT)
    else:
        _draw_controls(canvas, hints)


def draw_list(canvas: Canvas, heading: str, entries: list[Entry]) -> None:
    """A sentence may not fit, but loading a weapon shows it."""
    x, y = SHELLS.x + PADDING, SHELLS.y + 24
    widgets.caption(canvas, heading, x, y)
    draw_lines(canvas, entries, Box(x, y + 15, SHELLS.width - 2 * PADDING, 88))


def _draw_rules(canvas: Canvas, steps: list[tuple[str, str]]) -> None:
    x, y = RULES.x + PADDING, RULES.y + 42
    for number, (heading, detail) in enumerate(steps, start=1):
        canvas.circle(x + 19, y + 11, 19, theme.AMBER)
        canvas.text(str(number), x + 19, y + 11, 20, theme.INK, "centre", "extrabold")
        canvas.text(heading, x + 56, y - 2, 22, weight="bold")
        canvas.text(detail, x + 56, y + 25, 16, theme.DIM)
        y += 74


def _draw_controls(canvas: Canvas, hints: list[widgets.Hint]) -> None:
    x, y = CONTROLS.x + PADDING, CONTROLS.y + 28
    widgets.caption(canvas, "Controls", x, y)
    widgets.caption(canvas, "By mouse", x + 260, y)
    gap = min(52, 238 / len(hints))
    for keys, does in hints:
        y += gap
        widgets.key_cap(canvas, keys, x, y)
        canvas.text(does, x + 120, y, 18, weight="bold")
        canvas.text(BY_MOUSE[does], x + 260, y, 16, theme.DIM)
    canvas.text("Tap for one step, or hold to sweep.", x, CONTROLS.bottom - 26, 16, theme.DIM)


def _draw_shells(canvas: Canvas, game: State) -> None:
    heading, weapons = "Shells", game.weapons
    if len(weapons) == 1 and not game.rules.arsenal:  # Then show what other modes have to offer.
        weapons = WEAPONS.look_up(MODES["arsenal"].rules.weapons)
        special = "five" if len(weapons[1:]) == 5 else "ones"
        heading = f"Shells: the special {special} are in Arsenal and Practice"
    if len(weapons) > SHELL_COLUMNS:
        draw_list(canvas, heading, [Entry.of(weapon) for weapon in weapons])
        return
    x, y = SHELLS.x + PADDING, SHELLS.y + 24
    widgets.caption(canvas, heading, x, y)
    width = (SHELLS.width - 2 * PADDING) / SHELL_COLUMNS
    for weapon in weapons:
        canvas.stamp(weapon.paint_icon, x + 14, y + 36, 28, 28, weapon.colour)
        canvas.text(weapon.title, x + 38, y + 36, 18, weight="bold", max_width=width - 44)
        widgets.paragraph(canvas.clipped(SHELLS), weapon.sentence, x, y + 66, width - 20, 15)
        x += width


def _how_to_play(rules: Rules) -> list[tuple[str, str]]:
    if rules.practice:
        return [
            ("Pop every balloon", "There is no rival, and no limit to your shots."),
            ("Follow the dots", "They show exactly where the shell will go."),
            ("Watch the forces", "Arrows on the flying shell show gravity, wind and the air."),
            ("Change the world", "Turn the dials between shots, and see the arc bend."),
        ]
    points = "one point" if rules.score_limit == 1 else f"{rules.score_limit} points"
    drive = "as far as you like" if rules.fuel == UNLIMITED_FUEL else "while your fuel lasts"
    turn = f"Drive {drive}, aim, and fire one shot." if rules.fuel else "Aim, and fire one shot."
    scoring = "Hit the other tank to score. Hit your own, and your rival does."
    steps = [(f"First to {points} wins", scoring), ("Take turns", turn)]
    if rules.max_wind:
        steps.append(("Read the wind", "It shifts when both have fired, and is new after a point."))
    if rules.blocks:
        above = "Those above fall." if rules.falling_blocks else "Those above stay put."
        steps.append(("Mind the hill", f"A shell breaks the block that it hits. {above}"))
    return steps
