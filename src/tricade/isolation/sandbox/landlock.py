"""Confinement on Linux: Landlock limits a process's files, and `seccomp.py` all the rest.

Both hold for the process's children too, and neither can be undone. Neither needs root.
"""

import ctypes
import os
import struct
import sys
from collections.abc import Sequence
from pathlib import Path

from tricade.isolation.sandbox import seccomp

assert sys.platform == "linux"

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION, PATH_BENEATH, SCOPE_SIGNAL = 1, 1, 2
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = 1, 2, 4, 8, 16, 32
MAKE_DIR, MAKE_FILE, MOVE, TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
READ = EXECUTE | READ_FILE | READ_DIR
WRITE = WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | MOVE | TRUNCATE
FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
"""The rights that a rule for a single file may have."""
RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15}
"""How many of the rights above each version of Landlock knows."""
FIRST_VERSION_WITH_SIGNALS = 6
NO_NEW_PRIVILEGES, SET_SECCOMP, SECCOMP_FILTER = 38, 22, 2
CAPABILITIES_VERSION = 0x20080522

libc = ctypes.CDLL(None, use_errno=True)


def confine(folder: Path, readable: Sequence[Path], listable: Path) -> None:
    """Confine this process for good. Raise OSError if the system cannot."""
    version = landlock_version()
    known = (1 << RIGHTS_BY_VERSION[min(version, max(RIGHTS_BY_VERSION))]) - 1
    has_signals = version >= FIRST_VERSION_WITH_SIGNALS
    handled = struct.pack("QQQ", known, 0, SCOPE_SIGNAL if has_signals else 0)
    ruleset = _call(libc.syscall, CREATE_RULESET, handled, len(handled), 0)
    rules = dict.fromkeys([*readable, Path("/proc/self")], READ)
    rules |= {folder: READ | WRITE, Path(os.devnull): READ | WRITE}
    if (log := Path("/proc/self/fd/2")).is_file():  # A script may open it again, as /dev/stderr.
        rules[log] = WRITE
    rules.setdefault(listable, READ_DIR)
    for path, rights in rules.items():
        descriptor = os.open(path, os.O_PATH)
        rule = struct.pack(
            "=Qi", rights & known & (~0 if path.is_dir() else FILE_RIGHTS), descriptor
        )
        _call(libc.syscall, ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
        os.close(descriptor)
    _call(libc.prctl, NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _call(libc.syscall, RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    no_capabilities = bytes(24)  # So that root is no stronger than anyone else.
    _call(libc.capset, struct.pack("Ii", CAPABILITIES_VERSION, 0), no_capabilities)
    code = seccomp.filter_code(allow_signals=has_signals)
    instructions = ctypes.create_string_buffer(b"".join(code))
    program = struct.pack("HP", len(code), ctypes.addressof(instructions))
    _call(libc.prctl, SET_SECCOMP, SECCOMP_FILTER, program, 0, 0)


def landlock_version() -> int:
    try:
        return _call(libc.syscall, CREATE_RULESET, 0, 0, ASK_VERSION)
    except OSError:
        raise OSError("this Linux has no Landlock, which came with version 5.13") from None


def _call(function: "ctypes._FuncPointer", *arguments: int | bytes) -> int:
    result: int = function(*(ctypes.c_long(it) if isinstance(it, int) else it for it in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
