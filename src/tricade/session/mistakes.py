"""Telling the author of a game what went wrong: their file, their line, and the cause in words."""

import builtins
import contextlib
import enum
import os
import re
import sys
import traceback
from collections import Counter
from pathlib import Path
from types import FrameType

from tricade.core import commands
from tricade.core.errors import BadInput, GameMistake, did_you_mean, quoted
from tricade.core.text import escaped
from tricade.storage import files

USER_MODULE = "tricade_user_"
"""The start of the name of each module of a user's own game."""
OUR_FOLDER = f"{Path(__file__).parent.parent}{os.sep}"
MAX_CAUSE_LENGTH, MAX_LINE_LENGTH = 400, 160
MAX_CALLERS = 3
ONE_ARGUMENT_TOO_MANY = r"\S+\.\w+\(\) takes (?P<takes>\d+) positional .* but (?P<given>\d+) w"
WORDS_PLUS_NUMBER = r"concatenate str|for \+: '\w+' and 'str'"
TOO_LARGE = "there is not enough memory for this; a list or a text has grown too large"
LIBRARIES = ("numpy", "pandas", "scipy", "matplotlib", "torch", "pygame", "requests")
"""Well-known modules, whose names are no misspelling of another's."""
MAX_SOURCE_BYTES = 4 * files.MEGABYTE


def explain(error: BaseException) -> GameMistake | None:
    """Return an error as a mistake at the user's last line in it, or None if it has none."""
    if isinstance(error, GameMistake):
        return error
    if isinstance(error, SyntaxError) and files.is_file(error.filename or ""):
        return GameMistake(error.filename or "", error.lineno or 0, cause_of(error))
    calls = [call for call in traceback.walk_tb(error.__traceback__) if _is_users(call[0])]
    if not calls:
        return None
    if isinstance(error, RecursionError):  # The call that repeats is at fault, and not the last.
        counts = Counter((frame.f_code, line) for frame, line in calls)
        calls.sort(key=lambda call: counts[call[0].f_code, call[1]])
    frame, line = calls[-1]
    return GameMistake(frame.f_code.co_filename, line, cause_of(error, frame), _callers(calls))


def _is_users(frame: FrameType) -> bool:
    is_in_a_file = not frame.f_code.co_filename.startswith("<")
    return is_in_a_file and str(frame.f_globals.get("__name__")).startswith(USER_MODULE)


def bots_frame(error: BaseException) -> FrameType | None:
    """Return the last frame of an error that lies in a bot's folder, and not in a library."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    frames = [it for it in frames if not it.f_code.co_filename.startswith((OUR_FOLDER, "<"))]
    folders = [Path(frame.f_code.co_filename).parent for frame in frames]
    own = [frame for frame, folder in zip(frames, folders, strict=True) if folder == folders[0]]
    return own[-1] if own else None


def _callers(calls: list[tuple[FrameType, int]]) -> str:
    places = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in reversed(calls))
    (own_file, _), *others = places
    named = [f"line {n}" + f" of {Path(file).name}" * (file != own_file) for file, n in others]
    return f"It was called from {', and that from '.join(named[:MAX_CALLERS])}." if named else ""


def cause_of(error: BaseException, frame: FrameType | None = None) -> str:
    match error:
        case BadInput():
            return str(error)
        case SyntaxError():
            return f"Python cannot read this line: {error.msg}"
    text = re.sub(rf"{USER_MODULE}\w+\.?", "", str(error))
    return hint_for(error, frame) or f"{type(error).__name__}: {text}".removesuffix(": ")


def hint_for(error: BaseException, frame: FrameType | None) -> str:
    """Return a beginner's explanation of an error, or "" if we have none."""
    match error:
        case UnboundLocalError() if frame and missing_name(error) in frame.f_globals:
            if callable(frame.f_globals[name := missing_name(error)]):
                return f"{name} is a function; give your variable another name, and a first value"
            return f"to change {name} in a function, begin that function with `global {name}`"
        case NameError() if frame:
            return _no_such_name(missing_name(error), frame)
        case RecursionError() if frame:
            return f"{frame.f_code.co_name} calls itself without end"
        case ModuleNotFoundError(name=str(name)) if frame and name.startswith(USER_MODULE):
            folder = Path(frame.f_code.co_filename).parent
            return no_such_file(folder / f"{name.rpartition('.')[2]}.py")
        case ModuleNotFoundError(name=str(name)) if name in {*sys.stdlib_module_names, *LIBRARIES}:
            return f"this Python does not have {name}"
        case ModuleNotFoundError(name=str(name)):
            return f"no module is called {name!r}{did_you_mean(name, sys.stdlib_module_names)}"
        case AttributeError(name=str(name), obj=enum.EnumType() as kind):
            return f"{kind.__name__} has no {name!r}{did_you_mean(name, kind.__members__)}"
        case AttributeError(name=str(name), obj=owner) if owner is not None:
            known = (each for each in dir(owner) if not each.startswith("_"))
            return f"{error}{did_you_mean(name, known)}"
        case MemoryError():
            return TOO_LARGE
        case OverflowError() if "index-sized" in str(error):
            return TOO_LARGE
        case KeyError(args=[key]):
            return f"the dictionary has no key {quoted(key)}"
        case TypeError() if re.search(WORDS_PLUS_NUMBER, str(error)):
            return 'words and a number cannot be added; write them as in f"Score {score}"'
        case TypeError() if "sequence index must be integer, not 'slice'" in str(error):
            return "a deque cannot be sliced; make a list of it first, as in list(body)[1:]"
        case TypeError() if "'NoneType'" in str(error):
            return f"a value here is None, as from a function that ends with no `return` ({error})"
        case TypeError() if found := re.match(ONE_ARGUMENT_TOO_MANY, str(error)):
            if int(found["given"]) == int(found["takes"]) + 1:
                return f"{error} (is `self` the first in its brackets?)"
    return ""


