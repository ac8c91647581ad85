"""The note over an online game: a lost connection, the turn's clock, or who is away or watches."""

import math
from typing import Any

from tricade.core.text import printable
from tricade.draw import theme
from tricade.draw.view import View
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.messages import LobbyMessage

HURRY_SECONDS = 10


def status_text(client: Client, match: ClientMatch, view: View[Any]) -> tuple[str, theme.Colour]:
    if client.is_reconnecting:
        meanwhile = " A bot plays for you meanwhile." if match.own_seats else ""
        return f"Connection lost. Trying again.{meanwhile}", theme.AMBER
    context, turn, lobby = view.context, match.turn, client.lobby
    seats = lobby.seats if lobby and lobby.match_state == "playing" else ()
    away = [n for n, status in enumerate(seats) if status.state in ("away", "left")]
    if (
        turn
        and turn.seats
        and (gone := [it for it in turn.seats if it in away]) == list(turn.seats)
    ):
        return f"{context.name_of(gone[0])} is away, so a bot will take the turn", theme.DIM
    awaited = [seat for seat in turn.seats if seat in context.names.keys() - away] if turn else []
    if turn and awaited and (match.prediction.shown.is_secret or awaited[0] in view.game.acting):
        left = turn.ends_at - client.connection.arrival_time
        own = [seat for seat in awaited if seat in context.humans]
        is_own = own == context.humans and len(own) == 1
        whose = "Your" if is_own else f"{context.name_of((own or awaited)[0])}’s"
        if left <= 0:
            return "Time is up: a bot finishes the turn", theme.CORAL
        text = f"{whose} turn  ·  {math.ceil(min(left, 999))} s"
        return text, theme.CORAL if left < HURRY_SECONDS else theme.TEXT
    if away:
        return f"A bot plays for {' and '.join(map(context.name_of, away[:3]))}", theme.DIM
    return _watching_text(lobby) if lobby and seats else "", theme.DIM


def _watching_text(lobby: LobbyMessage) -> str:
    if own := next((it for it in lobby.watchers if it.name == lobby.own_name), None):
        has_room = any(status.state in ("bot", "left") for status in lobby.seats)
        return "You are watching" + ", and play in the next game" * (own.wants_seat and has_room)
    names = [printable(watcher.name) for watcher in lobby.watchers]
    if len(names) > 2:
        return f"{len(names)} are watching"
    return f"{' and '.join(names)} {'are' if names[1:] else 'is'} watching" if names else ""
