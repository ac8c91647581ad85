"""The computer's turn in War: it uses gear, drives, thinks, errs like a person, and fires."""

from dataclasses import dataclass
from math import ceil, sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.aim import Aim, Skill
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.war.bots import tactics
from tricade.games.artillery.war.bots.thought import Thought
from tricade.games.artillery.war.bots.trials import with_error
from tricade.games.artillery.war.rivals import NAMELESS, RIVALS, Rival
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Outlook, Tank
from tricade.games.artillery.war.systems import harm, manoeuvres
from tricade.kit import Rng, maths

SKILLS = {
    "easy": Skill(bias=15, shrink=0.7, jitter=4.5),
    "normal": Skill(bias=8.5, shrink=0.35, jitter=1.4),
    "hard": Skill(bias=4, shrink=0.3, jitter=0.8),
    "best": Skill(bias=0, shrink=0, jitter=0),
}
"""Where a near miss counts, the first guess must be worse, or a person would have no time."""
DRIVE_UNTIL, THINK_UNTIL, FIRE_BY = 125, 300, 355
"""Ticks from the start of a turn, which must take under three seconds."""
LAYING_TICKS, STEADY_TICKS = 36, 30
"""To turn the barrel; and to hold it, so that a watcher can read the aim and the weapon."""
MOST_WEAPONS_TRIED: Final = 6
RANGE_LOST_AT: Final = 150
"""When it and its target have moved so far between them, its guess at the range is wholly new."""


@dataclass(slots=True)
class Plan:
    shot_number: tuple[int, int]
    is_under_fire: bool
    destination: float | None = None
    has_driven: bool = False
    thought: Thought | None = None
    aim: Aim | None = None
    laid_by: int = 0


@mypyc_attr(serializable=True)
class Commander:
    def __init__(self, skill: str, seed: int) -> None:
        self.skill = SKILLS[skill]
        self.rng = Rng.stream(seed, "artillery commander")
        self.plan: Plan | None = None
        self.bias = self.doubt = 0.0
        """Its error in the range to its target, and how large it believes that to be."""
        self.target: int | None = None
        self.places = (0.0, 0.0)
        """Its own x and its target's, at its last shot."""
        self.taken = 0

    def __call__(self, game: State, seat: int) -> Command:
        own = game.tanks[seat]
        rival = RIVALS[game.rivals[seat]] if game.rivals[seat] else NAMELESS
        if game.phase is Phase.SHOPPING:
            self.target, self.doubt = None, 0.0
            return tactics.shopping(game, own, rival, self.rng)
        plan = self.plan
        shot_number = game.round, game.shots[seat]
        if plan is None or plan.shot_number != shot_number:
            before, self.taken = self.taken, game.tallies[seat].taken
            self.plan = plan = Plan(shot_number, is_under_fire=self.taken > before)
        if plan.thought is None:
            if command := self._prepare(game, own, rival, plan):
                return command
            plan.thought = self._begin_thought(game, own, rival, plan)
        if plan.aim is None:
            plan.thought.step()
            if not plan.thought.is_done and game.turn_ticks < THINK_UNTIL:
                return Command()
            plan.aim = self._with_error(game, rival, plan.thought)
            plan.laid_by = min(game.turn_ticks + LAYING_TICKS, FIRE_BY - STEADY_TICKS)
        return _lay_gun(game, own, plan.aim, plan.laid_by - game.turn_ticks)

    def _prepare(self, game: State, own: Tank, rival: Rival, plan: Plan) -> Command | None:
        """Use gear, dig, or drive. None when it is ready to think."""
        if game.turn_ticks >= DRIVE_UNTIL:
            return None
        if not plan.has_driven:
            if game.turn_ticks < len(game.gear) and (use := tactics.gear_to_use(game, own)):
                return use
            if harm.is_buried(game, own) and own.fuel:
                return Command(drive=1)
            dodges = plan.is_under_fire and self.rng.chance(rival.bot_dodges)
            plan.destination, plan.has_driven = tactics.destination(game, own, rival, dodges), True
        if plan.destination is None or abs(plan.destination - own.x) < 1 or not own.fuel:
            return None
        way = 1 if plan.destination > own.x else -1
        return Command(drive=way) if manoeuvres.can_drive(game, own, own.x + way) else None

    def _begin_thought(self, game: State, own: Tank, rival: Rival, plan: Plan) -> Thought:
        imagined = game.copy()
        imagined.wind = game.wind if rival.bot_feels_wind else 0
        own = imagined.tanks[own.seat]
        target, *others = tactics.targets(imagined, own, rival, self.target)
        self._take_range(own, target)
        doubt = maths.length(self.doubt, self.skill.jitter) * _shakiness(game, own, rival)
        now = Outlook(own, target, doubt, tactics.is_in_danger(game, own), plan.is_under_fire)
        thrift = rival.bot_thrift(imagined, own)
        thought = Thought(imagined, thrift, now, others[:1], self.weapons_to_try(game, own))
        thought.begin(rival.bot_elevation)
        return thought

    def weapons_to_try(self, game: State, own: Tank) -> list[str]:
        special = [str(weapon.id) for weapon in game.weapons[1:] if own.has(weapon.id)]
        self.rng.shuffle(special)
        return [own.staple, *special[:MOST_WEAPONS_TRIED]]

    def _take_range(self, own: Tank, target: Tank) -> None:
        moved = abs(own.x - self.places[0]) + abs(target.x - self.places[1])
        lost = 1.0 if target.seat != self.target else min(1.0, moved / RANGE_LOST_AT)
        if lost * self.skill.bias > self.doubt:
            self.doubt = lost * self.skill.bias
            self.bias = self.doubt * self.rng.choice((-1, 1)) * self.rng.uniform(0.4, 1.4)
        self.target, self.places = target.seat, (own.x, target.x)

    def _with_error(self, game: State, rival: Rival, thought: Thought) -> Aim:
        self._take_range(thought.now.own, thought.now.target)  # The target may be new.
        error = self.bias + self.rng.normal(self.skill.jitter)
        self.bias, self.doubt = self.bias * self.skill.shrink, self.doubt * self.skill.shrink
        return with_error(game, thought.best(), error * _shakiness(game, thought.now.own, rival))


def _shakiness(game: State, own: Tank, rival: Rival) -> float:
    """In low gravity a step of strength carries further, so the same miss is fewer steps."""
    return rival.bot_shakes(game, own) * sqrt(game.climate.gravity_share)


def _lay_gun(game: State, own: Tank, aim: Aim, ticks_left: int) -> Command:
    """Turn evenly to the aim, hold it a moment, and fire."""
    return Command(
        elevation=_towards(own.elevation, aim.elevation, ticks_left),
        strength=_towards(own.strength, aim.strength, ticks_left),
        weapon=game.place_of(aim.shell),
        fire=ticks_left <= -STEADY_TICKS,
    )


def _towards(value: int, goal: int, ticks: int) -> int:
    step = ceil(abs(goal - value) / max(1, ticks))
    return value + (step if goal > value else -step)
