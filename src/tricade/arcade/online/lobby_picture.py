"""The parts of a lobby: its seats, and the code and link with which others can join."""

from tricade.core.text import printable
from tricade.draw import theme
from tricade.draw.graphics import Weight
from tricade.draw.parts import (
    Column,
    Part,
    Plate,
    Row,
    Text,
    common,
)
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session.online.client import Client
from tricade.session.online.messages import LobbyMessage

STATE_LABELS = {
    "open": ("Open", theme.DIM),
    "bot": ("Computer", theme.DIM),
    "here": ("Not ready", theme.AMBER),
    "ready": ("Ready", theme.MINT),
    "away": ("Away", theme.CORAL),
}


def seats(screen: Screen, client: Client, lobby: LobbyMessage) -> Part:
    colours = view_spec(client.spec).seat_colours if client.spec else [theme.SKY]
    rows = [_seat(screen, lobby, n, colours[n % len(colours)]) for n in range(len(lobby.seats))]
    return Column(*rows, gap=screen.pick(8, 4))


def invitation(screen: Screen, client: Client, lobby: LobbyMessage, colour: theme.Colour) -> Part:
    def centred(text: str, size: float, ink: theme.Colour, weight: Weight = "medium") -> Part:
        return Text(text, size, ink, weight, "centre")

    is_private = client.link.address.partition("://")[2].startswith(("127.", "localhost", "[::1]"))
    reach = "works only on this computer" if is_private else "opens in a browser, or in Tricade"
    shade = theme.AMBER if client.is_reconnecting else theme.TEXT
    whole = Column(
        common.caption(screen, "The room’s code", align="centre"),
        centred(client.link.code, screen.pick(72, 34), colour, "extrabold"),
        common.caption(screen, "Send this link", align="centre"),
        Text(str(client.link), screen.pick(24, 14), weight="bold", align="centre", lines=3),
        centred(f"It {reach}.", screen.small_size, theme.DIM),
        centred(_waiting_text(client, lobby), screen.body_size, shade),
        centred(
            f"{lobby.spectators} watching" if lobby.spectators else "", screen.small_size, theme.DIM
        ),
        gap=screen.pick(14, 2),
        align=0.5,
    )
    return Plate(whole, screen.padding)


def _seat(screen: Screen, lobby: LobbyMessage, seat: int, colour: theme.Colour) -> Part:
    status, is_own = lobby.seats[seat], seat in lobby.own_seats
    is_open, (state, shade) = status.state == "open", STATE_LABELS[status.state]
    mark = str(seat + 1), theme.LINE if is_open else colour
    name = "Waiting for somebody…" if is_open else printable(status.name)
    row = Row(
        common.badge(*mark),
        Text(name, screen.pick(22, 14), theme.DIM if is_open else theme.TEXT, "bold", lines=2),
        Text("You" if is_own else "", screen.small_size, colour, "bold"),
        common.space(),
        Text(state, screen.body_size, shade, "bold"),
        gap=screen.gap,
    )
    return Plate(row, screen.pick((14, 11), (8, 6)), theme.WELL, colour if is_own else None)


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
