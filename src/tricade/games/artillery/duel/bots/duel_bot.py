"""A bot's turn in a duel: it drives, searches for a shot, adds a human error, aims and fires."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.aim import AimingSkill, ShotAim, nearest_strength
from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.ballistics.fixed import MAX_STRENGTH, MIN_ELEVATION, TICK_SECONDS
from tricade.games.artillery.ballistics.things import HIT_SURFACES
from tricade.games.artillery.duel.bots import tactics
from tricade.games.artillery.duel.bots.aiming import AimSearch
from tricade.games.artillery.duel.state import State
from tricade.kit import Rng

SKILLS = {
    "easy": AimingSkill(bias=12, shrink=0.75, jitter=5.8),
    "normal": AimingSkill(bias=5, shrink=0.5, jitter=1.85),
    "hard": AimingSkill(bias=1.8, shrink=0.4, jitter=0.8),
    "best": AimingSkill(bias=0, shrink=0, jitter=0),
}
TICKS_PER_SEARCH_STEP = 2
"""The ticks between steps of the search: at most one trial shot a frame, at 60 frames a second."""
TICKS_PER_AIM_STEP = 3
"""The ticks that a bot takes to change its elevation and strength by one, much like a person."""
STEADY_TICKS = 45
"""The wait between finishing the aim and firing, so that a spectator can read the aim."""
REPOSITION_DISTANCE = 60
WAIT: Final = Command()
FALLBACK_AIM = ShotAim(MIN_ELEVATION, MAX_STRENGTH)
"""The level, full-strength shot that a bot fires at blocks when it finds no other shot."""


@dataclass(slots=True)
class DuelTurnPlan:
    """A duel bot's progress through one turn: it drives, then searches, then aims."""

    turn_number: int
    destination: float | None = None
    search: AimSearch | None = None
    plain_search: AimSearch | None = None
    """The finished search with a plain shell, while a special one is being tried."""
    has_repositioned: bool = False
    aim: ShotAim | None = None
    load: Command | None = None
    """The command that loads the planned shell."""
    ticks: int = 0
    ticks_steady: int = 0


@mypyc_attr(serializable=True)
class DuelBot:
    def __init__(self, skill: str, seed: int) -> None:
        self.skill = SKILLS[skill]
        self.rng = Rng.stream(seed, "artillery gunner")
        self.bias = self.rng.normal(self.skill.bias)
        self.plan: DuelTurnPlan | None = None

    def __call__(self, game: State, seat: int) -> Command:
        turn_number = sum(game.shots)  # whole numbers
        if self.plan is None or self.plan.turn_number != turn_number:
            self.plan = self._begin_turn(game, seat, turn_number)
        plan = self.plan
        if plan.destination is not None:
            return _drive(game, seat, plan)
        plan.ticks += 1
        if plan.aim is None:
            if plan.ticks % TICKS_PER_SEARCH_STEP == 0:
                self._think(game, seat, plan)
            return WAIT
        command = _aim_and_fire(game, seat, plan, plan.aim)
        if command.fire:
            self.plan = None
        return command

    def _begin_turn(self, game: State, seat: int, turn_number: int) -> DuelTurnPlan:
        shot = game.tanks[seat].last_shot
        if shot is None or shot.landing.on in HIT_SURFACES:
            self.bias = self.rng.normal(self.skill.bias)
        else:
            self.bias *= self.skill.shrink
        if tactics.is_under_fire(game, seat):
            return DuelTurnPlan(turn_number, destination=tactics.dodge_x(game, seat, self.rng))
        return DuelTurnPlan(turn_number)

    def _think(self, game: State, seat: int, plan: DuelTurnPlan) -> None:
        """Fly one trial shot, or act on a search that has ended."""
        search = plan.search
        if search is None:
            plan.search = AimSearch(seat, tactics.aim_point(game, seat, ShellKind.PLAIN))
        elif not search.done:
            search.step(game)
        elif plan.plain_search:
            plain = plan.plain_search
            # With no clear arc, a shot at the blocks in the way is a shot towards having one.
            aim = search.found or plain.found or plain.blocked or FALLBACK_AIM
            is_a_lob = game.weapon(aim.shell).bot_lobs_to is not None  # Lobs get no error.
            plan.aim = aim if is_a_lob else self._with_error(aim)
        elif search.found is None and not plan.has_repositioned:
            # Backing away from blocks opens lower arcs; if none was blocked, it is out of range.
            way = game.tanks[seat].facing * (-1 if search.blocked else 1)
            plan.destination = tactics.reachable_x(game, seat, way * REPOSITION_DISTANCE)
            plan.search, plan.has_repositioned = None, True
        else:
            plan.plain_search = search
            shell = tactics.choose_shell(game, seat, search.found, sure=not self.skill.bias)
            if shell != ShellKind.PLAIN:
                plan.search = AimSearch(seat, tactics.aim_point(game, seat, shell), shell)

    def _with_error(self, aim: ShotAim) -> ShotAim:
        strength = aim.strength + self.bias + self.rng.normal(self.skill.jitter)
        return aim._replace(strength=nearest_strength(strength))


def _drive(game: State, seat: int, plan: DuelTurnPlan) -> Command:
    """Drive towards the plan's destination, and clear that when the tank can get no nearer."""
    assert plan.destination is not None
    tank = game.tanks[seat]
    way_to_go = tactics.reachable_x(game, seat, plan.destination - tank.x) - tank.x
    if abs(way_to_go) < game.rules.drive_speed * TICK_SECONDS:
        plan.destination = None
        return WAIT
    return Command(drive=1 if way_to_go > 0 else -1)


def _aim_and_fire(game: State, seat: int, plan: DuelTurnPlan, aim: ShotAim) -> Command:
    """Move the gun towards the planned aim one step at a time, hold it a moment, and fire."""
    tank = game.tanks[seat]
    plan.load = load = plan.load or Command(weapon=game.place_of(aim.shell))
    if tank.elevation == aim.elevation and tank.strength == aim.strength:
        plan.ticks_steady += 1
        return load._replace(fire=True) if plan.ticks_steady >= STEADY_TICKS else load
    if plan.ticks % TICKS_PER_AIM_STEP:
        return WAIT
    return load._replace(
        elevation=_step_towards(tank.elevation, aim.elevation),
        strength=_step_towards(tank.strength, aim.strength),
    )


def _step_towards(value: int, goal: int) -> int:
    return max(value - 1, min(goal, value + 1))
