"""Confinement on macOS, by its sandbox Seatbelt. It holds for the process's children too."""

import ctypes
import json
from collections.abc import Sequence
from pathlib import Path

PROFILE = """
(version 1)
(deny default)
(allow process-fork)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "kern.os") (sysctl-name "kern.version" "kern.hostname" "kern.argmax"))
(allow file-read-metadata)
(allow file-read-data (literal "/") (literal {listable}))
(allow file-read* file-map-executable process-exec {readable} (subpath {folder}))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-write* (subpath {folder}))
(deny file-write-flags file-write-mode)
"""


def profile(folder: Path, readable: Sequence[Path], listable: Path) -> str:
    def quoted(path: Path) -> str:
        return json.dumps(str(path.resolve()), ensure_ascii=False)

    paths = " ".join(f"(subpath {quoted(path)})" for path in readable)
    return PROFILE.format(folder=quoted(folder), readable=paths, listable=quoted(listable))


def confine(folder: Path, readable: Sequence[Path], listable: Path) -> None:
    """Confine this process for good. Raise OSError if the system cannot."""
    text, error = profile(folder, readable, listable).encode(), ctypes.c_char_p()
    system = ctypes.CDLL("/usr/lib/libSystem.dylib")
    if system.sandbox_init(text, ctypes.c_uint64(0), ctypes.byref(error)):
        raise OSError(f"Seatbelt refused: {(error.value or b'').decode(errors='replace')}")
