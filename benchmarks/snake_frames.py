"""What does a frame of Snake cost at 1920 × 1080, beside one translucent full-window blit?

python benchmarks/snake_frames.py

Each scene is a minute of play at 60 frames a second, from a cold cache of sprites.
"""

import os
import statistics
import sys
import time

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

import tricade
from tricade.ui.canvas import Canvas
from tricade.ui.stage import Stage, silent_context

SIZE = (1920, 1080)
FRAMES = 3600
MOST_MEDIAN, MOST_SLOW = 1.5, 3
SCENES = {  # The mode, the bot in every seat, and the ticks played before the first frame.
    "four long snakes": ("party", "hard", 1200),
    "the last mazes": ("maze", "hard", 1400),
    "a board half full": ("arcade", "best", 5500),
}


def measure(mode: str, bot_name: str, first_tick: int) -> tuple[float, float, float]:
    match = tricade.new_match("snake", mode, seed=1)
    bots = [tricade.new_bot("snake", bot_name, seat) for seat in range(len(match.scores))]

    def step() -> list[tricade.Event]:
        return match.step({seat: bots[seat](match.game, seat) for seat in match.acting})

    for _ in range(first_tick):
        step()
    stage = Stage(match, silent_context(match, [bot_name] * len(bots)), step)
    canvas = Canvas.fit(pygame.Surface(SIZE, 0, 32))
    veil = pygame.Surface(SIZE, pygame.SRCALPHA, 32)
    veil.fill((13, 16, 33, 128))
    frames, blits = [], []
    for _ in range(FRAMES):
        stage.advance(1 / 60)
        began = time.process_time()
        stage.draw(canvas)
        drawn = time.process_time()
        canvas.surface.blit(veil)
        frames.append(drawn - began)
        blits.append(time.process_time() - drawn)
    blit = statistics.median(blits)
    return statistics.median(frames) / blit, statistics.quantiles(frames, n=100)[-1] / blit, blit


def main() -> int:
    pygame.font.init()
    passed = True
    for name, scene in SCENES.items():
        median, slow, blit = measure(*scene)
        print(
            f"{name}: median {median:.2f}, 99th percentile {slow:.2f} blits of {1000 * blit:.2f} ms"
        )
        passed &= median <= MOST_MEDIAN and slow <= MOST_SLOW
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
