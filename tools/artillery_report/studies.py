"""The report's experiments. Each returns the rows of its table, and may draw a chart."""

import copy
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt

from tricade import Bot, Match, new_bot, new_match
from tricade.core.rng import Rng
from tricade.games.artillery import SPEC, Command, ShellKind, predict
from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.fixed import TICK_SECONDS
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State

matplotlib.use("Agg")
matplotlib.rcParams |= {"axes.spines.top": False, "axes.spines.right": False, "font.size": 10}

Table = list[tuple[object, ...]]

WIND_MATCHES = 1000
LIMIT_MATCHES = 300
CLOSING_MATCHES = 200
WIND_DESIGNS = {
    "No wind": Rules(max_wind=0),
    "One wind a match": Rules(wind_shift=0, fresh_wind_after_point=False),
    "Shifts each round": Rules(fresh_wind_after_point=False),
    "Shifts, new after a point (ours)": Rules(),
    "New every turn": Rules(first_wind=10, wind_shift=20, turns_per_wind=1),
}


def turns(match: Match, players: Sequence[Bot]) -> Iterator[tuple[int, bool]]:
    """Play a match. After each turn, yield who fired and whether it hit the rival."""
    while match.outcome is None:
        seat = match.acting[0]
        hits = match.stats["hits"][seat]
        while match.acting:
            match.step({seat: players[seat](match.game, seat)})
        while not match.acting and match.outcome is None:
            match.step({})
        yield seat, match.stats["hits"][seat] > hits


def physics(_: Path) -> Table:
    """How far three ways of stepping stray from the exact flight."""

    def ours(shell: Shell, game: State) -> None:
        flight.move_through_air(game, shell)

    def move_first(shell: Shell, game: State) -> None:
        shell.x, shell.y = shell.x + shell.vx * TICK_SECONDS, shell.y + shell.vy * TICK_SECONDS
        accelerate(shell, game)

    def accelerate_first(shell: Shell, game: State) -> None:
        accelerate(shell, game)
        shell.x, shell.y = shell.x + shell.vx * TICK_SECONDS, shell.y + shell.vy * TICK_SECONDS

    def accelerate(shell: Shell, game: State) -> None:
        (_, gravity), (wind, _) = flight.forces(game, shell)
        kept = game.damping**TICK_SECONDS
        shell.vx = (shell.vx + wind / shell.mass * TICK_SECONDS) * kept
        shell.vy = (shell.vy + gravity / shell.mass * TICK_SECONDS) * kept

    def exact(start: float, speed: float, acceleration: float, seconds: float) -> float:
        k = -math.log(0.85)
        fading = (speed - acceleration / k) * (1 - math.exp(-k * seconds)) / k
        return start + acceleration / k * seconds + fading

    def worst_error(
        step: Callable[[Shell, State], None], elevation: int, strength: int, wind: int
    ) -> float:
        game = new_match("artillery", seed=1, blocks=False).game
        game.wind = wind
        shell = flight.launch(game, 0, elevation, strength, ShellKind.PLAIN)
        start, errors = copy.copy(shell), []
        for tick in range(1, 481):
            step(shell, game)
            x = exact(start.x, start.vx, 5 * wind, tick * TICK_SECONDS)
            y = exact(start.y, start.vy, 400, tick * TICK_SECONDS)
            errors.append(math.dist((x, y), (shell.x, shell.y)))
        return max(errors)

    shots = [(e, s, w) for e in range(0, 91, 15) for s in (10, 55, 100) for w in (-10, 0, 10)]
    methods = {
        "Move, then accelerate (explicit Euler)": move_first,
        "Accelerate, then move (semi-implicit Euler)": accelerate_first,
        "Move at the mean velocity (ours)": ours,
    }
    rows = [("Way of stepping", "Largest error in 4 s, in units")]
    for name, step in methods.items():
        rows.append((name, f"{max(worst_error(step, *shot) for shot in shots):.3f}"))
    return rows


def gravity(_: Path) -> Table:
    """A hit at 55° across an empty field, under four gravities."""
    rows = [("Gravity", "Strengths that hit", "Flight", "Top of the arc", "Full wind moves it by")]
    for pull in (100, 200, 400, 800):
        game = new_match("artillery", seed=1, blocks=False, gravity=pull, max_wind=0).game
        shots = {s: flight.simulate_shot(game, 0, 55, s, ShellKind.PLAIN) for s in range(10, 101)}
        hits = [strength for strength, shot in shots.items() if shot.landing.seat == 1]
        middle = statistics.median_low(hits)
        shot, game.wind = shots[middle], -10
        blown = shot.landing.x - predict(game, 0, 55, middle).x
        top = 500 - min(y for _, y in shot.trail)
        seconds = f"{shot.ticks * TICK_SECONDS:.1f} s"
        rows.append((pull, f"{hits[0]} to {hits[-1]}", seconds, round(top), round(blown)))
    return rows


