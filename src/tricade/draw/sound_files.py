"""Finds the OGG files of each package. A back end plays them."""

from importlib import resources

from tricade.draw.audio import NO_MUSIC, SHARED_SOUNDS

MUSIC = "music"


class SoundFiles:
    """`eat.ogg` is the effect "eat". If it is a scale, `eat.1.ogg` is its next note, and so on."""

    def __init__(self) -> None:
        self.to_decode: list[str] = []
        """The effects of each package that has been asked for, until the back end takes them."""
        self._folders: dict[str, dict[str, str]] = {}

    def music(self, tune: str) -> str | None:
        if tune == NO_MUSIC:
            return None
        package, _, name = tune.partition("/")
        paths = self._paths(package)
        usual = paths.get(MUSIC, self._paths(SHARED_SOUNDS).get(MUSIC))
        return paths.get(f"{MUSIC}-{name}", usual)

    def effect(self, package: str, name: str, step: int) -> str | None:
        """A step past the end of a scale gets its highest note."""
        paths = self._paths(package if name in self._paths(package) else SHARED_SOUNDS)
        path = paths.get(name)
        for note in range(1, step + 1):
            if f"{name}.{note}" not in paths:
                break
            path = paths[f"{name}.{note}"]
        return path

    def _paths(self, package: str) -> dict[str, str]:
        if package not in self._folders:
            folder = resources.files(package) / "sounds"
            files = folder.iterdir() if folder.is_dir() else ()
            paths = {f.name.removesuffix(".ogg"): str(f) for f in files if f.name.endswith(".ogg")}
            self._folders[package] = paths
            self.to_decode += [path for name, path in paths.items() if not name.startswith(MUSIC)]
        return self._folders[package]
