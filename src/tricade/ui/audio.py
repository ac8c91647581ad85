"""Effects and music. Without a working device, all of it is silently nothing."""

import contextlib
from importlib import resources

import pygame

SHARED_SOUNDS = "tricade.ui"
SAMPLE_RATE = 44100
BUFFER_SAMPLES = 512
CHANNELS = 16
MUSIC_FADE_MS = 400


class Audio:
    """Sounds are the OGG files in a package's `sounds` folder, or failing that the arcade's."""

    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._sounds: dict[tuple[str, str], pygame.mixer.Sound | None] = {}
        self._playing = ""

    def start(self) -> None:
        """Open the device. The app does this after its first frame, since it can be slow."""
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES)
            pygame.mixer.set_num_channels(CHANNELS)
        wanted, self._playing = self._playing, ""
        self.music(wanted)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._music_volume = effects, music
        with contextlib.suppress(pygame.error):
            pygame.mixer.music.set_volume(music)

    def update(self, seconds: float) -> None:
        """Called once a frame."""

    def play(self, name: str, package: str = SHARED_SOUNDS, pan: float = 0, step: int = 0) -> None:
        with contextlib.suppress(pygame.error):
            sound = self._sound(package, name) or self._sound(SHARED_SOUNDS, name)
            if sound and (channel := sound.play()):
                volume = self._effects_volume
                channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def music(self, package: str) -> None:
        """Loop a package's `music.ogg`; "off" stops it."""
        if package == self._playing:
            return
        self._playing = package
        with contextlib.suppress(pygame.error):
            pygame.mixer.music.stop()
            if package != "off" and (file := _find(package, "music")):
                pygame.mixer.music.load(file)
                pygame.mixer.music.set_volume(self._music_volume)
                pygame.mixer.music.play(-1, fade_ms=MUSIC_FADE_MS)

    def _sound(self, package: str, name: str) -> pygame.mixer.Sound | None:
        if (package, name) not in self._sounds:
            file = _find(package, name)
            self._sounds[package, name] = pygame.mixer.Sound(file) if file else None
        return self._sounds[package, name]


def _find(package: str, name: str) -> str | None:
    file = resources.files(package) / "sounds" / f"{name}.ogg"
    return str(file) if file.is_file() else None
