"""Effects and music. Without a working device, all of it is silently nothing.

Scenes only ask for sounds. Everything that touches the device happens in `update`, once a frame.
"""

import contextlib

import pygame

from tricade.core.maths import clamp
from tricade.desktop.decoding import SoundDecoder
from tricade.desktop.voices import VoiceLimiter
from tricade.draw.sound_queue import SoundQueue

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
FULL_SCALE = 0.98
MUSIC_PEAK = 0.42
"""No tune is louder than this share of full scale. The effects get the rest."""
MUSIC_FADE_SECONDS = 0.35
JINGLE_SECONDS = 1.8
MUSIC_UNDER_JINGLE = 0.25
"""An effect that long is a tune of its own, such as a fanfare, and the music stands back."""


class DesktopAudio(SoundQueue):
    def __init__(self) -> None:
        super().__init__()
        self._decoder = SoundDecoder()
        self._voices: VoiceLimiter | None = None
        self._tune: str | None = None
        self._fade = 0.0
        self._music_level: float | None = None

    def start(self) -> None:
        with contextlib.suppress(pygame.error):
            # SDL converts for a device that wants another format, so ours is always this one.
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            self._voices = VoiceLimiter()

    def hush(self, name: str) -> None:
        super().hush(name)
        if self._voices:
            self._voices.hush(name)

    def update(self, seconds: float) -> None:
        requests = self.take_requests()
        if self._voices is None:
            return
        with contextlib.suppress(pygame.error):
            self._voices.age(seconds)
            for request in requests:
                path = self.files.effect(request.package, request.name, request.step)
                if path and (effect := self._decoder.decoded(path)):
                    self._voices.add(request, effect)
            headroom = FULL_SCALE - MUSIC_PEAK * self.music_volume
            self._voices.sound(self.effects_volume, headroom)
            jingle = self._voices.longest_seconds > JINGLE_SECONDS
            self._update_music(seconds, self.effects_volume > 0 and jingle)
            if self.files.to_decode and not requests:  # A whole folder at once would drop frames.
                self._decoder.decoded(self.files.to_decode.pop())

    def _update_music(self, seconds: float, stand_back: bool) -> None:
        """Fade by hand: SDL's own fade makes the next `load` wait until it is over."""
        wanted = self.files.music(self.wanted_music)
        goal = 0 if wanted != self._tune else MUSIC_UNDER_JINGLE if stand_back else 1
        change = seconds / MUSIC_FADE_SECONDS
        self._fade = clamp(goal, self._fade - change, self._fade + change)
        if (level := self.music_volume * self._fade) != self._music_level:
            self._music_level = level
            pygame.mixer.music.set_volume(level)
        if wanted != self._tune and self._fade == 0:
            self._tune = wanted
            pygame.mixer.music.unload()
            if wanted:
                pygame.mixer.music.load(wanted)
                pygame.mixer.music.play(loops=-1)
