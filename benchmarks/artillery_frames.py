"""The cost of Artillery's frames at 1920 × 1080, in translucent full-window blits.

    python benchmarks/artillery_frames.py

A frame here is two ticks, the bots' thinking, the effects and the drawing. The exit status is 1 if
a median is over 1.5 blits or a 99th percentile over 3.
"""

import os
import statistics
import sys
import time

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

import tricade
from tricade.games.artillery import Command
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.view import VIEW
from tricade.ui.actions import Keymap
from tricade.ui.canvas import Canvas
from tricade.ui.view import Context

SIZE = (1920, 1080)
FRAMES = 4000
DEMOLITION = ("blast", "digger", "wall", "split")


def demolisher(game: Artillery, seat: int) -> Command:
    """Brings the hill down with one special shell after another."""
    shell = DEMOLITION[game.shots[seat] % len(DEMOLITION)]
    return Command(elevation=22 if shell == "wall" else 8, strength=85, shell=shell, fire=True)


def frame_costs(mode: str, bot_name: str | None) -> tuple[list[float], list[float]]:
    """The processor time of each frame, and of a reference blit made after every tenth."""
    surface = pygame.Surface(SIZE, 0, 32)
    veil = pygame.Surface(SIZE, pygame.SRCALPHA, 32)
    veil.fill((13, 16, 33, 128))
    canvas, frames, blits, seed = Canvas.fit(surface), [], [], 0
    while len(frames) < FRAMES:
        seed += 1
        match = tricade.new_match("artillery", mode, seed)
        seats = range(len(match.scores))
        bots = [
            tricade.new_bot("artillery", bot_name, s) if bot_name else demolisher for s in seats
        ]
        context = Context(["human", "hard"][: len(seats)], mode, Keymap("artillery", VIEW.actions))
        view = VIEW.view(match.game, context)
        view.draw(canvas, 1)  # The first frame paints the sky, behind the fade from the menu.
        while match.outcome is None and (bot_name or max(match.stats["shots"]) < len(DEMOLITION)):
            started = time.process_time()
            for _ in range(2):
                view.after_tick(match.step({s: bots[s](match.game, s) for s in match.acting}))
            view.update(1 / 60)
            view.draw(canvas, 0.5)
            frames.append(time.process_time() - started)
            if len(frames) % 10 == 0:
                started = time.process_time()
                surface.blit(veil)
                blits.append(time.process_time() - started)
    return frames, blits


def main() -> int:
    pygame.display.init()
    met = True
    scenes = {
        "collapses": ("arsenal", None),
        "bots' match": ("arsenal", "normal"),
        "practice": ("practice", "normal"),
    }
    for name, scene in scenes.items():
        frames, blits = frame_costs(*scene)
        blit = statistics.median(blits)
        median, high = statistics.median(frames), statistics.quantiles(frames, n=100)[98]
        print(
            f"{name:12} median {median / blit:.2f}, 99th percentile {high / blit:.2f} blits"
            f" of {1000 * blit:.2f} ms; slowest frame {1000 * max(frames):.1f} ms"
        )
        met = met and median <= 1.5 * blit and high <= 3 * blit
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
