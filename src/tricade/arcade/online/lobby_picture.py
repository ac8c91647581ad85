"""The parts of a lobby: what it waits for, its people, their wins, and the way in for others."""

import math

from tricade.arcade.widgets.page import SideBySide
from tricade.arcade.widgets.scrolling import ScrollPane
from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Flow, Grid, Part, Plate, Row, Text, common
from tricade.draw.pen import Pen
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog
from tricade.session.online.client import Client
from tricade.session.online.links import is_loopback
from tricade.session.online.messages import LobbyMessage

STATE_LABELS = {
    "open": ("", theme.DIM),
    "bot": ("Computer", theme.DIM),
    "here": ("Not ready", theme.AMBER),
    "ready": ("Ready", theme.MINT),
    "away": ("Away", theme.CORAL),
    "left": ("Left", theme.DIM),
}
MAX_IN_ONE_COLUMN, MAX_OPTIONS_SHOWN = 4, 3
QUIET_SQUARES = 4
"""The width of the white border that a QR code needs, in its squares."""
ONLY_HERE = "It works only on this computer. To invite others, host on “This network”."


def rules_text(spec: catalog.Spec, lobby: LobbyMessage) -> str:
    """Return the title of the room's mode, and the first few options that the host has changed."""
    if lobby.mode not in spec.modes:
        return ""
    words, options = [spec.modes[lobby.mode].title], spec.options_in(lobby.mode)
    for name, text in list(lobby.options.items())[:MAX_OPTIONS_SHOWN]:
        try:
            words.append(f"{options[name].title}: {options[name].label(options[name].parse(text))}")
        except (KeyError, BadInput):
            continue
    return " · ".join(words)


def body(
    screen: Screen, client: Client, colour: theme.Colour, pane: ScrollPane, side_pane: ScrollPane
) -> Part:
    lobby = client.lobby
    assert lobby
    colours = view_spec(client.spec).seat_colours if client.spec else [theme.SKY]
    rows = [_seat(screen, lobby, n, colours[n % len(colours)]) for n in range(len(lobby.seats))]
    columns = 1 if len(rows) <= MAX_IN_ONE_COLUMN else 2
    people = Column(
        Grid(rows, gap=screen.pick(8, 4), columns=columns),
        *_watchers(screen, lobby),
        _wins(screen, lobby),
        gap=screen.pick(12, 5),
    )
    main = Column(
        _status(screen, client, lobby), pane.holding(people).sized(grow=1), gap=screen.gap
    )
    invitation = side_pane.holding(_invitation(screen, client, colour))
    return SideBySide(Plate(main, screen.gap), invitation, screen.pick(0.32, 0.36))


def _status(screen: Screen, client: Client, lobby: LobbyMessage) -> Part:
    if (seconds := client.seconds_to_start) is not None and not client.is_reconnecting:
        text = f"The game starts in {math.ceil(min(seconds, 99))}"
        count = Text(text, screen.pick(26, 18), theme.INK, "extrabold", "centre")
        return Plate(count, screen.pick(8, 3), theme.AMBER, None)
    shade = theme.AMBER if client.is_reconnecting else theme.TEXT
    return Text(_waiting_text(client, lobby), screen.body_size, shade, "bold", "centre")


def _waiting_text(client: Client, lobby: LobbyMessage) -> str:
    def who(state: str) -> list[str]:
        return [printable(status.name) for status in lobby.seats if status.state == state]

    def listed(names: list[str]) -> str:
        return " and ".join(names) if len(names) < 3 else f"{len(names)} players"

    if client.is_reconnecting:
        return "The connection is lost. Trying again…"
    if who("here") and who("ready"):
        return f"Waiting for {listed(who('here'))} to be ready."
    if away := who("away"):
        return f"{listed(away)} {'are' if away[1:] else 'is'} away. Wait, or start with bots."
    if count := len(who("open")):
        return f"Room for {count} more. Invite them, or start with bots."
    return "The game starts when everyone is ready."


