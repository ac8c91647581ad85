"""What `Audio.update` adds to a frame, in processor time: `python benchmarks/sound_cost.py`."""

import os
import statistics
import time
from importlib import resources

from tricade.desktop.audio import DesktopAudio
from tricade.session import catalog

FRAME = 1 / 60


def report(
    title: str, audio: DesktopAudio, frames: int, package: str = "", names: tuple = ()
) -> None:
    """Run frames at their real pace, asking for the next of the names in each."""
    costs = []
    for frame in range(frames):
        began = time.thread_time()
        if names:
            audio.play(names[frame % len(names)], package, step=frame % 12)
        audio.update(FRAME)
        costs.append(1000 * (time.thread_time() - began))
        time.sleep(FRAME)
    print(f"  {title}: median {statistics.median(costs):.2f} ms, worst {max(costs):.2f}")


def main() -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    audio = DesktopAudio()
    audio.start()
    for spec in catalog.built_in_games():
        files = (resources.files(spec.package) / "sounds").iterdir()
        effects = {file.name.split(".")[0] for file in files if not file.name.startswith("music")}
        names = tuple(sorted(effects))
        print(spec.name)
        audio.music(spec.package)
        report("changing music and decoding effects", audio, 70)
        report("music alone", audio, 60)
        report("a new effect every frame", audio, 240, spec.package, names)


if __name__ == "__main__":
    main()
