"""The small games on the cards, each of which shows one upgrade at work."""

from dataclasses import replace
from typing import Any

from tricade.games.breakout import SPEC
from tricade.games.breakout.levels.level import BLANK_GRID, COLUMNS, Level
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade
from tricade.games.breakout.run.systems import abilities, choice
from tricade.games.breakout.view.run import cards
from tricade.games.breakout.view.run.field import FieldRenderer
from tricade.games.breakout.view.run.scenery import SIZE
from tricade.kit import Box, Match, maths, nothing
from tricade.kit.window import Canvas, Context, Effects, mix, theme

WALL = Level(bricks=(*BLANK_GRID[:8], *[char * COLUMNS for char in "ggffeed"], *BLANK_GRID[:3]))
TOUGHNESS = 3
"""The hits that a preview's bricks take, so that they last long enough to be seen to burn."""
MIN_SHOWN_WIDTH, SHOWN_HEIGHT, SHOWN_FOOT = 130, 150, 270
"""The part of the field that a preview shows, and the y of its lower edge."""
MIN_HEIGHT = 64
"""The least height on the screen at which a preview is worth showing."""
LOOP_SECONDS = 4
PLACES = (0.6, -0.7, 0.3, -0.5, 0.1)
"""The places on the paddle, from -1 to 1, at which a preview takes the ball in turn."""
OPENINGS = (168, 104, 232)
"""The x at which each card's ball first lands, so that no two previews open alike."""
SPECIAL_OPENINGS = {
    "live_rails": (306, 226, 1),
    "mirror": (110, 226, 1),
    "tremor": (168, 24, -1),
}
"""The ball's x, y and way down, for upgrades that show only in some part of the field."""
OPENING_Y = 226
KINDLING_REACH = 20
"""How much of the wall starts alight, for an upgrade that needs fire."""
MISS_GAP = 14
"""How far from the ball the paddle's end waits, for an upgrade that needs a miss."""
STORM_SECONDS = 3
LIVES, COMBO = 2, 24
"""What a preview starts with, so that upgrades which feed on these have something to show."""
MAX_TICKS_A_FRAME = 4


class CardPreview:
    """A game with only one card's upgrade, and whatever that needs. It is silent."""

    def __init__(self, game: RunState, card: Upgrade[Any], place: int, context: Context) -> None:
        run, self._card = game.run, card
        self.box: Box | None = None
        shown = [*[each for each in run.held if card.needs in each.makes][:1], card]
        if (path := cards.evolution_path(run, card)) and not path.lacking:
            shown.append(path.evolution)
        self._rules = replace(
            game.rules,
            levels=(WALL,),
            level=2,
            walls_per_world=2,
            toughness_per_stage=TOUGHNESS - 1 if card.on_break is nothing else 0,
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
        self._opening = SPECIAL_OPENINGS.get(
            card.id, (OPENINGS[place % len(OPENINGS)], OPENING_Y, 1)
        )
        self._first_place = 0 if card.id in SPECIAL_OPENINGS else place
        self._due_ticks, self._x = 0.0, float(self._opening[0])
        self._restart(game.tick)

    def _restart(self, seed: int) -> None:
        self._match = Match(SPEC, "run", self._rules, seed)
        self.game: RunState = self._match.game
        self.game.lives, self.game.run.combo = LIVES, COMBO
        self.game.run.drain_tick = self.game.ticks(STORM_SECONDS)
        self._open()
        self._renderer = FieldRenderer(self.game, self._context, self._effects)

    def _open(self) -> None:
        """Start just before a return, with the upgrade's counter full, so that it acts at once."""
        game = self.game
        self._match.step({0: Command(launch=True)})
        ball, (x, y, way) = game.balls[0], self._opening
        ball.x, ball.y, ball.vx, ball.vy = float(x), float(y), 0.0, way * game.speed
        game.paddle.x = ball.x - self._paddle_place()
        game.run.counts[self._card.id] = LOOP_SECONDS * game.tick_rate
        game.run.storm = float(self._uses_storm)
        if self._card.on_pop is not nothing:
            game.run.powers = replace(game.run.powers, small_hits=1)
        if self._card.needs is Synergy.BURNING:
            for brick in abilities.bricks_within(game, x, game.bricks.bottom, KINDLING_REACH):
                abilities.ignite(game, brick, self._card.id)

    def _paddle_place(self) -> float:
        """Return how far from its middle the paddle is to take the ball next."""
        turn = self._first_place + self.game.tally.returns
        return PLACES[turn % len(PLACES)] * self.game.paddle.width / 2

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box = box if box.height >= MIN_HEIGHT else None

    def update(self, seconds: float) -> None:
        if self.box is None:
            return
        self._due_ticks = min(self._due_ticks + seconds * self.game.tick_rate, MAX_TICKS_A_FRAME)
        while self._due_ticks >= 1:
            self._due_ticks -= 1
            self._tick()
        self._effects.update(seconds)
        self._effects.labels = []
        self._renderer.update(self.game, seconds)
        self._renderer.director.shown_combo = 0  # Its lamps would distract from the upgrade.
        for ball in self.game.balls[:1]:
            self._x += (ball.x - self._x) * min(1.0, 4 * seconds)

    def _tick(self) -> None:
        if self.game.cleared or self.game.outcome or self._match.seconds > LOOP_SECONDS:
            self._restart(self._match.seed + 1)
        game = self.game
        place = self._paddle_place()
        x = max(0.0, game.balls[0].x - place) if game.balls and not game.serving else None
        if self._card.id == "net" and self._match.seconds < 1:  # It shows only after a miss.
            x = self._opening[0] + game.paddle.width / 2 + MISS_GAP
        self._renderer.before_tick(game)
        events = self._match.step({0: Command(target=x, launch=True, storm=self._uses_storm)})
        self._renderer.after_tick(game, events)

    def draw(self, canvas: Canvas) -> None:
        """Draw the part of the field round the ball, from the wall's foot down to the paddle."""
        if (box := self.box) is None:
            return
        min_scale, max_scale = box.width / SIZE[0], box.width / MIN_SHOWN_WIDTH
        scale = maths.clamp(box.height / SHOWN_HEIGHT, min_scale, max_scale)
        width = box.width / scale
        left = maths.clamp(self._x - width / 2, 0, SIZE[0] - width)
        whole = Box(box.x - left * scale, box.bottom - SHOWN_FOOT * scale, SIZE[0] * scale, 0)
        canvas.fill(box, mix(theme.WELL, self._card.colour, 0.08))
        self._renderer.draw(canvas.clipped(box).within(whole, SIZE[0]), self.game, 1)


def previews_for(game: RunState, context: Context) -> list[CardPreview]:
    offer = [choice.offered(game.run, key) for key in game.run.offer]
    return [CardPreview(game, card, place, context) for place, card in enumerate(offer)]
