"""The sounds and effects of an expedition's own events."""

import math
from functools import partial
from typing import Any

from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.looks import ARRIVED_SECONDS
from tricade.games.snake.expedition.state import ExpeditionState, LairBoss
from tricade.games.snake.looks import DANGER, centre, dust, middle_point
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.view.art import EARTH
from tricade.games.snake.view.coils import SQUEEZE_SECONDS
from tricade.games.snake.view.expedition.actors import THROES_SECONDS
from tricade.games.snake.view.feedback import Feedback
from tricade.games.snake.view.loop_preview import GOLD
from tricade.kit import Event
from tricade.kit.window import WHITE, Canvas, Point, answer_cue, theme, tinted

BOSS_SIZE = 3.8
THROES = 6
SOUNDS = {
    ExpeditionEvent.HURT: "hurt",
    ExpeditionEvent.BUMPED: "bonk",
    ExpeditionEvent.MARKED: "warning",
    ExpeditionEvent.SHRUGGED: "penalty",
    ExpeditionEvent.TOO_SLOW: "penalty",
}


class ExpeditionFeedback(Feedback[ExpeditionState]):
    def answer_other(self, game: ExpeditionState, event: Event, pan: float) -> None:
        if isinstance(event.kind, ExpeditionEvent):
            if sound := SOUNDS.get(event.kind):
                self.context.sound(sound, pan)
            self._show_own(game, event, centre((event.x, event.y)))
        elif game.snake.crash and event.kind == game.snake.crash.cause:
            self.context.sound("hurt", pan)
            self.show_crash(game, event, game.snake.crash.cell, DANGER)
        else:  # Whole catalogues, since a gift may be spent and a twist over in the same tick.
            pieces = (*TWISTS, *GIFTS, *game.expedition.species, game.boss)
            answer_cue(pieces, event, pan, self.context, self.effects)

    def _show_own(self, game: ExpeditionState, event: Event, at: Point) -> None:
        effects = self.effects
        match event.kind:
            case ExpeditionEvent.HURT:
                self._show_hurt(game, event, at)
            case ExpeditionEvent.EMERGED | ExpeditionEvent.BUMPED:
                dust(effects, event, EARTH)
            case ExpeditionEvent.STRUCK:
                effects.burst(*at, DANGER, count=2, speed=5, size=0.14, look="spark")
                if not event.value:
                    self.context.sound("sting")
            case ExpeditionEvent.DAZED:
                self.context.sound("dazed")
            case ExpeditionEvent.SHRUGGED:
                effects.label("Not now!", at[0], at[1] - 1.2, 0.7, theme.CORAL)
                effects.burst(*at, WHITE, count=12, speed=9, size=0.12, look="spark")
            case ExpeditionEvent.WOUNDED:
                middle = at[0] + 0.5, at[1] + 0.5
                effects.after(SQUEEZE_SECONDS, partial(self._show_wound, game.boss, middle))
            case ExpeditionEvent.BOSS_BEATEN:
                self._show_death(game.boss, (at[0] + 0.5, at[1] + 0.5))
            case ExpeditionEvent.ROOM_CLEARED:
                # A coil's cheer appears near the head, so this one takes the board's other half.
                is_high = game.snake.body[0][1] < game.board.height / 2
                place = game.board.width / 2, game.board.height * (0.85 if is_high else 0.2)
                effects.after(0.6, partial(self._cheer, place, event.value))
            case ExpeditionEvent.TOO_SLOW:
                effects.label("Out of time!", game.board.width / 2, 6, 1.2, theme.CORAL)
            case ExpeditionEvent.NEW_ROOM:
                self._show_entry(game, event, at)

    def _show_hurt(self, game: ExpeditionState, event: Event, at: Point) -> None:
        body, effects = self.bodies[0], self.effects
        lost = body.track.cells[game.snake.length :]
        for cell in lost[:: 1 + len(lost) // 30]:
            toss = partial(effects.burst, *centre(cell), gravity=14, seconds=0.9)
            toss(body.skin.colour, count=3, speed=5, size=0.6)
        body.restart()
        effects.blast(*at, 0.9, tinted(DANGER))
        effects.wave(*at, 3, DANGER)
        effects.label(f"−{event.value}" if event.value else "Saved!", *at, 1, theme.CORAL)
        effects.shake(7)
        self.context.rumble(0, 0.8, 0.2)

    def _show_wound(self, boss: LairBoss[Any], at: Point) -> None:
        self.context.sound("roar")
        self.effects.wave(*at, 5, boss.colour)
        self.effects.burst(*at, boss.colour, count=26, speed=14, size=0.45, gravity=16, seconds=1)
        self.effects.camera.punch(*at, 0.05)

    def _show_death(self, boss: LairBoss[Any], at: Point) -> None:
        def writhe(field: Canvas, age: float) -> None:
            size = BOSS_SIZE * (1 + round(3 * age / THROES_SECONDS) / 6)
            shiver = 0 if self.context.reduced_motion else 0.15 * age * math.sin(60 * age)
            if age > SQUEEZE_SECONDS:
                field.stamp(boss.paint_hurt, at[0] + shiver, at[1], size, size)

        def crack(number: int) -> None:
            x, y = at[0] + 1.3 * math.cos(2.4 * number), at[1] + 1.3 * math.sin(2.4 * number)
            self.context.sound("pop", 0, number)
            self.effects.blast(x, y, 0.6, tinted(boss.colour))
            self.effects.burst(x, y, boss.colour, count=12, speed=12, size=0.35, gravity=14)
            self.effects.shake(3)

        self.effects.animate(THROES_SECONDS, writhe)
        for number in range(THROES):
            seconds = THROES_SECONDS * (number + 3) / (THROES + 3)
            self.effects.after(seconds, partial(crack, number))
        self.effects.after(THROES_SECONDS, partial(self._explode, boss, at))

    def _explode(self, boss: LairBoss[Any], at: Point) -> None:
        effects = self.effects
        self.context.sound("blast")
        self.context.stinger("triumph")
        self.context.rumble(0, 1, 0.4)
        effects.blast(*at, 2.6, tinted(boss.colour))
        boss.show_death(effects, at)
        effects.wave(*at, 12, WHITE)
        effects.burst(*at, GOLD, count=110, speed=26, size=0.2, seconds=1, look="spark")
        effects.confetti(*at, (boss.colour, GOLD, WHITE), count=40, speed=18, size=0.4, gravity=9)
        effects.camera.punch(*at, 0.12)
        effects.shake(10)

    def _cheer(self, at: Point, bonus: int) -> None:
        self.context.sound("maze_cleared")
        self.effects.label(f"Room cleared! +{bonus}", *at, 1, theme.MINT)
        colours = theme.MINT, GOLD, theme.SKY, theme.PINK
        self.effects.confetti(*at, colours, count=16, speed=12, size=0.3, gravity=10, width=8)

    def _show_entry(self, game: ExpeditionState, event: Event, at: Point) -> None:
        self.effects.clear()
        self.bodies[0].restart()
        self.context.sound("bonus" if event.detail or event.value else "portal")
        if event.detail or event.value:
            gifts = [GIFTS[name] for name in event.detail.split()]
            text = " and ".join(gift.title for gift in gifts) or f"+{event.value}"
            colour = gifts[0].colour if gifts else GOLD
            self.effects.label(text, at[0] + 4, at[1], 0.8, colour)
            self.effects.wave(*at, 4, colour)
            self.effects.burst(*at, colour, count=30, speed=11, size=0.15, look="spark")
        self.await_boss(game)

    def await_boss(self, game: ExpeditionState) -> None:
        fight = game.expedition.fight
        if fight and game.tick < game.began_at:
            place = middle_point(game.boss_cells() or [fight.place])
            seconds = (game.began_at - game.tick) / game.tick_rate - ARRIVED_SECONDS
            for tremor in range(THROES):
                self.effects.after(seconds * tremor / THROES, partial(self._tremble, place))
            self.effects.after(seconds, partial(self._land, game.boss, place))

    def _tremble(self, at: Point) -> None:
        self.context.sound("stone")
        self.effects.burst(*at, EARTH, count=10, speed=7, size=0.28, gravity=14)
        self.effects.shake(2.5)

    def _land(self, boss: LairBoss[Any], at: Point) -> None:
        self.context.sound("stomp")
        self.context.sound("roar")
        self.effects.wave(*at, 9, boss.colour)
        self.effects.burst(*at, EARTH, count=12, speed=7, size=0.7, look="smoke")
        self.effects.camera.punch(*at, 0.12)
        self.effects.shake(9)
