"""Record the games and episodes that later releases must play alike. Run it under the release.

    PYTHONPATH=RELEASE/src python tools/pin_1_0.py

It writes only what tests/fixtures/1.0/pinned/ lacks: a pin is never remade.
"""

import gzip
import json
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import tricade
from tests import pinned
from tricade import cli

LEVELS = pinned.PINS.parent.parent / "levels"
COLLECTOR = """
from tricade.games.breakout import Command

def play(game, seat):
    near = [ball for ball in game.balls if ball.vy > 0 and 240 < ball.y < 252]
    near = near or [pickup for pickup in game.pickups if pickup.vy > 0 and 246 < pickup.y < 262]
    if not near:
        return Command(launch=game.tick % 90 > 40)
    aside = (game.tick // 60 % 5 - 2) * game.paddle.width / 8
    return Command(target=round(near[game.tick % len(near)].x + aside), launch=game.tick % 90 > 40)
"""
GUNNER = """
import random
from tricade.games.artillery import Command, ShellKind

def play(game, seat):
    left = [kind for kind, count in game.tanks[seat].stock.items() if count]
    shell = random.choice([ShellKind.PLAIN, *left, *left])
    elevation = random.choice([0, 8, 20, 35, 55, 60])
    return Command(elevation=elevation, strength=random.randint(45, 90), shell=shell, fire=True)
"""
GAMES = {
    "breakout-everything": "--levels {levels}/Everything --player {collector} --max-ticks 6000",
    "breakout-everything-hard": "--levels {levels}/Everything --player {collector} --seed 1"
    " --set difficulty=hard --max-ticks 4000",
    "breakout-surprises": "--levels {levels}/Surprises --player {collector} --max-ticks 3000",
    "breakout-surprises-again": "--levels {levels}/Surprises --player {collector} --seed 1"
    " --max-ticks 3000",
    "breakout-campaign": "--set level=7 --player {collector} --max-ticks 6000",
    "breakout-locks": "--mode endless --set level=14 --set speed_factor=2 --max-ticks 6000",
    "breakout-breakthrough": "--mode breakthrough --max-ticks 2500",
    "breakout-classic": "--mode classic --player random --max-ticks 1000",
    "snake-party": "--mode party --seed 3 --player hard --player normal --player easy"
    " --player normal --max-ticks 4000",
    "snake-alone": "--set powerups=on --set poison=on --set lives=3 --set width=9 --set height=9"
    " --set solid_tail=on --player normal --max-ticks 3000",
    "snake-poisoned": "--set poison=on --set snakes=2 --set lives=9 --set width=5 --set height=5"
    " --set wrap=on --set start_length=1 --set speed=1 --player random --player random",
    "snake-maze": "--mode maze --set level=3 --set snakes=2 --set powerups=on --max-ticks 2500",
    "snake-classic": "--mode classic --set width=6 --set height=4",
    "artillery-arsenal": "--mode arsenal --player {gunner} --player {gunner} --max-ticks 4000",
    "artillery-rivals": "--mode arsenal --player easy --player hard --max-ticks 5000",
    "artillery-practice": "--mode practice --player {gunner} --max-ticks 5000",
    "artillery-classic": "--mode classic --player random --player random --max-ticks 1500",
}
EPISODES: dict[str, tuple[str, int, dict[str, Any]]] = {
    "breakout": ("tricade/Breakout-v0", 3000, {}),
    "breakout-locks": ("tricade/Breakout-v0", 3000, {"mode": "endless", "level": 14}),
    "breakout-everything": ("tricade/Breakout-v0", 3000, {"levels": "Everything"}),
    "breakout-surprises": ("tricade/Breakout-v0", 2000, {"levels": "Surprises"}),
    "breakout-classic": ("tricade/Breakout-v0", 500, {"mode": "classic"}),
    "snake": ("tricade/Snake-v0", 500, {}),
    "snake-extras": ("tricade/Snake-v0", 1000, {"poison": True, "powerups": True, "lives": 2}),
    "snake-party": ("tricade/Snake-v0", 1000, {"mode": "party"}),
    "snake-maze": ("tricade/Snake-v0", 600, {"mode": "maze", "level": 3}),
    "snake-duel": ("snake_duel", 500, {"mode": "party"}),
    "artillery": ("tricade/Artillery-v0", 20, {}),
    "artillery-arsenal": ("tricade/Artillery-v0", 40, {"mode": "arsenal"}),
    "artillery-practice": ("tricade/Artillery-v0", 25, {"mode": "practice"}),
    "artillery-duel": ("artillery_duel", 25, {"mode": "arsenal"}),
}


def pin_game(name: str, path: Path, scratch: Path) -> None:
    bots = {"collector": scratch / "collector.py", "gunner": scratch / "gunner.py"}
    bots["collector"].write_text(COLLECTOR)
    bots["gunner"].write_text(GUNNER)
    arguments = [word.format(levels=LEVELS, **bots) for word in GAMES[name].split()]
    cli.main(["sim", name.partition("-")[0], *arguments, "--json", "--record", str(scratch / name)])
    path.write_bytes(next((scratch / name).iterdir()).read_bytes())
    path.with_suffix(".trace").write_bytes(pinned.game_trace(path))


def pin_episode(name: str, path: Path) -> None:
    """The actions are a bot's, so that the episode gets far enough to meet the game's content."""
    env_id, steps, keywords = EPISODES[name]
    pin = {"id": env_id, "keywords": keywords, "seed": 1, "steps": steps}
    chance, actions = random.Random(1), []
    snake_bot = tricade.new_bot("snake", "normal", 1)

    def turn(game: Any, seat: int) -> int:
        way = snake_bot(game, seat).turn if game.snakes[seat].alive else None
        return ["up", "down", "left", "right"].index(way or "up")

    def choose(env: Any) -> Any:
        game = env.unwrapped.match.game
        if name.startswith("breakout"):
            lowest = max(game.balls, key=lambda ball: ball.y, default=game.paddle)
            gap = lowest.x - game.paddle.x + chance.uniform(-8, 8)
            actions.append(0 if abs(gap) < 4 else 1 if gap < 0 else 2)
        elif env_id == "snake_duel":
            actions.append({agent: turn(game, int(agent[-1])) for agent in env.agents})
        elif name.startswith("snake"):
            actions.append(turn(game, 0))
        else:
            count = 4 if keywords else 3
            actions.append([round(chance.uniform(-1, 1), 3) for _ in range(count)])
        return actions[-1]

    trace, rewards = pinned.episode_trace(pin, choose)
    pin |= {"actions": actions, "rewards": rewards, "trace": trace.hex()}
    path.write_bytes(gzip.compress(json.dumps(pin).encode(), mtime=0))


def main() -> None:
    pinned.PINS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in GAMES:
            if not (path := pinned.PINS / f"{name}.tricade").exists():
                pin_game(name, path, Path(scratch))
    for name in EPISODES:
        if not (path := pinned.PINS / f"{name}.episode.gz").exists():
            pin_episode(name, path)


if __name__ == "__main__":
    main()
