"""A filter of Linux's system calls, for what Landlock leaves open.

That is the network, a file's mode and dates, other processes, and storage outside any folder.
The filter is a small program in the kernel's language BPF, which runs at each call.
"""

import errno
import os
import platform
import struct
from collections.abc import Iterator, Sequence

PROCESSORS = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
"""Each processor's column in the table below, and the kernel's code for it."""
NUMBERS: dict[str, tuple[int, int]] = {
    "socket": (41, 198), "socketpair": (53, 199), "io_uring_setup": (425, 425),
    "chmod": (90, -1), "fchmod": (91, 52), "fchmodat": (268, 53),
    "chown": (92, -1), "fchown": (93, 55), "lchown": (94, -1), "fchownat": (260, 54),
    "utime": (132, -1), "utimes": (235, -1), "futimesat": (261, -1), "utimensat": (280, 88),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7),
    "getxattr": (191, 8), "lgetxattr": (192, 9),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
    "truncate": (76, 45), "fallocate": (285, 47), "memfd_create": (319, 279),
    "memfd_secret": (447, 447), "inotify_add_watch": (254, 27), "fanotify_init": (300, 262),
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195),
    "semget": (64, 190), "semop": (65, 193), "semctl": (66, 191), "semtimedop": (220, 192),
    "msgget": (68, 186), "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187),
    "mq_open": (240, 180), "mq_unlink": (241, 181),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219),
    "setsid": (112, 157), "setpgid": (109, 154), "unshare": (272, 97), "syslog": (103, 116),
    "ptrace": (101, 117), "perf_event_open": (298, 241), "bpf": (321, 280),
    "setpriority": (141, 140), "ioprio_set": (251, 30), "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119), "sched_setattr": (314, 274),
    "sched_setaffinity": (203, 122), "prlimit64": (302, 261), "prctl": (157, 167),
    "kill": (62, 129), "tkill": (200, 130), "tgkill": (234, 131), "pidfd_send_signal": (424, 424),
    "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "open": (2, -1), "openat": (257, 56), "openat2": (437, 437),
    "timer_create": (222, 107), "ioctl": (16, 29), "fcntl": (72, 25),
}  # fmt: skip
"""The calls that are refused, always or for some arguments. -1 means that a processor has none."""
LAST_KNOWN_CALL = 450
"""The number after which every call is refused as missing, since a new one may do anything."""
SIGNAL_CALLS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo")
HARMLESS_IOCTLS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
"""TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX, which languages use on pipes."""
SET_OWNER, SET_OWNER_EX, SET_LEASE = 8, 15, 1024
SET_DUMPABLE, STREAM_SOCKET, SOCKET_KIND = 4, 1, 0xF
TRUNCATING, ACCESS_MODE = 0o1000, 3

LOAD, AND, JUMP_IF_EQUAL, JUMP_IF_GREATER, RETURN = 0x20, 0x54, 0x15, 0x25, 0x06
NUMBER_AT, PROCESSOR_AT, ARGUMENTS_AT = 0, 4, 16
ALLOW, FAIL = 0x7FFF0000, 0x00050000
REFUSE = FAIL | errno.EACCES


def filter_code(allow_signals: bool) -> list[bytes]:
    """Return the filter's instructions. Newer versions of Landlock limit signals themselves."""
    if platform.machine() not in PROCESSORS or struct.calcsize("P") != 8:
        raise OSError(f"Tricade knows only the system calls of 64-bit {' and '.join(PROCESSORS)}")
    column, processor = PROCESSORS[platform.machine()]
    code = [_op(LOAD, PROCESSOR_AT), _op(JUMP_IF_EQUAL, processor, 1), _op(RETURN, REFUSE)]
    code += [_op(LOAD, NUMBER_AT), _op(JUMP_IF_GREATER, LAST_KNOWN_CALL, 0, 1)]
    code += [_op(RETURN, FAIL | errno.ENOSYS)]
    for name, numbers in NUMBERS.items():
        if numbers[column] >= 0 and not (allow_signals and name in SIGNAL_CALLS):
            verdict = list(_verdict(name))
            code += [_op(JUMP_IF_EQUAL, numbers[column], 0, len(verdict)), *verdict]
    return [*code, _op(RETURN, ALLOW)]


def _verdict(name: str) -> Iterator[bytes]:
    """Return the instructions that decide one system call."""
    match name:
        case "socketpair":  # Pipes to a child are these. Other kinds can send to any address.
            return _by_argument(1, [STREAM_SOCKET], ALLOW, REFUSE, SOCKET_KIND)
        case "open" | "openat":  # An older Landlock lets a reader empty a file.
            flags, readers = 1 if name == "open" else 2, [TRUNCATING, TRUNCATING | ACCESS_MODE]
            return _by_argument(flags, readers, REFUSE, ALLOW, TRUNCATING | ACCESS_MODE)
        case "ioctl":
            return _by_argument(1, HARMLESS_IOCTLS, ALLOW, FAIL | errno.ENOTTY)
        case "fcntl":  # A file's owner is sent signals.
            return _by_argument(1, [SET_OWNER, SET_OWNER_EX, SET_LEASE], REFUSE, ALLOW)
        case "prctl":  # A process that is not dumpable hides its open files from us.
            return _by_argument(0, [SET_DUMPABLE], REFUSE, ALLOW)
        case "prlimit64":
            return _by_argument(0, [0], ALLOW, REFUSE)  # Process 0 is the caller itself.
        case "openat2":
            return iter([_op(RETURN, FAIL | errno.ENOSYS)])
        case _ if name in SIGNAL_CALLS:
            return _by_argument(0, [os.getpid()], ALLOW, REFUSE)
    return iter([_op(RETURN, REFUSE)])


def _by_argument(
    place: int, values: Sequence[int], if_among: int, otherwise: int, mask: int = 0xFFFFFFFF
) -> Iterator[bytes]:
    yield from (_op(LOAD, ARGUMENTS_AT + 8 * place), _op(AND, mask))
    for value in values:
        yield from (_op(JUMP_IF_EQUAL, value, 0, 1), _op(RETURN, if_among))
    yield _op(RETURN, otherwise)


def _op(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)
