"""Write the manual's tables of content from the content itself. A test checks that they are true.

    python tools/content_tables.py

A table follows a line such as `<!-- content: artillery war weapons price pack -->`, which names a
game, a mode (or `all`), a list option, and any numbers to show.
"""

import re
from pathlib import Path

from tricade.session import catalog

DOCS = Path(__file__).resolve().parent.parent / "docs"
TABLE = re.compile(r"(<!-- content: (.+?) -->\n)\n(?:\|.*\n)*")


def table(game: str, mode: str, name: str, *numbers: str) -> str:
    spec = catalog.find_game(game)
    catalogue = spec.options_in(spec.default_mode if mode == "all" else mode)[name].catalogue
    rows = [["Id", *(number.capitalize().replace("_", " ") for number in numbers), ""]]
    is_whole = mode == "all"
    for piece in (
        catalogue if is_whole else catalogue.look_up(getattr(spec.modes[mode].rules, name))
    ):
        values = [getattr(piece.numbers, number) for number in numbers]
        about = piece.sentence + (f" *{piece.feat.text} to open it.*" if piece.feat else "")
        rows.append([f"`{piece.id}`", *(f"{value:g}" for value in values), about])
    lines = [f"| {' | '.join(row)} |\n" for row in rows]
    return "".join([lines[0], "|" + "---|" * len(rows[0]) + "\n", *lines[1:]])


def filled(text: str) -> str:
    return TABLE.sub(lambda found: f"{found[1]}\n{table(*found[2].split())}", text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(filled(page.read_text("utf-8")), "utf-8")