class Learner:
    """A model of a person, who cannot work out a flight and so corrects by the last landing."""

    ELEVATION = 60
    UNITS_PER_STRENGTH = 17
    STRENGTH_PER_WIND = 0.85
    BOLDEST_CORRECTION = 8
    MISJUDGEMENT = 0.3

    def __init__(self, seed: int, reads_wind: bool) -> None:
        self.rng = Rng.stream(seed, "learner")
        self.reads_wind = reads_wind
        self.strength = 72 + self.rng.normal(8)
        self.tailwind = 0

    def __call__(self, game: State, seat: int) -> Command:
        tank, rival = game.tanks[seat], game.tanks[1 - seat]
        if tank.last_shot and tank.last_shot.landing.seat != 1 - seat:
            steps = (rival.x - tank.last_shot.landing.x) * tank.facing / self.UNITS_PER_STRENGTH
            steps = max(-self.BOLDEST_CORRECTION, min(steps, self.BOLDEST_CORRECTION))
            self.strength += self.roughly(steps)
        tailwind = game.wind * tank.facing
        if self.reads_wind:
            self.strength -= self.roughly((tailwind - self.tailwind) * self.STRENGTH_PER_WIND)
        self.tailwind = tailwind
        return Command(elevation=self.ELEVATION, strength=round(self.strength), fire=True)

    def roughly(self, amount: float) -> float:
        return amount * (1 + self.rng.normal(self.MISJUDGEMENT))


def judge_wind(rules: Rules) -> list[float]:
    repeats, comebacks, lengths, reader_wins = [], [], [], []
    for seed in range(WIND_MATCHES):
        match = Match(SPEC, "duel", rules, seed)
        history = list(turns(match, [Learner(2 * seed + seat, False) for seat in (0, 1)]))
        pairs = zip(history, history[2:], strict=False)
        repeats += [again for (_, hit), (_, again) in pairs if hit]
        first_scorer = next(seat for seat, hit in history if hit)
        comebacks.append(match.outcome.winners != (first_scorer,))
        lengths.append(len(history))

        match, reader = Match(SPEC, "duel", rules, seed), seed % 2
        list(turns(match, [Learner(2 * seed + seat, seat == reader) for seat in (0, 1)]))
        reader_wins.append(match.outcome.winners == (reader,))
    shares = [100 * statistics.mean(each) for each in (repeats, comebacks, reader_wins)]
    return [*shares, statistics.mean(lengths)]


def wind(folder: Path) -> Table:
    titles = ["Same shot hits again", "Comebacks", "Wind reader wins", "Shots in a match"]
    units = ["%", "%", "%", ""]
    results = {name: judge_wind(rules) for name, rules in WIND_DESIGNS.items()}

    figure, panels = plt.subplots(1, 4, figsize=(11, 2.7), sharey=True, layout="constrained")
    colours = ["#e09a00" if "ours" in name else "#c3c8dd" for name in results]
    for number, panel in enumerate(panels):
        values = [figures[number] for figures in results.values()]
        bars = panel.barh(list(results), values, color=colours)
        panel.bar_label(bars, [f"{value:.0f}{units[number]}" for value in values], padding=3)
        panel.set(title=titles[number], xlim=(0, 1.2 * max(values)), xticks=[])
        panel.spines["bottom"].set_visible(False)
    panels[0].invert_yaxis()
    figure.savefig(folder / "wind.png", dpi=100)

    rows = [("Wind rule", *titles)]
    for name, figures in results.items():
        rows.append((name, *(f"{v:.0f}{unit}" for v, unit in zip(figures, units, strict=True))))
    return rows


def score_limit(_: Path) -> Table:
    """Each match is played to 5, and read again as if it had stopped at each lower limit."""
    limits = (1, 2, 3, 5)

    def stops(names: Sequence[str], seed: int) -> dict[int, tuple[int, bool, int]]:
        match = new_match("artillery", seed=seed, score_limit=limits[-1])
        bots = [new_bot("artillery", name, 2 * seed + seat) for seat, name in enumerate(names)]
        starter, found = match.acting[0], {}
        for shots, _ in enumerate(turns(match, bots), start=1):
            winner = match.scores.index(max(match.scores))
            found.setdefault(max(match.scores), (winner, winner == starter, shots))
        return found

    even = [stops(("normal", "normal"), seed) for seed in range(LIMIT_MATCHES)]
    uneven = [stops(("normal", "easy"), seed) for seed in range(LIMIT_MATCHES)]
    rows = [
        ("Limit", "Shots, `normal` against itself", "The starter wins", "`normal` beats `easy`")
    ]
    for limit in limits:
        shots = statistics.mean(match[limit][2] for match in even)
        starter = statistics.mean(match[limit][1] for match in even)
        better = statistics.mean(match[limit][0] == 0 for match in uneven)
        rows.append((limit, f"{shots:.0f}", f"{starter:.0%}", f"{better:.0%}"))
    return rows


def closing_in(folder: Path) -> None:
    """How often the computer hits with its first try at a range, its second, and so on."""
    figure, panel = plt.subplots(figsize=(6, 2.8), layout="constrained")
    for name, marker in (("easy", "o"), ("normal", "s"), ("hard", "^")):
        outcomes = defaultdict(list)
        for seed in range(CLOSING_MATCHES):
            bots, tries = [new_bot("artillery", name, 2 * seed + seat) for seat in (0, 1)], [0, 0]
            for seat, hit in turns(new_match("artillery", seed=seed), bots):
                outcomes[tries[seat] + 1].append(hit)
                tries[seat] = 0 if hit else tries[seat] + 1
        numbers = [number for number in range(1, 6) if len(outcomes[number]) >= 100]
        rates = [100 * statistics.mean(outcomes[number]) for number in numbers]
        panel.plot(numbers, rates, marker=marker)
        panel.annotate(name, (numbers[-1], rates[-1]), (8, -3), textcoords="offset points")
    panel.set(xlabel="Shots since its last hit", ylabel="Hits, %", xticks=range(1, 6))
    panel.set(xlim=(0.8, 5.7), ylim=(0, 100))
    figure.savefig(folder / "closing-in.png", dpi=100)