def hint_for_answer(answer: object, command_type: type) -> str:
    """Return advice for a bot that has returned something other than a command, or ""."""
    if answer is None:
        return "every way through play must end with `return Command(...)`"
    for field in commands.fields_of(command_type):
        for kind in getattr(field.type, "types", [field.type]):
            if isinstance(answer, enum.Enum) and type(answer) is getattr(kind, "cls", None):
                return f"write `return Command({field.name}={type(answer).__name__}.{answer.name})`"
    return "" if hasattr(answer, "_fields") else "write `return Command(...)`"


def missing_name(error: NameError) -> str:
    return error.name or next(iter(re.findall(r"'(\w+)'", str(error))), "")


def no_such_file(path: Path) -> str:
    """Say that a file is missing, and point to one that an editor has saved under a longer name."""
    if files.is_file(path.with_name(f"{path.name}.txt")):
        return f"there is no {path.name}, but there is {path.name}.txt: take .txt off its name"
    beside = [other.name for other in path.parent.glob("*.py")]
    return f"there is no {path.name}{did_you_mean(path.name, beside)}"


def place_of(mistake: GameMistake) -> str:
    """Return a mistake's file and line, with as much of the path as leads there from here."""
    path = Path(mistake.file)
    with contextlib.suppress(OSError, ValueError):
        path = path.relative_to(Path.cwd())
    return f"{path}, line {mistake.line}" if mistake.line else str(path)


def lines_round(mistake: GameMistake, reach: int) -> dict[int, str]:
    """Return the lines of code near a mistake, by their numbers."""
    try:
        lines = files.text_lines(files.read_bytes(Path(mistake.file), MAX_SOURCE_BYTES))
    except BadInput:
        return {}
    near = range(max(1, mistake.line - reach), min(len(lines), mistake.line + reach) + 1)
    return {n: lines[n - 1].expandtabs(4)[:MAX_LINE_LENGTH] for n in near if mistake.line}


def report(mistake: GameMistake) -> str:
    """Return a mistake as a terminal shows it: its place and cause, and then its line of code."""
    lines = [f"{place_of(mistake)}: {mistake.cause[:MAX_CAUSE_LENGTH]}"]
    lines += [f"    {code.strip()}" for code in lines_round(mistake, 0).values()]
    return "\n".join(escaped(line) for line in (*lines, mistake.callers) if line)


def _no_such_name(name: str, frame: FrameType) -> str:
    if name in sys.stdlib_module_names and name not in frame.f_code.co_varnames:
        return f"to use {name}, put `import {name}` at the top"
    for variable, value in frame.f_locals.items():
        if type(value).__module__.startswith("tricade.") and name in dir(value):
            return f"nothing is called {name!r} yet (did you mean '{variable}.{name}'?)"
    package = ".".join(getattr(frame.f_globals.get("Command"), "__module__", "").split(".")[:3])
    if name in getattr(sys.modules.get(package), "__all__", ()):
        return f"to use {name}, put `from {package} import {name}` at the top"
    known = [*frame.f_locals, *frame.f_globals, *dir(builtins)]
    hint = did_you_mean(name, known) or "; if it is a word, put it in quotes"
    return f"nothing is called {name!r} yet{hint}"
