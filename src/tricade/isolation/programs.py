"""The command that runs a bot in any language."""

import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from tricade.core.errors import BadInput, quoted
from tricade.session import catalog
from tricade.storage import files

NODE = ("node",)
JAVA = ("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
"""The command for Java, with flags that make it start sooner and keep to one core."""
JAVA_LAUNCHER = Path(__file__).with_name("Launcher.java")
INTERPRETERS = {
    ".js": NODE,
    ".mjs": NODE,
    ".cjs": NODE,
    ".java": (*JAVA, str(JAVA_LAUNCHER)),
    ".jar": (*JAVA, "-jar"),
}
COMMAND_FILE = "command.txt"
MAX_FIRST_LINE_BYTES = 4096
EXECUTABLE_HEADERS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\x00\x00\x00\x02", b"MZ")
"""The first bytes of an executable on Linux, macOS (for one processor, or two) and Windows."""


class BotFiles(NamedTuple):
    """Where a user's bot is."""

    main: Path
    folder: Path | None = None
    """The bot's working folder. A single file has none, and runs in ours."""

    @property
    def is_python(self) -> bool:
        return self.main.suffix.lower() in catalog.BOT_SUFFIXES


def is_compiled(file: Path) -> bool:
    return _first_line(file).startswith(EXECUTABLE_HEADERS)


def command_for(file: Path, memory_bytes: int | None, first_path: str | None = None) -> list[str]:
    """Return the command that runs a bot's file. Raise BadInput if its interpreter is missing.

    A program is looked for in the folders of `first_path`, and then in those of PATH.
    """
    is_command = file.name.lower() == COMMAND_FILE
    data = files.read_bytes(file, files.MEGABYTE) if is_command else _first_line(file)
    first_line = next(filter(str.strip, files.text_lines(data)), "")
    if is_command:
        words = _words(first_line)
        if files.is_file(own := file.parent / words[0]):  # Windows would look in our folder.
            words[0] = str(own)
            if _first_line(own).startswith(b"#!"):  # It may have lost its permission to run.
                return [*command_for(own, memory_bytes, first_path), *words[1:]]
    elif interpreter := INTERPRETERS.get(file.suffix.lower()):
        words = [*interpreter, str(file)]
    elif first_line.startswith("#!"):
        words = [*_words(first_line[2:]), str(file)]
        if len(words) == 3 and words[0].endswith("/env"):
            del words[0]  # Windows has no `env`, which would only search the path, as we do below.
    else:
        return [str(file)]
    name = Path(words[0]).name
    program = (
        shutil.which(words[0], path=first_path) or shutil.which(words[0]) or shutil.which(name)
    )
    if program is None:
        raise BadInput(f"needs {quoted(words[0])}, which is not installed")
    if memory_bytes and words[0] == "java":  # Java sizes its heap by the computer's memory.
        words.insert(1, _java_heap(memory_bytes))
    return [program, *words[1:]]


def variables_for(command: list[str], memory_bytes: int | None) -> dict[str, str]:
    """Return the environment variables for a command, which may be a script that starts Java."""
    if not memory_bytes or _java_heap(memory_bytes) in command:
        return {}
    return {"JAVA_TOOL_OPTIONS": " ".join([*JAVA[1:], _java_heap(memory_bytes)])}


def _java_heap(memory_bytes: int) -> str:
    return f"-Xmx{memory_bytes // files.MEGABYTE // 2}m"


def _first_line(file: Path) -> bytes:
    """Read only a file's first line, since what follows may not be text."""
    with files.errors_as_bad_input(file), file.open("rb") as opened:
        return opened.readline(MAX_FIRST_LINE_BYTES)


def _words(line: str) -> list[str]:
    try:
        words = shlex.split(line.replace("\\", "\\\\"))  # Keep the backslashes of Windows paths.
    except ValueError:
        words = []
    if not words or "\0" in line:
        raise BadInput(f"has no command in its first line, {quoted(line)}")
    return words
