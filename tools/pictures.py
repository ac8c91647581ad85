"""Remake the manual's pictures, and put every screen on one sheet to look over.

    python tools/pictures.py                  docs/images/*.png and arcade.gif
    python tools/pictures.py sheet 1280x720   build/screens-1280x720/, with sheet.png

The screens are reached by pressing keys through the real loop. The GIF is `tricade replay
--export` of three bot games, joined end to end.
"""
# ruff: noqa: E402 (the drivers and the path must be set before the imports)

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from PIL import Image, ImageSequence

from tests.arcade import Arcade
from tricade import cli
from tricade.arcade.play import (
    game_request,
    starting,
)
from tricade.arcade.replays import viewer
from tricade.games.snake import SPEC as SNAKE
from tricade.session import catalog

IMAGES = ROOT / "docs" / "images"
SHEET_COLUMNS, SHEET_CELL_WIDTH = 5, 512
SHOWN = "home breakout-campaign snake-arena artillery-cards map run journey"
KIT = "ember,wildfire,powder,arc,voltage,prism,boulder,turrets,dice"
FIRST_BOT = """
from tricade.games.snake import Command

def play(game, seat):
    (x, y), (to_x, to_y) = game.snakes[seat].body[0], game.food[0]
    print("at", (x, y), "going to", (to_x, to_y))
    return Command("right" if x < to_x else "left" if x > to_x else "down" if y < to_y else "up")
"""
CLIPS = (
    ("breakout --mode run --seed 2 --set level=8 --set start_with=" + KIT, 7, 12),
    ("snake --challenge harvest_race --seed 2", 12, 17),
    ("artillery --mode war --seed 4 --set world=canyon --set weapons=cluster,nuke", 1, 8),
)


def play_as_person(arcade: Arcade, seconds: float) -> None:
    """Let `best` work the first person's controls, so that the screen is a player's."""
    match = arcade.match
    bot = catalog.find_bot(match.spec, "best", 1)
    arcade.play.presenter.view.command = lambda seat, _: bot(match.game, seat)
    if arcade.play.presenter.view.is_waiting():
        arcade.press("RIGHT")
    arcade.until(lambda: match.seconds > seconds - 1 or match.outcome, seconds=900, frame=0.25)
    arcade.wait(1)


def screens(arcade: Arcade) -> Iterator[str]:
    """Walk through the arcade, and name each screen while it shows."""
    for spec in arcade.app.games:
        arcade.mode_select(spec.name)
        arcade.wait(4, frame=0.05)
        yield f"{spec.name}-cards"
        for card in (*(series.title for series in spec.series), "Collection"):
            arcade.focus(card)
            arcade.press("TAB" if card == "Journey" else "RETURN")
            yield f"{spec.name}-{card.lower()}"
            arcade.press("ESCAPE")
        arcade.press("ESCAPE")
        arcade.open(spec.name)
        yield f"{spec.name}-menu"
        arcade.select("How to play")
        yield f"{spec.name}-help"
        for mode in reversed(list(spec.modes)):
            arcade.start(spec.name, mode, seed=2)
            play_as_person(arcade, 3.2 if spec.name == "artillery" else 24)
            yield f"{spec.name}-{mode}"
        del arcade.play.presenter.view.command
        while arcade.showing == "Play":
            arcade.press("SPACE")
            arcade.wait(1, frame=0.25)
        arcade.wait(1.5, frame=0.05)
        yield f"{spec.name}-results"
        arcade.app.pop_to(arcade.home)
    arcade.start("breakout", "run", seed=2, level=10, start_with=KIT)
    play_as_person(arcade, 14)
    arcade.until(lambda: arcade.match.game.run.fight.attacks, frame=0.05)
    arcade.wait(0.7)
    yield "run"
    arcade.app.pop_to(arcade.home)
    arcade.mode_select("snake")
    starting.begin(arcade.app, game_request.for_challenge(SNAKE, SNAKE.challenges["harvest_race"]))
    play_as_person(arcade, 19)
    yield "journey"
    arcade.app.pop_to(arcade.home)
    arcade.mode_select("breakout")
    arcade.select("Walls")
    arcade.press("RETURN")
    play_as_person(arcade, 12)
    yield "challenge"
    arcade.until("Results", frame=0.25)
    arcade.wait(1.5)
    yield "stars"
    arcade.press("ESCAPE")
    yield "map"
    arcade.press("ESCAPE")
    for button in ("Browse sets", "Editor"):
        arcade.select(button)
        arcade.wait(2)
        yield button.lower().replace(" ", "-")
        arcade.app.pop()
        arcade.frames()
    arcade.start("snake", "classic")
    arcade.press("ESCAPE")
    yield "pause"
    arcade.app.pop_to(arcade.home)
    arcade.wait(6, frame=0.05)
    arcade.press("UP", "LEFT")
    arcade.wait(0.5)
    yield "home"
    for button in ("Continue", "Scores", "Replays"):
        arcade.select(button)
        yield button.lower()
        arcade.press("ESCAPE")
    arcade.press("RETURN", "RETURN")
    arcade.wait(3)
    yield "viewer"
    arcade.press("ESCAPE", "ESCAPE")
    arcade.select("Settings")
    yield "settings"
    for row in ("Name for scores", "Keys"):
        arcade.select(row)
        yield row.split()[0].lower()
        arcade.press("ESCAPE")
    arcade.app.debug = True
    arcade.start("breakout", level=7)
    play_as_person(arcade, 12)
    yield "inspector"


