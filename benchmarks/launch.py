"""Time from launch to the home screen's first frame, against bare pygame-ce opening a window.

    python benchmarks/launch.py

It needs a display (Xvfb will do). The target is 2.2× or less, with SDL's dummy audio driver:
with a real one, bare pygame-ce would wait for a sound device, which Tricade opens later.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
TARGET = 2.2

BARE = """
import os, pygame
pygame.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
TRICADE = """
import os
from tricade.cli import main
from tricade.desktop.audio import DesktopAudio
DesktopAudio.start = lambda _: os._exit(0)  # The app calls this just after its first frame.
main([])
"""
WITH_DEMOS = """
import os
from tricade.cli import main
from tricade.arcade.home.scene import HomeScene
HomeScene.advance_demos = lambda home, _: all(card.demo for card in home.cards) and os._exit(0)
main([])
"""


def seconds_for(code: str, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", code]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "TRICADE_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
        environment["SDL_AUDIODRIVER"] = "dummy"
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        codes = BARE, TRICADE, WITH_DEMOS
        runs = [[seconds_for(code, environment) for code in codes] for _ in range(RUNS + 1)]
    compiled = runs[1:]  # The first run compiles the bytecode.
    bare, ours, playing = map(statistics.median, zip(*compiled, strict=True))
    print(f"bare window {bare:.3f} s, home screen {ours:.3f} s: {ours / bare:.2f}×")
    print(f"bots play on all three cards after {playing:.3f} s")
    return int(ours / bare > TARGET)


if __name__ == "__main__":
    sys.exit(main())
