"""Remake the manual's pictures, and put every screen on one sheet to look over.

    python tools/pictures.py                  docs/images/*.png
    python tools/pictures.py clip             docs/images/arcade.gif
    python tools/pictures.py pages            docs/images/studio.png and contest.png, in Chromium
    python tools/pictures.py sheet 1280x720   build/screens-1280x720/, with sheet.png

The screens are reached by pressing keys through the real loop. The GIF is `tricade replay
--export` of three bot games, joined end to end.
"""
# ruff: noqa: E402 (the drivers and the path must be set before the imports)

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame
from PIL import Image, ImageSequence

import tricade
from tests.arcade import Arcade
from tests.screens import finish, let_a_bot_play, play_for, screens, watch_a_faulty_bot
from tricade import cli
from tricade.arcade.play import game_request, starting
from tricade.arcade.scene import Scene
from tricade.cli.new import ONE_FILE_FOLDER
from tricade.draw.graphics import Size
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.draw.screen import Screen
from tricade.games.snake import SPEC as SNAKE
from tricade.session.lineup import Lineup

IMAGES = ROOT / "docs" / "images"
SHEET_WIDTH, SHEET_CELL_SIDE = 2560, 512
RUN_KIT = "phoenix,arc,brood,powder,prism"
SNAKE_KIT, WAR_KIT = "static,hatchling,shockwave", "nuke,cluster,air_strike,lightning"
ONE_FILE_MOMENTS = {"catch": (1, 170), "flap": (39, 150), "lander": (1, 120), "sumo": (1, 30)}
"""The seed and the tick at which each example is shown."""
SMALL_GAME_MOMENTS = {"breakout": (None, 900), "snake": ("duel", 120), "artillery": (None, 330)}
"""The mode and the tick at which each small game is shown."""
STAG_FIGHT = "--set rooms_per_world=0 --set bosses=stag --set start_length=34"
CLIPS = (
    ("breakout --mode run --seed 2 --set level=12 --set start_with=" + RUN_KIT, 5, 9),
    (f"snake --mode expedition --seed 5 {STAG_FIGHT} --set start_with={SNAKE_KIT}", 37.5, 42),
    ("artillery --mode war --seed 1 --set world=canyon --set weapons=" + WAR_KIT, 0.5, 4.5),
)


def shown_screens(arcade: Arcade) -> Iterator[str]:
    """Show each screen of the manual, and name it."""
    arcade.start("breakout", "campaign", seed=2)
    play_for(arcade, 24)
    yield "breakout-campaign"
    arcade.start("snake", "arena", seed=2)
    let_a_bot_play(arcade)
    arcade.until(lambda: arcade.match.game.snakes[0].kills == 2, seconds=180, frame=1 / 30)
    arcade.wait(0.9)
    yield "snake-arena"
    starting.begin(arcade.app, game_request.for_challenge(SNAKE, SNAKE.challenges["thaw"]))
    arcade.frames()
    play_for(arcade, 0.55)
    yield "journey"
    gifts = "static,hatchling,hot_scales"
    arcade.start(
        "snake", "expedition", seed=38, rooms_per_world=0, start_with=gifts, start_length=28
    )
    arcade.play.context.is_first_game = False
    let_a_bot_play(arcade)
    arcade.until(lambda: arcade.match.game.expedition.progress == 2, frame=1 / 60)
    arcade.wait(0.15)
    yield "expedition"
    arcade.start("artillery", "war", seed=4, world=["canyon"])
    let_a_bot_play(arcade)
    arcade.until(lambda: arcade.play.presenter.view.effects.particle_count > 60, frame=1 / 60)
    arcade.wait(0.15)
    yield "war"
    arcade.start("breakout", "run", seed=5, level=11, start_with=RUN_KIT)
    arcade.play.context.is_first_game = False
    let_a_bot_play(arcade)
    arcade.until(lambda: arcade.match.game.run.beam_ticks, frame=1 / 60)
    arcade.wait(0.3)
    yield "run"
    arcade.app.pop_to(arcade.home)
    arcade.wait(6)
    yield "home"
    arcade.mode_select("artillery")
    arcade.wait(4)
    yield "artillery-cards"
    arcade.press("ESCAPE")
    arcade.mode_select("breakout")
    arcade.select("Walls")
    arcade.press("RETURN")
    finish(arcade)
    arcade.press("ESCAPE")
    yield "map"
    watch_a_faulty_bot(arcade)
    yield "why"


def moment_of(game: Path, mode: str | None, bot: str, seed: int, ticks: int) -> Image.Image:
    """Draw a moment of a game that `tricade new` writes, as bots play it."""
    match = tricade.new_match(game, mode, seed)
    players = [bot] * len(match.scores)
    lineup = Lineup.of(match, players)
    while match.ticks < ticks and not match.outcome:
        lineup.step()

    def show(arcade: Arcade) -> Iterator[str]:
        still = Scene()
        still.draw = MatchPresenter(match, silent_context(match, players), list).draw
        arcade.app.push(still)
        arcade.wait(0.5)
        yield "game"

    return photograph(show, (1280, 720))["game"].reduce(2)