def photograph(folder: Path, size: tuple[int, int]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    with Arcade(size=size) as arcade:
        for name in screens(arcade):
            paths.append(folder / f"{name}.png")
            arcade.screenshot(paths[-1])
    return paths


def sheet(size: tuple[int, int]) -> None:
    folder = ROOT / "build" / "screens-{}x{}".format(*size)
    paths = photograph(folder, size)
    width, height = SHEET_CELL_WIDTH, SHEET_CELL_WIDTH * size[1] // size[0]
    page = Image.new("RGB", (SHEET_COLUMNS * width, -(-len(paths) // SHEET_COLUMNS) * height))
    for place, path in enumerate(paths):
        row, column = divmod(place, SHEET_COLUMNS)
        page.paste(Image.open(path).resize((width - 4, height - 4)), (column * width, row * height))
    page.save(folder / "sheet.png")


def cause_picture(scratch: Path) -> None:
    (bot := scratch / "ada.py").write_text(FIRST_BOT)
    rules = "snake --set snakes=2 --set ends=first_death --seed 5"
    cli.main(["sim", *rules.split(), f"--player={bot}", "--player=normal", f"--record={scratch}"])
    with Arcade(size=(1280, 720)) as arcade:
        viewer.watch(arcade.app, next(scratch.glob("*.tricade")))
        arcade.frames()
        arcade.select("Next problem")
        arcade.wait(0.5)
        arcade.screenshot(IMAGES / "why.png")


def readme_pictures(scratch: Path) -> None:
    photograph(scratch, (1280, 720))
    for name in SHOWN.split():
        Image.open(scratch / f"{name}.png").save(IMAGES / f"{name}.png", optimize=True)
    cause_picture(scratch)
    frames = []
    for number, (match, start, end) in enumerate(CLIPS):
        folder, clip = scratch / str(number), scratch / f"{number}.gif"
        cli.main(["sim", *match.split(), "--max-ticks", "8000", "--record", str(folder)])
        times = ["--start", str(start), "--end", str(end), "--width", "800"]
        cli.main(["replay", str(next(folder.iterdir())), "--export", str(clip), *times])
        frames += [frame.copy() for frame in ImageSequence.Iterator(Image.open(clip))]
    durations = [frame.info["duration"] for frame in frames]
    rest = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    frames[0].save(IMAGES / "arcade.gif", **rest)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        if sys.argv[1:2] == ["sheet"]:
            across, down = sys.argv[2].split("x")
            sheet((int(across), int(down)))
        else:
            readme_pictures(Path(os.environ["TRICADE_HOME"]) / "pictures")
