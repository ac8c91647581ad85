"""The how-to-play page. It is put together from the rules, so it shows only what is in play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import HELP_AREA, Context
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.powerups import POWER_UPS
from tricade.games.breakout.rules import Rules
from tricade.games.breakout.view import art, icons


class Entry(NamedTuple):
    name: str
    about: str
    draw: Callable[[Canvas, Box], None]


def draw(canvas: Canvas, rules: Rules, context: Context) -> None:
    area = HELP_AREA
    keys = [
        (context.keys("left", "right"), "or the mouse to move"),
        (context.keys("launch"), "or click to launch" + (" and fire" if rules.capsules else "")),
        (context.keys("skip") if rules.skip else "", "to skip, when it is offered"),
        (context.keys("pause"), "to pause"),
    ]
    widgets.hints(canvas, keys, area.x, area.y + 14)
    if rules.capsules:
        _draw_catalogue(canvas)
        return

    y = area.y + 80
    for text in _paragraphs(rules):
        y = widgets.paragraph(canvas, text, area.x, y, 540, 19, theme.TEXT) + 16
    entries = _entries(rules)
    pitch = min(58, (area.height - 74) / len(entries))
    card = Box(area.x + 610, area.y + 58, area.width - 610, pitch * len(entries) + 16)
    widgets.panel(canvas, card)
    for place, entry in enumerate(entries):
        y = card.y + 8 + pitch * (place + 0.5)
        entry.draw(canvas, Box(card.x + 22, y - 16, 64, 32))
        canvas.text(entry.name, card.x + 106, y - 11, 17, weight="bold")
        canvas.text(entry.about, card.x + 106, y + 12, 15, theme.DIM, max_width=card.width - 120)


def _paragraphs(rules: Rules) -> list[str]:
    if rules.breakthrough:
        texts = [
            "Dig a way to the ceiling. The sooner the ball touches it, the larger the bonus.",
            "The ball starts by itself: an arrow shows which way. One touch of the floor fails "
            "the level, and you may try it again.",
        ]
    else:
        texts = [
            f"Break every brick. You have {rules.pace.lives} lives, and lose one when your last "
            "ball falls past the paddle."
        ]
    if rules.steering:
        texts.append(
            "Aim with the paddle: the nearer its end the ball lands, the more it leans that way. "
            "A moving paddle bends it further."
        )
    else:
        texts.append(
            "The ball keeps to the diagonals. Any brick turns it up or down, and only the "
            "paddle's top sends it back."
        )
    if rules.adaptation:
        on_points, on_miss = ("grows", "shrinks") if rules.reverse_paddle else ("shrinks", "grows")
        texts.append(
            f"The paddle adapts. It {on_points} after {rules.adaptation.points:,} points without "
            f"a miss, and {on_miss} when you lose a life."
        )
    if rules.extra_life_points:
        texts.append(
            f"A life comes back at {rules.extra_life_points:,} points, and each time the score "
            "doubles. Power-ups rise from the paddle: catch them as they come down."
        )
    return texts


def _entries(rules: Rules) -> list[Entry]:
    entries = [_brick("h", "Brick", f"One hit, {rules.points_per_hit} points.")]
    if rules.steering:
        entries.append(_brick("c", "Strong", "A dot for each hit that it takes. Every hit pays."))
        entries += [_brick("*"), _brick("E")]
    if rules.locks:
        about = f"Breaks only while you hold the key: {rules.locks.points} points."
        entries.append(Entry("Locked", about, _draw_lock))
    for kind in rules.power_ups.kinds if rules.power_ups else ():
        power_up = POWER_UPS[kind]
        entries.append(Entry(power_up.title, power_up.about, partial(_draw_power_up, kind=kind)))
    return entries


def _draw_catalogue(canvas: Canvas) -> None:
    """Every brick and capsule of the level format, in three columns."""
    entries = [
        _brick("h", "Plain", "One hit breaks it. Any brick may hold a capsule."),
        _brick("c", "Strong", "A dot for each hit that it takes."),
        _brick("y", "Healing", "Gets a hit back every 4 seconds, up to three."),
        *(_brick(char) for char in "v*!#@E"),
        Entry("Points", "From 200 to 10,000.", partial(art.draw_capsule, char="2")),
    ]
    for char, capsule in CAPSULES.items():
        if not capsule.points:
            look = art.CAPSULE_LOOKS[char]
            name = f"{look.name} · {capsule.seconds:g} s" if capsule.seconds else look.name
            entries.append(Entry(name, look.about, partial(art.draw_capsule, char=char)))
    for place, entry in enumerate(entries):
        column, row = divmod(place, 11)
        x, y = HELP_AREA.x + column * HELP_AREA.width / 3, HELP_AREA.y + 66 + row * 39.5
        entry.draw(canvas, Box(x, y - 12, 48, 24))
        canvas.text(entry.name, x + 58, y - 8, 14, weight="bold")
        canvas.text(entry.about, x + 58, y + 9, 13, theme.DIM, max_width=320)


def _brick(char: str, name: str = "", about: str = "") -> Entry:
    look = art.BRICK_LOOKS[char]
    return Entry(name or look.name, about or look.about, partial(art.draw_new_brick, char=char))


def _draw_lock(canvas: Canvas, box: Box) -> None:
    art.draw_brick(canvas, box, "h", 1, locked=True)


def _draw_power_up(canvas: Canvas, box: Box, kind: str) -> None:
    icons.draw_power_up(canvas, *box.centre, 0.6 * box.height, kind)
