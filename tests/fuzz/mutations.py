"""Seeded damage to a file: to its bytes, or to the data that it decodes to."""

import math
import zlib

import msgspec

NUMBERS = [
    0,
    1,
    -1,
    2,
    3,
    9,
    16,
    100,
    255,
    1000,
    10**4,
    10**6,
    10**9,
    2**63 - 1,
    -(2**63),
    2**64 - 1,
]
NUMBERS += [0.5, 1e-9, 5e-324, 1e308, -0.0, math.inf, -math.inf, math.nan]
NAMES = ["", " ", ".", "..", "../up", "/root", "a/b", "a\\..\\..\\b", "C:x", "con", "NUL.txt", "x."]
NAMES += ["a\0b", "two\nlines", "\x1b[2J", "\u202eyp.tob", "é" * 120, "n" * 255, "{0}%s", "٣", "²"]
NAMES += ["a@" + "9" * 5000, "levels a", "daily 9999-99-99", "[" * 5000, '{"a":' * 5000]
RAW = [
    b"\xdd\xff\xff\xff\xff",  # A list, a map, a string and bytes that each claim 4 billion items.
    b"\xdf\xff\xff\xff\xff",
    b"\xdb\xff\xff\xff\xff",
    b"\xc6\xff\xff\xff\xff",
    b"\x91" * 300 + b"\0",  # Lists and maps inside each other.
    b"\x91" * 30_000 + b"\0",
    b"\x81\xa1a" * 900 + b"\0",
    b"\x81\x80\0",  # A map as a key.
    b"\xa2\xff\xfe",  # A string that is not UTF-8.
    b"\xc7\x0c\xff" + b"\x00" * 4 + b"\x7f" * 8,  # A timestamp far past the year 9999.
    b"\xd4\x05\x00",  # An extension type.
]
ANYTHING = [None, True, [], {}, [[]], [None], {"id": 1}, b"\xff", *NUMBERS, *NAMES]
ANYTHING += map(msgspec.Raw, RAW)


def mutate_bytes(data, rng):
    """Return bytes in which a few have been changed, added or removed, often near either end."""
    changed = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        near = rng.randrange(min(len(changed), 300) + 1)
        at = rng.choice([rng.randrange(len(changed) + 1), near, len(changed) - near])
        new = rng.choice([rng.randbytes(1), rng.randbytes(4), b"", b"\0" * 4, b"\xff" * 4])
        changed[at : at + rng.choice([len(new)] * 6 + [0, 1, len(changed)])] = new
    return bytes(changed)


def mutate_data(data, rng):
    """Return a copy of nested lists and dicts, with a few changes at any depth."""
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        data = _with_one_change(data, rng, is_top=True)
    return data


def _with_one_change(data, rng, is_top=False):
    if not (isinstance(data, list | dict) and data) or (not is_top and rng.random() < 0.1):
        return _replacement(data, rng)
    changed = data.copy()
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.93:
        changed[key] = _with_one_change(data[key], rng)
    elif isinstance(data, dict) and rng.random() < 0.6:
        changed[rng.choice(NAMES)] = changed.pop(key)
    else:
        del changed[key]
    return changed


def _replacement(value, rng):
    """Return another value. Most are of the same type, and so get past the first checks."""
    if rng.random() < 0.3:
        return rng.choice(ANYTHING)
    match value:
        case bool():
            return not value
        case int() | float():
            return rng.choice([*NUMBERS, *[value // 2, value // 10, value % 1000 * 5] * 3])
        case str():
            return rng.choice([*NAMES, value[::-1], value[1:], value[:200] * 50])
        case bytes():
            return mutate_bytes(value, rng)
        case list():
            return rng.choice([[], value[::-1], value[:1], value * 2, value[:1] * 200])
    return rng.choice(ANYTHING)


def list_of(item, count):
    """Return a long list that is encoded already, and so takes little memory here."""
    return msgspec.Raw(b"\xdd" + count.to_bytes(4, "big") + msgspec.msgpack.encode(item) * count)


def zlib_bomb(start, megabytes):
    """Return the beginning of a zlib stream that holds `start`, and then a great many zeros."""
    packer = zlib.compressobj()
    first = packer.compress(start) + packer.flush(zlib.Z_FULL_FLUSH)
    return first + (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)) * megabytes
