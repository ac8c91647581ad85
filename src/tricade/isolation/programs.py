"""Finding the main file of a user's bot, and the command that runs it."""

import re
import shlex
import shutil
from pathlib import Path

from tricade.core.errors import BadInput, quoted
from tricade.session import catalog
from tricade.storage import files

NODE = ("node",)
JAVA = ("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
"""The command for Java, with flags that make it start sooner and keep to one core."""
INTERPRETERS = {".js": NODE, ".mjs": NODE, ".cjs": NODE, ".java": JAVA, ".jar": (*JAVA, "-jar")}
COMMAND_FILE = "command.txt"
MAX_FIRST_LINE_BYTES = 4096
EXECUTABLE_HEADERS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\x00\x00\x00\x02", b"MZ")
"""The first bytes of an executable on Linux, macOS (for one processor, or two) and Windows."""
MAIN_NAMES = ("bot", "main")
JUNK_NAMES = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}


def contents(folder: Path) -> list[Path]:
    """List a folder, without the hidden and temporary files that systems and editors leave."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not (path.name.startswith((".", "~$")) or path.name.endswith("~"))
        and path.name.lower() not in JUNK_NAMES
    ]


def can_run(file: Path) -> bool:
    if not files.is_file(file):
        return False
    if file.suffix.lower() in (".py", *INTERPRETERS) or file.name.lower() == COMMAND_FILE:
        return True
    return _first_line(file).startswith((b"#!", *EXECUTABLE_HEADERS))


def file_of(spec: catalog.Spec, who: catalog.Player) -> Path | None:
    """Return a bot's main file, or None for a built-in bot or a function. Refuse anything else."""
    if not isinstance(who, str) or who in spec.bots:
        return None
    path = Path(who)
    if who and files.is_folder(path):
        try:
            return main_file(path).absolute()
        except BadInput as problem:
            raise BadInput(f"{who}: {problem}") from None
    if can_run(path):
        return path.absolute()
    if files.is_file(path):
        raise BadInput(f"{who}: {why_cannot_run(path)}")
    if path.suffix.lower() in INTERPRETERS:
        raise BadInput(f"{who}: no such file")
    catalog.check_bot(spec, who)
    return None


def main_file(folder: Path) -> Path:
    found = contents(folder)
    runnable = [path for path in found if can_run(path)]
    inner = [path for path in found if path.is_dir() and not path.is_symlink()]
    if not runnable and len(inner) == 1:
        return main_file(inner[0])  # Archives and projects often add one more folder.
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


def why_cannot_run(file: Path) -> str:
    if file.suffix.lower() == ".zip":
        return "this is an archive; unpack it first"
    if Path(file.stem).suffix.lower() in (".py", *INTERPRETERS):
        return f"its name ends in {file.suffix}; take that off"
    return "this is no bot: give a .py, .js, .java or .jar file, a program, or a folder"


def command_for(file: Path, memory_bytes: int | None) -> list[str]:
    """Return the command that runs a bot's file. Raise BadInput if its interpreter is missing."""
    is_command = file.name.lower() == COMMAND_FILE
    data = files.read_bytes(file, files.MEGABYTE) if is_command else _first_line(file)
    first_line = next(filter(str.strip, files.text_lines(data)), "")
    if is_command:
        words = [_with_full_path(file, word) for word in _words(first_line)]
    elif interpreter := INTERPRETERS.get(file.suffix.lower()):
        words = [*interpreter, str(file)]
    elif first_line.startswith("#!"):
        words = [*_words(first_line[2:]), str(file)]
        if len(words) == 3 and words[0].endswith("/env"):
            del words[0]  # Windows has no `env`, which would only search the path, as we do below.
    else:
        return [str(file)]
    program = shutil.which(words[0]) or shutil.which(Path(words[0]).name)
    if program is None:
        raise BadInput(f"needs {quoted(words[0])}, which is not installed")
    if memory_bytes and words[0] == "java":  # Java sizes its heap by the computer's memory.
        words.insert(1, f"-Xmx{memory_bytes // files.MEGABYTE // 2}m")
    return [program, *words[1:]]


def _first_line(file: Path) -> bytes:
    """Read only a file's first line, since what follows may not be text."""
    with files.errors_as_bad_input(file), file.open("rb") as opened:
        return opened.readline(MAX_FIRST_LINE_BYTES)


def _has_play(file: Path) -> bool:
    lines = files.text_lines(files.read_bytes(file, 64 * files.MEGABYTE))
    return any(re.match(r"(def |from .* import .*)?\bplay\b", line) for line in lines)


def _words(line: str) -> list[str]:
    try:
        words = shlex.split(line.replace("\\", "\\\\"))  # Keep the backslashes of Windows paths.
    except ValueError:
        words = []
    if not words or "\0" in line:
        raise BadInput(f"has no command in its first line, {quoted(line)}")
    return words


def _with_full_path(file: Path, word: str) -> str:
    """Expand a word that names a file beside `file`, so that the command works from any folder."""
    path = file.parent / word
    return str(path) if word == "." or files.is_file(path) else word
