"""What a confined process costs a bot, and how long a class takes to play or to mark.

python benchmarks/contest.py [move] [round_robin] [marking]
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from parts import Line, main

import tricade
from tricade import tournament
from tricade.contest.config import entry_limits
from tricade.isolation.programs import BotFiles
from tricade.tournament.fixtures import Fixture

EXAMPLES = Path(__file__).parent.parent / "examples"
ROUNDS = 7
WARY = """
import random
from tricade.games.snake import Command

def play(game, seat):
    def merit(way):
        x, y = cell = ways[way]
        safe = cell in game.board.floor and cell not in game.occupied
        exits = sum(n not in game.occupied for n in game.board.neighbours[cell]) if safe else 0
        steps = min((abs(x - a) + abs(y - b) for a, b in game.food), default=0)
        return safe, exits > 0, cell not in contested, {haze} * random.random() - steps

    ways = game.board.ahead[game.snakes[seat].body[0]]
    contested = game.board.neighbours[game.snakes[1 - seat].body[0]]
    return Command(turn=max(ways, key=merit))
"""
"""It keeps clear of the other head, and so makes games long."""


def ms_per_move(fixtures: list[Fixture]) -> float:
    began = time.perf_counter()
    moves = sum(tournament.play(fixture).ticks for fixture in fixtures)
    return 1000 * (time.perf_counter() - began) / moves


def ms_per_bare_move(fixtures: list[Fixture]) -> float:
    """With no referee: the bot is simply called on the true match."""
    began, moves = time.perf_counter(), 0
    for fixture in fixtures:
        match = fixture.new_match()
        bot = tricade.new_bot(fixture.game, fixture.players[0].name, fixture.seed)
        while match.outcome is None and match.ticks < fixture.max_ticks:
            match.step({0: bot(match.game, 0)})
        moves += match.ticks
    return 1000 * (time.perf_counter() - began) / moves


def confined(fixture: Fixture, folder: Path) -> Fixture:
    (player,) = fixture.players
    assert isinstance(player.bot, BotFiles)
    bot = BotFiles(Path(shutil.copy(player.bot.main, folder)), folder)
    limits = entry_limits(1000, 1024, is_confined=True)
    return fixture._replace(limits=limits, players=(player._replace(bot=bot),))


def move(share: float) -> Iterator[Line]:
    """Time whole games, so that the start of each game's process counts too."""
    for game, ticks in (("snake", 2000), ("breakout", 1500)):
        inline = tournament.schedule(game, [EXAMPLES / f"{game}_bot.py"], games=5, max_ticks=ticks)
        with tempfile.TemporaryDirectory() as scratch:
            apart = [confined(fixture, Path(scratch)) for fixture in inline]
            ms_per_move(apart)  # The fork server starts once in a contest.
            rounds = [
                (ms_per_bare_move(inline), ms_per_move(inline), ms_per_move(apart))
                for _ in range(ROUNDS)
            ]
        bare, ours, own = (statistics.median(times) for times in zip(*rounds, strict=True))
        more = statistics.median(own - bare for bare, _, own in rounds)
        text = f"{bare:.3f} ms bare, {ours:.3f} inline, {own:.3f} confined: {more:.3f} more"
        yield f"A move of {game}: {text}", more < 0.4


def hold_contest(entries: int, *flags: str) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "class")).mkdir()
        for number in range(entries):
            (folder / f"bot{number}.py").write_text(WARY.format(haze=1 + number % 30 / 5))
        out, began = Path(scratch, "out"), time.perf_counter()
        command = [sys.executable, "-m", "tricade", "contest", "snake", folder, "--out", out]
        subprocess.run([*command, "--jobs=2", "--seed=0", *flags], check=True, capture_output=True)
        seconds = time.perf_counter() - began
        games = [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]
    moves, forfeits = sum(2 * g["ticks"] for g in games), sum(len(g["forfeits"]) for g in games)
    counts = f"{len(games):,} games, {moves:,} moves and {forfeits} forfeits"
    return seconds, f"{entries} bots, {counts} in {seconds:.0f} s"


def round_robin(share: float) -> Iterator[Line]:
    seconds, text = hold_contest(round(20 * share))
    yield f"A round robin: {text}", seconds < 180


def marking(share: float) -> Iterator[Line]:
    small, text = hold_contest(round(30 * share), "--against=easy,normal,hard", "--games=3")
    yield f"Marking {text}", small < 180
    large, text = hold_contest(round(300 * share), "--against=easy,normal,hard", "--games=3")
    yield f"Marking {text}: {large / small:.1f} times as long", large < 12 * small


if __name__ == "__main__":
    sys.exit(main(__doc__, move, round_robin, marking))
