"""Pin what this release promises, in its own folder under tests/fixtures/.

    python tools/pin_release.py          trace each mode, revision or piece that has no pin
    python tools/pin_release.py --all    for a release: trace them all under its own rules, and
                                         store its surface and a sample of each format

It writes only what is missing: a pin is never remade. Version 1.0's came from pin_1_0.py.
"""

import itertools
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import tricade
from tests import traces
from tests.arcade import Arcade
from tests.pinned import first_content
from tests.playing import ROOT, play_bots, play_randomly, recorded
from tests.screens import finish, play_for
from tests.surface import surface
from tricade import cli
from tricade.core.challenges import has_won
from tricade.core.content import Content
from tricade.core.replay import Replay
from tricade.games.breakout.run.state import Boss, Upgrade
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.session import catalog
from tricade.storage import replays, revised

FOLDER = traces.FIXTURES / ".".join(tricade.__version__.split(".")[:2])
SEEDS_TRIED = 40
READ_STORAGE = """() => new Promise((done) => {
  indexedDB.open("tricade").onsuccess = ({target}) => {
    const files = target.result.transaction("files").objectStore("files");
    const [names, contents] = [files.getAllKeys(), files.getAll()];
    contents.onsuccess = () => done(names.result.map((name, n) => [name, [...contents.result[n]]]));
  };
})"""


class Trial(NamedTuple):
    """A game to pin, and the piece that must act in it."""

    game: str
    mode: str
    options: dict[str, object]
    seconds: float
    piece: Content[Any] | None = None


def trial_of(spec: catalog.Spec, piece: Content[Any]) -> Trial:
    """A game of the first mode that lists a piece, or that can, with little else in it."""
    lists = [
        (piece.id not in option.ids(spec.modes[mode].rules), mode, option.name)
        for mode in spec.modes
        for option in spec.options_in(mode).values()
        if option.kind == "list" and option.catalogue == piece.catalogue
    ]
    _, mode, name = min(lists, key=lambda found: found[0])
    options: dict[str, object] = {name: [piece.id]}
    if isinstance(piece, Upgrade):
        makers = [it.id for it in UPGRADES if piece.needs in it.makes and not it.needs]
        options = {"start_with": [*makers[:1], piece.id], "level": 3}
    elif isinstance(piece, Boss):
        options |= {"level": 5, "start_with": ["boulder", "hammer", "arc", "voltage"]}
        options["world"] = [piece.world_id]
    elif piece.id == "tracer":  # In a volley it flies only in a draft, which no trace holds.
        options["order"] = "turns"
    elif piece.id == "coil":  # Only on an expedition does a bot set out to coil.
        return Trial(spec.name, "expedition", {}, 40, piece)
    elif mode == "expedition" and name != "room_twists":
        seconds = 150 if piece.catalogue.kind == "boss" else 45
        return Trial(spec.name, mode, expedition_options(piece), seconds, piece)
    elif spec.name == "snake":
        name = "twists" if name.endswith("_twists") else name  # One long round shows more of it.
        mode, options = "remix", {name: [piece.id], "snakes": 2, "powerups": True}
    return Trial(spec.name, mode, options, 130 if isinstance(piece, Boss) else 40, piece)


def expedition_options(piece: Content[Any]) -> dict[str, object]:
    kind = piece.catalogue.kind
    if kind == "boss":
        return {"bosses": [piece.id], "rooms_per_world": 0, "start_length": 80}
    if kind == "creature":
        return {"creatures": [piece.id]} if piece.is_prey else {"bosses": ["centipede"]}
    return {"start_with": [piece.id], "bosses": ["spider"]}


def played(trial: Trial) -> tuple[Replay, bytes]:
    """A replay with its trace. It would have gone otherwise without the trial's piece."""
    hooks = traces.hooks_of(trial.piece) if trial.piece else {}
    for seed, bot in itertools.product(range(SEEDS_TRIED), ("best", "")):
        match = tricade.new_match(trial.game, trial.mode, seed, **trial.options)
        ticks = trial.seconds * match.game.tick_rate
        if bot:
            match = play_bots(trial.game, trial.mode, ticks, seed, bot, **trial.options)
        else:  # No bot would ever want some things, such as a jump on good ground.
            play_randomly(match, ticks, seed)
        if trial.piece and trial.piece.catalogue.kind == "boss" and not has_won(match.game):
            continue
        replay = recorded(match)
        trace = bytes(traces.trace_bytes(replay))
        if not hooks or traces.needs_hooks(replay, trace, trial.piece, hooks):
            return replay, trace
    raise ValueError(f"nothing came of {trial}")


def missing_pins(is_release: bool = False) -> Iterator[tuple[str, Trial]]:
    """Yield what has no pin. For a release, only the pins in its own folder count.

    The pieces of 1.0 need no others, since their rule sets are still in their first revision.
    """
    folders = FOLDER.name if is_release else "*"
    pinned = {path.stem for path in traces.FIXTURES.glob(f"{folders}/*/*.tricade")}
    pinned |= {"-".join(piece) for piece in first_content()}
    for spec in catalog.built_in_games():
        for mode in spec.modes:
            name = f"{spec.name}-mode-{revised.join(mode, spec.revision(mode))}"
            if name not in pinned:
                yield name, Trial(spec.name, mode, {}, 300)
        for catalogue in spec.catalogues:
            for piece in catalogue:
                if (name := f"{spec.name}-{catalogue.kind}-{piece.id}") not in pinned:
                    yield name, trial_of(spec, piece)


