"""The timing of Run's scenes: a boss's entrance, hurts and death, an evolution, and slow motion."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.fixed import MIDDLE, WIDTH
from tricade.games.breakout.run.state import Boss, BossFight, RunState
from tricade.games.breakout.run.systems.boss import limb_boxes
from tricade.games.breakout.run.systems.stages import par_bonus
from tricade.games.breakout.run.things import BossAttack
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view.feedback import CONFETTI
from tricade.games.breakout.view.run import boss, evolution, moments
from tricade.kit import Event, maths
from tricade.kit.window import (
    Canvas,
    Context,
    Effects,
    Pen,
    Point,
    lerp,
    theme,
    tinted,
    turned,
    widgets,
)

HURT_SECONDS = 0.07
HURT_GAP_SECONDS = 0.34
"""The shortest time between two flashes of a boss: it is large, so at most three a second."""
MOURNING_SECONDS = 1.1
DYING_BLASTS, FIREWORKS = 9, 11
RECOIL_SECONDS, LIMB_FALL_SECONDS, WRECK_FALL_SECONDS = 0.4, 1.3, 1.6
MISS_PACE, SLOW_PACE, SLOW_SECONDS = 0.45, 0.4, 0.25
"""The pace as the last ball slips past the paddle; and that after a great hit, for some seconds."""
TALLY_SECONDS = 1.2
"""How long the damage to a weak point stays on show. A further hit in that time adds to it."""


class StageReward(NamedTuple):
    """What the last stage paid for beating par."""

    points: int = 0
    has_redraw: bool = False


class DamageTally(NamedTuple):
    """The damage of hits in a row on a weak point, where it is shown, and when it last grew."""

    damage: int = 0
    hits: int = 0
    place: Point = (0, 0)
    grown_at: float = -math.inf


class RunDirector:
    """Plays out what takes longer than a tick. Its clock goes on after the last tick of a run."""

    def __init__(self, context: Context, effects: Effects, game: RunState) -> None:
        self.context, self.effects = context, effects
        self.seconds = 0.0
        self.shown_combo = float(game.run.combo)
        """The combo as the backdrop shows it, which follows the true one smoothly."""
        fight = game.run.fight
        self.shown_health = fight.health / fight.whole if fight else 1.0
        self.boss_died_at = -math.inf
        self.lost_at = -math.inf
        self.reward, self.tally = StageReward(), DamageTally()
        self._redraws_before = game.run.saved_redraws
        self._cleared_at = self._heart_lost_at = -math.inf
        self._heart_x = 0.0
        self._hurt_at, self._slow_until = -HURT_GAP_SECONDS, 0.0
        self._attacks: list[tuple[BossAttack, Point]] = []

    @property
    def is_boss_hurt(self) -> bool:
        return self.seconds - self._hurt_at < HURT_SECONDS and not self.effects.reduced_motion

    @property
    def is_holding_banner(self) -> bool:
        """Whether a boss or the paddle is still blowing up, so that no words should cover it."""
        is_boss_dying = self.seconds - self.boss_died_at < boss.DEATH_SECONDS + 0.5
        return is_boss_dying or self.seconds - self.lost_at < MOURNING_SECONDS

    def pace(self, game: RunState) -> float:
        if game.phase is Phase.PLAYING and all(it.y > game.paddle.y + 6 for it in game.balls):
            return MISS_PACE
        return SLOW_PACE if self.seconds < self._slow_until else 1.0

    def update(self, game: RunState, seconds: float) -> None:
        self.seconds += seconds
        self.shown_combo += (game.run.combo - self.shown_combo) * min(1.0, 4 * seconds)
        if fight := game.run.fight:
            self.shown_health = max(fight.health / fight.whole, self.shown_health - seconds / 8)

    def draw(self, field: Canvas, game: RunState) -> None:
        """Draw what stands in front of the play: a lost heart, damage, and a stage's last words."""
        if (age := self.seconds - self._heart_lost_at) < moments.HEART_SECONDS:
            moments.draw_lost_heart(field, self._heart_x, age, self.effects.reduced_motion)
        if (age := self.seconds - self.tally.grown_at) < TALLY_SECONDS:
            size = min(18 + 2 * self.tally.hits, 32) + 4 * (age < HURT_SECONDS)
            text, opacity = f"−{self.tally.damage:,}", 4 * (TALLY_SECONDS - age)
            widgets.outlined(field, text, *self.tally.place, size, theme.TEXT, opacity=opacity)
        if self.is_holding_banner or game.run.evolving:
            return
        if game.phase is Phase.WON:
            widgets.outlined(field, "VICTORY", MIDDLE, 160, 52, looks.GOLD)
        elif game.phase is Phase.INTERLUDE:
            self._draw_cleared(field, game)

    def _draw_cleared(self, field: Canvas, game: RunState) -> None:
        fight = game.run.fight
        heading = f"{fight.boss.title.upper()} BEATEN" if fight else "WALL CLEARED"
        drop = 40 * max(0.0, 1 - 5 * (self.seconds - self._cleared_at)) ** 3
        y = 150 if fight else 110
        widgets.outlined(field, heading, MIDDLE, y - drop, 30 if fight else 36, theme.MINT)
        if self.reward.points and not fight:  # A boss's bounty has a label of its own.
            bonus = f"Bonus +{self.reward.points:,}"
            widgets.outlined(field, bonus, MIDDLE, y + 38 + drop, 22, looks.GOLD)

    def before_tick(self, game: RunState) -> None:
        self._redraws_before = game.run.saved_redraws
        if fight := game.run.fight:
            self._attacks = [(it, boss.source_of(game, fight, it)) for it in fight.attacks]

    def after_tick(self, game: RunState, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in (EventKind.LEVEL_CLEARED, EventKind.BOSS_DOWN):
                has_redraw = game.run.saved_redraws > self._redraws_before
                self.reward = StageReward(par_bonus(game), has_redraw)
            if event.kind is EventKind.EVOLVED:
                flare = partial(evolution.flare, self.effects, evolution.evolving(game))
                self.effects.after(evolution.MERGE_SECONDS, flare)
            elif event.kind is EventKind.LEVEL_CLEARED:
                self._cleared_at, self._slow_until = self.seconds, self.seconds + SLOW_SECONDS
                self.effects.labels = []
            elif event.kind is EventKind.LIFE_LOST:
                self._heart_lost_at, self._heart_x = self.seconds, event.x
            elif event.kind is EventKind.BREACH:
                self._burst_line(event.x, event.y)
            elif event.kind is EventKind.GAME_OVER:
                self.lost_at = self.seconds
            elif event.kind is EventKind.WON:
                for number in range(FIREWORKS):
                    self.effects.after(boss.DEATH_SECONDS + 0.3 + 0.22 * number, self._firework)
            elif game.run.fight:
                self._show_boss(game, game.run.fight, event)

    def _burst_line(self, x: float, y: float) -> None:
        """Show a breach: the line flares, and blasts run out both ways from the guilty brick."""
        effects, rng = self.effects, self.effects.rng
        effects.beam([(0, y), (WIDTH, y)], theme.CORAL, 5)
        effects.blast(x, y - 16, 30)
        for across in range(24, WIDTH, 48):
            place = across + rng.uniform(-14, 14), y - rng.uniform(28, 64)
            effects.after(
                abs(across - x) / 700, partial(effects.blast, *place, rng.uniform(15, 26))
            )

    def _firework(self) -> None:
        moments.firework(self.effects)
        self.context.sound("blast")

    def _show_boss(self, game: RunState, fight: BossFight, event: Event) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case EventKind.BOSS_APPEARED:
                self.shown_health = 1.0
                landing = boss.LANDING_SHARE * game.rules.entrance_seconds
                effects.after(landing, partial(self._roar, x, y))
                effects.after(landing, partial(self.context.sound, EventKind.BOSS_PHASE))
            case EventKind.BOSS_PHASE:
                self._roar(x, y)
                self.context.hit_stop(0.09)
            case EventKind.BOSS_HIT:
                effects.burst(x, y + 16, theme.DIM, count=3, size=3, width=60, look="spark")
            case EventKind.WEAK_POINT_OPENED:
                effects.wave(x, y, 50, looks.GOLD)
            case EventKind.WEAK_POINT:
                effects.burst(x, y, theme.AMBER, count=16, speed=240, size=3, look="spark")
                self._add_to_tally(x, y, event.value)
                self._flinch(x, y)
            case EventKind.LIMB_BROKEN:
                self._drop_limb(fight, event.value)
            case EventKind.ATTACK:
                self._land_attack(fight, event)
            case EventKind.BOSS_DOWN:
                self._start_dying(fight, x, y)
                bounty = partial(effects.label, f"+{event.value:,}", x, y + 90, 28, looks.GOLD)
                if event.value:
                    effects.after(boss.DEATH_SECONDS + 0.3, bounty)

    def _roar(self, x: float, y: float) -> None:
        for radius in (110, 170, 240):
            self.effects.wave(x, y, radius, theme.CORAL)
        self.effects.shake(10)
        self.context.rumble(0, 0.8, 0.5)

    def _add_to_tally(self, x: float, y: float, damage: int) -> None:
        tally = self.tally
        if self.seconds - tally.grown_at >= TALLY_SECONDS:
            tally = DamageTally(place=(x + (66 if x < MIDDLE else -66), y + 44))
        self.tally = DamageTally(tally.damage + damage, tally.hits + 1, tally.place, self.seconds)

    def _flinch(self, x: float, y: float) -> None:
        if self.seconds - self._hurt_at >= HURT_GAP_SECONDS:
            self._hurt_at = self.seconds
            self.effects.blast(x, y, 16, tinted(theme.AMBER))
            self.effects.shake(4)
            self.context.hit_stop(0.06)

    def _drop_limb(self, fight: BossFight, number: int) -> None:
        """Let a limb that has broken off tumble down the field."""
        body = fight.pose[0].centre
        x, y = list(limb_boxes(fight.pose, fight.angle, fight.boss.numbers).values())[number].centre
        way = 1 if x > body[0] else -1

        def draw(field: Canvas, age: float) -> None:
            limb = x + way * 40 * age, y - 90 * age + 230 * age * age
            root = limb[0] - way * 56 * maths.cos(200 * age), limb[1] - 56 * maths.sin(200 * age)
            fight.boss.draw_limb(field, fight, root, limb, False)

        self.effects.animate(LIMB_FALL_SECONDS, draw)
        self.effects.blast(x, y, 30, fight.boss.blast_colours)
        self.effects.burst(
            x, y, fight.boss.colour, count=18, speed=170, size=8, gravity=300, seconds=1.1
        )
        self.effects.shake(9)
        self.context.hit_stop(0.09)
        self._slow_until = self.seconds + SLOW_SECONDS

    def _land_attack(self, fight: BossFight, event: Event) -> None:
        effects, x, y = self.effects, event.x, event.y + 6
        throw = partial(effects.burst, x, y, width=event.value, drift=(0, -90))
        throw(theme.CORAL, count=18, speed=200, size=3, look="spark")
        throw(fight.boss.colour, count=10, size=5, gravity=300)
        effects.shake(6)
        for attack, source in self._attacks:
            if attack.x == x and attack.stuns:
                effects.animate(RECOIL_SECONDS, partial(_draw_recoil, fight, attack, source, y))

    def _start_dying(self, fight: BossFight, x: float, y: float) -> None:
        effects, self.boss_died_at = self.effects, self.seconds
        effects.camera.punch(x, y, 0.07)
        effects.flash(x, y, 150, theme.TEXT, large=True)
        effects.labels = []
        self.context.hit_stop(0.1)
        for number in range(DYING_BLASTS):  # They come ever faster.
            place = x + effects.rng.uniform(-52, 52), y + effects.rng.uniform(-22, 36)
            at = 0.9 * boss.DEATH_SECONDS * (number / DYING_BLASTS) ** 0.7
            radius = 14 + 1.5 * number
            effects.after(at, partial(effects.blast, *place, radius, fight.boss.blast_colours))
            effects.after(at, partial(effects.shake, 4 + number / 2))
        effects.after(boss.DEATH_SECONDS, partial(self._explode, fight, x, y + 16))

    def _explode(self, fight: BossFight, x: float, y: float) -> None:
        effects, palette = self.effects, fight.boss.blast_colours
        effects.animate(WRECK_FALL_SECONDS, partial(_draw_wreck, fight, x, y))
        effects.blast(x, y, 62, palette)
        for number in range(5):  # A ring of lesser blasts follows.
            ((across, down),) = turned([(0, 66)], 72 * number + 20)
            place = x + 1.2 * across, y + 0.8 * down
            effects.after(0.05 * number, partial(effects.blast, *place, 36, palette))
        for radius in (160, 300):
            effects.wave(x, y, radius, looks.GOLD)
        for colour in (fight.boss.colour, theme.DIM):
            effects.burst(
                x, y, colour, count=26, speed=330, size=13, gravity=260, seconds=1.6, width=60
            )
        effects.burst(x, y, looks.GOLD, count=110, speed=520, size=4.4, look="spark", seconds=1)
        effects.confetti(x, y, CONFETTI, count=14, speed=260, size=4, gravity=150)
        effects.camera.punch(x, y, 0.07)
        effects.shake(14)
        self.context.sound("boss_blown_up")
        self.context.stinger("triumph")
        self.context.rumble(0, 1, 0.8)


def _draw_recoil(
    fight: BossFight, attack: BossAttack, source: Point, y: float, field: Canvas, age: float
) -> None:
    """Draw a blow that lies where it fell for a moment, and then goes back to the boss."""
    back = max(0.0, 2 * age / RECOIL_SECONDS - 1) ** 2
    fight.boss.draw_attack(field, attack, source, lerp((attack.x, y), source, back))


def _draw_wreck(fight: BossFight, x: float, y: float, field: Canvas, age: float) -> None:
    """Draw the burnt hulk of a boss, which drops out of its last blast and off the field."""
    field.stamp(_paint_wreck, x, y - 30 * age + 130 * age * age, 96, 96, fight.boss)


def _paint_wreck(pen: Pen, beaten: Boss[Any]) -> None:
    beaten.paint_icon(pen, beaten.colour)
    pen.gradient((0x70, 0x38, 0x28), (0x20, 0x14, 0x1C))
    for side in (-1, 1):  # It has crosses for eyes.
        for way in (-1, 1):
            pen.line([(17 * side - 5, -5 * way), (17 * side + 5, 5 * way)], 2.6, looks.FLAME)
