"""Fix what this release promises, in its own folder under tests/fixtures/.

    python tools/pin_release.py

It writes only what that folder lacks: a pin is never remade. Version 1.0's came from pin_1_0.py.
"""

import itertools
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import tricade
from tests.arcade import Arcade
from tests.pinned import first_content
from tests.playing import MODES, ROOT, play_bots, play_randomly, recorded
from tests.surface import surface
from tricade import Match, cli
from tricade.session import catalog
from tricade.storage import replays

FOLDER = ROOT / "tests" / "fixtures" / tricade.__version__.rpartition(".")[0]
MODE_SECONDS = 20
SEEDS_TRIED = 40


class Trial(NamedTuple):
    """A game in which a piece takes part."""

    mode: str
    options: dict[str, object]
    seconds: float
    has_acted: Callable[[Match], object] = lambda match: True


def trial_of(game: str, kind: str, piece: str) -> Trial:
    war = {"tanks": 2, "world": ["meadow"]}
    run = catalog.find_game("breakout").modes["run"].rules
    stages = run.stages // len(run.world)
    match game, kind:
        case "snake", "twist":
            options = {"twists": [piece], "snakes": 2}
            return Trial("remix", options, 40, lambda match: max(match.stats["apples"]) > 3)
        case "snake", "world":
            return Trial("remix", {"world": [piece]}, 10)
        case "breakout", "upgrade":
            return Trial("run", {"start_with": [piece]}, 25)
        case "breakout", "world":
            stage = stages * [world.id for world in run.world].index(piece)
            return Trial("run", {"level": stage + 2}, 20)
        case "breakout", "boss":
            stage = stages * [boss.id for boss in run.bosses].index(piece)
            return Trial("run", {"level": stage + stages}, 30, lambda match: match.game.run.fight)
        case "artillery", "weapon":
            options = {**war, "weapons": [] if piece == "shell" else [piece]}
            return Trial("war", options, 30, lambda match: piece in match.stats["fired"])
        case "artillery", "gear":
            return Trial("war", {**war, "gear": [piece]}, 90, lambda m: has_spent(m, piece))
        case "artillery", "world":
            return Trial("war", {**war, "world": [piece]}, 20)
        case "artillery", "rival":
            return Trial("war", {**war, "rivals": [piece]}, 8)
    raise ValueError(f"say how a {kind} of {game} is to be pinned")


def has_spent(match: Match, gear: str) -> bool:
    start = Match(match.spec, match.mode, match.rules, match.seed).game.tanks
    tanks = zip(start, match.game.tanks, strict=True)
    return any(now.stock.get(gear, 0) < then.stock.get(gear, 0) for then, now in tanks)


def played(game: str, trial: Trial) -> Match:
    for seed, bot in itertools.product(range(SEEDS_TRIED), ("best", "")):
        match = tricade.new_match(game, trial.mode, seed, **trial.options)
        ticks = trial.seconds * match.game.tick_rate
        if bot:
            match = play_bots(game, trial.mode, ticks, seed, bot, **trial.options)
        else:  # No bot would ever want some things, such as a jump on good ground.
            play_randomly(match, ticks, seed)
        if trial.has_acted(match):
            return match
    raise ValueError(f"nothing came of {trial}")


def pins() -> Iterator[tuple[str, str, Trial]]:
    for game, mode in MODES:
        yield game, f"mode-{mode}", Trial(mode, {}, MODE_SECONDS)
    for spec in catalog.built_in_games():
        for catalogue in spec.content:
            for piece in catalogue:
                if (spec.name, catalogue.kind, piece.id) not in first_content():
                    trial = trial_of(spec.name, catalogue.kind, piece.id)
                    yield spec.name, f"{catalogue.kind}-{piece.id}", trial


def write_home(folder: Path) -> None:
    """A player's data: settings, a star, a score, and each deep mode left in the middle."""
    os.environ["TRICADE_HOME"] = str(folder)
    with Arcade() as arcade:
        arcade.app.store.settings.change(name="Zoë", mouse_sensitivity=150, stick_sensitivity=70)
        arcade.lobby("snake")
        arcade.select("Journey")
        if arcade.showing == "Help":
            arcade.press("RETURN")
        match, bot = arcade.match, tricade.new_bot("snake", "hard", 1)
        arcade.press("RIGHT")
        arcade.play.stage.view.command = lambda seat, _: bot(match.game, seat)
        arcade.until("Results", frame=0.25)
        for game, mode in (("breakout", "run"), ("snake", "arena"), ("artillery", "war")):
            arcade.app.pop_to(arcade.home)
            arcade.start(game, mode)
            arcade.press("SPACE", "UP")
            arcade.wait(6, frame=0.2)
    (folder / ".lock").unlink(missing_ok=True)


def write_contest(folder: Path) -> None:
    (folder / "class").mkdir(parents=True)
    for name in ("ada.py", "ben.py"):
        shutil.copy(ROOT / "examples/snake_bot.py", folder / "class" / name)
    out = str(folder / "out")
    cli.main(["contest", "snake", str(folder / "class"), "--out", out, "--games=1", "--jobs=1"])
    shutil.rmtree(folder / "out/entries")
    (folder / "out/index.html").unlink()


def write_games(folder: Path) -> None:
    for template in catalog.BUILT_IN:
        cli.main(["new", str(folder / f"small_{template}"), "--from", template])
        shutil.rmtree(folder / f"small_{template}/sounds")


def main() -> None:
    for game, name, trial in pins():
        if not (path := FOLDER / "pinned" / f"{game}-{name}.tricade").exists():
            replays.save(path, recorded(played(game, trial)))
    writers: dict[str, Callable[[Path], Any]] = {
        "surface.txt": lambda path: path.write_text("\n".join([*surface(), ""]), "utf-8"),
        "maze.txt": lambda path: shutil.copy(next(ROOT.glob("src/**/journey/09-*")), path),
        "contest": write_contest,
        "games": write_games,
        "home": write_home,
    }
    for name, write in writers.items():
        if not (FOLDER / name).exists():
            write(FOLDER / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        main()
