"""Screenshots of the real arcade, played by keys and bots in a window that is never shown."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from tests.arcade import Arcade
from tricade import new_bot
from tricade.games.artillery import predict
from tricade.games.artillery.duel.state import State

SIZE = (1280, 720)
FRAME = 1 / 60


def grab(arcade: Arcade) -> Image.Image:
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(arcade.picture(), "RGB"))


def save(image: Image.Image, path: Path, width: int = 1024) -> None:
    small = image.resize((width, round(image.height * width / image.width)), Image.LANCZOS)
    small.save(path, quality=80, subsampling=0, optimize=True)


def sheet(images: Sequence[Image.Image], columns: int) -> Image.Image:
    """Pictures of one size, side by side with a thin line between them."""
    width, height = (side + 8 for side in images[0].size)
    rows = len(images) // columns
    whole = Image.new("RGB", (width * columns - 8, height * rows - 8), "#0d1021")
    for number, image in enumerate(images):
        whole.paste(image, (number % columns * width, number // columns * height))
    return whole


def begin(
    arcade: Arcade, mode: str, seed: int, players: Sequence[str] = (), **options: object
) -> State:
    """A match in which it is the left tank's turn."""
    arcade.app.pop_to(arcade.home)
    arcade.start("artillery", mode, seed, players, **options)
    game = arcade.match.game
    arcade.until(lambda: game.acting == (0,), frame=FRAME)
    arcade.wait(0.5)
    return game


def aim(arcade: Arcade, elevation: int, strength: int) -> None:
    tank = arcade.match.game.tanks[0]
    while tank.elevation != elevation:
        arcade.press("UP" if tank.elevation < elevation else "DOWN")
    while tank.strength != strength:
        arcade.press("W" if tank.strength < strength else "S")


def fire(arcade: Arcade, elevation: int, strength: int, seconds: float) -> None:
    aim(arcade, elevation, strength)
    arcade.press("SPACE")
    arcade.wait(seconds)


def duel(arcade: Arcade, folder: Path) -> None:
    game = begin(arcade, "duel", seed=3, players=("human", "easy"), score_limit=3)
    fire(arcade, 55, 65, seconds=0.1)
    arcade.until(lambda: game.acting == (0,), frame=FRAME)
    strength = next(s for s in range(60, 101) if predict(game, 0, 55, s).seat == 1)
    fire(arcade, 55, strength, seconds=1.7)
    save(grab(arcade), folder / "duel.jpg")
    arcade.until(lambda: game.scored, frame=FRAME)
    arcade.wait(0.2)
    hit = grab(arcade)

    arcade.until(lambda: game.acting == (0,), frame=FRAME)
    arcade.wait(0.5)
    arcade.mouse(200, 500, down=True)
    arcade.mouse(255, 385)
    dragging = grab(arcade)
    arcade.mouse(255, 385, down=False)
    save(sheet([dragging, hit], 2), folder / "aim-and-hit.jpg", 1400)


def opening_and_end(arcade: Arcade, folder: Path) -> None:
    arcade.app.pop_to(arcade.home)
    arcade.open("artillery")
    arcade.press("RETURN")
    instructions = grab(arcade)
    begin(arcade, "duel", seed=3, players=("normal", "hard"))
    arcade.until("Results", seconds=600)
    save(sheet([instructions, grab(arcade)], 2), folder / "opening-and-end.jpg", 1400)


def shells(arcade: Arcade, folder: Path) -> None:
    shots = [  # Presses of the shell key, elevation, strength, and seconds until the picture.
        (1, 25, 50, 0.62),
        (2, 55, 72, 2.1),
        (3, 50, 64, 2.3),
        (4, 20, 70, 0.72),
        (5, 50, 19, 1.5),
        (0, 76, 100, 1.5),
    ]
    pictures = []
    for presses, *shot in shots:
        begin(arcade, "arsenal", seed=3, players=("human", "human"), max_wind=0)
        arcade.press(*["E"] * presses)
        arcade.wait(1.2)
        fire(arcade, *shot)
        pictures.append(grab(arcade))
    save(sheet(pictures, 2), folder / "shells.jpg", 1200)


def practice(arcade: Arcade, folder: Path) -> None:
    begin(arcade, "practice", seed=2)
    arcade.press("Q", "Q", *["D"] * 6)
    aim(arcade, 62, 66)
    arcade.wait(0.5)
    aiming = grab(arcade)
    fire(arcade, 62, 66, seconds=0.55)
    save(sheet([aiming, grab(arcade)], 2), folder / "practice.jpg", 1400)


def war(arcade: Arcade, folder: Path) -> None:
    players = ("human", "normal", "normal", "normal")
    game = begin(arcade, "war", 2, players, world=["canyon"], weapons=["nuke", "roller", "homing"])
    bot = new_bot("artillery", "hard", 1)
    arcade.play.presenter.view.command = lambda seat, _: bot(game, seat)  # type: ignore[method-assign]
    arcade.until(lambda: arcade.play.presenter.view.pace() < 0.3, frame=FRAME)
    arcade.until(lambda: arcade.play.presenter.view.pace() > 0.3, frame=FRAME)
    arcade.wait(1.0)
    arcade.play.discoveries.showing = None
    save(grab(arcade), folder / "war.jpg", 1280)


def take_all(folder: Path) -> None:
    with Arcade(games=["artillery"], size=SIZE) as arcade:
        for take in (opening_and_end, duel, shells, practice, war):
            take(arcade, folder)
