"""Time from launch to the home screen's first frame, against bare pygame-ce opening a window.

    python benchmarks/launch.py

It needs a display (Xvfb will do). The target is 2× or less.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
TARGET = 2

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


def seconds_for(code: str, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", code]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "TRICADE_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        runs = [
            [seconds_for(code, environment) for code in (BARE, TRICADE)] for _ in range(RUNS + 1)
        ]
    bare, ours = (statistics.median(times) for times in zip(*runs[1:], strict=True))  # Compiled.
    print(f"bare window {bare:.3f} s, home screen {ours:.3f} s: {ours / bare:.2f}×")
    return int(ours / bare > TARGET)


if __name__ == "__main__":
    sys.exit(main())