def _seat(screen: Screen, lobby: LobbyMessage, seat: int, colour: theme.Colour) -> Part:
    status, is_own = lobby.seats[seat], seat in lobby.own_seats
    is_open, (state, shade) = status.state == "open", STATE_LABELS[status.state]
    is_host = status.name == lobby.host and status.state not in ("open", "bot")
    roles = " · ".join(["You"] * is_own + ["Host"] * is_host)
    name = "Open" if is_open else printable(status.name)
    title = Text(name, screen.pick(22, 14), theme.DIM if is_open else theme.TEXT, "bold", lines=1)
    notes = Row(
        Text(roles, screen.small_size, colour, "bold", lines=1) if roles else None,
        Text(state, screen.small_size, shade, "bold", lines=1) if state else None,
        gap=8,
    )
    is_narrow = len(lobby.seats) > MAX_IN_ONE_COLUMN
    words = Column(title, notes, align=0.5) if is_narrow else Row(title.sized(grow=1), notes, gap=6)
    badge = common.badge(str(seat + 1), theme.LINE if is_open else colour)
    row = Row(badge, words.sized(grow=1), gap=screen.pick(12, 6))
    padding = screen.pick((14, 4 if is_narrow else 9), (6, 1 if is_narrow else 4))
    return Plate(row, padding, theme.WELL, colour if is_own else None)


def _watchers(screen: Screen, lobby: LobbyMessage) -> list[Part]:
    lines: list[Part] = []
    for title, wants_seat in (("Waiting for a seat", True), ("Watching", False)):
        names = [
            printable(it.name)
            + " (you)" * (it.name == lobby.own_name)
            + " (host)" * (it.name == lobby.host)
            for it in lobby.watchers
            if it.wants_seat == wants_seat
        ]
        if names:
            lines.append(Text(f"{title}: {', '.join(names)}", screen.pick(17, 13), theme.DIM))
    return lines


def _wins(screen: Screen, lobby: LobbyMessage) -> Part | None:
    if not lobby.wins:
        return None
    size, most = screen.pick(18, 13), lobby.wins[0][1]
    plates = []
    for name, wins in lobby.wins:
        colour = theme.AMBER if wins == most else theme.TEXT
        row = Row(
            Text(printable(name), size, colour), Text(str(wins), size, colour, "extrabold"), gap=8
        )
        plates.append(Plate(row, screen.pick((12, 4), (7, 2)), theme.WELL, None))
    return Column(common.caption(screen, "Wins in this room"), Flow(*plates, gap=5), gap=4)


def _invitation(screen: Screen, client: Client, colour: theme.Colour) -> Part:
    link, is_private = client.link, is_loopback(client.link.address)
    advice = ONLY_HERE if is_private else "Point a phone’s camera here, or send the link."
    words = Column(
        Text(link.code, screen.pick(44, 24), colour, "extrabold", "centre", lines=1),
        Text(str(link), screen.pick(17, 12), weight="bold", align="centre", lines=3),
        Text(advice, screen.small_size, theme.DIM, align="centre"),
        gap=screen.pick(4, 1),
        align=0.5,
    )
    side = screen.pick(270, 132 if screen.is_upright else 120)

    def draw(canvas: Canvas, box: Box) -> None:
        squares = len(client.qr_code) + 2 * QUIET_SQUARES
        size = max(1, int(side * canvas.scale / squares)) * squares / canvas.scale  # Whole pixels.
        canvas.stamp(_paint_qr_code, *box.centre, size, size, client.qr_code)

    code = Drawing(draw, side, side) if client.qr_code and not is_private else None
    whole = (
        Row(code, words.sized(grow=1), gap=8)
        if screen.is_upright
        else Column(code, words, align=0.5, gap=4)
    )
    return Plate(whole, screen.pick(14, 6))


def _paint_qr_code(pen: Pen, rows: tuple[bytes, ...]) -> None:
    squares = len(rows) + 2 * QUIET_SQUARES
    pen, corner = pen.zoomed(squares), QUIET_SQUARES - squares / 2
    pen.rect(-squares, -squares, 2 * squares, 2 * squares, theme.WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            pen.rect(corner + x, corner + y, 1, 1, theme.BLACK)
