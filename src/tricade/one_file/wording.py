"""The words for errors that concern `game`, `keys` and `canvas`, in a game in one file."""

import inspect
import numbers
import re
import traceback
from collections.abc import Callable
from typing import Any

import webcolors

from tricade.core.errors import BadInput, GameMistake, did_you_mean, quoted
from tricade.one_file.canvas import GameCanvas
from tricade.one_file.game import Game
from tricade.one_file.keys import BITS, Keys
from tricade.one_file.source import GameSource
from tricade.session import mistakes

OWNERS = {Game: "game", Keys: "keys", GameCanvas: "canvas"}
METHODS = {
    method.__qualname__: (f"{owner}.{name}", method)
    for cls, owner in OWNERS.items()
    for name, method in vars(cls).items()
    if inspect.isfunction(method) and not name.startswith("_")
}
"""What a user calls each method, and the method itself, by the name that Python's errors use."""


def explain(error: BaseException, game: Game, source: GameSource) -> GameMistake | None:
    if mistake := mistakes.explain(error):
        cause = _cause(error, game, source) or mistake.cause
        return GameMistake(mistake.file, mistake.line, cause, mistake.callers)
    return None


def _cause(error: BaseException, game: Game, source: GameSource) -> str:
    match error:
        case SystemExit():
            return "to end the game, call game.end()"
        case NameError(name="game" | "keys" | "canvas" as name):
            owner = {"game": "start, update and draw", "keys": "update", "canvas": "draw"}[name]
            return f"{name} is given only to {owner}; from there, pass it to your other functions"
        case NameError() if (name := mistakes.missing_name(error)) in vars(game):
            return f"nothing here is called {name!r} (did you mean 'game.{name}'?)"
        case NameError() if _is_our_word(name := mistakes.missing_name(error), game):
            return f'nothing is called {name!r} yet; if it is a word, put it in quotes: "{name}"'
        case AttributeError(obj=[Keys(), *_]):
            return "with two players, ask keys[0] and keys[1]"
        case AttributeError(name=str(name), obj=owner) if type(owner) in OWNERS:
            return _no_attribute(owner, name, source)
        case TypeError() if "'Keys' object" in str(error):
            return 'write keys.held("left"); for keys[0] and keys[1], put PLAYERS = 2 at the top'
        case TypeError() if re.search(mistakes.WORDS_PLUS_NUMBER, str(error)):
            return 'words and a number cannot be added; write them as in f"Score {game.score}"'
        case TypeError() | ValueError() | OverflowError() if not isinstance(error, BadInput):
            return _wrong_arguments(error)
    return ""


def _is_our_word(name: str, game: Game) -> bool:
    is_asset = name in game._assets.pictures or name in game._assets.sounds
    return is_asset or (len(name) > 1 and name in BITS) or name in webcolors.names()


def _no_attribute(owner: object, name: str, source: GameSource) -> str:
    known = [each for each in dir(owner) if not each.startswith("_")]
    hint = did_you_mean(name, known)
    if isinstance(owner, Game):
        if hint and (line := source.line_that_sets(hint.split("'")[1])):
            hint += f"; line {line} sets that one"
        return f"game.{name} has no value yet{hint or '; give it one in start'}"
    if isinstance(owner, Keys) and name.lower() in BITS.keys() - {"x", "y", "mouse"}:
        hint = f' (did you mean keys.held("{name.lower()}")?)'
    return f"{OWNERS[type(owner)]} has no {name!r}{hint or '; it has ' + ', '.join(known)}"


def _wrong_arguments(error: Exception) -> str:
    """Say what is wrong with the arguments to one of our methods, or "" if it was no such call."""
    if called := METHODS.get(str(error).partition("()")[0]):
        name, method = called
        if found := re.search(r"unexpected keyword argument '(\w+)'", str(error)):
            hint = did_you_mean(found[1], inspect.signature(method).parameters)
            wanted = hint.split("'")[1] + "=" if hint else _usage(name, method)
            return f"{name} has no {found[1]}=; write {wanted}"
        return f"write {_usage(name, method)}"
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if called := METHODS.get(frame.f_code.co_qualname):
            name, method = called
            for parameter, kind in method.__annotations__.items():
                value = frame.f_locals.get(parameter)
                if inspect.isroutine(value):
                    return f"{parameter} is a function; to call it, write {value.__name__}()"
                if kind in (float, int) and not isinstance(value, numbers.Real):
                    what = f"{parameter} must be a number, not {quoted(value)}"
                    if parameter == "size" and isinstance(value, str | tuple):
                        written = quoted(value).replace("'", '"')
                        return f"{what}; for a colour, write colour={written}"
                    return f"{what}; write {_usage(name, method)}"
            return f"{name} cannot use these values; write {_usage(name, method)}"
    return ""


def _usage(name: str, method: Callable[..., Any]) -> str:
    parameters = list(inspect.signature(method).parameters.values())[1:]
    return f"{name}({', '.join(it.name for it in parameters if it.default is it.empty)})"
