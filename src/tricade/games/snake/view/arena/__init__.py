"""The arena's view: Snake's, with a camera for a lone player, rivals' names and a feed of kills."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.levels.grid import OFFSET, Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.view import ground, molten, words
from tricade.games.snake.view.arena import hud, marks, pages
from tricade.games.snake.view.arena.feedback import ArenaFeedback
from tricade.games.snake.view.arena.layout import layout_for, map_box
from tricade.games.snake.view.arena.morsels import AnimatedMorsels
from tricade.games.snake.view.layout import SnakeLayout
from tricade.games.snake.view.snake_view import SnakeView
from tricade.kit import Box, Content
from tricade.kit.window import Canvas, Ending, HudRegion, Part, Screen, add_light, approach, boxes

ZOOM, MAX_UNZOOMED_CELL = 2, 24
"""The camera's zoom, and the size of a cell from which a small board is seen whole."""
LEAD_CELLS, LEAD_SECONDS = 3.2, 0.35
"""How far ahead of the head the camera aims, and how soon that comes round after a turn."""
MARGIN_CELLS = 1.2
CROWN_LIGHT, CROWN_LIGHT_CELLS = (0x9A, 0x70, 0x10), 3
HURRY_SECONDS, TENSE_SECONDS = 20, 60


class ArenaView(SnakeView):
    game: ArenaGame
    feedback: ArenaFeedback
    feedback_class = ArenaFeedback
    apples_class = AnimatedMorsels

    def on_replace(self) -> None:
        super().on_replace()
        self.effects.camera.settle()
        self._lead = 0j
        self._field: tuple[float, float, float] | None = None
        """The scale and origin with which the camera last showed the board."""

    @property
    def followed(self) -> int | None:
        """The seat that the camera follows. It follows none if several people play."""
        humans = self.context.humans
        return humans[0] if len(humans) == 1 and self._whole_cell < MAX_UNZOOMED_CELL else None

    @property
    def layout(self) -> SnakeLayout:
        board = self.game.board
        return layout_for(self.context.screen, self.followed is None and board.width > board.height)

    @property
    def _whole_cell(self) -> float:
        """The size of a cell when all of the board is seen."""
        screen, board = self.context.screen, self.game.board
        room, sides = layout_for(screen, False).board, (board.width, board.height)
        across, down = sorted(sides) if screen.is_upright else sides
        return min(room.width / across, room.height / down)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.feedback.update(seconds)
        if (seat := self.followed) is not None:
            snake = self.game.snakes[seat]
            wanted = complex(*OFFSET[snake.heading]) * LEAD_CELLS * bool(snake.moved_at)
            self._lead = approach(self._lead, wanted, 1 / LEAD_SECONDS, seconds)

    def leader(self) -> int | None:
        return self.game.crowned_seat

    def marked_seats(self) -> Sequence[int]:
        """Return the seats that need a pointer. One that is followed needs it only to start."""
        seat = self.followed
        return self.context.humans if seat is None or not self.game.snakes[seat].moved_at else ()

    def draw_floor(self, field: Canvas, fraction: float) -> None:
        if (seat := self.game.crowned_seat) is not None:
            add_light(field, [self.bodies[seat].head], CROWN_LIGHT_CELLS, CROWN_LIGHT)

    def paint_ground(self, canvas: Canvas) -> None:
        super().paint_ground(canvas)
        marks.paint_floor(super().field(canvas), self.game)

    def prey(self) -> list[list[Cell]]:
        game, people = self.game, self.context.humans
        rivals = [it for seat, it in enumerate(game.snakes) if it.alive and [seat] != people]
        return super().prey() + [[it.body[0]] for it in rivals if it.shield_until < game.tick]

    def already_explained(self) -> list[Content[Any]]:
        return [*super().already_explained(), *self.game.twists]

    def music_layers(self) -> int:
        left = self.game.rules.seconds - self.game.seconds_on_board
        if left < HURRY_SECONDS or self.game.crowned_seat in self.context.humans:
            return 2
        return 1 if left < TENSE_SECONDS else min(1, super().music_layers())

    def draw_ground(self, canvas: Canvas) -> tuple[Canvas, Box]:
        """Draw the part of the board that the camera sees, which runs on under the HUD."""
        game, board, window = self.game, self.game.board, self.layout.board
        if (seat := self.followed) is None:
            return super().draw_ground(canvas)
        if game.outcome and game.outcome.winners:
            seat = game.outcome.winners[0]
        if head := game.snakes[seat].head:
            # The drawn head glides, but it is elsewhere if the snake has just come back.
            x, y = self.bodies[seat].head if game.snakes[seat].moved_at else centre(head)
            self.effects.camera.follow(x + self._lead.real, y + self._lead.imag)
        cell = max(1, int(ZOOM * self._whole_cell * canvas.scale)) / canvas.scale
        reach = Box(0, 0, board.width, board.height).grown(MARGIN_CELLS)
        reach = boxes.around(
            [reach, boxes.centred(reach, window.width / cell, window.height / cell)]
        )
        field, screen = self.effects.camera.look(canvas, window, reach, cell), canvas.bounds
        extent = Box(
            math.floor(reach.x - (window.x - screen.x) / cell),
            math.floor(reach.y - (window.y - screen.y) / cell),
            math.ceil(reach.width + (screen.width - window.width) / cell) + 2,
            math.ceil(reach.height + (screen.height - window.height) / cell) + 2,
        )

        def paint(still: Canvas) -> None:
            space = Box(0, 0, board.width * cell, board.height * cell).grown(0.01)
            in_units = still.placed(canvas.scale, still.left, still.top)
            ground.paint_screen(in_units, board, ground.world_of(game), space, False)
            marks.paint_floor(still, game)
            molten.paint(still, game, self.lava())

        tiles = self.scenery.tiles(field, game, self.doubles + self.bodies)
        self.layer.draw(field, paint, self.ground_key(), tiles, extent)
        self._field = field.scale, field.left, field.top
        return field, window

    def field(self, canvas: Canvas) -> Canvas:
        if self._field and self.followed is not None:
            return canvas.placed(*self._field)
        return super().field(canvas)

    def draw_hud(self, canvas: Canvas, field: Canvas, board: Box) -> None:
        marks.draw_names(canvas, field, board, self.game, self.context, self.bodies)
        if self.followed is not None:
            hud.cover_round(canvas, board)
        super().draw_hud(canvas, field, board)
        if (seat := self.followed) is not None:
            marks.draw_map(
                canvas, map_box(self.layout), field.box_from(canvas, board), self.game, seat
            )
            marks.point_to_crown(canvas, field, board, self.game)

    def regions(self) -> list[HudRegion]:
        has_map = self.followed is not None
        return hud.regions(self.layout, self.game, self.context, self.feedback.feed, has_map)

    def popups(self, canvas: Canvas, field: Canvas, board: Box) -> list[HudRegion]:
        news = next(iter(self.feedback.headlines), None)
        if self.game.outcome or not news:
            return super().popups(canvas, field, board)
        if canvas.screen.is_upright:  # The board is narrow, and none of it can be spared.
            return [hud.headline_over(boxes.around([self.layout.title, self.layout.seats]), news)]
        heads = [self.bodies[seat].head for seat in self.context.humans]
        return [hud.headline(board, news, [canvas.point_from(field, it) for it in heads])]

    def help_page(self, screen: Screen) -> Part:
        return pages.help_page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return pages.ending(self.game, self.context, words.ending(self.game, self.context))
