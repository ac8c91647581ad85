"""Showing Run's field: the order in which things are drawn, and who hears of each tick."""

from collections.abc import Sequence

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view.actors import BallAndPaddleRenderer
from tricade.games.breakout.view.run import actors, boss, bricks, scenery, warnings
from tricade.games.breakout.view.run.director import RunDirector
from tricade.games.breakout.view.run.feedback import RunFeedback
from tricade.kit import Event
from tricade.kit.window import Canvas, Context, Effects

WALL_DROP_SECONDS = 0.7


class FieldRenderer:
    """Draws all that moves on a run's field, for the game itself and for a card's preview."""

    def __init__(self, game: RunState, context: Context, effects: Effects) -> None:
        self.context, self.effects = context, effects
        self.actors = BallAndPaddleRenderer(game)
        self.director = RunDirector(context, effects, game)
        self._feedback = RunFeedback(context, effects, game)
        self._wall = bricks.WallRenderer()

    def before_tick(self, game: RunState) -> None:
        self.actors.before_tick(game)
        self.director.before_tick(game)

    def after_tick(self, game: RunState, events: Sequence[Event]) -> None:
        self.actors.after_tick(events)
        self._feedback.after_tick(game, events)
        self.director.after_tick(game, events)

    def update(self, game: RunState, seconds: float) -> None:
        self.actors.update(game, seconds)
        self.director.update(game, seconds)

    def draw(self, field: Canvas, game: RunState, fraction: float) -> None:
        """Draw all that moves, with warnings and the player's balls last, so nothing hides them."""
        run, seconds = game.run, self.director.seconds
        fraction = 1.0 if game.outcome else fraction
        scenery.draw_lamps(field, run.world, self.director.shown_combo, seconds)
        lift = self._draw_foes(field, game)
        run.world.draw_scenery(field, game, seconds)
        actors.draw_missiles(field, game)
        actors.draw_beam(field, game, self.actors.paddle_box(field, game, fraction))
        self.effects.draw(field)
        actors.draw_sparks(field, game, fraction)
        if run.fight and run.fight.health:
            boss.draw_weak_point(field.shaken(0, -lift), game, run.fight)
            boss.draw_attacks(field, game, run.fight)
            boss.draw_health(field, game, run.fight, self.director.shown_health)
        elif not lift:
            warnings.draw_lowest(field, game, seconds)
        if self.context.humans and not game.outcome:
            warnings.draw_aim(field, game)
        if game.phase is Phase.GAME_OVER:  # The paddle and the ball are gone.
            field.dim(0.55 * min(1.0, seconds - self.director.lost_at))
            self.director.draw(field, game)
            return
        tint = next((each.ball_colour for each in reversed(run.held) if each.ball_colour), None)
        actors.draw_on_paddle(field, game, self.actors.draw(field, game, fraction, tint))
        places = self.actors.places(game.balls, fraction)
        actors.draw_behind_balls(field, game, places)
        self.director.draw(field, game)
        self.actors.draw_balls(field, game, fraction)
        actors.draw_rims(field, game, places)

    def _draw_foes(self, field: Canvas, game: RunState) -> float:
        """Draw the wall or the boss, and return how far above its place that is, as it comes in."""
        fight, director = game.run.fight, self.director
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
