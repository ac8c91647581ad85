"""The sounds and particle effects for each event."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from tricade.games.snake.challenges.journey import stop_on
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import APPLE, SHIELD_COLOUR, centre, sparkle
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, answer_cue, theme, tinted

CRASH_STOP_SECONDS = 0.08
CRASH_SHAKE = 5
MAX_PUFFS = 16
NOTES = 8
SILENT = (
    EventKind.WON,
    EventKind.LOST,
    EventKind.KILL,
    EventKind.APPLE_MOVED,
    EventKind.CRAMPED,
    EventKind.CRUMBLED,
    EventKind.NEW_ROUND,
)
"""The events with no sound here. Those of winning and losing play as the results open."""


StateT = TypeVar("StateT", bound=State)


class Feedback(Generic[StateT]):
    def __init__(self, context: Context, effects: Effects, bodies: Sequence[AnimatedSnake]) -> None:
        self.context = context
        self.effects = effects
        self.bodies = bodies

    def after_tick(self, game: StateT, events: Sequence[Event]) -> None:
        """Play and show a tick's events. Content with no sound of its own gets a default."""
        power_ups = {kind.id: kind for kind in game.power_ups}
        for event in events:
            cell, pan = (int(event.x), int(event.y)), event.x / game.board.width - 0.5
            if isinstance(event.kind, EventKind):
                if self.is_heard(event):
                    self._play(game, event, pan)
                self._show(game, event, cell)
            elif twist := game.twist(event.kind):
                self.context.sound(twist.sound or EventKind.BODY, pan)
                self.show_crash(game, event, cell, twist.colour)
            elif kind := power_ups.get(event.kind):
                self.context.sound(kind.sound or EventKind.PICKUP_SHOWN, pan)
                self._show_taken(game, event, cell, kind)
            else:
                self.answer_other(game, event, pan)
        for snake in game.snakes:
            for power in snake.timers if snake.moved_at == game.tick else ():
                neck, kind = snake.body[min(1, len(snake.body) - 1)], power_ups[power]
                kind.trail(self.effects, neck, kind.colour)

    def is_heard(self, event: Event) -> bool:
        """Return whether an event makes its sound. On a large board, a far one does not."""
        return True

    def answer_other(self, game: StateT, event: Event, pan: float) -> None:
        """Answer an event that belongs to a piece of content."""
        answer_cue(game.twists + game.power_ups, event, pan, self.context, self.effects)

    def _play(self, game: StateT, event: Event, pan: float) -> None:
        if event.kind == EventKind.HARDENED and (twist := game.twist(event.detail)):
            if twist.sound_hardening:
                self.context.sound(twist.sound_hardening, pan)
        elif event.kind == EventKind.EAT:
            # In a crowd, the sound of the bots' meals would drown a person's.
            if not game.is_crowded or event.seat in (self.context.humans or [0]):
                self.context.sound(event.kind, pan, (game.snakes[event.seat].score - 1) % NOTES)
        elif event.kind not in SILENT:
            self.context.sound(event.kind, 0 if event.kind == EventKind.MAZE_CLEARED else pan)

    def _show(self, game: StateT, event: Event, cell: Cell) -> None:
        colour = self.bodies[event.seat].skin.colour
        match event.kind:
            case EventKind.EAT:
                self.bodies[event.seat].bulges.append(0)
                # The crumbs are brief, so that they are soon out of the way.
                bite = partial(self.effects.burst, *centre(cell), seconds=0.35)
                bite(APPLE, count=7, speed=10, size=0.24, gravity=9)
                bite(theme.AMBER, count=8, speed=13, size=0.1, look="spark")
                self.show_gain(game, event, cell)
            case EventKind.WALL | EventKind.BODY:
                debris = theme.TEXT if event.kind == EventKind.WALL else colour
                self.show_crash(game, event, cell, debris)
            case EventKind.KILL:
                self.show_kill(game, event, cell)
            case EventKind.VANISH:
                self.shed_scales(event.seat)
            case EventKind.RESPAWN | EventKind.JUMP:
                self.bodies[event.seat].restart()
                sparkle(self.effects, event, colour)
            case EventKind.CRAMPED:
                self.effects.flash(*centre(cell), 2, theme.CORAL)
            case EventKind.PORTAL:
                sparkle(self.effects, event, colour)
            case EventKind.PICKUP_SHOWN | EventKind.PICKUP_HIDDEN | EventKind.POWER_ENDED:
                colours = {kind.id: kind.colour for kind in game.power_ups}
                sparkle(self.effects, event, colours.get(event.detail, SHIELD_COLOUR))
            case EventKind.HARDENED | EventKind.CRUMBLED if twist := game.twist(event.detail):
                self.effects.burst(*centre(cell), twist.colour, count=2, speed=2.5, size=0.25)
            case EventKind.MAZE_CLEARED | EventKind.NEW_ROUND:
                self.effects.clear()
                if event.kind == EventKind.MAZE_CLEARED:
                    self.context.stinger("triumph")
                for body in self.bodies:
                    body.restart()
            case EventKind.WON if stop_on(game.board.maze):  # The dive has confetti of its own.
                self.context.stinger("triumph")
            case EventKind.WON:
                width, height = game.board.width, game.board.height
                toss = partial(self.effects.confetti, count=30, speed=height, gravity=height)
                toss(width / 2, height / 3, art.SEAT_COLOURS[:4], size=height / 36, width=width / 2)
                self.effects.camera.punch(width / 2, height / 2, 0.06)
                self.context.stinger("triumph")

    def show_gain(self, game: StateT, event: Event, cell: Cell) -> None:
        if not game.is_crowded and not game.rounds:  # Rounds have no points.
            self._label(game, "+1", cell, self.bodies[event.seat].skin.colour)

    def show_kill(self, game: StateT, event: Event, cell: Cell) -> None:
        if event.seat in self.context.humans:
            self.context.sound("bonus")
            self.context.rumble(event.seat, 0.5)
            if game.rounds and (head := game.snakes[event.seat].head):
                self._label(game, "Cut off!", head, self.bodies[event.seat].skin.colour)

    def show_crash(self, game: StateT, event: Event, cell: Cell, debris: Colour) -> None:
        x, y = centre(cell)
        self.effects.burst(x, y, debris, count=22, speed=9, size=0.36, gravity=12, seconds=1)
        self.effects.blast(x, y, 1.15, tinted(self.bodies[event.seat].skin.colour))
        self.effects.wave(x, y, 3.5, theme.TEXT)
        if event.seat in self.context.humans:
            self.context.rumble(event.seat, 0.9, 0.25)
            self.effects.shake(CRASH_SHAKE)
            if game.outcome:  # Freezing the game would upset anyone who is still playing.
                self.context.hit_stop(CRASH_STOP_SECONDS)
                self.effects.camera.punch(x, y, 0.14)
                self.shed_scales(event.seat)
                self.context.stinger("disaster")

    def shed_scales(self, seat: int) -> None:
        cells, colour = self.bodies[seat].track.cells, self.bodies[seat].skin.colour
        for part in cells[:: 1 + len(cells) // MAX_PUFFS]:
            self.effects.burst(*centre(part), colour, count=5, speed=4, size=0.5, gravity=6)

    def _show_taken(self, game: StateT, event: Event, cell: Cell, kind: PowerUp[Any]) -> None:
        sparkle(self.effects, event, kind.colour)
        self.context.rumble(event.seat, 0.4)
        text = kind.title if kind.label is None else kind.label.format_map(kind.record.numbers)
        rivals = [snake.head for seat, snake in enumerate(game.snakes) if seat != event.seat]
        for place in filter(None, rivals) if kind.hits_rivals else [cell]:
            self._label(game, text, place, kind.colour)

    def _label(self, game: StateT, text: str, cell: Cell, colour: Colour) -> None:
        size = max(game.board.height / 26, game.board.width / 38)  # About the same on any screen.
        self.effects.label(text, cell[0] + 0.5, cell[1] - 0.2, size, colour)
