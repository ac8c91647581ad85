"""Effects, decoded once and kept."""

import itertools

import pygame

SLICE_SAMPLES = 1024
_LOUDNESS_OF_BYTE = bytes(min(byte + 1, 256 - byte) for byte in range(256))
"""From the upper byte of a signed 16-bit sample to its size in 128ths, rounded up."""


class DecodedSound:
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


class SoundDecoder:
    def __init__(self) -> None:
        self._effects: dict[str, DecodedSound | None] = {}

    def decoded(self, path: str) -> DecodedSound | None:
        if path not in self._effects:
            try:
                self._effects[path] = DecodedSound(path)
            except (pygame.error, OSError):  # A damaged file is as silent as a missing one.
                self._effects[path] = None
        return self._effects[path]
