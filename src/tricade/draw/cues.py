"""Answering the events that pieces of content announce, which a view does not know by name."""

from collections.abc import Iterable
from typing import Any

from tricade.core.content import Content
from tricade.core.game import Event
from tricade.draw.effects import Effects
from tricade.draw.view import Context


def answer_cue(
    pieces: Iterable[Content[Any]], event: Event, pan: float, context: Context, effects: Effects
) -> None:
    """Play and show the first cue that any of the pieces has for an event."""
    for piece in pieces:
        for cue in piece.cues:
            if cue.kind == event.kind:
                if cue.sound:
                    context.sound(cue.sound, pan, event.value)
                cue.show(effects, event, piece.colour)
                return
