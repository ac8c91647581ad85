"""Functions that build the parts which many screens share, at the sizes that suit the screen."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, Self

from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Align, Canvas
from tricade.draw.parts.base import Part
from tricade.draw.parts.containers import Column, Flow, Grid, Overlay, Plate, Row, Target
from tricade.draw.parts.leaves import Drawing, Meter, Text
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.draw.theme import Colour

BADGE_SIDE = 26


class LegendEntry(NamedTuple):
    """A thing in a game, as a help page, a note or the collection explains it."""

    name: str
    about: str
    draw: Callable[[Canvas, Box], None]
    """The function that draws the entry's picture in a box."""

    @classmethod
    def of(cls, piece: Content[Any], note: str = "") -> Self:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.stamp(piece.paint, *box.centre, box.width, box.height)

        return cls(piece.title + note, piece.sentence, draw)


def space() -> Part:
    """Return a part that takes up whatever room is left."""
    return Part().sized(grow=1)


def icon(painter: Callable[..., None], size: float, *details: Hashable, opacity: float = 1) -> Part:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.stamp(painter, *box.centre, size, size, *details, opacity=opacity)

    return Drawing(draw, size, size)


def named_icon(screen: Screen, painter: Callable[..., None], title: str) -> Part:
    """Return a small icon with its title beside it."""
    return Row(icon(painter, screen.small_size + 8), Text(title, screen.small_size), gap=4)


def caption(screen: Screen, text: str, colour: Colour = theme.DIM, align: Align = "left") -> Text:
    """Return a small heading in capitals."""
    return Text(text.upper(), screen.pick(14, 12), colour, "bold", align, lines=2)


def figure(
    screen: Screen, title: str, value: int | str, size: float, colour: Colour = theme.TEXT
) -> Part:
    """Return a caption with a large number under it."""
    text = f"{value:,}" if isinstance(value, int) else value
    return Column(caption(screen, title), Text(text, size, colour, "extrabold", lines=1))


def hearts(count: int, maximum: int, colour: Colour, size: float) -> Part:
    """Return a row of lives. The lost ones are hollow."""
    looks = [
        (colour, True) if n < count else (theme.LINE, False) for n in range(max(count, maximum))
    ]
    return Flow(*(icon(widgets.paint_heart, size, *look) for look in looks), gap=size / 5)


def timer(picture: Part, share: float, colour: Colour, title: Part | None = None) -> Part:
    """Return a picture with a bar beside it, which shows the share of some time that is left."""
    return Row(picture, Column(title, Meter(share, colour, 4), align=0.5).sized(grow=1), gap=6)


def badge(text: str, colour: Colour) -> Part:
    """Return a letter or a number on a coloured disc."""
    ink = theme.DIM if colour == theme.LINE else theme.INK
    disc = Drawing(lambda canvas, box: canvas.circle(*box.centre, BADGE_SIDE / 2, colour))
    return Overlay(disc, Text(text, 14, ink, "extrabold", "centre")).sized(BADGE_SIDE, BADGE_SIDE)


def key_cap(screen: Screen, key: str) -> Part:
    label = Text(key, screen.pick(14, 12), weight="bold", align="centre", lines=1)
    return Column(Plate(label, screen.pick((9, 4), (6, 2)), theme.LINE, None), align=0.5)


def key_hints(screen: Screen, hints: Sequence[widgets.Hint], align: float = 0) -> Part:
    """Return keys, each with what it does. A hint with no key on this device is left out."""
    pairs = [
        Row(key_cap(screen, key), Text(does, screen.small_size, theme.DIM), gap=7)
        for key, does in hints
        if key
    ]
    return Flow(*pairs, gap=screen.pick(18, 10), align=align)


def button_label(screen: Screen, text: str, colour: Colour = theme.TEXT) -> Part:
    return Text(text, screen.pick(17, 14), colour, "bold", "centre", lines=2)


