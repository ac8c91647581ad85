"""The view of Run, which sets the order of drawing. Its helpers are beside it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view.run import actors, cards, help, hud, scenery, words
from tricade.games.breakout.view.run.feedback import RunFeedback
from tricade.games.breakout.view.scenery import card_field
from tricade.games.breakout.view.standard import StandardBreakoutView
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    CLICK,
    Canvas,
    Context,
    Ending,
    Gesture,
    LegendEntry,
    Part,
    Screen,
    SeatInput,
)

FADE_SECONDS = 0.25
WARM_COMBO, HOT_COMBO = 6, 20
"""The combos at which the music gains its layers."""


class RunView(StandardBreakoutView[RunState]):
    feedback: RunFeedback

    def __init__(self, game: RunState, context: Context) -> None:
        self.picker = cards.UpgradeCardPicker()
        self.seconds = 0.0
        super().__init__(game, context)

    def on_replace(self) -> None:
        super().on_replace()
        self.effects.clear()
        self.feedback = RunFeedback(self.context, self.effects, self.game)
        self._wall = scenery.BrickTileCache()
        self._fade = 0.0

    def command(self, seat: int, pressed: SeatInput) -> Command:
        if self.game.phase is Phase.CHOOSING:
            return self.picker.command(self.game, pressed, self.context)
        command = super().command(seat, pressed)
        is_in_flight = all(ball.held_at is None for ball in self.game.balls)
        if is_in_flight and self.game.run.storm >= 1:
            command = command._replace(storm=pressed.take("launch") | pressed.take(CLICK))
        # In Run the launch key fires the storm, so a gun fires by itself.
        fires = is_in_flight and self.game.modifiers.armed
        return command._replace(launch=True) if fires else command

    def gesture(self) -> Gesture:
        return Gesture.POINT if self.is_in_menu() else Gesture.SLIDE

    def pointer_home(self) -> tuple[float, float] | None:
        return None if self.is_in_menu() else super().pointer_home()

    def music_layers(self) -> int:
        run = self.game.run
        return min(2, (run.combo >= WARM_COMBO) + (run.combo >= HOT_COMBO) + bool(run.fight))

    def note_area(self) -> Box:
        return cards.note_area(self.context.screen) if self.is_in_menu() else super().note_area()

    def on_confirm(self) -> None:
        self.picker.is_confirmed = self.game.phase is Phase.CHOOSING

    def after_tick(self, events: Sequence[Event]) -> None:
        super().after_tick(events)
        self.picker.after_tick(events)
        if any(event.kind in (EventKind.OFFER, EventKind.LEVEL_STARTED) for event in events):
            self._fade = FADE_SECONDS
            self.effects.clear()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.seconds += seconds
        self._fade = max(0.0, self._fade - seconds)
        self.feedback.update(seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if self.game.phase is Phase.CHOOSING:
            self._draw_choice(canvas)
        else:
            self._draw_stage(canvas, fraction)
        if self._fade:
            canvas.dim(self._fade / FADE_SECONDS)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        place, world = card_field(self.game, box, self.context.may_crop), self.game.run.world
        field = canvas.within(place, self.game.rules.field.width)
        ground = partial(scenery.paint_card, card=box, field=place, world=world)
        tiles = self._wall.tiles(field, self.game, self.rows_shown)
        self.layer.draw(canvas, ground, (box, world.id), [tiles])
        self._draw_field(field.clipped(Box(0, 0, *scenery.SIZE)), fraction)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return words.ending(self.game)

    def music(self) -> str:
        run = self.game.run
        return "boss" if run.fight and run.fight.health else str(run.world.id)

    def is_in_menu(self) -> bool:
        return self.game.phase is Phase.CHOOSING

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game, run = self.game, self.game.run
        if game.phase is Phase.CHOOSING or game.wait_ticks:
            return []
        prizes = [game.prize_in(pickup) for pickup in game.pickups]
        return [*([run.fight.boss] if run.fight else []), run.world, *prizes]

    def already_explained(self) -> Sequence[Upgrade[Any]]:
        return self.game.run.held

    def _draw_choice(self, canvas: Canvas) -> None:
        world = self.game.run.world
        self.layer.draw(canvas, partial(scenery.paint_choice_backdrop, world=world), world.id)
        self.hud.draw(canvas, cards.regions(self.game, self.context, self.picker))

    def _draw_stage(self, canvas: Canvas, fraction: float) -> None:
        game, world = self.game, self.game.run.world
        boss, box = game.run.fight.boss if game.run.fight else None, self.box
        ground = partial(scenery.paint_ground, field=box, world=world, boss=boss)
        tiles = self._wall.tiles(self.field(canvas), game, self.rows_shown)
        self.layer.draw(canvas, ground, (box, world.id, boss and boss.id), [tiles])
        self._draw_field(self.field(canvas.clipped(box)), fraction)
        self.effects.camera.finish(canvas, box, self.field(canvas))
        over = words.regions(game, self.context, box)
        self.hud.draw(canvas, [*hud.regions(self.layout, game, self.context), *over])

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        """Draw all that moves, with the player's balls late so that nothing hides one."""
        game, run = self.game, self.game.run
        actors.draw_boss(field, game, self.feedback.is_boss_hurt)
        scenery.draw_moving(field, game, self.seconds)
        run.world.draw_scenery(field, game, self.seconds)
        actors.draw_fires(field, game, self.seconds)
        actors.draw_attacks(field, game)
        actors.draw_missiles(field, game)
        self.effects.draw(field)
        tint = next((each.ball_colour for each in run.held if each.ball_colour), None)
        fraction = 1.0 if game.outcome else fraction
        paddle = self.actors.draw(field, game, fraction, tint)
        self.actors.draw_balls(field, game, fraction)
        actors.draw_on_paddle(field, game, paddle)
