"""The files that a game in one file names, which alone go with it to a site or a room.

Its folder may well hold others that are private. The game cannot use those on a desktop either,
so that it plays the same everywhere.
"""

import ast
import functools
from collections.abc import Collection, Iterator
from pathlib import Path

from tricade.core.errors import BadInput, did_you_mean, quoted
from tricade.storage import files
from tricade.storage.assets import asset_name

ASSET_METHODS = ("image", "sound")
OTHER_METHODS = ("clear", "rect", "circle", "line", "polygon", "text", "held", "pressed", "end")
"""The methods whose words in quotes, such as "gold" or "space", are no file's name."""
MAX_PIECES, MIN_PIECE_LENGTH = 3, 3


class Mentions:
    """The names of files in a game's code, which is given as the nodes of its syntax tree."""

    def __init__(self, nodes: list[ast.AST], folder: Path) -> None:
        self._nodes, self._folder = nodes, folder

    def has_asset(self, name: str) -> bool:
        """Return whether the code names an asset, whole or in pieces such as `f"coin{n}"`."""
        if self._written_out is not None:
            return name in self._written_out
        return _is_made_of(name, self._possible_assets)

    @functools.cached_property
    def data_files(self) -> dict[str, Path]:
        """The files that the game may `open`, which lie beside it or one folder down."""
        if not any(isinstance(it, ast.Name) and it.id == "open" for it in self._nodes):
            return {}
        near = [*self._folder.glob("[!.]*.*"), *self._folder.glob("[!.]*/[!.]*.*")]
        named = {it.relative_to(self._folder).as_posix(): it for it in near if it.suffix != ".py"}
        known = {it.replace("\\", "/").removeprefix("./") for it in self._strings}
        return {n: it for n, it in named.items() if _is_made_of(n, known) and files.is_file(it)}

    def data_file(self, given: str) -> Path:
        path = self._folder / str(given).replace("\\", "/")
        if path in self.data_files.values():
            return path
        if files.is_file(path):
            raise BadInput(f"keep {path.name} beside your code, and write its name in quotes")
        hint = did_you_mean(path.name, (it.name for it in path.parent.glob("*.*")))
        raise BadInput(f"there is no file called {quoted(given)}{hint}")

    @functools.cached_property
    def _written_out(self) -> set[str] | None:
        """The names that are given to `image` and `sound`, or None if any is worked out."""
        names = [
            call.args[0].value
            for call in calls_of(self._nodes, ASSET_METHODS)
            if call.args and isinstance(call.args[0], ast.Constant)
        ]
        uses = sum(isinstance(it, ast.Attribute) and it.attr in ASSET_METHODS for it in self._nodes)
        return {asset_name(str(it)) for it in names} if len(names) == uses else None

    @functools.cached_property
    def _strings(self) -> set[str]:
        """All that stands in quotes and may be a file's name, with the fixed parts of f-strings."""
        given = {
            node
            for call in calls_of(self._nodes, OTHER_METHODS)
            for node in (*call.args, *(keyword.value for keyword in call.keywords))
        }
        constants = (it for it in self._nodes if isinstance(it, ast.Constant) and it not in given)
        return {it.value for it in constants if isinstance(it.value, str)}

    @functools.cached_property
    def _possible_assets(self) -> set[str]:
        return {asset_name(it) for it in self._strings}


def calls_of(nodes: list[ast.AST], methods: Collection[str]) -> Iterator[ast.Call]:
    for node in nodes:
        match node:
            case ast.Call(func=ast.Attribute(attr=name)) if name in methods:
                yield node


def _is_made_of(name: str, known: Collection[str]) -> bool:
    """Return whether a name is a known one, or is a few known ones and numbers put together."""

    def fits(rest: str, pieces: int, longest: int) -> bool:
        if not rest:
            return longest >= MIN_PIECE_LENGTH
        return pieces > 0 and any(
            fits(rest[end:], pieces - 1, max(longest, end * (rest[:end] in known)))
            for end in range(1, len(rest) + 1)
            if rest[:end] in known or (rest[:end].isdigit() and pieces < MAX_PIECES)
        )

    return name in known or fits(name, MAX_PIECES, 0)
