"""The sound effects that are playing, kept from piling up and from clipping.

SDL adds its channels together and chops off whatever exceeds full scale, which crackles. So each
frame we add up the loudest that every voice can still get, and turn them all down if that is more
than the music leaves room for.
"""

import itertools
from dataclasses import dataclass

import pygame

from tricade.draw.audio import SoundRequest

CHANNELS = 32
MIN_REPEAT_SECONDS = 0.03
"""The least time between two starts of a sound. Any closer, they are heard as one, only harsher."""
MAX_COPIES = 4
HUSH_SECONDS = 0.06
RECOVERY_SECONDS = 0.4
DEVICE_LAG_SECONDS = 0.08
"""The most by which the device's playing may lag behind the time that the frames count."""
SLICE_SAMPLES = 1024
_LOUDNESS_OF_BYTE = bytes(min(byte + 1, 256 - byte) for byte in range(256))
"""A table from the upper byte of a signed 16-bit sample to its size in 128ths, rounded up."""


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
        self._slices_per_second = len(sizes) / SLICE_SAMPLES / self.seconds if sizes else 0.0

    def peak_after(self, seconds: float) -> float:
        """Return the peak, from 0 to 1, that is still to come after playing for so long."""
        place = max(0, int(seconds * self._slices_per_second))
        return self._peaks_to_come[min(place, len(self._peaks_to_come) - 1)]


@dataclass
class PlayingSound:
    name: str
    effect: DecodedSound
    channel: int
    pan: float
    age: float = 0.0
    gain: float = 1.0
    hushed: bool = False
    level: float | None = None
    """The volume of the sound's channel, or None until the sound has started."""

    @property
    def peak(self) -> float:
        return self.gain * self.effect.peak_after(self.age - DEVICE_LAG_SECONDS)


class VoiceLimiter:
    def __init__(self) -> None:
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._voices: list[PlayingSound] = []
        self._limit = 1.0

    @property
    def longest_seconds(self) -> float:
        return max((voice.effect.seconds for voice in self._voices), default=0)

    def advance(self, seconds: float) -> None:
        """Let time pass, and forget the voices that have ended."""
        self._limit = min(1, self._limit + seconds / RECOVERY_SECONDS)
        for voice in list(self._voices):
            voice.age += seconds
            if voice.hushed:
                voice.gain -= seconds / HUSH_SECONDS
            if voice.gain <= 0 or voice.age > voice.effect.seconds + DEVICE_LAG_SECONDS:
                self._drop(voice)

    def add(self, request: SoundRequest, effect: DecodedSound) -> None:
        """Give an effect a channel. It starts at the next call of `apply_volumes`."""
        alike = [voice for voice in self._voices if voice.name == request.name and not voice.hushed]
        if alike and alike[-1].age < MIN_REPEAT_SECONDS:
            return
        if len(alike) >= MAX_COPIES:
            alike[0].hushed = True
        if len(self._voices) == CHANNELS:
            # Drop the sound with the lowest peak still to come: never the new one, nor a fanfare.
            self._drop(min(self._voices, key=lambda voice: voice.peak))
        taken = {voice.channel for voice in self._voices}
        channel = min(set(range(CHANNELS)) - taken)
        self._voices.append(PlayingSound(request.name, effect, channel, request.pan))

    def hush(self, name: str) -> None:
        for voice in self._voices:
            voice.hushed |= voice.name == name

    def apply_volumes(self, volume: float, headroom: float) -> None:
        """Set each channel's volume, oldest first, so old sounds drop before new ones start."""
        loudest = volume * sum(voice.peak for voice in self._voices)
        if loudest * self._limit > headroom:
            self._limit = headroom / loudest
        for voice in self._voices:
            channel, level = self._channels[voice.channel], volume * self._limit * voice.gain
            if level != voice.level:
                channel.set_volume(level * min(1, 1 - voice.pan), level * min(1, 1 + voice.pan))
            if voice.level is None:
                channel.play(voice.effect.sound)
            voice.level = level

    def _drop(self, voice: PlayingSound) -> None:
        self._channels[voice.channel].stop()
        self._voices.remove(voice)
