"""Which file of a bot is run, and by what command."""

import os
import re
import shlex
import shutil
from pathlib import Path

from tricade.core.errors import BadInput, quoted
from tricade.session import catalog
from tricade.storage import files

NODE = ("node",)
JAVA = ("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
"""These make it start sooner, and keep to one core."""
RUNNERS = {".js": NODE, ".mjs": NODE, ".cjs": NODE, ".java": JAVA, ".jar": (*JAVA, "-jar")}
COMMAND_FILE = "command.txt"
FIRST_BYTES = 4096
EXECUTABLES = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\x00\x00\x00\x02", b"MZ")
"""How one begins on Linux, on macOS (for one processor, or two), and on Windows."""
MAIN_NAMES = ("bot", "main")
LITTER = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}


def contents(folder: Path) -> list[Path]:
    """Without what systems and editors leave there."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not (path.name.startswith((".", "~$")) or path.name.endswith("~"))
        and path.name.lower() not in LITTER
    ]


def can_run(file: Path) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113 (never raises, unlike Path's)
        return False
    if file.suffix.lower() in (".py", *RUNNERS) or file.name.lower() == COMMAND_FILE:
        return True
    return _start_of(file).startswith((b"#!", *EXECUTABLES))


def file_of(spec: catalog.Spec, who: catalog.Player) -> Path | None:
    """None for one of the game's own bots, or a function. Raises BadInput for what is no bot."""
    if not isinstance(who, str) or who in spec.bots:
        return None
    path = Path(who)
    if who and os.path.isdir(path):  # noqa: PTH112
        try:
            return main_file(path).absolute()
        except BadInput as problem:
            raise BadInput(f"{who}: {problem}") from None
    if can_run(path):
        return path.absolute()
    if os.path.isfile(path):  # noqa: PTH113
        raise BadInput(f"{who}: {why_not(path)}")
    if path.suffix.lower() in RUNNERS:
        raise BadInput(f"{who}: no such file")
    catalog.check_bot(spec, who)
    return None


def main_file(folder: Path) -> Path:
    found = contents(folder)
    runnable = [path for path in found if can_run(path)]
    inner = [path for path in found if path.is_dir() and not path.is_symlink()]
    if not runnable and len(inner) == 1:
        return main_file(inner[0])  # As an archive is often unpacked, or a project laid out.
    likely = [path for path in runnable if path.suffix.lower() != ".py" or _has_play(path)]
    for best in (
        [path for path in runnable if path.name.lower() == COMMAND_FILE],
        [path for path in likely if path.stem.lower() in MAIN_NAMES],
        likely,
        [path for path in runnable if path.stem.lower() in MAIN_NAMES],
        runnable,
    ):
        if len(best) == 1:
            return best[0]
    if runnable:
        raise BadInput(f"several files could be the bot; keep one called bot, or a {COMMAND_FILE}")
    raise BadInput("the folder holds no bot")


def why_not(file: Path) -> str:
    if file.suffix.lower() == ".zip":
        return "this is an archive; unpack it first"
    if Path(file.stem).suffix.lower() in (".py", *RUNNERS):
        return f"its name ends in {file.suffix}; take that off"
    return "this is no bot: give a .py, .js, .java or .jar file, a program, or a folder"


def command_for(file: Path, memory_bytes: int | None) -> list[str]:
    """Raises BadInput if what runs it is not installed."""
    is_command = file.name.lower() == COMMAND_FILE
    data = files.read_bytes(file, files.MEGABYTE) if is_command else _start_of(file)
    first_line = next(filter(str.strip, files.text_lines(data)), "")
    if is_command:
        words = [_beside(file, word) for word in _words(first_line)]
    elif runner := RUNNERS.get(file.suffix.lower()):
        words = [*runner, str(file)]
    elif first_line.startswith("#!"):
        words = [*_without_env(_words(first_line[2:])), str(file)]
    else:
        return [str(file)]
    program = shutil.which(words[0]) or shutil.which(Path(words[0]).name)
    if program is None:
        raise BadInput(f"needs {quoted(words[0])}, which is not installed")
    if memory_bytes and words[0] == "java":  # It would size its heap by the whole computer.
        words.insert(1, f"-Xmx{memory_bytes // files.MEGABYTE // 2}m")
    return [program, *words[1:]]


def _start_of(file: Path) -> bytes:
    """A program's first line. What follows it may not be text."""
    try:
        with file.open("rb") as opened:
            return opened.readline(FIRST_BYTES)
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None


def _has_play(file: Path) -> bool:
    lines = files.text_lines(files.read_bytes(file, 64 * files.MEGABYTE))
    return any(re.match(r"(def |from .* import .*)?\bplay\b", line) for line in lines)


def _words(line: str) -> list[str]:
    try:
        words = shlex.split(line.replace("\\", "\\\\"))  # On Windows that is part of a path.
    except ValueError:
        words = []
    if not words or "\0" in line:
        raise BadInput(f"has no command in its first line, {quoted(line)}")
    return words


def _without_env(words: list[str]) -> list[str]:
    """Windows has no `env`, and all that it does here is to search the path."""
    return words[1:] if len(words) == 2 and words[0].endswith("/env") else words


def _beside(file: Path, word: str) -> str:
    """So that the command works from any folder."""
    path = file.parent / word
    return str(path) if word == "." or os.path.isfile(path) else word  # noqa: PTH113
