"""The text of a game in one file, and all that can be told from it without running it."""

import ast
import functools
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar

from tricade.core.errors import BadInput, GameMistake
from tricade.one_file import keys, loops, slips
from tricade.session import mistakes
from tricade.storage import files
from tricade.storage.assets import Assets, asset_name

T = TypeVar("T")

MAX_BYTES = files.MEGABYTE
MAX_PIECES, MIN_PIECE_LENGTH = 3, 3


class GameSource:
    """A game's file, read and compiled. Raise GameMistake if it could not run."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = files.decode_text(files.read_bytes(path, MAX_BYTES))
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(self.text, str(path))
                self.code: CodeType = loops.compile_guarded(self.text, str(path))
        except SyntaxError as error:
            raise GameMistake(str(path), error.lineno or 0, mistakes.cause_of(error)) from None
        self._nodes = list(ast.walk(self._tree))
        for line, cause in sorted(slips.find(self._tree)):
            raise GameMistake(str(path), line, cause)
        self.about = ast.get_docstring(self._tree) or ""
        self.players = int(self._setting("PLAYERS", 1, "1 or 2", lambda it: it in (1, 2)))
        self.key_names = self._key_names()
        self.assets = Assets(path.parent, self.mentions)
        self._find_music()

    @functools.cached_property
    def strings(self) -> set[str]:
        """Everything that stands in quotes, with the fixed parts of f-strings."""
        return set(_strings_in(self._tree))

    @functools.cached_property
    def attributes(self) -> set[str]:
        """The names that stand after a dot."""
        return {node.attr for node in self._nodes if isinstance(node, ast.Attribute)}

    @functools.cached_property
    def clears_first(self) -> bool:
        """Whether `draw` begins by clearing the canvas, which saves us from doing so."""
        for node in self._tree.body:
            match node:
                case ast.FunctionDef("draw", body=[first, *_]):
                    return ast.unparse(first).startswith("canvas.clear(")
        return False

    def line_that_sets(self, name: str) -> int:
        """Return the last line that assigns to a variable or an attribute of some name, or 0."""
        lines = [0]
        for node in self._nodes:
            match node:
                case ast.Name(found, ast.Store()) | ast.Attribute(_, found, ast.Store()):
                    lines += [node.lineno] * (found == name)
                case ast.Subscript(ast.Attribute(attr=found), _, ast.Store()):
                    lines += [node.lineno] * (found == name)
        return max(lines)

    @functools.cached_property
    def leaves_score_to_us(self) -> bool:
        """Whether the game keeps a score, and does not write it on the canvas itself."""
        written = [ast.unparse(call) for call in self._calls("text")]
        name = "score" if self.players == 1 else "scores"
        return name in self.attributes and not any("score" in call for call in written)

    def mentions(self, name: str) -> bool:
        """Return whether the code names an asset, whole or in pieces such as `f"coin{n}"`.

        Only these go with the game, as its folder may well hold pictures that are private.
        """

        def is_made_of(rest: str, pieces: int, longest: int) -> bool:
            if not rest:
                return longest >= MIN_PIECE_LENGTH
            return pieces > 0 and any(
                is_made_of(rest[end:], pieces - 1, max(longest, end * (rest[:end] in known)))
                for end in range(1, len(rest) + 1)
                if rest[:end] in known or rest[:end].isdigit()
            )

        known = self._asset_names
        return name in known or is_made_of(name, MAX_PIECES, 0)

    def files(self) -> list[Path]:
        """Return the game's own file, its assets, and any beside it that it names in full."""
        beside = self.path.parent.glob("[!.]*.*")
        data = [it for it in beside if it.name in self.strings and it.suffix != ".py"]
        assets = [*self.assets.pictures.values(), *self.assets.sounds.values()]
        return [self.path, *sorted(it for it in {*assets, *data} if files.is_file(it))]

    @functools.cached_property
    def _asset_names(self) -> set[str]:
        return {asset_name(it) for it in self.strings}

    def _calls(self, *methods: str) -> Iterator[ast.Call]:
        for node in self._nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr=name)) if name in methods:
                    yield node

    def _key_names(self) -> list[str]:
        """Return the keys that the game asks about. Each gets a button on a phone."""
        named, is_worked_out = set(), False
        for call in self._calls("held", "pressed"):
            match call:
                case ast.Call(ast.Attribute(value=owner), [ast.Constant(key)]):
                    if keys.spelt(key) in keys.BITS or "keys" in ast.unparse(owner):
                        named.add(self._checked(call.lineno, keys.key_name, key, self.players))
                case _:
                    is_worked_out = True
        if is_worked_out:
            quoted = {keys.spelt(it) for it in self.strings if it.strip()} & keys.BITS.keys()
            named |= (quoted - named) or set(keys.LETTERS_AND_DIGITS)
        allowed = keys.KEY_NAMES if self.players == 1 else keys.TWO_PLAYER_KEYS
        return [keys.MOUSE, *(name for name in allowed if name in named - {keys.MOUSE})]

    def _find_music(self) -> None:
        name = self._setting("MUSIC", "", "a sound's name", lambda it: isinstance(it, str))
        if name:
            line = next(it.lineno for it in self._assignments("MUSIC"))
            path = self._checked(line, self.assets.sound, name)
            del self.assets.sounds[asset_name(name)]  # A tune is streamed, and not decoded whole.
            self.assets.sounds["music"] = path

    def _assignments(self, name: str) -> Iterator[ast.Assign]:
        for node in self._tree.body:
            match node:
                case ast.Assign([ast.Name(target)]) if target == name:
                    yield node

    def _setting(self, name: str, default: Any, wanted: str, fits: Callable[[Any], bool]) -> Any:
        for node in self._assignments(name):
            if not (isinstance(node.value, ast.Constant) and fits(node.value.value)):
                raise GameMistake(str(self.path), node.lineno, f"{name} must be {wanted}")
            return node.value.value
        return default

    def _checked(self, line: int, check: Callable[..., T], *arguments: object) -> T:
        try:
            return check(*arguments)
        except BadInput as problem:
            raise GameMistake(str(self.path), line, str(problem)) from None


def _strings_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
