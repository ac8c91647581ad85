"""Drawing a lobby: its seats, and the code and link with which others can join."""

from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Weight
from tricade.draw.presenter import view_spec
from tricade.session.online.client import Client
from tricade.session.online.messages import LobbyMessage

SEATS = Box(theme.MARGIN, 124, 632, 464)
INVITATION = Box(716, 124, 500, 464)
MAX_SEAT_HEIGHT = 76
STATE_LABELS = {
    "open": ("Open", theme.DIM),
    "bot": ("Computer", theme.DIM),
    "here": ("Not ready", theme.AMBER),
    "ready": ("Ready", theme.MINT),
    "away": ("Away", theme.CORAL),
}


def draw(canvas: Canvas, client: Client, colour: theme.Colour) -> None:
    if (lobby := client.lobby) is None:
        whole = SEATS._replace(width=INVITATION.right - SEATS.x)
        widgets.nothing_here(canvas, whole, f"Calling {client.link.address}")
        return
    _draw_seats(canvas, client, lobby)
    x, width = INVITATION.centre[0], INVITATION.width - 48
    widgets.panel(canvas, INVITATION)
    widgets.caption(canvas, "The room’s code", x, 172, "centre")
    canvas.text(client.link.code, x, 240, 72, colour, "centre", "extrabold", spacing=8)
    widgets.caption(canvas, "Send this link", x, 326, "centre")
    link = str(client.link)
    size = max(13, min(24, 24 * width // canvas.text_width(link, 24, "bold")))
    canvas.text(link, x, 364, size, theme.TEXT, "centre", "bold", max_width=width)
    is_private = client.link.address.partition("://")[2].startswith(("127.", "localhost", "[::1]"))
    reach = "works only on this computer" if is_private else "opens in a browser, or in Tricade"
    canvas.text(f"It {reach}.", x, 400, 17, theme.DIM, "centre")
    shade = theme.AMBER if client.is_reconnecting else theme.TEXT
    widgets.paragraph(canvas, _waiting_text(client, lobby), x, 490, width, 20, shade, "centre")
    if lobby.spectators:
        canvas.text(f"{lobby.spectators} watching", x, 556, 17, theme.DIM, "centre")


def _draw_seats(canvas: Canvas, client: Client, lobby: LobbyMessage) -> None:
    widgets.panel(canvas, SEATS)
    colours = view_spec(client.spec).seat_colours if client.spec else [theme.SKY]
    pitch = min(MAX_SEAT_HEIGHT, (SEATS.height - 16) / max(1, len(lobby.seats)))
    for seat, status in enumerate(lobby.seats):
        box = Box(SEATS.x + 8, SEATS.y + 8 + seat * pitch, SEATS.width - 16, pitch).grown(-4)
        colour, y = colours[seat % len(colours)], box.centre[1]
        is_open, is_own = status.state == "open", seat in lobby.own_seats
        canvas.box(box, theme.WELL, 12, colour if is_own else None)
        widgets.badge(canvas, str(seat + 1), theme.LINE if is_open else colour, box.x + 30, y)
        name = "Waiting for somebody…" if is_open else printable(status.name)
        shade = theme.DIM if is_open else theme.TEXT
        weight: Weight = "medium" if is_open else "bold"
        x = box.x + 58
        x += canvas.text(name, x, y, 22, shade, weight=weight, max_width=340)
        canvas.text("You" if is_own else "", x + 12, y + 1, 16, colour, weight="bold")
        state, shade = STATE_LABELS[status.state]
        canvas.text(state, box.right - 20, y, 18, shade, "right", "bold")


def _waiting_text(client: Client, lobby: LobbyMessage) -> str:
    states = [status.state for status in lobby.seats]
    if client.is_reconnecting:
        return "The connection is lost. Trying again…"
    not_ready = [printable(status.name) for status in lobby.seats if status.state == "here"]
    if not_ready and "ready" in states:
        who = " and ".join(not_ready) if len(not_ready) < 3 else "the others"
        return f"Waiting for {who} to be ready."
    if count := states.count("open"):
        return f"Waiting for {count} more {'player' if count == 1 else 'players'}."
    return "The game starts when everyone is ready."
