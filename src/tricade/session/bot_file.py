"""A user's bot: a Python file or a notebook that defines `play(game, seat)`."""

import importlib.util
import random
import sys
from collections.abc import Callable, Container
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import Bot
from tricade.session import notebook
from tricade.storage import files

MODULE_NAME = "tricade_bot"


class LenientLoader(SourceFileLoader):
    """A loader for source in any usual encoding. Python's own refuses UTF-16 and Windows-1252."""

    def get_code(self, fullname: str) -> CodeType:
        source = files.decode_text(self.get_data(self.path))
        return compile(source, self.path, "exec", dont_inherit=True)


class FileBot:
    """A bot that runs a user's file, with its own copies of the modules beside that file.

    No two seats or games share a variable, and two bots may each have a `helpers.py`. The bot's
    `random` and `numpy.random` are seeded, and separate from the calling program's.
    """

    def __init__(self, path: Path, game_package: str, seed: int) -> None:
        self._path = path.resolve()
        self._folder = str(self._path.parent)
        self._game_package = game_package
        self._seed = seed
        had_numpy = "numpy" in sys.modules
        play = self._load()
        if not had_numpy and "numpy" in sys.modules:
            play = self._load()  # Only now can numpy be seeded before the file's first line.
        if not callable(play):
            raise BadInput(f"{path}: a bot file must define play(game, seat)")
        self._play: Bot = play

    def __call__(self, game: Any, seat: int) -> Any:
        return self._call_isolated(self._play, game, seat)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the file's path, so that a copy runs the file again with fresh variables."""
        return FileBot, (self._path, self._game_package, self._seed)

    def _load(self) -> object:
        loader = self._new_loader()
        name = loader.name
        spec = importlib.util.spec_from_file_location(name, self._path, loader=loader)
        assert spec, "a spec is always made when a loader is given"
        module = importlib.util.module_from_spec(spec)
        self._modules = {**self._game_modules(), name: module}
        self._modules["random"] = own_random(random.Random(self._seed))
        self._numpy = sys.modules.get("numpy")
        self._bit_generator = self._numpy and self._numpy.random.MT19937(self._seed)
        self._call_isolated(loader.exec_module, module)
        return getattr(module, "play", None)

    def _new_loader(self) -> SourceFileLoader:
        name = _module_name(self._path, self._game_modules())
        if self._path.suffix.lower() == notebook.SUFFIX:
            return notebook.NotebookLoader(name, str(self._path))
        return LenientLoader(name, str(self._path))  # The default refuses a .PY suffix.

    def _game_modules(self) -> dict[str, ModuleType]:
        """Return a user's game's running modules, by the names that its bots import them by."""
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

    def _call_isolated(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the user's code with its folder on the path and its modules in place."""
        loaded, own = sys.modules, self._modules
        hidden = {name: loaded[name] for name in own if name in loaded}
        loaded.update(own)
        count = len(loaded)
        sys.path.insert(0, self._folder)
        self._swap_numpy_generator()
        try:
            return function(*arguments)
        finally:
            self._swap_numpy_generator()
            if len(loaded) > count:
                new = list(loaded)[count:]
                own.update({name: loaded[name] for name in new if self._is_sibling_module(name)})
            if self._folder in sys.path:
                sys.path.remove(self._folder)
            for name in own:
                loaded.pop(name, None)
            loaded.update(hidden)

    def _swap_numpy_generator(self) -> None:
        if self._numpy:
            previous = self._numpy.random.get_bit_generator()
            self._numpy.random.set_bit_generator(self._bit_generator)
            self._bit_generator = previous

    def _is_sibling_module(self, name: str) -> bool:
        top = name.partition(".")[0]
        spec = getattr(sys.modules.get(top), "__spec__", None)
        if spec is None or top == "tricade":
            return False
        path = str(self._path.with_name(top))
        return spec.origin == f"{path}.py" or path in (spec.submodule_search_locations or ())


def _module_name(path: Path, taken: Container[str]) -> str:
    """Return the file's own name if that is free, so that a worker process can import the bot."""
    name = path.stem
    if "." in name or name in taken or name in sys.modules:
        return MODULE_NAME
    found = importlib.util.find_spec(name)
    return name if found is None or found.origin in (None, str(path)) else MODULE_NAME


def own_random(generator: random.Random) -> ModuleType:
    """Return a copy of the module `random`, whose functions use this generator."""
    module = ModuleType("random")
    for name, value in vars(random).items():
        uses_generator = isinstance(getattr(value, "__self__", None), random.Random)
        setattr(module, name, getattr(generator, name, value) if uses_generator else value)
    return module
