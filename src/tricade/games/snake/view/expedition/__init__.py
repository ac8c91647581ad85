"""The Expedition's view: Snake's, with creatures, bosses, doors and a HUD of its own."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.bots.loops import Ring
from tricade.games.snake.expedition.bosses.spider import SILK, paint_knot
from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.state import ExpeditionState, RoomPhase
from tricade.games.snake.expedition.systems.harm import hits_left
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.view import art, ground, popups
from tricade.games.snake.view.coils import CatchLook
from tricade.games.snake.view.expedition import actors, cards, hud, lesson, pages
from tricade.games.snake.view.expedition.feedback import BOSS_SIZE, ExpeditionFeedback
from tricade.games.snake.view.expedition.layout import layout_for
from tricade.games.snake.view.layout import SnakeLayout
from tricade.games.snake.view.snake_view import CRASH_SECONDS, SnakeView
from tricade.kit import Box, Content, Event
from tricade.kit.window import Canvas, Ending, LegendEntry, Part, Point, Screen, SeatInput, approach

STALE_KEY_SECONDS = 0.3
"""The time after a stop in which a key was meant for what came before, and starts nothing."""
FOLLOW_RATE = 2.5
WOUND_SECONDS = 0.4
"""The time for which a wounded boss is still seen in the loop."""
STOPS = (
    ExpeditionEvent.NEW_ROOM,
    ExpeditionEvent.HURT,
    ExpeditionEvent.ROOM_CLEARED,
    ExpeditionEvent.TOO_SLOW,
    ExpeditionEvent.BOSS_BEATEN,
)


class ExpeditionView(SnakeView):
    game: ExpeditionState
    feedback: ExpeditionFeedback
    feedback_class = ExpeditionFeedback
    skin = art.EXPLORER

    @property
    def layout(self) -> SnakeLayout:
        return layout_for(self.context.screen)

    def on_replace(self) -> None:
        super().on_replace()
        self.effects.clear()
        expedition, self._stopped_at = self.game.expedition, -math.inf
        self._focus = complex(*centre(self.game.snake.start[0]))
        self._lesson: Ring | None = None
        self._hits_left = -1, 0
        """A tick, and the hits that the snake then had left."""
        self.coils.looks |= {it.id: CatchLook(it.paint, it.colour) for it in expedition.species}
        self.coils.looks["knot"] = CatchLook(paint_knot, SILK)

    def after_tick(self, events: Sequence[Event]) -> None:
        game = self.game
        if game.tick == 1 and game.began_at:
            self.feedback.await_boss(game)
        for event in events:
            if event.kind == ExpeditionEvent.NEW_ROOM:
                self.on_new_board()
            if event.kind == ExpeditionEvent.WOUNDED:  # The last wound has its own scene.
                boss, linger = game.boss, WOUND_SECONDS if event.value else 0
                look = CatchLook(boss.paint_hurt, boss.colour, BOSS_SIZE, 0.5, linger)
                self.coils.looks[boss.id] = look
            if event.kind in STOPS:
                self._stopped_at = game.tick
        if game.tick - self._stopped_at <= STALE_KEY_SECONDS * game.tick_rate:
            self.controls.clear_queues()
            self.controls.has_steered = False
        super().after_tick(events)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.game.snake.body:
            head = complex(*centre(self.game.snake.body[0]))
            self._focus = approach(self._focus, head, FOLLOW_RATE, seconds)

    def card_focus(self) -> Point:
        return self._focus.real, self._focus.imag

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        """Read the keys. One that leads into a wall does not end a wait, or a second hit would."""
        snake, board = self.game.snake, self.game.board
        was_waiting = snake.alive and self._has_stopped and not self.controls.has_steered
        super().on_input(seat, pressed)
        way = self.controls.next_turn(self.game, seat) or snake.heading
        if was_waiting and board.ahead[snake.body[0]][way] not in board.floor:
            self.controls.clear_queues()
            self.controls.has_steered = snake.body[0] in board.ice

    def on_confirm(self) -> None:
        self.controls.has_steered = True

    def is_waiting(self) -> bool:
        """Return whether the snake waits for a key: in a new room, after a hit, and at doors."""
        if self.controls.has_steered or not self.context.is_played_here:
            return False
        return self._has_stopped and bool(self.game.acting)

    def wants_countdown(self) -> bool:
        return self.controls.has_steered or not self._has_stopped

    @property
    def _has_stopped(self) -> bool:
        """Whether the snake has yet to move since a room began or ended, or it took a hit."""
        return (self.game.snake.moved_at or 0) <= self.game.expedition.ended_at

    def pace(self) -> float:
        return 1

    def is_busy(self) -> bool:
        return bool(self.coils.squeezes)

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game = self.game
        kinds = dict.fromkeys(creature.kind for creature in game.expedition.creatures)
        boss = [game.boss] if game.expedition.fight else []
        return [*map(game.species, kinds), *boss, *game.twists, *game.expedition.gifts]

    def already_explained(self) -> list[Content[Any]]:
        """Return what a door's card or a room's banner has told of."""
        game, world = self.game, ground.world_of(self.game)
        boss = [game.boss] if game.expedition.fight else []
        return [*boss, *game.twists, *game.expedition.gifts, *([world] if world else [])]

    def music_layers(self) -> int:
        game = self.game
        if game.expedition.phase is not RoomPhase.PLAYING:
            return 0
        return 2 if game.expedition.fight else int(game.expedition.progress > 0)

    def prey(self) -> list[list[Cell]]:
        return self.game.targets() + super().prey()

    def spoilers(self) -> list[Cell]:
        return self.game.spoilers()

    def paint_ground(self, canvas: Canvas) -> None:
        super().paint_ground(canvas)
        actors.paint_light(self.field(canvas), self.game)

    def draw_creatures(self, field: Canvas, now: float) -> None:
        game = self.game  # A boss that leaps away or splits is first seen to be squeezed.
        actors.draw(field, game, now, self._clock, not self.coils.is_holding(game.boss.id))
        if game.snake.body:  # Nothing may hide the head.
            self.bodies[0].draw_head_again(field)
        if self.context.is_first_game and not (game.expedition.coils or self.coils.is_closing(0)):
            self._lesson = lesson.ring_for(game, self._lesson)
            if self._lesson:
                lesson.draw(field, self._lesson, self._clock)
        if self.is_waiting() and game.is_under_way and not game.expedition.doors:
            actors.draw_ways_out(field, game)

    def draw_hud(self, canvas: Canvas, field: Canvas, board: Box) -> None:
        game, context = self.game, self.context
        popups.draw_tags(canvas, field, game, context, board, self.bodies)
        if self._hits_left[0] != game.tick:
            self._hits_left = game.tick, hits_left(game)
        regions = hud.regions(self.layout, game, context, self._hits_left[1])
        if not (context.results_shown or game.outcome):
            regions += cards.regions(canvas, field, board, game, context, self.is_waiting())
        self.hud.draw(canvas, regions)
        if game.outcome and not context.results_shown:
            cards.draw_verdict(canvas, field, board, game, self._end_age - CRASH_SECONDS)
        elif actors.shown_doors(game) and not game.outcome:  # No card may hide the head.
            self.bodies[0].draw_head_again(field)

    def help_page(self, screen: Screen) -> Part:
        return pages.help_page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return pages.ending(self.game, self.context)
