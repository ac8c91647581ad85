"""The view of Run, which sets the order of drawing. Its helpers are beside it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.fixed import MIDDLE
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view.run import (
    actors,
    boss,
    bricks,
    cards,
    ending,
    evolution,
    help,
    hud,
    scenery,
    warnings,
    words,
)
from tricade.games.breakout.view.run.director import RunDirector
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
    widgets,
)

FADE_SECONDS = 0.25
NEW_SCENES = (EventKind.OFFER, EventKind.EVOLVED, EventKind.LEVEL_STARTED)
WALL_DROP_SECONDS = 0.7
WIN_SECONDS, LOSS_SECONDS = 5.0, 1.8
"""The times for which the end of a run stays on screen before its results."""
WARM_COMBO, HOT_COMBO = 6, 20
"""The combos at which the music gains its layers."""


class RunView(StandardBreakoutView[RunState]):
    feedback: RunFeedback

    def __init__(self, game: RunState, context: Context) -> None:
        self.picker = cards.UpgradeCardPicker()
        super().__init__(game, context)

    def on_replace(self) -> None:
        super().on_replace()
        self.effects.clear()
        self.feedback = RunFeedback(self.context, self.effects, self.game)
        self.director = RunDirector(self.context, self.effects, self.game)
        self._wall = bricks.WallRenderer()
        self._fade = 0.0

    def command(self, seat: int, pressed: SeatInput) -> Command:
        if self.game.phase is Phase.CHOOSING:
            return self.picker.command(self.game, pressed, self.context)
        if self.game.run.evolving:
            return Command(launch=pressed.take("launch") | pressed.take(CLICK))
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

    def pace(self) -> float:
        return self.director.pace(self.game)

    def is_busy(self) -> bool:
        return self._is_boss_dying

    def before_tick(self) -> None:
        super().before_tick()
        self.director.before_tick(self.game)

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind in NEW_SCENES for event in events):
            self._fade = FADE_SECONDS
            self.effects.clear()
        super().after_tick(events)
        self.picker.after_tick(events)
        self.director.after_tick(self.game, events)
        self.end_seconds = WIN_SECONDS if self.game.phase is Phase.WON else LOSS_SECONDS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fade = max(0.0, self._fade - seconds)
        self.director.update(self.game, seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if self.is_in_menu() or self.context.results_shown:
            self._draw_page(canvas)
        else:
            self._draw_stage(canvas, fraction)
        if self._fade:
            canvas.dim(self._fade / FADE_SECONDS)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        game, world = self.game, self.game.run.world
        place = card_field(game, box, self.context.may_crop)
        ground = partial(scenery.paint_card, card=box, field=place, world=world, line_y=game.line_y)
        self.layer.draw(canvas, ground, (box, world.id, game.line_y))
        field = canvas.within(place, game.rules.field.width)
        self._draw_field(field.clipped(Box(0, 0, *scenery.SIZE)), fraction)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return ending.ending(self.game)

    def music(self) -> str:
        run = self.game.run
        return "boss" if run.fight and run.fight.health else str(run.world.id)

    def is_in_menu(self) -> bool:
        return self.game.phase is Phase.CHOOSING or bool(self.game.run.evolving)

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game, run = self.game, self.game.run
        if game.phase is Phase.CHOOSING or game.wait_ticks:
            return []
        prizes = [game.prize_in(pickup) for pickup in game.pickups]
        return [*([run.fight.boss] if run.fight else []), run.world, *prizes]

    def already_explained(self) -> Sequence[Upgrade[Any]]:
        return self.game.run.held

    @property
    def _is_boss_dying(self) -> bool:
        return self.director.seconds - self.director.boss_died_at < boss.DEATH_SECONDS + 0.5

    def _draw_page(self, canvas: Canvas) -> None:
        """Draw a screen that has no field: the cards, an evolution, or the end of the run."""
        game, world, is_won = self.game, self.game.run.world, self.game.phase is Phase.WON
        ground = partial(scenery.paint_whole_screen, world=world, is_won=is_won)
        self.layer.draw(canvas, ground, (world.id, is_won))
        regions = cards.regions(game, self.context, self.picker) if game.run.offer else []
        if game.run.evolving:
            evolution.draw(evolution.stage(canvas), game)
            self.effects.draw(evolution.stage(canvas))
            regions = evolution.regions(game, canvas.screen)
        self.hud.draw(canvas, regions)

    def _draw_stage(self, canvas: Canvas, fraction: float) -> None:
        game, world, box = self.game, self.game.run.world, self.box
        met, line_y = game.run.fight.boss if game.run.fight else None, game.line_y
        ground = partial(scenery.paint_ground, field=box, world=world, boss=met, line_y=line_y)
        self.layer.draw(canvas, ground, (box, world.id, met and met.id, line_y))
        self._draw_field(self.field(canvas.clipped(box)), fraction)
        self.effects.camera.finish(canvas, box, self.field(canvas))
        over = words.regions(game, self.context, box, self._is_boss_dying)
        self.hud.draw(canvas, [*hud.regions(self.layout, game, self.context), *over])

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        """Draw all that moves, with warnings and the player's balls last, so nothing hides them."""
        game, run, seconds = self.game, self.game.run, self.director.seconds
        fraction = 1.0 if game.outcome else fraction
        scenery.draw_lamps(field, run.world, self.director.shown_combo, seconds)
        lift = self._draw_foes(field)
        run.world.draw_scenery(field, game, seconds)
        actors.draw_missiles(field, game)
        actors.draw_beam(field, game, self.actors.paddle_box(field, game, fraction))
        self.effects.draw(field)
        actors.draw_sparks(field, game, fraction)
        if run.fight and run.fight.health:
            boss.draw_attacks(field, game, run.fight)
            boss.draw_health(field, game, run.fight, self.director.shown_health)
        elif not lift:
            warnings.draw_lowest(field, game, seconds)
        if self.context.humans and not game.outcome:
            warnings.draw_aim(field, game)
        tint = next((each.ball_colour for each in reversed(run.held) if each.ball_colour), None)
        actors.draw_on_paddle(field, game, self.actors.draw(field, game, fraction, tint))
        places = self.actors.places(game.balls, fraction)
        actors.draw_behind_balls(field, game, places)
        self.actors.draw_balls(field, game, fraction)
        actors.draw_rims(field, game, places)
        if game.phase is Phase.WON and not self._is_boss_dying:
            widgets.outlined(field, "VICTORY", MIDDLE, 160, 52, looks.GOLD)

    def _draw_foes(self, field: Canvas) -> float:
        """Draw the wall or the boss, and return how far above its place that is, as it comes in."""
        game, fight, director = self.game, self.game.run.fight, self.director
        left = 1 - (game.tick - game.level_tick) / game.ticks(WALL_DROP_SECONDS)
        lift = boss.lift(game) if fight else game.bricks.bottom * max(0.0, left) ** 3 * game.serving
        raised = field.shaken(0, -lift)
        if fight and fight.health:
            boss.draw(raised, game, fight, director.is_boss_hurt)
        elif fight and (age := director.seconds - director.boss_died_at) < boss.DEATH_SECONDS:
            boss.draw_dying(field, game, fight, age, self.effects.reduced_motion)
        self._wall.draw(raised, game)
        bricks.draw_movers(raised, game, director.seconds)
        bricks.draw_fires(field, game, director.seconds)
        return lift
