"""Loading a user's game from its folder, and naming the slips that would show only later on."""

import ast
import dataclasses
import functools
import importlib.machinery as machinery
import importlib.util
import inspect
import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, TypeGuard

from tricade.core.errors import BadInput, GameMistake, quoted
from tricade.core.game import GameSpec
from tricade.session import mistakes
from tricade.session.bot_file import LenientLoader
from tricade.storage import files

STATE_MEMBERS = ("tick_rate", "acting", "scores", "outcome", "step")
CHANGING_METHODS = ("append", "extend", "insert", "add", "pop", "remove", "clear", "update")
LOADERS = (
    (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
    (LenientLoader, machinery.SOURCE_SUFFIXES),
)


def load(folder: Path) -> GameSpec[Any, Any]:
    """Import a game, under a name that cannot collide with another module's, and check it."""
    path = folder.resolve() / "__init__.py"
    name = f"{mistakes.USER_MODULE}{zlib.crc32(os.fsencode(path.resolve())):08x}"
    if name not in sys.modules:
        try:
            module = _import(name, path)
            if not isinstance(spec := getattr(module, "SPEC", None), GameSpec):
                raise BadInput(f"{folder}: its __init__.py does not define SPEC, a GameSpec")
            vars(module)["SPEC"] = spec = _with_bot_makers(spec, path)
            _check_rules(spec)
        except BaseException:
            for each in [it for it in sys.modules if it.partition(".")[0] == name]:
                del sys.modules[each]
            raise
    found: GameSpec[Any, Any] = sys.modules[name].SPEC
    return found


def _import(name: str, path: Path) -> ModuleType:
    sys.path_importer_cache[str(path.parent)] = machinery.FileFinder(str(path.parent), *LOADERS)
    loader = LenientLoader(name, str(path))
    found = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert found, "a spec is always made when a loader is given"
    module = sys.modules[name] = importlib.util.module_from_spec(found)
    loader.exec_module(module)
    return module


def _with_bot_makers(spec: GameSpec[Any, Any], path: Path) -> GameSpec[Any, Any]:
    """Let `bots` hold a plain `play(game, seat)`, as well as a function that makes one."""
    if not hasattr(spec.bots, "items"):
        lines = files.text_lines(path.read_bytes())
        line = next((number for number, text in enumerate(lines, 1) if "bots=" in text), 0)
        raise GameMistake(str(path), line, 'write bots={"best": play, "random": play}')
    bots = {
        name: functools.partial(_same_bot, it) if _takes_game_and_seat(it) else it
        for name, it in spec.bots.items()
    }
    return spec if bots == spec.bots else dataclasses.replace(spec, bots=bots)


def _takes_game_and_seat(function: Any) -> bool:
    parameters = inspect.signature(function).parameters.values()
    return sum(it.default is it.empty and it.kind < it.VAR_POSITIONAL for it in parameters) == 2


def _same_bot(bot: Any, seed: int) -> Any:
    return bot


def _check_rules(spec: GameSpec[Any, Any]) -> None:
    new_game = spec.rule_set(spec.default_mode).new_game
    game = new_game(spec.modes[spec.default_mode].rules, 0)
    if missing := [name for name in STATE_MEMBERS if not hasattr(game, name)]:
        what = "nothing" if game is None else f"{quoted(game, 30)}, which has no {missing[0]}"
        raise GameMistake.of(new_game, f"this must return the new game, but returns {what}")
    for function in (spec.facts, spec.stats):
        if function(game) is None and _lacks_return(function):
            raise GameMistake.of(function, f"{function.__name__} must end with `return`")
    module = sys.modules[type(game).__module__]
    if module.__name__.startswith(spec.package) and module.__file__:
        tree = _tree(Path(module.__file__))
        bots = {_defined_name(it) for it in spec.bots.values()}
        rules = [it for it in tree.body if getattr(it, "name", None) not in bots and _is_run(it)]
        for line, cause in sorted([*_uses_of_random(rules), *_lists_on_classes(rules)]):
            raise GameMistake(module.__file__, line, cause)


def _is_run(node: ast.stmt) -> bool:
    return not (isinstance(node, ast.If) and "__main__" in ast.unparse(node.test))


def _lacks_return(function: Any) -> bool:
    """Return whether a function has no `return` at all, and so is no stand-in that says None."""
    path, line = Path(function.__code__.co_filename), function.__code__.co_firstlineno
    for node in ast.walk(_tree(path)):
        if isinstance(node, ast.FunctionDef) and node.lineno == line:
            return not any(isinstance(it, ast.Return) for it in ast.walk(node))
    return False


def _tree(path: Path) -> ast.Module:
    return ast.parse(files.decode_text(path.read_bytes()))


def _defined_name(bot: Any) -> str:
    plain = bot.args[0] if getattr(bot, "func", None) is _same_bot else bot
    return str(getattr(plain, "__qualname__", "")).partition(".")[0]


def _nodes(code: list[ast.stmt]) -> Iterator[ast.AST]:
    return (node for part in code for node in ast.walk(part))


def _uses_of_random(code: list[ast.stmt]) -> Iterator[tuple[int, str]]:
    imports = [
        it for it in _nodes(code) if isinstance(it, ast.ImportFrom) and it.module == "random"
    ]
    imported = {alias.asname or alias.name for node in imports for alias in node.names} - {"Random"}
    names = {it.name for node in _nodes(code) if isinstance(node, ast.Import) for it in node.names}
    for node in _nodes(code):
        match node:
            case ast.Attribute(ast.Name("random"), name) if "random" in names:
                if name in ("Random", "seed"):
                    continue
            case ast.Call(ast.Name(name)) if name in imported:
                pass
            case _:
                continue
        yield node.lineno, "with `random`, no replay would play the same; keep an Rng in the game"


def _lists_on_classes(code: list[ast.stmt]) -> Iterator[tuple[int, str]]:
    """Find each list, set or dictionary that is made on a class, and then changed."""
    changed, own = set(), set()
    for node in _nodes(code):
        match node:
            case ast.Attribute(ast.Attribute(attr=name), method) if method in CHANGING_METHODS:
                changed.add(name)
            case ast.Subscript(ast.Attribute(attr=name), _, ast.Store()):
                changed.add(name)
            case ast.Assign(targets) if stored := [it for t in targets for it in ast.walk(t)]:
                own |= {it.attr for it in stored if _is_stored_attribute(it)}
    for cls in (node for node in _nodes(code) if isinstance(node, ast.ClassDef)):
        is_state = any(getattr(node, "name", "") == "step" for node in cls.body)
        for node in cls.body:
            match node:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                    if value and name in changed - own and _is_container(value, is_state):
                        shared = f"{cls.name}.{name} is on the class, so all games share it"
                        yield node.lineno, f"{shared}; make it anew for each game, as a field"


def _is_stored_attribute(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


def _is_container(value: ast.expr, is_state: bool) -> bool:
    """Return whether a value is a container. A helper's dictionary may be a harmless cache."""
    dictionaries = ("{", "dict(") if is_state else ()
    return ast.unparse(value).startswith(("[", "list(", "set(", "deque(", *dictionaries))
