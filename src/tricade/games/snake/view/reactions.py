"""The sound and the passing picture with which each event is answered."""

from collections.abc import Sequence

from tricade.core.game import Event
from tricade.draw import theme
from tricade.draw.effects import Effects
from tricade.draw.theme import Colour
from tricade.draw.view import Context
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import Cell
from tricade.games.snake.powerups import Power
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body
from tricade.games.snake.view.scenery import centre

CRASH_STOP_SECONDS = 0.08
CRASH_SHAKE = 5
MOST_PUFFS = 40
NOTES = 8


class Reactions:
    def __init__(
        self, game: SnakeGame, context: Context, effects: Effects, bodies: Sequence[Body]
    ) -> None:
        self.game = game
        self.context = context
        self.effects = effects
        self.bodies = bodies

    def answer(self, event: Event) -> None:
        if event.kind not in (Kind.WON, Kind.LOST):  # Those sound as the results open.
            self._sound(event)
        cell = (int(event.x), int(event.y))
        colour = art.SEAT_COLOURS[event.seat]
        match event.kind:
            case Kind.EAT:
                self.bodies[event.seat].bulges.append(0)
                self.effects.burst(*centre(cell), art.APPLE, count=9, speed=6, size=0.2)
                self._label("+1", cell, colour)
            case Kind.WALL | Kind.BODY | Kind.POISON:
                self._crash(event, cell)
            case Kind.VANISH:
                cells = self.bodies[event.seat].track.cells
                for part in cells[:: 1 + len(cells) // MOST_PUFFS]:
                    self.effects.burst(*centre(part), colour, count=3, speed=2.5, size=0.5)
            case Kind.RESPAWN:
                self.bodies[event.seat].restart()
                self._sparkle(cell, colour)
            case Kind.PORTAL:
                self._sparkle(cell, colour)
            case Kind.POISON_SHOWN | Kind.POISON_HIDDEN:
                self.effects.burst(*centre(cell), art.POISON, speed=2, size=0.5, look="smoke")
            case Kind.PICKUP_SHOWN | Kind.PICKUP_HIDDEN | Kind.POWER_ENDED:
                self._sparkle(cell, art.POWER_COLOURS[Power(event.detail)])
            case Kind.SPEED | Kind.SHIELD | Kind.BONUS | Kind.PENALTY:
                self._power(event, cell)
            case Kind.MAZE_CLEARED:
                self.effects.labels, self.effects.particles = [], []
                for body in self.bodies:
                    body.restart()
            case Kind.WON:
                self._confetti()

    def trail_fast_snakes(self) -> None:
        colour = art.POWER_COLOURS[Power.SPEED]
        for snake in self.game.snakes:
            if snake.fast_until and snake.moved_at == self.game.tick:
                behind = centre(snake.body[min(1, len(snake.body) - 1)])
                self.effects.burst(*behind, colour, count=3, speed=4, size=0.22, seconds=0.4)

    def _sound(self, event: Event) -> None:
        pan = 0 if event.kind == Kind.MAZE_CLEARED else event.x / self.game.board.width - 0.5
        note = (self.game.snakes[event.seat].score - 1) % NOTES if event.kind == Kind.EAT else 0
        self.context.sound(event.kind, pan, note)

    def _crash(self, event: Event, cell: Cell) -> None:
        debris = {Kind.WALL: theme.TEXT, Kind.POISON: art.POISON}
        colour = debris.get(Kind(event.kind), art.SEAT_COLOURS[event.seat])
        self.effects.burst(*centre(cell), colour, count=22, speed=9, size=0.25, seconds=0.8)
        self.effects.flash(*centre(cell), 2.5, theme.CORAL, large=True)
        if event.seat in self.context.humans:
            self.context.rumble(event.seat, 0.9, 0.25)
            self.effects.shake(CRASH_SHAKE)
            if self.game.outcome:  # While others still steer, their rhythm must not break.
                self.context.hit_stop(CRASH_STOP_SECONDS)

    def _power(self, event: Event, cell: Cell) -> None:
        power = Power(event.kind)
        colour = art.POWER_COLOURS[power]
        self._sparkle(cell, colour)
        self.context.rumble(event.seat, 0.4)
        if power is Power.PENALTY:
            for seat, rival in enumerate(self.game.snakes):
                if seat != event.seat and rival.body:
                    self._label(f"−{event.value}", rival.body[0], colour)
        else:
            names = {Power.SPEED: "Speed!", Power.SHIELD: "Invincible!"}
            self._label(names.get(power, f"+{event.value}"), cell, colour)

    def _sparkle(self, cell: Cell, colour: Colour) -> None:
        self.effects.flash(*centre(cell), 1.6, colour)
        self.effects.burst(*centre(cell), colour, count=8, speed=5, size=0.2, look="spark")

    def _label(self, text: str, cell: Cell, colour: Colour) -> None:
        board = self.game.board
        size = max(board.height / 32, board.width / 45)  # About the same on any board's screen.
        self.effects.label(text, cell[0] + 0.5, cell[1] - 0.2, size, colour)

    def _confetti(self) -> None:
        width, height = self.game.board.width, self.game.board.height
        for colour in art.SEAT_COLOURS:
            self.effects.burst(
                width / 2,
                height / 3,
                colour,
                count=30,
                speed=height,
                size=height / 50,
                gravity=height,
                seconds=1.6,
                width=width / 2,
            )
