"""Sound effects and music, asked for by name. A back end plays them, once a frame."""

from dataclasses import dataclass, field
from pathlib import PurePath

from tricade.core.maths import clamp
from tricade.storage.assets import assets_of

SHARED_SOUNDS = "tricade.arcade"
"""The package whose sounds are used where a game has none of that name."""
MUSIC = "music"
NO_MUSIC = "off"
LAYERS = ("drive", "storm")
"""The layers of a tune, in the order in which they come in. Each is a loop of BARS_IN_A_LAYER."""
BARS_IN_A_LAYER = 2
PAN_WIDTH = 0.75
"""The widest pan. The far ear still gets a quarter, which is kinder on headphones."""


@dataclass
class SoundRequest:
    """All of one frame's requests for one effect, which make a single sound."""

    name: str
    package: str
    step: int = 0
    pans: list[float] = field(default_factory=list)

    @property
    def pan(self) -> float:
        return PAN_WIDTH * sum(self.pans) / len(self.pans)


class Audio:
    """Collects the sounds that scenes ask for. This class is silent: a back end's plays them."""

    def __init__(self) -> None:
        self.files = SoundFiles()
        self.effects_volume = self.music_volume = 1.0
        self.wanted_music = NO_MUSIC
        self._wanted_layers = 0
        self._stinger = ""
        self._requests: dict[str, SoundRequest] = {}
        self.problems: list[str] = []
        """A line on each file that could not be played, until the app has shown it."""

    def forget_files(self) -> None:
        """Read each sound's file again when it is next needed, since it may have been saved."""
        self.files = SoundFiles()

    def start(self) -> None:
        """Open the sound device. That can be slow, so the app does it after its first frame."""

    def set_volumes(self, effects: float, music: float) -> None:
        """Set the volumes of effects and of music, each from 0 to 1."""
        self.effects_volume, self.music_volume = effects, music

    def play(self, name: str, package: str = SHARED_SOUNDS, pan: float = 0, step: int = 0) -> None:
        """Start an effect in this frame. Calls for one name make one sound, at their mean pan."""
        request = self._requests.setdefault(name, SoundRequest(name, package))
        request.pans.append(clamp(pan, -1, 1))
        request.step = max(request.step, step)

    def hush(self, name: str) -> None:
        """End an effect early, as when a whistling shell lands."""
        self._requests.pop(name, None)

    def music(self, package: str) -> None:
        """Fade over to a package's `music.ogg`, and loop it; NO_MUSIC fades to silence.

        "PACKAGE/NAME" asks for its `music-NAME.ogg`, if there is one.
        """
        self.wanted_music = package

    def ask_for_layers(self, count: int) -> None:
        """Have some of the tune's layers play over it, from its next bar. Ask in every frame."""
        self._wanted_layers = count

    def stinger(self, name: str) -> None:
        """Play one of the tune's own flourishes in this frame, if it has one of that name."""
        self._stinger = name

    def take_layers(self) -> int:
        taken, self._wanted_layers = self._wanted_layers, 0
        return taken

    def update(self, seconds: float) -> None:
        """Play the sounds that this frame asked for. Without a back end, they are dropped."""
        self.take_requests()

    def take_requests(self) -> list[SoundRequest]:
        if self._stinger and (tune := self.files.music(self.wanted_music)):
            name = PurePath(self.files.beside(tune, self._stinger)).stem
            self.play(name, self.wanted_music.partition("/")[0])
        taken, self._requests, self._stinger = self._requests, {}, ""
        return list(taken.values())


class SoundFiles:
    """Finds the files of each package's sounds, or failing that the arcade's.

    `eat.ogg` is the effect "eat". If it is a scale, `eat.1.ogg` is its next note, and so on.
    """

    def __init__(self) -> None:
        self.to_decode: list[str] = []
        """The paths of the effects in the packages used so far, until the back end takes them."""
        self._folders: dict[str, dict[str, str]] = {}

    def music(self, tune: str) -> str | None:
        if tune == NO_MUSIC:
            return None
        package, _, name = tune.partition("/")
        paths = self._paths(package)
        usual = paths.get(MUSIC, self._paths(SHARED_SOUNDS).get(MUSIC))
        return paths.get(f"{MUSIC}-{name}", usual)

    def layers(self, tune: str | None) -> list[str]:
        """Return the paths of the layers of a tune's file, as far as it has them."""
        paths = [self.beside(tune, layer) for layer in LAYERS] if tune else []
        return [path for path in paths if any(path in it.values() for it in self._folders.values())]

    def beside(self, tune: str, name: str) -> str:
        """Return the path that a layer or a stinger of a tune's file would have."""
        return f"{tune.removesuffix('.ogg')}.{name}.ogg"

    def effect(self, package: str, name: str, step: int) -> str | None:
        """Return the path of an effect's file. A step past the end of a scale gets its top note."""
        paths = self._paths(package if name in self._paths(package) else SHARED_SOUNDS)
        path = paths.get(name)
        for note in range(1, step + 1):
            if f"{name}.{note}" not in paths:
                break
            path = paths[f"{name}.{note}"]
        return path

    def _paths(self, package: str) -> dict[str, str]:
        if package not in self._folders:
            paths = {name: str(path) for name, path in assets_of(package).sounds.items()}
            self._folders[package] = paths
            self.to_decode += [path for name, path in paths.items() if not _is_streamed(name)]
        return self._folders[package]


def _is_streamed(name: str) -> bool:
    """Return whether a file is a tune or a layer, which is read only when its tune is played."""
    return name.startswith(MUSIC) and name.partition(".")[2] in ("", *LAYERS)