def button_face(screen: Screen, label: str | Part, lit: Colour | None = None) -> Part:
    """Return the look of a button, which is filled with a colour if it is lit."""
    if isinstance(label, str):
        label = button_label(screen, label, theme.INK if lit else theme.TEXT)
    padding = screen.pick((14, 0), (5, 0))
    return Plate(label, padding, lit or theme.PANEL, None if lit else theme.LINE)


def button(
    screen: Screen, label: str, action: str, lit: Colour | None = None, face: Part | None = None
) -> Target:
    """Return a game's button, which presses one of its actions."""
    return Target(label, button_face(screen, face or label, lit), action)


def square_button(label: str, action: str, picture: Part) -> Target:
    return Target(label, Plate(picture, 0), action).sized(MIN_TARGET)


def panel(screen: Screen, title: str, *parts: Part | None) -> Part:
    """Return a plate with some parts under one another, and perhaps a caption."""
    heading = caption(screen, title) if title else None
    return Plate(Column(heading, *parts, gap=screen.pick(10, 8)), screen.padding)


def paragraphs(screen: Screen, *texts: str, colour: Colour = theme.TEXT) -> Part:
    return Column(*(Text(text, screen.body_size, colour) for text in texts if text), gap=8)


def legend(screen: Screen, entries: Sequence[LegendEntry], aspect: float = 1) -> Part:
    """Return a list of things with their pictures, each `aspect` times as wide as it is high."""
    height = screen.pick(36, 30) / max(1, aspect * 0.7)
    rows = [
        Row(
            Drawing(draw, height * aspect, height),
            Column(
                Text(name, screen.pick(16, 14), weight="bold"),
                Text(about, screen.pick(14, 12), theme.DIM),
                align=0.5,
            ).sized(grow=1),
            gap=10,
        )
        for name, about, draw in entries
    ]
    return Grid(rows, screen.pick(330, 250), screen.pick(10, 8))


def note(screen: Screen, part: Part | str, border: Colour = theme.LINE) -> Part:
    """Return a plate for a few words over a game, as narrow as they allow."""
    if isinstance(part, str):
        part = Text(part, screen.pick(16, 13), weight="bold", align="centre")
    return Row(Plate(part, screen.pick((14, 7), (9, 5)), border=border, opacity=0.9), align=0.5)


def banner(screen: Screen, heading: str, detail: str = "", colour: Colour = theme.TEXT) -> Part:
    """Return an announcement on a plate, as narrow as it allows."""
    words = Column(
        Text(heading, screen.pick(36, 24), colour, "extrabold", "centre", lines=2),
        Text(detail, screen.body_size, theme.DIM, align="centre"),
    )
    return Row(Plate(words, screen.pick((36, 16), (16, 10)), opacity=0.94), align=0.5)


def offer_card(
    screen: Screen,
    piece: Content[Any],
    head: Part,
    body: Part,
    is_focus: bool,
    is_dim: bool = False,
) -> Part:
    """Return a card that offers a piece of content. On an upright screen it lies on its side."""
    colour = theme.mix(piece.colour, theme.PANEL, 0.55) if is_dim else piece.colour

    def draw_emblem(canvas: Canvas, box: Box) -> None:
        (x, y), radius = box.centre, min(box.width, box.height, 112) / 2
        canvas.glow(x, y, 1.7 * radius, colour, 0.125 if is_dim else 0.5)
        canvas.circle(x, y, radius, colour)
        canvas.circle(x, y, 0.93 * radius, theme.WELL)
        canvas.stamp(piece.paint_icon, x, y, 1.2 * radius, 1.2 * radius, colour)

    if screen.is_upright:
        words = Column(head, body, align=0.5).sized(grow=1)
        content: Part = Row(Drawing(draw_emblem, 46, 46), words, gap=10)
    elif screen.is_sideways:
        top = Row(Drawing(draw_emblem, 28, 28), Overlay(head).sized(grow=1), gap=6)
        content = Column(top, body, gap=2)
    else:
        content = Column(Drawing(draw_emblem, height=104), head, body, gap=10)
    fill = theme.mix(theme.PANEL, colour, 0.12 * is_focus)
    return Plate(
        content, screen.pick((14, 18), (8, 5)), fill, theme.TEXT if is_focus else theme.LINE
    )
