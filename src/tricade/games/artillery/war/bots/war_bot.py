"""A bot's turn in War: it uses gear, drives, chooses a shot, adds a human error, and fires."""

from dataclasses import dataclass
from math import ceil, sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.aim import AimingSkill, ShotAim
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.war.bots import tactics
from tricade.games.artillery.war.bots.shot_chooser import ShotChooser
from tricade.games.artillery.war.bots.trials import with_error
from tricade.games.artillery.war.rivals import DEFAULT_RIVAL, RIVALS, Rival
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo
from tricade.games.artillery.war.systems import harm, manoeuvres, tank_physics
from tricade.kit import Rng, maths

SKILLS = {
    "easy": AimingSkill(bias=15, shrink=0.7, jitter=4.5),
    "normal": AimingSkill(bias=11, shrink=0.45, jitter=2.3),
    "hard": AimingSkill(bias=6, shrink=0.3, jitter=1.45),
    "best": AimingSkill(bias=0, shrink=0, jitter=0),
}
"""The aiming errors of each level. First guesses are poor, because in War a near miss hurts too,
and a person would otherwise have no time.
"""
DRIVE_UNTIL, THINKING_TICKS = 125, 130
"""The tick of a turn at which a bot stops driving, and the most ticks for which it thinks."""
AIMING_TICKS, STEADY_TICKS = 36, 30
"""The ticks to turn the barrel, and to hold it so that others can read the aim. Not in volleys."""
BOMB_ERROR_PER_BIAS: Final = 4
"""The units by which a wrecked bot's bomb strays, for each step of its `bias`."""
MAX_WEAPONS_TRIED: Final = 6
THRIFTY_TURNS, THRIFT_PER_BIAS = 5, 0.13
RANGE_RESET_DISTANCE: Final = 150
"""The units that a bot and its target must move, in all, to make its range a new guess."""


@dataclass(slots=True)
class WarTurnPlan:
    shot_number: tuple[int, int, int]
    is_under_fire: bool
    may_fire_free: bool
    destination: float = 0.0
    thinks_until: int = 0
    chooser: ShotChooser | None = None
    aim: ShotAim | None = None
    aimed_by_tick: int = 0


