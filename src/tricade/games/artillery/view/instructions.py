"""The page that opens a match: the aim of the game, the controls and the shells."""

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import HELP_AREA, Context
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.rules import UNLIMITED_FUEL, Rules
from tricade.games.artillery.view import art, hud

GAP, PADDING = 16, 22
UPPER_HEIGHT = 328
RULES = Box(HELP_AREA.x, HELP_AREA.y, 640, UPPER_HEIGHT)
CONTROLS = Box(RULES.right + GAP, RULES.y, HELP_AREA.right - RULES.right - GAP, UPPER_HEIGHT)
SHELLS = Box(RULES.x, RULES.bottom + GAP, HELP_AREA.width, HELP_AREA.height - UPPER_HEIGHT - GAP)
BY_MOUSE = {
    "Drive": "Hold an arrow button",
    "Elevation": "Drag up or down",
    "Strength": "Drag away, or wheel",
    "Fire": "Click the sky",
    "Shell": "Click its button",
    "Dial": "Click its row",
    "Turn it": "Click ‹ or ›",
}


def draw(canvas: Canvas, game: Artillery, context: Context) -> None:
    for box in (RULES, CONTROLS, SHELLS):
        widgets.panel(canvas, box)
    _draw_rules(canvas, game.rules)
    _draw_controls(canvas, hud.key_hints(game, context))
    _draw_shells(canvas, game.rules)


def _rules_in_words(rules: Rules) -> list[tuple[str, str]]:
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
    words = [
        (
            f"First to {points} wins",
            "Hit the other tank to score. Hit your own, and your rival does.",
        ),
        ("Take turns", turn),
    ]
    if rules.max_wind:
        words.append(("Read the wind", "It shifts when both have fired, and is new after a point."))
    if rules.blocks:
        above = "fall" if rules.falling_blocks else "stay put"
        words.append(
            ("Mind the hill", f"A shell breaks the block that it hits. Those above {above}.")
        )
    return words


def _draw_rules(canvas: Canvas, rules: Rules) -> None:
    x, y = RULES.x + PADDING, RULES.y + 42
    for number, (heading, detail) in enumerate(_rules_in_words(rules), start=1):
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


def _draw_shells(canvas: Canvas, rules: Rules) -> None:
    x, y = SHELLS.x + PADDING, SHELLS.y + 24
    heading = "Shells" if rules.arsenal else "Shells: the special five are in Arsenal and Practice"
    widgets.caption(canvas, heading, x, y)
    width = (SHELLS.width - 2 * PADDING) / len(art.SHELLS)
    for kind, look in art.SHELLS.items():
        canvas.stamp(art.paint_shell, x + 14, y + 36, 28, 28, kind, look.colour)
        canvas.text(look.name, x + 38, y + 36, 18, weight="bold")
        widgets.paragraph(canvas, look.about, x, y + 66, width - 20, 15)
        x += width