def starter_pictures() -> None:
    one_file = [
        moment_of(ONE_FILE_FOLDER / f"{name}.py", None, "random", *moment)
        for name, moment in ONE_FILE_MOMENTS.items()
    ]
    side_by_side(one_file, 2).save(IMAGES / "one-file.png", optimize=True)
    small = [
        moment_of(ONE_FILE_FOLDER.parent / name, mode, "best", 1, ticks)
        for name, (mode, ticks) in SMALL_GAME_MOMENTS.items()
    ]
    side_by_side(small, len(small)).save(IMAGES / "small-games.png", optimize=True)
    small[1].save(IMAGES / "small-snake.png", optimize=True)


def photograph(walk: Callable[[Arcade], Iterator[str]], size: Size) -> dict[str, Image.Image]:
    pictures = {}
    with (
        tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"],
        Arcade(size=size, by_touch=Screen.of_window(*size).is_phone) as arcade,
    ):
        for name in walk(arcade):
            pictures[name] = Image.frombytes(
                "RGB", size, pygame.image.tobytes(arcade.picture(), "RGB")
            )
    return pictures


def side_by_side(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = (side + 8 for side in pictures[0].size)
    page = Image.new("RGB", (columns * width - 8, -(-len(pictures) // columns) * height - 8))
    for place, picture in enumerate(pictures):
        page.paste(picture, (place % columns * width, place // columns * height))
    return page


def sheet(size: Size) -> None:
    folder = ROOT / "build" / "screens-{}x{}".format(*size)
    folder.mkdir(parents=True, exist_ok=True)
    pictures = photograph(screens, size)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png")
        picture.thumbnail((SHEET_CELL_SIDE, SHEET_CELL_SIDE))
    side_by_side(list(pictures.values()), SHEET_WIDTH // picture.width).save(folder / "sheet.png")


def readme_pictures() -> None:
    for name, picture in photograph(shown_screens, (1280, 720)).items():
        if name != "war":  # The report on Artillery takes its own.
            picture.save(IMAGES / f"{name}.png", optimize=True)
    upright = photograph(shown_screens, (390, 780))
    phones = [upright[name] for name in ("home", "run", "journey", "war")]
    side_by_side(phones, len(phones)).save(IMAGES / "phones.png", optimize=True)
    starter_pictures()


def readme_clip(scratch: Path) -> None:
    frames, os.environ["TRICADE_HOME"] = [], str(scratch)
    for number, (match, start, end) in enumerate(CLIPS):
        folder, clip = scratch / str(number), scratch / f"{number}.gif"
        cli.main(["sim", *match.split(), "--max-ticks", "8000", "--record", str(folder)])
        times = ["--start", str(start), "--end", str(end), "--width", "800"]
        cli.main(["replay", str(next(folder.iterdir())), "--export", str(clip), *times])
        frames += [frame.copy() for frame in ImageSequence.Iterator(Image.open(clip))]
    durations = [frame.info["duration"] for frame in frames]
    rest = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    frames[0].save(IMAGES / "arcade.gif", **rest)


def studio_picture(scratch: Path) -> None:
    from tests.browser.hosting import chromium, serving  # These need the `browser` dependencies.
    from tests.browser.studio_tab import StudioTab
    from tricade.web.building import site

    site.write(scratch / "site")
    with serving(scratch / "site") as host, chromium() as browser:
        screen = browser.new_context(viewport={"width": 1280, "height": 720})
        tab = StudioTab(screen, f"{host.address}/studio/")
        tab.start("Snake bot")
        tab.page.get_by_label("Rival").select_option("easy")
        tab.press("Mark me")
        tab.sees("#marks", "of 6")
        tab.idle()
        for game in tab.page.locator(".card .lost").all():
            game.click()
            tab.sees("#banner", "lost")
            tab.page.wait_for_timeout(300)
            if "ignored" in tab.text("#banner"):
                break
        tab.button("Next problem").click()
        tab.page.wait_for_timeout(1000)
        tab.page.screenshot(path=IMAGES / "studio.png")


def contest_picture(scratch: Path) -> None:
    """Photograph a contest between the lessons' solutions, and one bot that has a mistake."""
    from tests.browser.hosting import chromium

    entries = shutil.copytree(ROOT / "examples/lessons", scratch / "class")
    (entries / "typo.py").write_text("def play(game, seat)\n")
    cli.main(["contest", "snake", str(entries), f"--out={scratch / 'out'}", "--seed=1"])
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1100, "height": 600})
        page.goto((scratch / "out/index.html").as_uri())
        page.screenshot(path=IMAGES / "contest.png", full_page=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:2] == ["sheet"]:
            across, down = sys.argv[2].split("x")
            sheet((int(across), int(down)))
        elif sys.argv[1:2] == ["pages"]:
            studio_picture(Path(scratch))
            contest_picture(Path(scratch))
        elif sys.argv[1:2] == ["clip"]:
            readme_clip(Path(scratch))
        else:
            readme_pictures()
