"""What the scenes have asked to hear, gathered for a back end to play once a frame."""

from dataclasses import dataclass, field

from tricade.core.maths import clamp
from tricade.draw.audio import NO_MUSIC, SHARED_SOUNDS, Audio
from tricade.draw.sound_files import SoundFiles

PAN_WIDTH = 0.75
"""At the very edge the far ear still gets a quarter, which is kinder on headphones."""


@dataclass
class SoundRequest:
    """All of one frame's calls for one effect."""

    name: str
    package: str
    step: int = 0
    pans: list[float] = field(default_factory=list)

    @property
    def pan(self) -> float:
        return PAN_WIDTH * sum(self.pans) / len(self.pans)


class SoundQueue(Audio):
    def __init__(self) -> None:
        self.files = SoundFiles()
        self.effects_volume = self.music_volume = 1.0
        self.wanted_music = NO_MUSIC
        self._requests: dict[str, SoundRequest] = {}

    def set_volumes(self, effects: float, music: float) -> None:
        self.effects_volume, self.music_volume = effects, music

    def play(self, name: str, package: str = SHARED_SOUNDS, pan: float = 0, step: int = 0) -> None:
        request = self._requests.setdefault(name, SoundRequest(name, package))
        request.pans.append(clamp(pan, -1, 1))
        request.step = max(request.step, step)

    def hush(self, name: str) -> None:
        self._requests.pop(name, None)

    def music(self, package: str) -> None:
        self.wanted_music = package

    def take_requests(self) -> list[SoundRequest]:
        taken, self._requests = self._requests, {}
        return list(taken.values())
