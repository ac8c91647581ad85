"""Drawing over an online game: the countdown, the turn's clock, and who is away."""

import math
from typing import Any

from tricade.arcade.play.countdown import Countdown
from tricade.arcade.widgets.dialogs import MIDDLE
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import View
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch

HURRY_SECONDS = 10


def draw(
    canvas: Canvas, client: Client, match: ClientMatch, view: View[Any], countdown: Countdown
) -> None:
    if client.is_reconnecting and not match.is_over:
        detail = "Trying again." + (" A bot plays for you meanwhile." if client.own_seats else "")
        widgets.banner(canvas, "Connection lost", detail, *theme.SCREEN.centre, theme.AMBER)
    elif countdown.left:
        countdown.draw(canvas)
    elif not match.is_over:
        text, shade = _status_text(client, match, view)
        width, y = canvas.text_width(text, 17, "bold") + 36, theme.HEIGHT - view.room_below() - 66
        if text:
            box = Box(MIDDLE - width / 2, y - 17, width, 34)
            canvas.box(box, theme.PANEL, 17, shade, opacity=0.9)
            canvas.text(text, MIDDLE, y, 17, shade, "centre", "bold")


def _status_text(client: Client, match: ClientMatch, view: View[Any]) -> tuple[str, theme.Colour]:
    context, turn, seats = view.context, match.turn, client.lobby.seats if client.lobby else ()
    away = [n for n, status in enumerate(seats) if status.state in ("away", "open")]
    if turn and turn.seat in view.game.acting and turn.seat in context.names.keys() - away:
        left, is_own = turn.ends_at - client.connection.arrival_time, context.humans == [turn.seat]
        whose = "Your" if is_own else f"{context.name_of(turn.seat)}’s"
        if left <= 0:
            return "Time is up: a bot finishes the turn", theme.CORAL
        text = f"{whose} turn  ·  {math.ceil(min(left, 999))} s"
        return text, theme.CORAL if left < HURRY_SECONDS else theme.TEXT
    if away:
        return f"A bot plays for {' and '.join(map(context.name_of, away[:3]))}", theme.DIM
    return "" if context.humans else "You are watching", theme.DIM
