"""Writes the static site: a page, and beside it a folder that is named by a hash of its contents.

The name means that no cache can ever mix two builds.
"""

import json
import re
import shutil
from importlib import resources
from pathlib import Path

import jinja2

from tricade.core.errors import BadInput
from tricade.draw import theme
from tricade.session import catalog
from tricade.storage import files
from tricade.storage.assets import SOUND_START_BYTES, SOUND_SUFFIXES
from tricade.storage.files import Files
from tricade.web.building import fetching, icon, packing, sources

PAGE = Path(__file__).parent.parent / "page"
BUILD_NAME = re.compile(r"tricade-[0-9a-f]{16}")
FONTS = ("Manrope-Medium.ttf", "Manrope-Bold.ttf", "Manrope-ExtraBold.ttf", "OFL.txt")
ROOT_FILES = ("index.html", "offline.js", "manifest.json")


def write(folder: Path, game: Path | None = None) -> int:
    """Write the site, and return how many bytes a browser fetches before it shows the menu."""
    earlier = _earlier_builds(folder)
    if game and not catalog.is_one_file(game) and folder.resolve().is_relative_to(game.resolve()):
        raise BadInput(f"{folder} lies inside the game's own folder; choose one beside it")
    own = sources.own_game(game) if game else {}
    fetching.pyodide_package()  # Fetch this first, as npm is likeliest to be missing.
    arcade = sources.arcade()
    title = catalog.find_game(game).title if game else "Tricade"
    sounds = {f"sounds/{name}": data for name, data in (arcade | own).items() if _is_sound(name)}
    preloaded = packing.packed(_without_sounds(arcade))
    preloaded |= packing.packed_game(_without_sounds(own, SOUND_START_BYTES), preloaded)
    font_folder = resources.files("font_manrope") / "files"
    preloaded |= {name: (font_folder / name).read_bytes() for name in FONTS}
    preloaded |= {p.name: p.read_bytes() for p in PAGE.glob("*.*") if p.name not in ROOT_FILES}
    build = preloaded | sounds | {f"icon-{size}.png": icon.png(size) for size in icon.SIZES}
    name = f"tricade-{files.digest(build)[:16]}"

    files.write_all(folder / name, build)
    for file, data in _root_files(name, build, title).items():
        files.write_atomically(folder / file, data)
    for old in earlier:
        if old.name != name:
            shutil.rmtree(old)
    return sum(map(len, preloaded.values()))


def _is_sound(name: str) -> bool:
    return name.lower().endswith(SOUND_SUFFIXES)


def _without_sounds(program: Files, kept: int = 0) -> Files:
    """Return the files with each sound cut to `kept` bytes, since the page fetches it later."""
    return {name: data[:kept] if _is_sound(name) else data for name, data in program.items()}


def _earlier_builds(folder: Path) -> list[Path]:
    if not files.exists(folder):
        return []
    if not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder; nothing was written")
    builds = [path for path in folder.iterdir() if BUILD_NAME.fullmatch(path.name)]
    taken = [name for name in ROOT_FILES if files.exists(folder / name)]
    if taken and not builds:
        raise BadInput(f"{folder} holds another site's {taken[0]}; nothing was written")
    return builds


def _root_files(name: str, build: Files, title: str) -> Files:
    sizes = {file: len(data) for file, data in build.items() if file.endswith(".packed")}
    template = jinja2.Template((PAGE / "index.html").read_text("utf-8"), autoescape=True)
    scripts = sorted(file for file in build if file.endswith(".js"))
    page = template.render(title=title, build=name, sizes=json.dumps(sizes), scripts=scripts)
    worker = f"const BUILD = {json.dumps(name)};\nconst FILES = {json.dumps(sorted(build))};\n\n"
    worker += (PAGE / "offline.js").read_text("utf-8")
    manifest = json.dumps(_manifest(name, title), indent=2)
    return {
        "offline.js": worker.encode(),
        "manifest.json": manifest.encode(),
        "index.html": page.encode(),
    }


def _manifest(name: str, title: str) -> dict[str, object]:
    ink = f"#{bytes(theme.INK).hex()}"
    return {
        "name": title,
        "start_url": ".",
        "display": "fullscreen",
        "background_color": ink,
        "theme_color": ink,
        "icons": [
            {"src": f"{name}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in icon.SIZES
        ],
    }
