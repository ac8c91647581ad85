"""A game's pictures and sounds: finding them by name, and the limits on their files."""

import functools
import importlib
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from tricade.core.errors import BadInput, did_you_mean, quoted
from tricade.storage import files

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3")
FOLDERS = ("sounds", "images", ".")
"""The folders that are searched, within the game's own. The first file of a name is taken."""
MAX_FILE_BYTES = 10 * files.MEGABYTE
MAX_PICTURE_SIDE = 4096
SOUND_START_BYTES = 64
"""How much of a sound's file tells its kind."""


class Assets:
    """The pictures and sounds in a game's folder. A name's case counts on every system."""

    def __init__(self, folder: Path, is_wanted: Callable[[str], bool] = bool) -> None:
        """Look in a folder, when first asked, for the files whose names `is_wanted` accepts."""
        self.folder = folder
        self._is_wanted = is_wanted

    @functools.cached_property
    def pictures(self) -> dict[str, Path]:
        return self._wanted(PICTURE_SUFFIXES)

    @functools.cached_property
    def sounds(self) -> dict[str, Path]:
        return self._wanted(SOUND_SUFFIXES)

    def picture(self, name: object) -> Path:
        return self._find("picture", name, self.pictures, PICTURE_SUFFIXES)

    def sound(self, name: object) -> Path:
        return self._find("sound", name, self.sounds, SOUND_SUFFIXES)

    def _wanted(self, suffixes: tuple[str, ...]) -> dict[str, Path]:
        return {name: it for name, it in self._listing(suffixes).items() if self._is_wanted(name)}

    def _listing(self, suffixes: tuple[str, ...] = ("",)) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in FOLDERS:
            for path in sorted((self.folder / folder).glob("[!.]*.*")):
                if path.name.lower().endswith(suffixes):
                    found.setdefault(unicodedata.normalize("NFC", path.stem), path)
        return found

    def _find(
        self, kind: str, given: object, paths: Mapping[str, Path], suffixes: tuple[str, ...]
    ) -> Path:
        if not isinstance(given, str):
            raise BadInput(f"a {kind}'s name goes in quotes; {quoted(given)} is not one")
        if (name := asset_name(given)) in paths:
            return paths[name]
        there, missing = self._listing(suffixes), f"no {kind} is called {quoted(given)}"
        if name in there:
            raise BadInput(f"write {name!r} in quotes somewhere, so that it goes with your game")
        if other := next((it for it in there if it.lower() == name.lower()), None):
            raise BadInput(f"{missing}: capitals count, and the file is {there[other].name}")
        kinds = f"{', '.join(suffixes[:-1])} or {suffixes[-1]}"
        if (path := self._listing().get(name)) and path.suffix != ".py":
            raise BadInput(f"{path.name} cannot be used: a {kind} is a {kinds} file")
        hint = did_you_mean(name, there) or f"; put its {kinds} file beside your code"
        raise BadInput(missing + hint)


def asset_name(text: str) -> str:
    """Return the name that some text gives an asset: "images/bird.png" means "bird"."""
    path = PurePosixPath(unicodedata.normalize("NFC", text).replace("\\", "/"))
    return path.stem if path.suffix.lower() in PICTURE_SUFFIXES + SOUND_SUFFIXES else path.name


@functools.cache
def assets_of(package: str) -> Assets:
    """Return the assets of a game's package: its own `ASSETS`, or else all in its folder."""
    module = importlib.import_module(package)
    own = getattr(module, "ASSETS", None)
    return own if isinstance(own, Assets) else Assets(Path(module.__path__[0]))


def check_size(path: Path) -> None:
    with files.errors_as_bad_input(Path(path.name)):
        if path.stat().st_size > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // files.MEGABYTE
            raise BadInput(f"{path.name} is larger than the limit of {limit} MB")


def check_sound(path: Path) -> None:
    """Refuse a sound by its size or its first bytes. Worse damage shows when it is decoded."""
    import filetype

    check_size(path)
    with files.errors_as_bad_input(Path(path.name)):
        start = files.read_start(path, SOUND_START_BYTES)
    is_bare_mp3 = path.suffix.lower() == ".mp3" and start.startswith(b"\xff")
    if not (is_bare_mp3 or filetype.guess_extension(start) in ("wav", "ogg", "mp3")):
        raise damaged(path, "sound")


def damaged(path: Path, kind: str) -> BadInput:
    return BadInput(f"{path.name} is damaged, or is not really a {kind}; save it again")


def read_picture(path: Path) -> "Image":
    """Decode a picture, the right way up and with alpha. A browser has its own way."""
    from PIL import Image, ImageOps

    check_size(path)
    too_large = f"{path.name} is larger than the limit of {MAX_PICTURE_SIDE} pixels a side"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as picture,
        ):
            if max(picture.size) <= MAX_PICTURE_SIDE:
                return ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError):
        raise damaged(path, "picture") from None
    raise BadInput(too_large)
