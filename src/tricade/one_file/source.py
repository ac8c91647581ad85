"""The text of a game in one file, and all that can be told from it without running it."""

import ast
import functools
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar

from tricade.core.errors import BadInput, GameMistake
from tricade.one_file import keys, loops, sets, slips
from tricade.one_file.mentions import Mentions, calls_of
from tricade.session import mistakes
from tricade.storage import files
from tricade.storage.assets import Assets, check_sound

T = TypeVar("T")

MAX_BYTES = files.MEGABYTE


class GameSource:
    """A game's file, read and compiled. Raise GameMistake if it could not run."""

    def __init__(self, path: Path) -> None:
        self.path = path
        text = files.decode_text(files.read_bytes(path, MAX_BYTES))
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(text, str(path))
                # Compiling changes a tree, so it gets a second one.
                changed = sets.with_ordered_sets(ast.parse(text))
                self.code: CodeType = loops.compile_guarded(changed, str(path))
        except RecursionError:
            raise GameMistake(str(path), 0, "one line is too long for Python; split it") from None
        except SyntaxError as error:
            raise GameMistake(str(path), error.lineno or 0, mistakes.cause_of(error)) from None
        self._nodes = list(ast.walk(self._tree))
        for line, cause in sorted(slips.find(self._tree)):
            raise GameMistake(str(path), line, cause)
        self.about = ast.get_docstring(self._tree) or ""
        self.players = int(self._setting("PLAYERS", 1, "1 or 2", lambda it: it in (1, 2)))
        self.key_names = self._key_names()
        self.mentions = Mentions(self._nodes, path.parent)
        self.assets = Assets(path.parent, self.mentions.has_asset)
        self._find_music()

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
        written = [ast.unparse(call) for call in calls_of(self._nodes, ["text"])]
        name = "score" if self.players == 1 else "scores"
        return name in self.attributes and not any("score" in call for call in written)

    def files(self) -> list[Path]:
        """Return the game's own file, and then those that go with it."""
        assets = [*self.assets.pictures.values(), *self.assets.sounds.values()]
        others = {*assets, *self.mentions.data_files.values()}
        return [self.path, *sorted(filter(files.is_file, others))]

    def _key_names(self) -> list[str]:
        """Return the keys that the game asks about. Each gets a button on a phone."""
        named, written_out = set(), 0
        for call in calls_of(self._nodes, slips.KEYS_METHODS):
            match call:
                case ast.Call(ast.Attribute(value=owner), [ast.Constant(key)]):
                    written_out += 1
                    if "keys" in ast.unparse(owner):
                        named.add(self._checked(call.lineno, keys.key_name, key, self.players))
                    else:
                        named.add(keys.spelt(key))
        uses = [it for it in self._nodes if getattr(it, "attr", "") in slips.KEYS_METHODS]
        if len(uses) > written_out:
            quoted = {keys.spelt(it) for it in self._words() if it.strip()} & keys.BITS.keys()
            named |= (quoted - named) or set(keys.LETTERS_AND_DIGITS)
        allowed = keys.KEY_NAMES if self.players == 1 else keys.TWO_PLAYER_KEYS
        return [keys.MOUSE, *(name for name in allowed if name in named - {keys.MOUSE})]

    def _words(self) -> Iterator[str]:
        """Yield all that stands in quotes, and each letter of what a loop goes through."""
        for node in self._nodes:
            match node:
                case ast.Constant(str(text)):
                    yield text
                case ast.For(iter=ast.Constant(str(text))):
                    yield from text
                case ast.comprehension(iter=ast.Constant(str(text))):
                    yield from text

    def _find_music(self) -> None:
        """Add the tune as "music", by which name it is streamed, and not decoded whole."""
        if name := self._setting("MUSIC", "", "a sound's name", lambda it: isinstance(it, str)):
            line = self.line_that_sets("MUSIC")
            path = self._checked(line, Assets(self.path.parent).sound, name)
            self._checked(line, check_sound, path)
            self.assets.sounds["music"] = path

    def _setting(self, name: str, default: Any, wanted: str, fits: Callable[[Any], bool]) -> Any:
        for node in self._tree.body:
            match node:
                case ast.Assign([ast.Name(it)], value) | ast.AnnAssign(ast.Name(it), _, value):
                    if it != name:
                        continue
                    if not (isinstance(value, ast.Constant) and fits(value.value)):
                        raise GameMistake(str(self.path), node.lineno, f"{name} must be {wanted}")
                    return value.value
        return default

    def _checked(self, line: int, check: Callable[..., T], *arguments: object) -> T:
        try:
            return check(*arguments)
        except BadInput as problem:
            raise GameMistake(str(self.path), line, str(problem)) from None
