"""The drivers as characters: where each is shown, how it feels, and what it says."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.looks import RECOIL_SECONDS
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.ballistics.view.art import paint_pointer
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.looks.heads import Mood
from tricade.games.artillery.war.rivals import Rival
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Box, Event, Rng, maths
from tricade.kit.window import INK, WHITE, Canvas

EASING_PER_SECOND = 14
MAX_ROLL = 130
"""The furthest, in units, that a tank is seen to roll to a new place. Beyond that it jumps."""
MOOD_SECONDS, LINE_SECONDS = 1.6, 2.6
BLAST_SECONDS = 0.8
"""The time for which a rival who is hit keeps quiet, so that no words hide the blast."""
MIN_DAMAGE_TO_COMPLAIN, MIN_DAMAGE_TO_BOAST = 28, 12
FRIGHT_DISTANCE = 120
BUBBLE_HEIGHT, BUBBLE_TEXT, MIN_BUBBLE_Y = 74, 14, 130


@dataclass
class Crew:
    """One seat as it is shown. What it did in secret eases into place, and does not jump."""

    rival: Rival
    x: float
    elevation: float
    recoil: float = 0.0
    feeling: Mood = Mood.CALM
    feeling_left: float = 0.0
    line: str = ""
    damage_as_fired: int | None = None
    """The damage that the seat had dealt as it fired, until it has remarked on that shot."""


class Crews:
    def __init__(self, game: State, rivals: Sequence[Rival]) -> None:
        self.all = [Crew(rivals[it.seat], it.x, it.elevation) for it in game.tanks]
        self._rng = Rng.stream(game.rng.state % 1000, "lines")
        self.speaker: Crew | None = None
        """The one crew that has something to say now."""
        self._line_age = 0.0
        """The seconds for which the speaker's line has shown. Below 0, it is still to come."""

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        for event in events:
            crew, lines = self.all[event.seat], self.all[event.seat].rival.lines
            if event.kind is EventKind.FIRE:
                crew.recoil, crew.damage_as_fired = 1.0, game.seat_stats[event.seat].damage
                self.speaker = None
            elif event.kind is WarEventKind.HURT:
                crew.feeling, crew.feeling_left = Mood.HURT, MOOD_SECONDS
                if event.value >= MIN_DAMAGE_TO_COMPLAIN:
                    self._say(crew, lines.hurt, BLAST_SECONDS)
            elif event.kind is WarEventKind.WRECKED:
                # The wreck's own burst is still to come.
                self._say(crew, lines.wrecked, 2 * BLAST_SECONDS, is_urgent=True)
            elif event.kind is EventKind.TURN:
                self._remark_on_shots(game)
            elif event.kind is WarEventKind.ROUND_OVER:
                for winner in [self.all[tank.seat] for tank in game.tanks if tank.health][:1]:
                    self._say(winner, winner.rival.lines.wins, is_urgent=True)

    def update(self, game: State, seconds: float, aiming: int | None) -> None:
        """Let time pass. The tank of the seat that is `aiming` follows its controls at once."""
        kept = math.exp(-EASING_PER_SECOND * seconds)
        # While aims are secret, a tank that eased back would show the last player's choice.
        is_open_turn = game.phase is Phase.AIMING and not game.in_volleys
        is_unveiled = is_open_turn or game.phase is Phase.REVEALING
        for tank, crew in zip(game.tanks, self.all, strict=True):
            left = kept * (is_unveiled and tank.seat != aiming)
            behind = crew.x - tank.x
            crew.x = tank.x + behind * left * (1 < abs(behind) < MAX_ROLL)
            behind = crew.elevation - tank.elevation
            crew.elevation = tank.elevation + behind * left * (abs(behind) > 1)
            crew.recoil = max(0.0, crew.recoil - seconds / RECOIL_SECONDS)
            crew.feeling_left = max(0.0, crew.feeling_left - seconds)
        self._line_age += seconds
        if self._line_age > LINE_SECONDS:
            self.speaker = None

    def mood(self, game: State, tank: Tank, is_ready: bool = False) -> Mood:
        crew = self.all[tank.seat]
        if not tank.health:
            return Mood.OUT
        if game.phase in (Phase.ROUND_OVER, Phase.OVER):
            return Mood.GLAD
        falling = (it for it in game.shells if not it.rising and it.owner != tank.seat)
        if any(abs(it.x + 0.3 * it.vx - tank.x) < FRIGHT_DISTANCE for it in falling):
            return Mood.HURT if crew.feeling_left > MOOD_SECONDS / 2 else Mood.AFRAID
        if crew.feeling_left:
            return crew.feeling
        return Mood.READY if is_ready or game.phase is Phase.REVEALING else Mood.CALM

    def draw_line(self, canvas: Canvas, game: State) -> None:
        """Draw a speech bubble over the rival that speaks, if it is in sight."""
        crew, size, seen = self.speaker, canvas.readable(BUBBLE_TEXT), canvas.bounds
        if crew is None or self._line_age < 0 or not seen.x < crew.x < seen.right:
            return
        tank = game.tanks[self.all.index(crew)]
        width, height = canvas.text_width(crew.line, size, "bold") + 1.5 * size, 2 * size
        left = maths.clamp(crew.x - width / 2, seen.x + 4, seen.right - width - 4)
        top = max(MIN_BUBBLE_Y, tank.y - BUBBLE_HEIGHT - height) - height
        moved = marks.with_origin_at(canvas, left, top)
        moved.stamp(paint_pointer, crew.x - left, height + 2, 13, 13, WHITE, 0, 1)
        moved.box(Box(0, 0, width, height), WHITE, 0.7 * size)
        moved.text(crew.line, width / 2, height / 2, size, INK, "centre", "bold")

    def _remark_on_shots(self, game: State) -> None:
        """Cheer up all who have hit. Perhaps let one rival boast, or make an excuse."""
        shots = []
        for tank, crew in zip(game.tanks, self.all, strict=True):
            if crew.damage_as_fired is not None and tank.health:
                shots.append((game.seat_stats[tank.seat].damage - crew.damage_as_fired, crew))
            crew.damage_as_fired = None
        self._rng.shuffle(shots)
        for damage, crew in shots:
            if damage >= MIN_DAMAGE_TO_BOAST and crew.feeling_left < MOOD_SECONDS / 2:
                crew.feeling, crew.feeling_left = Mood.GLAD, MOOD_SECONDS
        for damage, crew in shots:
            lines = crew.rival.lines
            remarks = lines.hit if damage >= MIN_DAMAGE_TO_BOAST else () if damage else lines.miss
            if remarks and self._rng.chance(0.7 if damage else 0.35):
                self._say(crew, remarks)
                return

    def _say(
        self, crew: Crew, lines: Sequence[str], delay: float = 0.0, is_urgent: bool = False
    ) -> None:
        if lines and (is_urgent or self.speaker is None):
            fresh = [line for line in lines if line != crew.line] or list(lines)
            crew.line, self.speaker, self._line_age = self._rng.choice(fresh), crew, -delay
