"""Made-up names for students, for results that are published."""

import hashlib
import re

ADJECTIVES = (
    "Amber", "Bold", "Brave", "Bright", "Brisk", "Calm", "Clever", "Cosy", "Daring", "Deft",
    "Eager", "Fair", "Fleet", "Gentle", "Golden", "Hardy", "Jolly", "Keen", "Kind", "Lively",
    "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Plucky", "Quick", "Quiet", "Sunny", "Swift",
)  # fmt: skip
ANIMALS = (
    "Badger", "Beaver", "Bison", "Crane", "Dingo", "Dolphin", "Eagle", "Falcon", "Ferret", "Finch",
    "Fox", "Gecko", "Heron", "Ibex", "Jaguar", "Koala", "Lemur", "Lynx", "Marten", "Moose",
    "Newt", "Orca", "Otter", "Owl", "Panda", "Puffin", "Raven", "Robin", "Tapir", "Wren",
)  # fmt: skip
NUMBERS = 100
MIN_PART_LENGTH = 4


def alias_of(student: str, key: str) -> str:
    """Return a student's alias. It depends on nobody else, and means nothing without the key."""
    number = int.from_bytes(hashlib.blake2b(f"{key} {student}".encode(), digest_size=8).digest())
    number, adjective = divmod(number, len(ADJECTIVES))
    number, animal = divmod(number, len(ANIMALS))
    return f"{ADJECTIVES[adjective]} {ANIMALS[animal]} {number % NUMBERS}"


def without_name(text: str, student: str) -> str:
    """Blank a student's name and its longer parts, which a file's name or a print may hold."""
    parts = re.findall(r"[^\W_]+", student)
    patterns = [r"[\W_]?".join(parts), *(part for part in parts if len(part) >= MIN_PART_LENGTH)]
    any_of_them = "|".join(patterns)
    return re.sub(rf"(?<![^\W_])({any_of_them})", "…", text, flags=re.I) if parts else text