@mypyc_attr(serializable=True)
class WarBot:
    def __init__(self, skill: str, seed: int) -> None:
        self.skill = SKILLS[skill]
        self.rng = Rng.stream(seed, "artillery commander")
        self.plan: WarTurnPlan | None = None
        self.bias = self.expected_error = 0.0
        """The bot's error in the range to its target, and how large it expects that error to be."""
        self.target: int | None = None
        self.last_xs = (0.0, 0.0)
        """The bot's own x and its target's x at its last shot."""
        self.damage_taken = 0

    def __call__(self, game: State, seat: int) -> Command:
        game = game.seen_by(seat)
        own = game.tanks[seat]
        rival = RIVALS[game.rivals[seat]] if game.rivals[seat] else DEFAULT_RIVAL
        if game.phase is Phase.SHOPPING:
            self.target, self.expected_error = None, 0.0
            return tactics.shop_command(game, own, rival, self.rng)
        if own.has_bailed_out:
            error = self.rng.normal(BOMB_ERROR_PER_BIAS * self.skill.bias)
            return tactics.bomb_command(game, own, error)

        plan = self._plan_for(game, seat)
        if plan.chooser is None:
            if command := self._prepare(game, own):
                return command
            dodges = plan.is_under_fire and self.rng.chance(rival.bot_dodge_chance)
            may_drive = plan.may_fire_free and game.turn_ticks < DRIVE_UNTIL
            plan.destination = tactics.destination(game, own, rival, dodges) if may_drive else own.x
            plan.thinks_until = game.turn_ticks + THINKING_TICKS // (1 if plan.may_fire_free else 2)
            plan.chooser = self._new_chooser(game, own, rival, plan)
        if plan.aim is None:
            is_thinking = not plan.chooser.is_done and game.turn_ticks < plan.thinks_until
            if is_thinking:  # It thinks as it drives, of a shot from where it is going.
                plan.chooser.step()
            way = _way_to(game, own, plan.destination)
            if is_thinking or way:
                return Command(drive=way)
            plan.aim = self._with_error(game, rival, plan.chooser)
            plan.aimed_by_tick = game.turn_ticks + AIMING_TICKS
        ticks_left = -STEADY_TICKS if game.in_volleys else plan.aimed_by_tick - game.turn_ticks
        return _aim_and_fire(game, own, plan.aim, ticks_left)

    def _plan_for(self, game: State, seat: int) -> WarTurnPlan:
        """Return the plan for the shot in hand. After a free shot there is a new one."""
        plan, shot_number = self.plan, (game.round, game.turns, game.shots[seat])
        if plan is None or plan.shot_number != shot_number:
            before, self.damage_taken = self.damage_taken, game.seat_stats[seat].damage_taken
            is_first = plan is None or plan.shot_number[:2] != shot_number[:2]
            self.plan = plan = WarTurnPlan(shot_number, self.damage_taken > before, is_first)
        return plan

    def _prepare(self, game: State, own: Tank) -> Command | None:
        """Return a command to use gear or to dig, or None when it is time to choose a shot."""
        if game.turn_ticks < len(game.gear) and (use := tactics.gear_to_use(game, own)):
            return use
        if harm.is_buried(game, own) and own.fuel and game.turn_ticks < DRIVE_UNTIL:
            return Command(drive=1)
        return None

    def _new_chooser(self, game: State, own: Tank, rival: Rival, plan: WarTurnPlan) -> ShotChooser:
        imagined = game.copy()
        imagined.wind = game.wind if rival.bot_reads_wind else 0
        own = imagined.tanks[own.seat]
        if plan.destination != own.x:
            own.x, own.y = plan.destination, tank_physics.floor_at(game, plan.destination, 0)
        target, *others = tactics.targets(imagined, own, rival, self.target)
        self._update_range_error(own, target)
        spread = maths.length(self.expected_error, self.skill.jitter)
        error = spread * _error_scale(game, own, rival)
        info = WarTurnInfo(own, target, error, tactics.is_in_danger(game, own), plan.is_under_fire)
        weight, weapons = rival.bot_price_weight(imagined, own), self._weapons_to_try(game, plan)
        chooser = ShotChooser(
            imagined, weight * _thrift(game, own, self.skill), info, others[:1], weapons
        )
        chooser.begin(rival.bot_elevation)
        return chooser

    def _weapons_to_try(self, game: State, plan: WarTurnPlan) -> list[str]:
        """Return the free weapons, if the bot has yet to fire one, the shell, and some others."""
        own = game.tanks[game.turn]
        held = [weapon for weapon in game.weapons[1:] if own.has(weapon.id)]
        self.rng.shuffle(held)
        free = [str(weapon.id) for weapon in held if weapon.is_free and plan.may_fire_free]
        special = [str(weapon.id) for weapon in held if not weapon.is_free]
        return [*free, own.default_shell, *special[:MAX_WEAPONS_TRIED]]

    def _update_range_error(self, own: Tank, target: Tank) -> None:
        moved = abs(own.x - self.last_xs[0]) + abs(target.x - self.last_xs[1])
        lost = 1.0 if target.seat != self.target else min(1.0, moved / RANGE_RESET_DISTANCE)
        if lost * self.skill.bias > self.expected_error:
            self.expected_error = lost * self.skill.bias
            self.bias = self.expected_error * self.rng.choice((-1, 1)) * self.rng.uniform(0.4, 1.4)
        self.target, self.last_xs = target.seat, (own.x, target.x)

    def _with_error(self, game: State, rival: Rival, chooser: ShotChooser) -> ShotAim:
        self._update_range_error(chooser.info.own, chooser.info.target)  # The target may be new.
        error = self.bias + self.rng.normal(self.skill.jitter)
        self.bias *= self.skill.shrink
        self.expected_error *= self.skill.shrink
        return with_error(game, chooser.best(), error * _error_scale(game, chooser.info.own, rival))


def _thrift(game: State, own: Tank, skill: AimingSkill) -> float:
    """Return the factor on weapons' prices. A poor shot saves them while all is well, early on."""
    volleys = game.seat_stats[own.seat].turns
    ease = max(0.0, 1 - volleys / THRIFTY_TURNS) * own.health / game.rules.health
    is_crowded = len(harm.rivals_of(game, own.seat)) > 1  # Between two, the first blow counts.
    return 1 + THRIFT_PER_BIAS * skill.bias * ease * is_crowded


def _way_to(game: State, own: Tank, x: float) -> int:
    """Return the throttle that takes a tank to an x, or 0 if it is there or can go no further."""
    way = 1 if x > own.x else -1
    can_go = abs(x - own.x) >= 1 and own.fuel and manoeuvres.can_drive(game, own, own.x + way / 2)
    return way if can_go and game.turn_ticks < 2 * DRIVE_UNTIL else 0


def _error_scale(game: State, own: Tank, rival: Rival) -> float:
    """Return the factor on a bot's errors. In low gravity, the same miss is fewer steps."""
    return rival.bot_error_scale(game, own) * sqrt(game.world_numbers.gravity_share)


def _aim_and_fire(game: State, own: Tank, aim: ShotAim, ticks_left: int) -> Command:
    """Move the gun evenly to the planned aim, hold it a moment, and fire."""
    return Command(
        elevation=_towards(own.elevation, aim.elevation, ticks_left),
        strength=_towards(own.strength, aim.strength, ticks_left),
        weapon=game.place_of(aim.shell),
        fire=ticks_left <= -STEADY_TICKS,
    )


def _towards(value: int, goal: int, ticks: int) -> int:
    step = ceil(abs(goal - value) / max(1, ticks))
    return value + (step if goal > value else -step)
