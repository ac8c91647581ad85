"""The panel beside a bot's replay, which shows the move that each user's bot is about to make."""

import bisect
from collections.abc import Iterator
from enum import Enum
from typing import Any

from tricade.core.geometry import Box
from tricade.core.playback import Playback
from tricade.core.replay import BotReport, Replay
from tricade.core.text import printable
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Part, Plate, Text
from tricade.draw.screen import Screen
from tricade.draw.theme import Colour

MAX_BOTS_SHOWN = 4
MAX_MARKS = 200


class MovePanel:
    def __init__(self, replay: Replay) -> None:
        self._notes = {(bot.seat, note.tick): note for bot in replay.bots for note in bot.notes}
        ticks = {at for (_, at), it in self._notes.items() if it.problem or it.starts_ignoring}
        self.problem_ticks = sorted(tick for tick in ticks if tick <= replay.header.ticks)

    def next_problem(self, tick: int) -> int:
        """Return the first tick after this one in which something went wrong, going round."""
        ticks = self.problem_ticks
        return ticks[bisect.bisect_right(ticks, tick) % len(ticks)]

    def part(self, screen: Screen, playback: Playback) -> Part:
        bots, plates = playback.replay.bots[:MAX_BOTS_SHOWN], []
        for bot in bots:
            name = printable(playback.replay.header.info.players[bot.seat])
            lines = [
                Text(printable(text), screen.pick(16, 12), colour)
                for text, colour in self.lines(playback, bot)
            ]
            whole = Column(Text(name, screen.pick(19, 14), weight="bold"), *lines, gap=3)
            plates.append(Plate(whole, screen.pick(16, 8)).sized(grow=1))
        return Column(*plates, gap=screen.gap)

    def draw_marks(self, canvas: Canvas, bar: Box, length: int) -> None:
        """Mark the problems on the seek bar."""
        for place in {MAX_MARKS * min(tick, length) // length for tick in self.problem_ticks}:
            canvas.circle(bar.x + bar.width * place / MAX_MARKS, bar.y - 6, 3, theme.AMBER)

    def lines(self, playback: Playback, bot: BotReport) -> Iterator[tuple[str, Colour]]:
        """Yield what there is to say of a bot in the tick that comes next, the gravest first."""
        match = playback.match
        note = self._notes.get((bot.seat, match.ticks))
        if playback.finished:
            yield bot.cause or "The game is over.", theme.CORAL if bot.cause else theme.DIM
        elif (command := _coming_commands(playback).get(bot.seat)) is not None:
            yield command_text(command), theme.TEXT
            explain = match.rule_set.why_ignored
            if explain and (why := explain(match.game, bot.seat, command)):
                yield f"Ignored, because {why}.", theme.AMBER
        else:
            yield "It is not asked in this tick.", theme.DIM
        if note and note.problem and not (playback.finished and bot.cause):
            yield note.problem, theme.AMBER
        if note and note.printed:
            yield "It printed:", theme.DIM
            yield from ((line, theme.SKY) for line in note.printed.split("\n"))


def _coming_commands(playback: Playback) -> dict[int, Any]:
    match, replay = playback.match, playback.replay
    return dict(zip(match.acting, replay.moves[replay.log[match.ticks]], strict=False))


def command_text(command: Any) -> str:
    """Write a command as a bot would, with only the fields that are not at their defaults."""
    fields = zip(command._fields, command, type(command)(), strict=True)
    given = (f"{name}={value_text(it)}" for name, it, usual in fields if it != usual)
    return f"Command({', '.join(given)})"


def value_text(value: object) -> str:
    return f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else str(value)
