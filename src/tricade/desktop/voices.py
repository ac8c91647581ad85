"""The effects that are sounding now, kept from piling up and from clipping.

SDL adds its channels together and chops off whatever exceeds full scale, which crackles. So each
frame we add up the loudest that every voice can still get, and turn them all down if that is more
than the music leaves room for.
"""

from dataclasses import dataclass

import pygame

from tricade.desktop.decoding import DecodedSound
from tricade.draw.sound_queue import SoundRequest

CHANNELS = 32
MIN_REPEAT_SECONDS = 0.03
"""Closer than this, two of a sound are heard as one, only harsher."""
MAX_OF_A_KIND = 4
HUSH_SECONDS = 0.06
RECOVERY_SECONDS = 0.4
DEVICE_LAG_SECONDS = 0.08
"""A sound may be this much less far along than the frames say."""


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
    """Its channel's volume, once it has started."""

    @property
    def peak(self) -> float:
        return self.gain * self.effect.peak_after(self.age - DEVICE_LAG_SECONDS)


class VoiceLimiter:
    def __init__(self) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._voices: list[PlayingSound] = []
        self._limit = 1.0

    @property
    def longest_seconds(self) -> float:
        return max((voice.effect.seconds for voice in self._voices), default=0)

    def age(self, seconds: float) -> None:
        """Let time pass, and forget the voices that have ended."""
        self._limit = min(1, self._limit + seconds / RECOVERY_SECONDS)
        for voice in list(self._voices):
            voice.age += seconds
            if voice.hushed:
                voice.gain -= seconds / HUSH_SECONDS
            if voice.gain <= 0 or voice.age > voice.effect.seconds + DEVICE_LAG_SECONDS:
                self._drop(voice)

    def add(self, request: SoundRequest, effect: DecodedSound) -> None:
        """Give an effect a channel. It starts at the next call of `sound`."""
        alike = [voice for voice in self._voices if voice.name == request.name and not voice.hushed]
        if alike and alike[-1].age < MIN_REPEAT_SECONDS:
            return
        if len(alike) >= MAX_OF_A_KIND:
            alike[0].hushed = True
        if len(self._voices) == CHANNELS:
            # Whichever has the least left to say makes way: never the new one, nor a fanfare.
            self._drop(min(self._voices, key=lambda voice: voice.peak))
        taken = {voice.channel for voice in self._voices}
        channel = min(set(range(CHANNELS)) - taken)
        self._voices.append(PlayingSound(request.name, effect, channel, request.pan))

    def hush(self, name: str) -> None:
        for voice in self._voices:
            voice.hushed |= voice.name == name

    def sound(self, volume: float, headroom: float) -> None:
        """Set every channel's volume, oldest first, so that room is made before it is used."""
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
