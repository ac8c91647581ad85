"""Paints the pictures and makes the sounds of the games in `templates/one_file/`.

python tools/one_file_art.py
"""

import wave
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from tricade.desktop.graphics import GRAPHICS
from tricade.draw.pen import Pen, star

FOLDER = Path(__file__).parent.parent / "src/tricade/templates/one_file"
RATE = 22050
DARK, WHITE, GOLD, ORANGE = (30, 32, 56), (255, 255, 255), (255, 205, 60), (255, 140, 40)


def paint_star(pen: Pen, frame: int) -> None:
    for radius, colour in ((31, ORANGE), (26, GOLD)):
        pen.polygon(star(5, radius, 0.52 * radius), colour)
    for x in (-5, 5):
        pen.ellipse(x, -1, 4, 7, DARK)


def paint_basket(pen: Pen, frame: int) -> None:
    pen.polygon([(-62, -26), (62, -26), (48, 40), (-48, 40)], (176, 112, 54))
    for row, y in enumerate((-10, 6, 22)):
        for x in range(-46 + 12 * (row % 2), 34, 24):
            pen.rect(x, y, 20, 11, (214, 150, 80), 4)
    pen.rect(-69, -34, 138, 18, (236, 180, 104), 9)


def paint_owl(pen: Pen, frame: int) -> None:
    brown, light = (168, 116, 78), (244, 222, 186)
    pen.polygon([(-18, 4), (-37, 14), (-16, 20)], (120, 78, 52))
    for x in (-6, 16):
        pen.polygon([(x - 8, -18), (x - 2, -34), (x + 8, -20)], brown)
    pen.ellipse(2, 0, 54, 54, brown)
    pen.ellipse(8, 12, 32, 26, light)
    for x in (3, 21):
        pen.circle(x, -8, 10, WHITE)
        pen.circle(x + 2, -8, 5, DARK)
    pen.polygon([(9, 0), (18, 0), (14, 10)], ORANGE)
    tip = (-28, -2, 26)[frame]
    pen.polygon([(-4, 6), (-30, tip), (-37, 0.6 * tip + 3), (-20, 14)], (104, 66, 44))


def paint_leaves(pen: Pen, frame: int) -> None:
    for shade, drop in (((26, 110, 70), 0), ((58, 160, 84), -5)):
        for x, y, radius in ((-32, 6, 26), (32, 6, 26), (0, -4, 30), (0, 16, 24)):
            pen.circle(x, y + drop + 2, radius + drop / 2, shade)


def paint_rocket(pen: Pen, frame: int) -> None:
    for width, length, colour in ((11, 30, ORANGE), (6, 18, GOLD)) if frame else ():
        pen.polygon([(-width, 22), (width, 22), (0, 22 + length * (0.7 + 0.3 * frame))], colour)
    for side in (-1, 1):
        pen.polygon(
            [(12 * side, -2), (27 * side, 22), (27 * side, 32), (10 * side, 20)], (240, 84, 84)
        )
    pen.ellipse(0, -6, 36, 66, (236, 240, 250))
    pen.polygon([(-13, -28), (0, -46), (13, -28)], (240, 84, 84))
    pen.circle(0, -10, 10, DARK)
    pen.circle(0, -10, 7, (90, 200, 255))


def paint_penguin(pen: Pen, frame: int) -> None:
    """Paint a penguin from above, facing right, in its player's scarf."""
    for side in (-1, 1):
        pen.ellipse(-8, 31 * side, 34, 16, DARK)
    pen.ellipse(-2, 0, 68, 62, (44, 50, 84))
    pen.circle(8, 0, 24, ((76, 195, 255), (255, 122, 198))[frame])
    pen.rect(-30, 5, 26, 10, ((76, 195, 255), (255, 122, 198))[frame], 3)
    pen.polygon([(26, -7), (43, 0), (26, 7)], ORANGE)
    pen.circle(12, 0, 18, DARK)
    for y in (-8, 8):
        pen.circle(19, y, 6, WHITE)
        pen.circle(21, y, 3, DARK)


PICTURES = {
    "star": (paint_star, 64, 64, 1),
    "basket": (paint_basket, 140, 84, 1),
    "owl": (paint_owl, 76, 76, 3),
    "leaves": (paint_leaves, 120, 84, 1),
    "rocket": (paint_rocket, 58, 124, 3),
    "penguins": (paint_penguin, 88, 88, 2),
}


def write_picture(name: str) -> None:
    paint, width, height, frames = PICTURES[name]
    strip = Image.new("RGBa", (width * frames, height))
    for frame in range(frames):
        paint(pen := GRAPHICS.pen(width, height, (width, height)), frame)
        pixels = pygame.image.tobytes(pen.finish(), "RGBA")
        strip.paste(Image.frombytes("RGBa", (width, height), pixels), (frame * width, 0))
    strip.convert("RGBA").save(FOLDER / f"{name}.png", optimize=True)


def sounds() -> dict[str, np.ndarray]:
    def times(seconds: float) -> np.ndarray:
        return np.arange(round(seconds * RATE)) / RATE

    def noise(seconds: float, smoothing: int) -> np.ndarray:
        white = np.random.default_rng(1).uniform(-1, 1, len(times(seconds)))
        return np.convolve(white, np.hanning(smoothing), "same")

    def swell(seconds: float) -> np.ndarray:
        return np.sin(np.pi * times(seconds) / seconds) ** 2

    t = times(0.35)
    bell = np.sin(2 * np.pi * 1047 * t) + 0.5 * np.sin(2 * np.pi * 1568 * t)
    drum = np.sin(2 * np.pi * (70 * t - 5 * np.exp(-30 * t))) + 0.1 * noise(0.35, 30)
    return {
        "ding": bell * np.exp(-14 * t),
        "thud": drum * np.exp(-16 * t),
        "splash": noise(0.6, 6) * np.exp(-7 * times(0.6)),
        "wings": noise(0.14, 16) * swell(0.14),
        "burn": noise(0.26, 60) * swell(0.26),
    }


def write_sound(name: str, samples: np.ndarray) -> None:
    edges = np.minimum(1, np.minimum(*(np.arange(len(samples))[::way] for way in (1, -1))) / 60)
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * edges / np.abs(samples).max() * 13000).astype("<i2").tobytes())


if __name__ == "__main__":
    for each in PICTURES:
        write_picture(each)
    for each, made in sounds().items():
        write_sound(each, made)
