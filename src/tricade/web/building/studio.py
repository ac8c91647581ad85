"""The Studio's own files in a build: its scripts, its editor, and what its page shows."""

import base64
import json
import tarfile
import tomllib
from collections.abc import Iterable
from importlib import resources
from pathlib import Path
from typing import Any

from tricade.one_file import program, source
from tricade.session import catalog
from tricade.storage import assets
from tricade.storage.files import Files
from tricade.web.building import fetching, sources
from tricade.web.studio.bot_games import BotSchedule
from tricade.web.studio.lessons import LESSONS

HERE = Path(__file__).parent
TEMPLATES = Path(str(resources.files("tricade"))) / "templates"
PACKAGES: dict[str, dict[str, str]] = tomllib.loads(
    (HERE / "studio_packages.toml").read_text("utf-8")
)


def page_files(sounds: Iterable[str]) -> Files:
    """Return the files by their paths in the build. `sounds` are the paths of those it may play."""
    own = [
        path for path in (HERE.parent / "page/studio").iterdir() if path.suffix in (".js", ".css")
    ]
    found = {f"studio/{path.name}": path.read_bytes() for path in own}
    lines = (f"export const {name} = {json.dumps(it)};\n" for name, it in content(sounds).items())
    return found | {"studio/content.js": "".join(lines).encode()} | _packages()


def package_path(name: str) -> str:
    return f"studio/packages/{name.removeprefix('@').replace('/', '-')}.js"


def content(sounds: Iterable[str] = ()) -> dict[str, Any]:
    """Return the values that `page/studio/content.d.ts` describes."""
    kinds = tomllib.loads((TEMPLATES / "studio/kinds.toml").read_text("utf-8"))
    for name, kind in kinds.items():
        code, *others = (TEMPLATES / path for path in kind.pop("starter"))
        kind["code"] = code.read_text("utf-8")
        kind["assets"] = {it.name: base64.b64encode(it.read_bytes()).decode() for it in others}
        kind["isSolo"] = name not in catalog.BUILT_IN or BotSchedule(name, code, None).is_solo
    lessons = [
        {name: getattr(lesson, name) for name in ("title", "goal", "steps", "hints", "rival")}
        | {"startsAt": lesson.starts_at}
        | {"code": (TEMPLATES / f"studio/lesson_{number}.py").read_text("utf-8")}
        for number, lesson in enumerate(LESSONS, 1)
    ]
    return {
        "KINDS": kinds,
        "LESSONS": lessons,
        "SOUNDS": [f"/program/{path}" for path in sounds],
        "PICTURE_SUFFIXES": assets.PICTURE_SUFFIXES,
        "SOUND_SUFFIXES": assets.SOUND_SUFFIXES,
        "MAX_FILE_BYTES": assets.MAX_FILE_BYTES,
        "MAX_PICTURE_SIDE": assets.MAX_PICTURE_SIDE,
        "MAX_CODE_BYTES": source.MAX_BYTES,
        "MAX_PROJECT_BYTES": sources.MAX_GAME_BYTES,
        "MAX_PRINTS": program.MAX_PRINTS,
    }


def _packages() -> Files:
    """Return each package's module, and one file with all their licences."""
    pins = {f"{name}@{it['version']}": it["sha256"] for name, it in PACKAGES.items()}
    found, licences = {}, []
    for (name, pin), path in zip(PACKAGES.items(), fetching.npm_packages(pins), strict=True):
        with tarfile.open(path) as package:
            found[package_path(name)] = fetching.read_packed(package, pin["module"])
            licences += [name.encode(), fetching.read_packed(package, "LICENSE")]
    return found | {"studio/packages/licences.txt": b"\n\n".join(licences)}