def write_home(folder: Path) -> None:
    """A player's data: settings, a star, a score, a draft, and each deep mode left halfway."""
    os.environ["TRICADE_HOME"] = str(folder)
    with Arcade() as arcade:
        arcade.app.store.settings.change(name="Zoë", mouse_sensitivity=150, stick_sensitivity=70)
        arcade.mode_select("snake")
        arcade.select("Journey")
        if arcade.showing == "Help":
            arcade.press("RETURN")
        match, bot = arcade.match, tricade.new_bot("snake", "hard", 1)
        arcade.press("RIGHT")
        arcade.play.presenter.view.command = lambda seat, _: bot(match.game, seat)
        arcade.until("Results", frame=0.25)
        arcade.app.pop_to(arcade.home)
        arcade.start("artillery", "duel")
        finish(arcade)
        for game, mode in (("breakout", "run"), ("snake", "expedition"), ("artillery", "war")):
            arcade.app.pop_to(arcade.home)
            arcade.start(game, mode)
            play_for(arcade, 12)
        arcade.app.pop_to(arcade.home)
        arcade.mode_select("breakout")
        arcade.click("Editor")
        arcade.press("RETURN", "RIGHT", "RETURN")
    for cache in (folder / ".lock", *folder.glob("unfinished/*.snapshot")):
        cache.unlink(missing_ok=True)


def write_contest(folder: Path) -> None:
    (folder / "class").mkdir(parents=True)
    for name in ("ada.py", "ben.py"):
        shutil.copy(ROOT / "examples/snake_bot.py", folder / "class" / name)
    out = str(folder / "out")
    cli.main(["contest", "snake", str(folder / "class"), "--out", out, "--games=1", "--jobs=1"])
    shutil.rmtree(folder / "out/entries")
    (folder / "out/index.html").unlink()


def write_one_file(folder: Path) -> None:
    """A beginner's game, with a replay of it."""
    folder.mkdir()
    cli.main(["new", str(folder / "catch.py")])
    cli.main(["sim", str(folder / "catch.py"), "--max-ticks=900", f"--record={folder}"])
    next(folder.glob("*.tricade")).rename(folder / "catch.tricade")


def write_backup(path: Path) -> None:
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        shutil.copytree(FOLDER / "home", os.environ["TRICADE_HOME"], dirs_exist_ok=True)
        cli.main(["backup", str(path)])


def write_studio(folder: Path) -> None:
    """A Studio project with pictures: its link, and its files in the browser's storage."""
    from tests.browser.hosting import chromium, serving  # These need the `browser` dependencies.
    from tests.browser.studio_tab import StudioTab
    from tricade.web.building import site

    with tempfile.TemporaryDirectory() as built, chromium() as browser:
        site.write(Path(built))
        with serving(Path(built)) as host:
            tab = StudioTab(browser.new_context(), f"{host.address}/studio/")
            tab.start("Game")
            tab.write(f"# Zoë\n{tab.code}")
            tab.sees("#saved", "Saved")
            for name, data in tab.page.evaluate(READ_STORAGE):
                (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / "files" / name).write_bytes(bytes(data))
            (folder / "link.txt").write_text(f"#{tab.link().partition('#')[2]}\n", "utf-8")


def write_manual(folder: Path) -> None:
    """The pages whose examples must go on working."""
    folder.mkdir()
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        if re.search("^```(sh|python)$", page.read_text("utf-8"), re.M):
            shutil.copy(page, folder)


def write_games(folder: Path) -> None:
    for template in catalog.BUILT_IN:
        cli.main(["new", str(folder / f"small_{template}"), "--from", template])
        shutil.rmtree(folder / f"small_{template}/sounds")


def main() -> None:
    is_release = sys.argv[1:] == ["--all"]
    for name, trial in missing_pins(is_release):
        replay, trace = played(trial)
        replays.save(FOLDER / "traced" / f"{name}.tricade", replay)
        (FOLDER / "traced" / f"{name}.trace").write_bytes(trace)
        print(name)
    if not is_release:
        return
    writers: dict[str, Callable[[Path], Any]] = {
        "surface.txt": lambda path: path.write_text(
            "\n".join([*dict.fromkeys(surface()), ""]), "utf-8"
        ),
        "maze.txt": lambda path: shutil.copy(next(ROOT.glob("src/**/journey/09-*")), path),
        "contest": write_contest,
        "games": write_games,
        "one_file": write_one_file,
        "home": write_home,
        "home.tricade-backup": write_backup,
        "studio": write_studio,
        "manual": write_manual,
    }
    for name, write in writers.items():
        if not (FOLDER / name).exists():
            write(FOLDER / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        main()
