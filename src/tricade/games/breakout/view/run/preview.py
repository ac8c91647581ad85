"""The small games on the cards, each of which shows one upgrade at work."""

from dataclasses import replace
from typing import Any

from tricade.games.breakout import SPEC
from tricade.games.breakout.levels.level import BLANK_GRID, COLUMNS, Level
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.view.run import cards
from tricade.games.breakout.view.run.field import FieldRenderer
from tricade.games.breakout.view.run.scenery import SIZE
from tricade.kit import Box, Match, maths, nothing
from tricade.kit.window import Canvas, Context, Effects, mix, theme

WALL = Level(bricks=(*BLANK_GRID[:8], *[char * COLUMNS for char in "ggffeed"], *BLANK_GRID[:3]))
TOUGHNESS = 3
"""The hits that a preview's bricks take, so that they last long enough to be seen to burn."""
SHOWN_WIDTH, SHOWN_FOOT = 236, 270
LOOP_SECONDS = 7
PLACES = (0.6, -0.8, 0.8, -0.5, 0.1)
"""The places on the paddle, from -1 to 1, at which a preview takes the ball in turn."""
STORM_SECONDS = 3
LIVES, COMBO = 2, 24
"""What a preview starts with, so that upgrades which feed on these have something to show."""
MAX_TICKS_A_FRAME = 4


class CardPreview:
    """A game with only one card's upgrade, and whatever that needs. It is silent."""

    def __init__(self, game: RunState, card: Upgrade[Any], context: Context) -> None:
        run, self._colour = game.run, card.colour
        shown = [*[each for each in run.held if card.needs in each.makes][:1], card]
        if (path := cards.evolution_path(run, card)) and not path.lacking:
            shown.append(path.evolution)
        self._rules = replace(
            game.rules,
            levels=(WALL,),
            level=2,
            walls_per_world=2,
            toughness_per_stage=TOUGHNESS - 1,
            softest_row=1,
            strong_chance=0,
            bomb_chance=0,
            descent=None,
            start_with=tuple(upgrade.record for upgrade in shown),
            capsule_kinds=(),
            first_picks=0,
        )
        self._context = Context([], "", context.keymap)
        self._effects = Effects(context.reduced_motion)
        self._uses_storm = card.on_storm is not nothing
        self._due_ticks, self._x = 0.0, SIZE[0] / 2
        self._restart(game.tick)

    def _restart(self, seed: int) -> None:
        self._match = Match(SPEC, "run", self._rules, seed)
        self.game: RunState = self._match.game
        self.game.lives, self.game.run.combo = LIVES, COMBO
        self.game.run.drain_tick = self.game.ticks(STORM_SECONDS)
        self._renderer = FieldRenderer(self.game, self._context, self._effects)

    def update(self, seconds: float) -> None:
        self._due_ticks = min(self._due_ticks + seconds * self.game.tick_rate, MAX_TICKS_A_FRAME)
        while self._due_ticks >= 1:
            self._due_ticks -= 1
            self._tick()
        self._effects.update(seconds)
        self._effects.labels = []
        self._renderer.update(self.game, seconds)
        for ball in self.game.balls[:1]:
            self._x += (ball.x - self._x) * min(1.0, 4 * seconds)

    def _tick(self) -> None:
        if self.game.cleared or self.game.outcome or self._match.seconds > LOOP_SECONDS:
            self._restart(self._match.seed + 1)
        game = self.game
        if self._uses_storm and game.tick % game.ticks(STORM_SECONDS) == game.tick_rate:
            game.run.storm = 1.0
        place = PLACES[game.tally.returns % len(PLACES)] * game.paddle.width / 2
        x = max(0.0, game.balls[0].x - place) if game.balls and not game.serving else None
        self._renderer.before_tick(game)
        events = self._match.step({0: Command(target=x, launch=True, storm=self._uses_storm)})
        self._renderer.after_tick(game, events)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draw the part of the field round the ball, from the wall's foot down to the paddle."""
        scale = box.width / SHOWN_WIDTH
        left = maths.clamp(self._x - SHOWN_WIDTH / 2, 0, SIZE[0] - SHOWN_WIDTH)
        whole = Box(box.x - left * scale, box.bottom - SHOWN_FOOT * scale, SIZE[0] * scale, 0)
        canvas.fill(box, mix(theme.WELL, self._colour, 0.08))
        self._renderer.draw(canvas.clipped(box).within(whole, SIZE[0]), self.game, 1)


def previews_for(game: RunState, context: Context) -> list[CardPreview]:
    return [CardPreview(game, choice.offered(game.run, key), context) for key in game.run.offer]
