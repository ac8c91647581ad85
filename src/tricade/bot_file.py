"""A user's bot: a Python file that defines `play(game, seat)`. It is not sandboxed."""

import importlib.util
import random
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import Bot

MODULE_NAME = "tricade_bot"
NUMPY_SEEDS = 1 << 32


class FileBot:
    """Runs the file afresh, with its own copies of the modules that it imports from beside it.

    So no two seats or games share a variable, and two bots may each have a `helpers.py`.
    """

    def __init__(self, path: Path, game_package: str, seed: int | None) -> None:
        self._path = path.resolve()
        self._folder = str(self._path.parent)
        self._game_package = game_package
        had_numpy = "numpy" in sys.modules
        play = self._load(seed)
        if seed is not None and not had_numpy and "numpy" in sys.modules:
            play = self._load(seed)  # Only now can numpy be seeded before the file's first line.
        if not callable(play):
            raise BadInput(f"{path}: a bot file must define play(game, seat)")
        self._play: Bot = play

    def __call__(self, game: Any, seat: int) -> Any:
        return self._at_home(self._play, game, seat)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy runs the file again, so it starts with fresh variables."""
        return FileBot, (self._path, self._game_package, None)

    def _load(self, seed: int | None) -> object:
        found = importlib.util.spec_from_file_location(MODULE_NAME, self._path)
        if found is None or found.loader is None:
            raise BadInput(f"{self._path}: a Python file's name must end in .py")
        module = importlib.util.module_from_spec(found)
        self._modules = {**self._game_modules(), MODULE_NAME: module}
        if seed is not None:
            random.seed(seed)
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(seed % NUMPY_SEEDS)
        self._at_home(found.loader.exec_module, module)
        return getattr(module, "play", None)

    def _game_modules(self) -> dict[str, ModuleType]:
        """A game in the folder `pong` is `pong` to its bots: the very module that is playing."""
        package = self._game_package
        if package.startswith("tricade."):
            return {}
        folder = Path(sys.modules[package].__path__[0])
        found = {}
        for name, module in list(sys.modules.items()):
            top, dot, rest = name.partition(".")
            if top == package:
                found[folder.name + dot + rest] = module
                if rest and folder == self._path.parent:
                    found[rest] = module
        return {name: found[name] for name in found if name not in sys.stdlib_module_names}

    def _at_home(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the user's code with its folder on the path and its modules in place."""
        loaded, own = sys.modules, self._modules
        hidden = {name: loaded[name] for name in own if name in loaded}
        loaded.update(own)
        count = len(loaded)
        sys.path.insert(0, self._folder)
        try:
            return function(*arguments)
        finally:
            if len(loaded) > count:
                new = list(loaded)[count:]
                own.update({name: loaded[name] for name in new if self._lies_beside(name)})
            if self._folder in sys.path:
                sys.path.remove(self._folder)
            for name in own:
                loaded.pop(name, None)
            loaded.update(hidden)

    def _lies_beside(self, name: str) -> bool:
        top = name.partition(".")[0]
        found = getattr(sys.modules.get(top), "__spec__", None)
        if found is None or top == "tricade":
            return False
        place = self._path.with_name(top)
        return found.origin == f"{place}.py" or str(place) in (
            found.submodule_search_locations or ()
        )
