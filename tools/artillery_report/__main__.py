"""Remakes the pictures, charts and tables of docs/artillery-design.md.

    python tools/artillery_report [PART]...

The parts are screenshots, physics, gravity, wind, score-limit, closing-in and blast-reach. With
none named it remakes all, which takes about a quarter of an hour. Everything is seeded.
"""

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REPORT = ROOT / "docs" / "artillery-design.md"
IMAGES = ROOT / "docs" / "images" / "artillery"

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.append(str(ROOT))  # For the tests' driver, which takes the screenshots.


def write_table(name: str, rows: Sequence[Sequence[object]]) -> None:
    """Replace what stands between the report's two markers of that name."""
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    table = "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])
    pattern = re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    text, found = pattern.subn(rf"\1\n{table}\n\n\2", REPORT.read_text(encoding="utf-8"))
    if not found:
        sys.exit(f"{REPORT.name} has no marker <!-- {name} -->")
    REPORT.write_text(text, encoding="utf-8")
    print(table, end="\n\n", flush=True)


def main(names: Sequence[str]) -> None:
    import screenshots
    import studies
    import war

    parts = {
        "screenshots": screenshots.take_all,
        "physics": studies.physics,
        "gravity": studies.gravity,
        "wind": studies.wind,
        "score-limit": studies.score_limit,
        "closing-in": studies.closing_in,
        "blast-reach": war.blast_reach,
    }
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TRICADE_HOME"] = home
        for name in names or parts:
            if rows := parts[name](IMAGES):
                write_table(name, rows)


if __name__ == "__main__":
    main(sys.argv[1:])
