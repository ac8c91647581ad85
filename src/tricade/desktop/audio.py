"""Plays effects and music with pygame. Without a working sound device, it stays silent.

Scenes only ask for sounds. Everything that touches the device happens in `update`, once a frame.
"""

import contextlib
import functools
from collections.abc import Iterator
from pathlib import Path

import pygame

from tricade.core.errors import BadInput
from tricade.core.maths import clamp
from tricade.desktop.music_layers import MusicLayers
from tricade.desktop.voices import CHANNELS, DecodedSound, VoiceLimiter
from tricade.draw.audio import LAYERS, Audio
from tricade.storage.assets import check_size, damaged

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
FULL_SCALE = 0.98
MUSIC_PEAK = 0.42
"""The limit on any tune's peaks, as a share of full scale. The effects get the rest."""
MUSIC_FADE_SECONDS = 0.35
JINGLE_SECONDS = 1.8
MUSIC_UNDER_JINGLE = 0.25
"""The music's volume under an effect longer than JINGLE_SECONDS, such as a fanfare."""


class DesktopAudio(Audio):
    def __init__(self) -> None:
        super().__init__()
        self._decoded = functools.cache(self._decode)
        self._voices: VoiceLimiter | None = None
        self._layers = MusicLayers([])
        self._tune: str | None = None
        self._fade = 0.0
        self._music_level: float | None = None

    def start(self) -> None:
        with contextlib.suppress(pygame.error):
            # SDL converts for a device that wants another format, so ours is always this one.
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS + len(LAYERS))
            self._layers = MusicLayers(
                [pygame.mixer.Channel(CHANNELS + n) for n in range(len(LAYERS))]
            )
            self._voices = VoiceLimiter()

    def forget_files(self) -> None:
        super().forget_files()
        self._decoded.cache_clear()

    def hush(self, name: str) -> None:
        super().hush(name)
        if self._voices:
            self._voices.hush(name)

    def update(self, seconds: float) -> None:
        requests = self.take_requests()
        if self._voices is None:
            return
        with contextlib.suppress(pygame.error):
            self._voices.advance(seconds)
            for request in requests:
                path = self.files.effect(request.package, request.name, request.step)
                if path and (effect := self._decoded(path)):
                    self._voices.add(request, effect)
            self._layers.update(seconds, self.take_layers(), self._music_level or 0)
            headroom = FULL_SCALE - (MUSIC_PEAK + self._layers.peak) * self.music_volume
            self._voices.apply_volumes(self.effects_volume, headroom)
            jingle = self._voices.longest_seconds > JINGLE_SECONDS
            self._update_music(seconds, self.effects_volume > 0 and jingle)
            if self.files.to_decode and not requests:  # A whole folder at once would drop frames.
                self._decoded(self.files.to_decode.pop())

    def _update_music(self, seconds: float, is_ducked: bool) -> None:
        """Fade the music, or change the tune. SDL's own fade would make the next `load` wait."""
        wanted = self.files.music(self.wanted_music)
        full_level = MUSIC_UNDER_JINGLE if is_ducked else 1
        goal = full_level if wanted == self._tune else 0
        change = seconds / MUSIC_FADE_SECONDS
        self._fade = clamp(goal, self._fade - change, self._fade + change)
        if (level := self.music_volume * self._fade) != self._music_level:
            self._music_level = level
            pygame.mixer.music.set_volume(level)
        if wanted != self._tune and self._fade == 0:
            self._tune = wanted
            pygame.mixer.music.unload()
            layers = [it.sound for it in map(self._decode, self.files.layers(wanted)) if it]
            if wanted:
                with self._reporting(wanted):
                    pygame.mixer.music.load(wanted)
                    pygame.mixer.music.play(loops=-1)
            self._layers.start(layers)

    def _decode(self, path: str) -> DecodedSound | None:
        with self._reporting(path):
            check_size(Path(path))
            return DecodedSound(path)
        return None

    @contextlib.contextmanager
    def _reporting(self, path: str) -> Iterator[None]:
        """Note why a file cannot be played, and go on without it."""
        try:
            yield
        except BadInput as problem:
            self.problems.append(str(problem))
        except (pygame.error, OSError):
            self.problems.append(str(damaged(Path(path), "sound")))
