"""Writes the static site: two pages, and a folder that is named by a hash of its contents.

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
from tricade.draw.audio import MUSIC
from tricade.session import catalog
from tricade.storage import files
from tricade.storage.assets import SOUND_START_BYTES, SOUND_SUFFIXES
from tricade.storage.files import Files
from tricade.web.building import fetching, icon, packing, sources, studio

PAGE = Path(__file__).parent.parent / "page"
BUILD_NAME = re.compile(r"tricade-[0-9a-f]{16}")
FONTS = ("Manrope-Medium.ttf", "Manrope-Bold.ttf", "Manrope-ExtraBold.ttf", "OFL.txt")
STUDIO_FILES = ("studio/index.html", "studio/offline.js")
ROOT_FILES = ("index.html", "offline.js", "manifest.json")
STUDIO_PROGRAM = "studio/program.packed"


def write(folder: Path, game: Path | None = None) -> int:
    """Write the site, and return how many bytes a browser fetches before it shows the menu."""
    earlier = _earlier_builds(folder)
    has_other_studio = _is_anothers(folder / STUDIO_FILES[0])
    if has_other_studio and not game:
        raise BadInput(f"{folder} holds another site's {STUDIO_FILES[0]}; nothing was written")
    if game and not catalog.is_one_file(game) and folder.resolve().is_relative_to(game.resolve()):
        raise BadInput(f"{folder} lies inside the game's own folder; choose one beside it")
    own = sources.own_game(game) if game else {}
    fetching.pyodide_package()  # Fetch this first, as npm is likeliest to be missing.
    arcade = sources.arcade()
    title = catalog.find_game(game).title if game else "Tricade"
    sounds = {f"sounds/{name}": data for name, data in (arcade | own).items() if _is_sound(name)}
    preloaded = packing.packed(_without_sounds(arcade), sources.studio())
    only_studio = {STUDIO_PROGRAM: preloaded.pop(STUDIO_PROGRAM)}
    preloaded |= packing.packed_game(_without_sounds(own, SOUND_START_BYTES), preloaded)
    font_folder = resources.files("font_manrope") / "files"
    preloaded |= {name: (font_folder / name).read_bytes() for name in FONTS}
    page_files = [it for it in PAGE.glob("*.*") if it.suffix != ".html" and it.name != "offline.js"]
    preloaded |= {path.name: path.read_bytes() for path in page_files}
    build = preloaded | sounds | {f"icon-{size}.png": icon.png(size) for size in icon.SIZES}
    effects = [name for name in arcade if _is_sound(name) and not _is_music(name)]
    only_studio = {} if game else only_studio | studio.page_files(effects)
    name = f"tricade-{files.digest(build | only_studio)[:16]}"

    files.write_all(folder / name, build | only_studio)
    pages = _arcade_page(name, build, title)
    if only_studio:
        shared = {path: data for path, data in build.items() if not _is_music(path)}
        pages = _studio_page(name, shared | only_studio) | pages
    elif not has_other_studio:
        for path in STUDIO_FILES:
            files.remove(folder / path)
    for file, data in pages.items():
        files.write_atomically(folder / file, data)
    for old in earlier:
        if old.name != name:
            shutil.rmtree(old)
    return sum(map(len, preloaded.values()))


def _is_sound(name: str) -> bool:
    return name.lower().endswith(SOUND_SUFFIXES)


def _is_music(name: str) -> bool:
    return _is_sound(name) and name.rpartition("/")[2].startswith(MUSIC)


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


def _is_anothers(page: Path) -> bool:
    return files.exists(page) and not BUILD_NAME.search(page.read_text("latin-1"))


def _arcade_page(name: str, build: Files, title: str) -> Files:
    scripts = sorted(file for file in build if file.endswith(".js"))
    page = _render("index.html", build, title=title, build=name, scripts=scripts, main="main.js")
    return {
        "offline.js": _service_worker(name, ["manifest.json", *(f"{name}/{it}" for it in build)]),
        "manifest.json": json.dumps(_manifest(name, title), indent=2).encode(),
        "index.html": page,
    }


def _studio_page(name: str, needed: Files) -> Files:
    build = f"../{name}"
    del needed["game.packed"]
    scripts = sorted(it for it in needed if it.startswith("studio/") and it.endswith(".js"))
    imports = {package: f"{build}/{studio.package_path(package)}" for package in studio.PACKAGES}
    details = {"build": build, "scripts": scripts, "imports": imports, "main": "studio/main.js"}
    return {
        "studio/offline.js": _service_worker(name, [f"{build}/{it}" for it in needed]),
        "studio/index.html": _render("studio/index.html", needed, **details),
    }


def _render(template: str, needed: Files, /, **details: object) -> bytes:
    sizes = {file: len(data) for file, data in needed.items() if file.endswith(".packed")}
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(PAGE), autoescape=True)
    return templates.get_template(template).render(sizes=json.dumps(sizes), **details).encode()


def _service_worker(name: str, paths: list[str]) -> bytes:
    start = f"const BUILD = {json.dumps(name)};\nconst FILES = {json.dumps(sorted(paths))};\n\n"
    return start.encode() + (PAGE / "offline.js").read_bytes()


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
