"""Finds the OGG files of each package, and decodes its effects before they are needed."""

import itertools
from importlib import resources

import pygame

from tricade.draw.audio import SHARED_SOUNDS

MUSIC = "music"
SLICE_SAMPLES = 1024
_LOUDNESS_OF_BYTE = bytes(min(byte + 1, 256 - byte) for byte in range(256))
"""From the upper byte of a signed 16-bit sample to its size in 128ths, rounded up."""


class Effect:
    """A decoded mono sound, and how loud it is as it goes on."""

    def __init__(self, path: str) -> None:
        self.sound = pygame.mixer.Sound(path)
        self.seconds = self.sound.get_length()
        # Four bytes make a stereo sample, and the second is the left side's upper byte.
        sizes = self.sound.get_raw()[1::4].translate(_LOUDNESS_OF_BYTE)
        peaks = [
            max(sizes[start : start + SLICE_SAMPLES]) / 128
            for start in range(0, len(sizes), SLICE_SAMPLES)
        ]
        self._peaks_to_come = list(itertools.accumulate(reversed(peaks), max))[::-1] or [0.0]
        self._slices_a_second = len(sizes) / SLICE_SAMPLES / self.seconds if sizes else 0.0

    def peak_after(self, seconds: float) -> float:
        """The loudest that it will still get, from 0 to 1, once it has played this long."""
        place = max(0, int(seconds * self._slices_a_second))
        return self._peaks_to_come[min(place, len(self._peaks_to_come) - 1)]


class SoundFiles:
    """`eat.ogg` is the effect "eat". If it is a scale, `eat.1.ogg` is its next note, and so on."""

    def __init__(self) -> None:
        self._folders: dict[str, dict[str, str]] = {}
        self._effects: dict[str, Effect | None] = {}
        self._to_decode: list[str] = []

    def music(self, tune: str) -> str | None:
        """Asking for a package's music also lines up its effects to be decoded."""
        package, _, name = tune.partition("/")
        paths = self._paths(package)
        usual = paths.get(MUSIC, self._paths(SHARED_SOUNDS).get(MUSIC))
        return paths.get(f"{MUSIC}-{name}", usual)

    def effect(self, package: str, name: str, step: int) -> Effect | None:
        """A step past the end of a scale gets its highest note."""
        paths = self._paths(package if name in self._paths(package) else SHARED_SOUNDS)
        path = paths.get(name)
        for note in range(1, step + 1):
            if f"{name}.{note}" not in paths:
                break
            path = paths[f"{name}.{note}"]
        return self._decoded(path) if path else None

    def decode_one_ahead(self) -> None:
        """One file takes about a millisecond. A whole folder at once would drop frames."""
        if self._to_decode:
            self._decoded(self._to_decode.pop())

    def _paths(self, package: str) -> dict[str, str]:
        if package not in self._folders:
            folder = resources.files(package) / "sounds"
            files = folder.iterdir() if folder.is_dir() else ()
            paths = {f.name.removesuffix(".ogg"): str(f) for f in files if f.name.endswith(".ogg")}
            self._folders[package] = paths
            self._to_decode += [path for name, path in paths.items() if not name.startswith(MUSIC)]
        return self._folders[package]

    def _decoded(self, path: str) -> Effect | None:
        if path not in self._effects:
            try:
                self._effects[path] = Effect(path)
            except (pygame.error, OSError):  # A damaged file is as silent as a missing one.
                self._effects[path] = None
        return self._effects[path]
