"""Snake's view, which sets the order of drawing. Each part has a file beside this one."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.challenges.journey import stop_on
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import Command
from tricade.games.snake.step import Game
from tricade.games.snake.twists.coil import COIL
from tricade.games.snake.view import (
    actors,
    art,
    dive,
    ground,
    help,
    hud,
    molten,
    popups,
    scenery,
    words,
)
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.coils import AnimatedCoils
from tricade.games.snake.view.controls import Controls, is_held_up
from tricade.games.snake.view.feedback import Feedback
from tricade.games.snake.view.layout import SnakeLayout, layout_for
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    CachedLayer,
    Canvas,
    Colour,
    Context,
    Ending,
    Gesture,
    HudRegion,
    LegendEntry,
    Part,
    Point,
    ResponsiveView,
    Screen,
    SeatInput,
)

FAST_FORWARD_MOVES_PER_SECOND = 100
FIRST_PACE, GENTLE_SECONDS = 0.4, 15
"""The speed at which a newcomer starts, and the seconds in which it would gain a whole speed."""
CRASH_SECONDS = 0.45
"""How long the last crash shows before a banner comes over it."""
MAZE_FADE_SECONDS = 0.4
MAZE_BANNER_SECONDS = 1.4
LONG, VERY_LONG = 12, 24
"""The lengths at which the music gains its layers."""
DAILY_LINES = 3


class SnakeView(ResponsiveView[Game]):
    end_seconds = 1.8
    feedback_class: type[Feedback[Any]] = Feedback
    apples_class = actors.AnimatedApples
    skin: art.SnakeSkin | None = None
    """The first snake's skin, if it does not wear its seat's."""

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls(len(game.snakes))
        self.layer, self.card_layer = CachedLayer(), CachedLayer()
        self.on_replace()

    @property
    def layout(self) -> SnakeLayout:
        game, goals = self.game, hud.goals_of(self.game, self.context)
        lines = sum(1 if goal.star else DAILY_LINES for goal in goals)
        return layout_for(
            self.context.screen, game.board.width, game.board.height, game.is_crowded, lines
        )

    def on_replace(self) -> None:
        game = self.game
        self.stop = stop_on(game.board.maze)
        skin = self.skin or (art.EXPLORER if self.stop else None)
        self.bodies = [
            AnimatedSnake(game, seat, skin=None if seat else skin)
            for seat in range(len(game.snakes))
        ]
        self.feedback = self.feedback_class(self.context, self.effects, self.bodies)
        self.coils = AnimatedCoils(self.context, self.effects, self.bodies)
        self.apples, self.scenery = self.apples_class(game), scenery.BoardTiles()
        self._make_doubles()
        self._clock = game.tick / game.tick_rate
        self._board_age = math.inf
        self._end_age = math.inf if game.outcome else 0.0

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        self.controls.read(self.game, seat, pressed)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(self.game, seat, pressed)

    def gesture(self) -> Gesture:
        return Gesture.SWIPE

    def on_pause(self) -> None:
        self.controls.clear_queues()

    def after_tick(self, events: Sequence[Event]) -> None:
        game = self.game
        for body, snake in zip(self.bodies, game.snakes, strict=True):
            body.after_tick(game)
            if not snake.alive:
                self.controls.queues[body.seat].clear()
        for event in events:
            if event.kind == EventKind.JUMP:  # Queued turns were meant for the old position.
                self.controls.queues[event.seat].clear()
            elif event.kind in (EventKind.MAZE_CLEARED, EventKind.NEW_ROUND):
                self.on_new_board()
        self.feedback.after_tick(game, events)
        self.coils.after_tick(game, events)
        self.apples.after_tick(game, events)

    def on_new_board(self) -> None:
        self._board_age = 0.0
        self.controls.clear_queues()
        self.coils.clear()
        self._make_doubles()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for body in self.doubles + self.bodies:
            body.update(seconds)
        self.apples.update(seconds)
        self.coils.update(seconds)
        self._board_age += seconds
        if self.game.outcome:
            self._end_age += seconds
        if self._is_diving:
            snake = self.game.snakes[0]
            dive.update(self.bodies[0], snake, self._end_age, self.effects, self.context)
        if not self.context.reduced_motion:
            self._clock += seconds

    @property
    def _is_diving(self) -> bool:
        outcome = self.game.outcome
        return bool(self.stop and outcome and 0 in outcome.winners and self.game.snakes[0].alive)

    def seat_colours(self) -> Sequence[Colour]:
        return [body.skin.colour for body in self.bodies]

    def bot_name(self, seat: int) -> str:
        return words.rival_name(self.game, self.context, seat)

    def is_out(self, seat: int) -> bool:
        return not (self.game.snakes[seat].lives or self.game.rounds)

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game = self.game
        seen: list[Content[Any] | LegendEntry] = [actors.PORTAL] if game.board.portals else []
        if game.spawner and game.pickup:
            seen.append(game.spawner.kind(game.pickup.power))
        on_board = {thing.twist for thing in game.things.values()}
        waiting = game.rules.twist_switches.keys() - on_board
        return seen + [twist for twist in game.twists if twist.id not in waiting]

    def already_explained(self) -> list[Content[Any]]:
        """Return the content that needs no hint: the world, and twists that the HUD explains."""
        world, twists = ground.world_of(self.game), self.game.twists
        is_listed = len(twists) <= hud.MAX_EXPLAINED and not self.context.screen.is_phone
        is_told = self.stop or is_listed
        told: list[Content[Any]] = [*twists] if is_told else []
        return [*told, world] if world and self.game.world else told

    def music(self) -> str:
        return self.game.world

    def music_layers(self) -> int:
        snakes = [self.game.snakes[seat] for seat in self.context.humans] or self.game.snakes
        length = max(snake.length for snake in snakes)
        return (length >= LONG) + (length >= VERY_LONG)

    def note_area(self) -> Box:
        return self.layout.about

    def is_waiting(self) -> bool:
        is_first_try = self.context.is_played_here and not self.context.is_retry
        has_begun = self.game.tick or self.controls.has_steered
        return bool(self.stop and is_first_try and not has_begun)

    def pace(self) -> float:
        """Return the game's speed: slow for a newcomer, and fast once every person is out."""
        game, people = self.game, [self.game.snakes[seat] for seat in self.context.humans]
        if self.context.is_first_game and self.stop and game.tick and people and people[0].alive:
            return min(1, FIRST_PACE + game.tick / game.tick_rate / GENTLE_SECONDS)
        if not people or game.outcome or any(snake.lives or snake.body for snake in people):
            return 1
        return max(1, FAST_FORWARD_MOVES_PER_SECOND / game.rules.speed)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, context, world = self.game, self.context, ground.world_of(self.game)
        self.controls.is_turned = self.layout.is_turned
        field, box = self.draw_ground(canvas)
        self._draw_field(field, fraction, context.humans)
        if world and game.world and not context.reduced_motion:
            whole = canvas.box_from(field, Box(0, 0, game.board.width, game.board.height))
            ground.draw_particles(canvas, world, whole, self._clock)
        self.effects.camera.finish(canvas, canvas.bounds, field)
        self.draw_hud(canvas, field, box)

    def draw_ground(self, canvas: Canvas) -> tuple[Canvas, Box]:
        """Cover the screen with what stands still. Return the field, and its box on screen."""
        game, layout = self.game, self.layout
        field, box = ground.fitted(canvas, game.board, layout.board, layout.is_turned)
        tiles = self.scenery.tiles(field, game, self.doubles + self.bodies)

        def paint(still: Canvas) -> None:
            self.paint_ground(still)
            molten.paint(self.field(still), game, self.lava())

        self.layer.draw(canvas, paint, self.ground_key(), tiles)
        return field, box

    def lava(self) -> frozenset[Cell]:
        return self.scenery.lava

    def ground_key(self) -> object:
        """Return all that the ground's picture depends on."""
        return self.game.board, self.game.world, self.lava()

    def paint_ground(self, canvas: Canvas) -> None:
        board, layout = self.game.board, self.layout
        ground.paint_screen(
            canvas, board, ground.world_of(self.game), layout.board, layout.is_turned
        )

    def draw_hud(self, canvas: Canvas, field: Canvas, board: Box) -> None:
        popups.draw_tags(canvas, field, self.game, self.context, board, self.bodies)
        over = self.popups(canvas, field, board)
        self.hud.draw(canvas, [*self.regions(), *over])
        # Words that stay while snakes move cannot keep clear of them, so the heads go on top.
        for body, snake in zip(self.bodies, self.game.snakes, strict=True) if over else ():
            place = canvas.point_from(field, body.head)
            if snake.alive and any(it.box.contains(*place) for it in over):
                body.draw_head_again(field.clipped(field.box_from(canvas, board)))

    def regions(self) -> list[HudRegion]:
        """Return the parts of the HUD that stand round the board."""
        return hud.regions(self.layout, self.game, self.context, is_briefing=self.is_waiting())

    def draw_floor(self, field: Canvas, fraction: float) -> None:
        """Draw what lies under the apples and the snakes."""

    def apple_cells(self) -> Sequence[Cell]:
        return self.game.food

    def marked_seats(self) -> Sequence[int]:
        """Return the seats whose snakes have a pointer, so that their people can find them."""
        return self.context.humans if self.game.is_crowded else ()

    def leader(self) -> int | None:
        """Return the seat whose snake is drawn with a crown."""
        return hud.leader(self.game) if self.game.world and not self.game.rounds else None

    def draw_creatures(self, field: Canvas, now: float) -> None:
        """Draw what stands over the snakes and any fog, given the time in ticks."""

    def prey(self) -> list[list[Cell]]:
        """Return the cells of each thing that a coil would catch."""
        return [[cell] for cell in self.game.food]

    def spoilers(self) -> list[Cell]:
        """Return the cells that would spoil a coil."""
        return []

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        canvas, game, world = canvas.clipped(box), self.game, ground.world_of(self.game)
        focus = self.card_focus() if self.context.may_crop else None
        space = ground.cropped_space(game.board, box, focus) if focus else box
        field = ground.fitted(canvas, game.board, space)[0]
        tiles = self.scenery.tiles(field, game, self.doubles + self.bodies)

        def paint(still: Canvas) -> None:
            if not focus:
                ground.paint_card(still, game.board, world, space)
                still = ground.fitted(still, game.board, space)[0]
            ground.paint_board(still, game.board, world)
            molten.paint(still, game, self.lava())

        whole = Box(0, 0, game.board.width, game.board.height) if focus else None
        self.card_layer.draw(field if focus else canvas, paint, self.ground_key(), tiles, whole)
        self._draw_field(field, fraction, ())

    def card_focus(self) -> Point:
        """Return the point of the board that a cropped card keeps near its middle."""
        return self.game.board.width / 2, self.game.board.height / 2

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def field(self, canvas: Canvas) -> Canvas:
        return ground.fitted(canvas, self.game.board, self.layout.board, self.layout.is_turned)[0]

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def popups(self, canvas: Canvas, field: Canvas, board: Box) -> list[HudRegion]:
        """Return the parts of the HUD that lie over the board."""
        game, context = self.game, self.context
        if self.stop and self.is_waiting():
            ys = [canvas.point_from(field, it.head)[1] for it in self.bodies + self.doubles]
            return [popups.briefing(game, context, self.stop.challenge.about, board, ys)]
        new_maze = self._board_age < MAZE_BANNER_SECONDS and not game.rounds
        if not (self._end_age >= CRASH_SECONDS if game.outcome else new_maze):
            return []
        return popups.banners(
            game, context, board, popups.head_boxes(canvas, field, game), new_maze
        )

    def _make_doubles(self) -> None:
        game, seats = self.game, range(len(self.bodies))
        twist_ids = [twist.id for twist in game.twists if twist.draw_double]
        self.doubles = [AnimatedSnake(game, seat, each) for each in twist_ids for seat in seats]

    def _draw_field(self, field: Canvas, fraction: float, people: Sequence[int]) -> None:
        game = self.game
        inside = field.clipped(Box(0, 0, game.board.width, game.board.height))
        if game.outcome:  # No tick will follow, so the last move plays out by the clock.
            fraction = self._end_age * game.tick_rate
        fraction = max(fraction, self.coils.fraction(game))
        if game.twist(COIL.id):
            self.coils.draw_under(inside, game, people or [0], self.prey(), self.spoilers())
        self.draw_floor(inside, fraction)
        actors.draw_items(inside, game, fraction)
        self.apples.draw(inside, game, self.apple_cells())
        for double in self.doubles:
            double.draw(inside, game, fraction, None)
        actors.draw_snakes(inside, game, self.bodies, fraction, self.controls)
        actors.draw_portals(field, game.board, self._clock)
        heads = {body.seat: body.head for body in self.bodies if game.snakes[body.seat].alive}
        for twist in game.twists:
            twist.draw_over(inside, game, heads, twist.numbers)
        self.draw_creatures(field, game.tick + min(fraction, 1))
        if self._is_diving:
            dive.draw(field, self.bodies[0], game.snakes[0], self._end_age)
        for seat, queue in enumerate(self.controls.queues):
            if queue and is_held_up(game, seat):
                actors.draw_waiting_turn(inside, heads[seat], queue[0])
        actors.draw_marks(field, game, heads, self.leader(), self.marked_seats() if people else ())
        for x, y in actors.impacts(game).values():
            field.stamp(art.paint_impact, x, y, 0.8, 0.8)
        if self._board_age < MAZE_FADE_SECONDS:
            inside.dim(1 - self._board_age / MAZE_FADE_SECONDS)
        self.effects.draw(field)
        self.coils.draw_over(field)
        for seat in people if game.is_crowded else ():  # No rival's blast may hide a person's head.
            if game.snakes[seat].alive:
                self.bodies[seat].draw_head_again(inside)
