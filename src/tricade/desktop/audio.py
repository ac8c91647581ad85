"""Effects and music. Without a working device, all of it is silently nothing.

Scenes only ask for sounds. Everything that touches the device happens in `update`, once a frame.
"""

import contextlib

import pygame

from tricade.core.maths import clamp
from tricade.desktop.sound_files import SoundFiles
from tricade.desktop.voices import Cue, Voices
from tricade.draw.audio import NO_MUSIC, SHARED_SOUNDS, Audio

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
FULL_SCALE = 0.98
MUSIC_PEAK = 0.42
"""No tune is louder than this share of full scale. The effects get the rest."""
MUSIC_FADE_SECONDS = 0.35
JINGLE_SECONDS = 1.8
MUSIC_UNDER_JINGLE = 0.25
"""An effect that long is a tune of its own, such as a fanfare, and the music stands back."""


class Mixer(Audio):
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._files = SoundFiles()
        self._voices: Voices | None = None
        self._cues: dict[str, Cue] = {}
        self._wanted_music = NO_MUSIC
        self._tune: str | None = None
        self._fade = 0.0
        self._music_level: float | None = None

    def start(self) -> None:
        with contextlib.suppress(pygame.error):
            # SDL converts for a device that wants another format, so ours is always this one.
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            self._voices = Voices()

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music

    def play(self, name: str, package: str = SHARED_SOUNDS, pan: float = 0, step: int = 0) -> None:
        self._cues.setdefault(name, Cue(name, package)).add(pan, step)

    def hush(self, name: str) -> None:
        self._cues.pop(name, None)
        if self._voices:
            self._voices.hush(name)

    def music(self, package: str) -> None:
        self._wanted_music = package

    def update(self, seconds: float) -> None:
        cues, self._cues = self._cues, {}
        if self._voices is None:
            return
        with contextlib.suppress(pygame.error):
            self._voices.age(seconds)
            for cue in cues.values():
                if effect := self._files.effect(cue.package, cue.name, cue.step):
                    self._voices.add(cue, effect)
            headroom = FULL_SCALE - MUSIC_PEAK * self._music_volume
            self._voices.sound(self._effects_volume, headroom)
            jingle = self._voices.longest_seconds > JINGLE_SECONDS
            self._update_music(seconds, self._effects_volume > 0 and jingle)
            if not cues:
                self._files.decode_one_ahead()

    def _update_music(self, seconds: float, stand_back: bool) -> None:
        """Fade by hand: SDL's own fade makes the next `load` wait until it is over."""
        package = self._wanted_music
        wanted = None if package == NO_MUSIC else self._files.music(package)
        goal = 0 if wanted != self._tune else MUSIC_UNDER_JINGLE if stand_back else 1
        change = seconds / MUSIC_FADE_SECONDS
        self._fade = clamp(goal, self._fade - change, self._fade + change)
        if (level := self._music_volume * self._fade) != self._music_level:
            self._music_level = level
            pygame.mixer.music.set_volume(level)
        if wanted != self._tune and self._fade == 0:
            self._tune = wanted
            pygame.mixer.music.unload()
            if wanted:
                pygame.mixer.music.load(wanted)
                pygame.mixer.music.play(loops=-1)
