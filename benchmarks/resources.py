"""What the running arcade costs: processor time while it waits, and memory over half an hour.

    python benchmarks/resources.py idle
    python benchmarks/resources.py memory GAME

Targets: a still menu under 5% of a core, and home under 15%; memory within 10% of the third
minute's, and under 150 MB (250 in War and Run).
`memory` plays bots at 1920 × 1080 on a fast clock, at 30 frames a second of game time.
Both need Linux, and a display or SDL_VIDEODRIVER=dummy.
"""

import os
import sys
import tempfile
import threading
import time
from pathlib import Path

import pygame

import tricade
from tricade.arcade.home.live_page import REST_AFTER_SECONDS
from tricade.arcade.home.series_map import SeriesMapScene
from tricade.arcade.play.play_scene import PlayScene
from tricade.desktop import launch
from tricade.session import catalog

IDLE_SECONDS = 10
HOME = {f"home, on {listing.title}": listing.name for listing in catalog.BUILT_IN_LISTINGS}
IDLE_TARGETS = dict.fromkeys(("the form", "a map", "the pause menu", "home at rest"), 0.05)
IDLE_TARGETS |= dict.fromkeys(("Breakout's cards", *HOME), 0.15)
FRAME_RATE = 30
ENDLESS_PLAY = {"breakout": "run", "snake": "party", "artillery": "war"}


def idle() -> bool:
    met = True
    for where, target in IDLE_TARGETS.items():
        pygame.display.quit()  # Or the last window's loss of focus would pause this one.
        app, home = launch.new_app(catalog.built_in_games())
        home.play(tricade.new_match("breakout", seed=1))
        app.frame(0)
        scene, modes = app.scenes[-1], home.mode_select("breakout")
        assert isinstance(scene, PlayScene)
        scene.open_menu() if where == "the pause menu" else app.pop()
        if where == "the form":
            modes.customise("campaign")
        elif where == "a map":
            app.push(SeriesMapScene(app, modes.spec, modes.spec.series[0]))
        elif where.startswith("home"):
            app.pop_to(home)
            home.mode_select(HOME.get(where, "breakout"))  # This only moves the focus.
        for _ in range(150):  # Let the fade end, the sounds load and the day's par be found.
            time.sleep(0.02)
            app.frame(0.03)
        app.devices.seconds_since_input += REST_AFTER_SECONDS * (where == "home at rest")
        threading.Timer(IDLE_SECONDS, app.quit).start()
        began = time.process_time()
        launch.loop(app)
        share = (time.process_time() - began) / IDLE_SECONDS
        print(f"{where}, with music: {share:.1%} of a core")
        met &= share < target
    return met


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(game: str) -> bool:
    app, home = launch.new_app(catalog.built_in_games(), size=(1920, 1080))
    readings = []
    for minute in range(30):
        for _ in range(60 * FRAME_RATE):
            if not isinstance(app.scenes[-1], PlayScene):
                match = tricade.new_match(game, ENDLESS_PLAY[game], seed=minute)
                home.play(match, ["best"] * len(match.scores))
            app.frame(1 / FRAME_RATE)
        readings.append(resident_megabytes())
    app.close()
    early, late = readings[2], readings[-1]
    print(
        f"{game}: {early:.0f} MB after 3 minutes, {late:.0f} after 30: {late / early:.2f}×;", end=""
    )
    print(f" at most {max(readings):.0f}")
    return late / early <= 1.1 and late < (150 if game == "snake" else 250)


if __name__ == "__main__":
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        sys.exit(not (memory(sys.argv[2]) if sys.argv[1] == "memory" else idle()))
