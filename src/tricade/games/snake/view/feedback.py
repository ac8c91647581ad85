"""The sound and the passing picture with which each event is answered."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.snake.events import Kind
from tricade.games.snake.fixed import CROWD
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import SHIELD_COLOUR, centre, sparkle
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, answer_cue, theme

CRASH_STOP_SECONDS = 0.08
CRASH_SHAKE = 5
MOST_PUFFS = 16
NOTES = 8
SILENT = (Kind.WON, Kind.LOST, Kind.APPLE_MOVED, Kind.CRAMPED, Kind.CRUMBLED, Kind.NEW_ROUND)
"""The first two sound as the results open."""


class Feedback:
    def __init__(self, context: Context, effects: Effects, bodies: Sequence[Body]) -> None:
        self.context = context
        self.effects = effects
        self.bodies = bodies

    def answer(self, game: State, events: Sequence[Event]) -> None:
        """A piece with no sound of its own borrows one."""
        power_ups = {kind.id: kind for kind in game.power_ups}
        for event in events:
            cell, pan = (int(event.x), int(event.y)), event.x / game.board.width - 0.5
            if isinstance(event.kind, Kind):
                self._play(game, event, pan)
                self._show(game, event, cell)
            elif twist := game.twist(event.kind):
                self.context.sound(twist.sound or Kind.BODY, pan, 0)
                self._crash(game, event, cell, twist.colour)
            elif kind := power_ups.get(event.kind):
                self.context.sound(kind.sound or Kind.PICKUP_SHOWN, pan, 0)
                self._taken(game, event, cell, kind)
            else:
                answer_cue(game.twists + game.power_ups, event, pan, self.context, self.effects)
        for snake in game.snakes:
            for power in snake.timers if snake.moved_at == game.tick else ():
                neck, kind = snake.body[min(1, len(snake.body) - 1)], power_ups[power]
                kind.trail(self.effects, neck, kind.colour)

    def _play(self, game: State, event: Event, pan: float) -> None:
        if event.kind == Kind.HARDENED and (twist := game.twist(event.detail)):
            if twist.sound_hardening:
                self.context.sound(twist.sound_hardening, pan, 0)
        elif event.kind not in SILENT and (event.kind != Kind.EAT or self._is_heard(game, event)):
            note = (game.snakes[event.seat].score - 1) % NOTES if event.kind == Kind.EAT else 0
            self.context.sound(event.kind, 0 if event.kind == Kind.MAZE_CLEARED else pan, note)

    def _is_heard(self, game: State, event: Event) -> bool:
        """In a crowd, the bots' meals would drown a person's."""
        return len(game.snakes) < CROWD or event.seat in (self.context.humans or [0])

    def _show(self, game: State, event: Event, cell: Cell) -> None:
        colour = art.SEAT_COLOURS[event.seat]
        match event.kind:
            case Kind.EAT:
                self.bodies[event.seat].bulges.append(0)
                self.effects.burst(*centre(cell), art.APPLE, count=9, speed=6, size=0.2)
                if len(game.snakes) < CROWD and not game.rounds:  # Or it is noise, or no point.
                    self._label(game, "+1", cell, colour)
            case Kind.WALL | Kind.BODY:
                self._crash(game, event, cell, theme.TEXT if event.kind == Kind.WALL else colour)
            case Kind.VANISH:
                cells = self.bodies[event.seat].track.cells
                for part in cells[:: 1 + len(cells) // MOST_PUFFS]:
                    self.effects.burst(*centre(part), colour, count=3, speed=2.5, size=0.5)
            case Kind.RESPAWN | Kind.JUMP:
                self.bodies[event.seat].restart()
                sparkle(self.effects, event, colour)
            case Kind.CRAMPED:
                self.effects.flash(*centre(cell), 2, theme.CORAL)
            case Kind.PORTAL:
                sparkle(self.effects, event, colour)
            case Kind.PICKUP_SHOWN | Kind.PICKUP_HIDDEN | Kind.POWER_ENDED:
                colours = {kind.id: kind.colour for kind in game.power_ups}
                sparkle(self.effects, event, colours.get(event.detail, SHIELD_COLOUR))
            case Kind.HARDENED | Kind.CRUMBLED if twist := game.twist(event.detail):
                self.effects.burst(*centre(cell), twist.colour, count=2, speed=2.5, size=0.25)
            case Kind.MAZE_CLEARED | Kind.NEW_ROUND:
                self.effects.labels, self.effects.particles = [], []
                for body in self.bodies:
                    body.restart()
            case Kind.WON:
                width, height = game.board.width, game.board.height
                toss = partial(self.effects.confetti, count=30, speed=height, gravity=height)
                toss(width / 2, height / 3, art.SEAT_COLOURS[:4], size=height / 50, width=width / 2)

    def _crash(self, game: State, event: Event, cell: Cell, debris: Colour) -> None:
        self.effects.burst(*centre(cell), debris, count=22, speed=9, size=0.25, seconds=0.8)
        self.effects.flash(*centre(cell), 2.5, theme.CORAL, large=True)
        if event.seat in self.context.humans:
            self.context.rumble(event.seat, 0.9, 0.25)
            self.effects.shake(CRASH_SHAKE)
            if game.outcome:  # While others still steer, their rhythm must not break.
                self.context.hit_stop(CRASH_STOP_SECONDS)

    def _taken(self, game: State, event: Event, cell: Cell, kind: PowerUp[Any]) -> None:
        sparkle(self.effects, event, kind.colour)
        self.context.rumble(event.seat, 0.4)
        text = kind.title if kind.label is None else kind.label.format_map(kind.record.numbers)
        rivals = [snake.head for seat, snake in enumerate(game.snakes) if seat != event.seat]
        for place in filter(None, rivals) if kind.hits_rivals else [cell]:
            self._label(game, text, place, kind.colour)

    def _label(self, game: State, text: str, cell: Cell, colour: Colour) -> None:
        size = max(game.board.height / 32, game.board.width / 45)  # About the same on any screen.
        self.effects.label(text, cell[0] + 0.5, cell[1] - 0.2, size, colour)
