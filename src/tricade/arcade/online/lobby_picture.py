"""What a lobby shows: its seats, and how others can join."""

from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.session.online.client import Client
from tricade.session.online.messages import LobbyMessage

SEATS = Box(theme.MARGIN, 124, 632, 464)
INVITATION = Box(716, 124, 500, 464)
MAX_SEAT_HEIGHT = 76
STATES = {
    "open": ("Open", theme.DIM),
    "bot": ("Computer", theme.DIM),
    "here": ("Not ready", theme.AMBER),
    "ready": ("Ready", theme.MINT),
    "away": ("Away", theme.CORAL),
}


def draw(canvas: Canvas, guest: Client, colour: theme.Colour) -> None:
    if guest.lobby is None:
        whole = SEATS._replace(width=INVITATION.right - SEATS.x)
        widgets.nothing_here(canvas, whole, f"Calling {guest.link.address}")
        return
    _draw_seats(canvas, guest, guest.lobby)
    x, width = INVITATION.centre[0], INVITATION.width - 48
    widgets.panel(canvas, INVITATION)
    widgets.caption(canvas, "The room’s code", x, 172, "centre")
    canvas.text(guest.link.code, x, 240, 72, colour, "centre", "extrabold", spacing=8)
    widgets.caption(canvas, "Send this link", x, 326, "centre")
    link = str(guest.link)
    size = max(13, min(24, 24 * width // canvas.text_width(link, 24, "bold")))
    canvas.text(link, x, 364, size, theme.TEXT, "centre", "bold", max_width=width)
    is_private = guest.link.address.partition("://")[2].startswith(("127.", "localhost", "[::1]"))
    who = (
        "It works only on this computer." if is_private else "It opens in a browser, or in Tricade."
    )
    canvas.text(who, x, 400, 17, theme.DIM, "centre")
    shade = theme.AMBER if guest.is_cut_off else theme.TEXT
    widgets.paragraph(canvas, _awaited(guest, guest.lobby), x, 490, width, 20, shade, "centre")
    if guest.lobby.watchers:
        canvas.text(f"{guest.lobby.watchers} watching", x, 556, 17, theme.DIM, "centre")


def _draw_seats(canvas: Canvas, guest: Client, lobby: LobbyMessage) -> None:
    widgets.panel(canvas, SEATS)
    specs = [spec for spec in guest.games if spec.name == lobby.game]
    colours = view_spec(specs[0]).seat_colours if specs else [theme.SKY]
    pitch = min(MAX_SEAT_HEIGHT, (SEATS.height - 16) / max(1, len(lobby.sitters)))
    for seat, sitter in enumerate(lobby.sitters):
        box = Box(SEATS.x + 8, SEATS.y + 8 + seat * pitch, SEATS.width - 16, pitch).grown(-4)
        colour, y, is_open = colours[seat % len(colours)], box.centre[1], sitter.state == "open"
        canvas.box(box, theme.WELL, 12, colour if seat in lobby.yours else None)
        widgets.badge(canvas, str(seat + 1), theme.LINE if is_open else colour, box.x + 30, y)
        name = "Waiting for somebody…" if is_open else printable(sitter.name)
        shade = theme.DIM if is_open else theme.TEXT
        x = box.x + 58
        x += canvas.text(
            name, x, y, 22, shade, weight="medium" if is_open else "bold", max_width=340
        )
        canvas.text("You" if seat in lobby.yours else "", x + 12, y + 1, 16, colour, weight="bold")
        state, shade = STATES[sitter.state]
        canvas.text(state, box.right - 20, y, 18, shade, "right", "bold")


def _awaited(guest: Client, lobby: LobbyMessage) -> str:
    states = [sitter.state for sitter in lobby.sitters]
    if guest.is_cut_off:
        return "The connection is lost. Trying again…"
    slow = [printable(sitter.name) for sitter in lobby.sitters if sitter.state == "here"]
    if slow and "ready" in states:
        return f"Waiting for {' and '.join(slow) if len(slow) < 3 else 'the others'} to be ready."
    if count := states.count("open"):
        return f"Waiting for {count} more {'player' if count == 1 else 'players'}."
    return "The game starts when everyone is ready."
