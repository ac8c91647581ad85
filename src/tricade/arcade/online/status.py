"""The note over an online game: a lost connection, the turn's clock, or who is away."""

import math
from typing import Any

from tricade.draw import theme
from tricade.draw.view import View
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch

HURRY_SECONDS = 10


def status_text(client: Client, match: ClientMatch, view: View[Any]) -> tuple[str, theme.Colour]:
    if client.is_reconnecting:
        meanwhile = " A bot plays for you meanwhile." if client.own_seats else ""
        return f"Connection lost. Trying again.{meanwhile}", theme.AMBER
    context, turn, seats = view.context, match.turn, client.lobby.seats if client.lobby else ()
    away = [n for n, status in enumerate(seats) if status.state in ("away", "open")]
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
    return "" if context.humans else "You are watching", theme.DIM
