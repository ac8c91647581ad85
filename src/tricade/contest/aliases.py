"""Made-up names for students, for results that are published."""

import hashlib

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


def alias_of(student: str, key: str) -> str:
    """Return a student's alias. It depends on nobody else, and means nothing without the key."""
    number = int.from_bytes(hashlib.blake2b(f"{key} {student}".encode(), digest_size=8).digest())
    number, adjective = divmod(number, len(ADJECTIVES))
    number, animal = divmod(number, len(ANIMALS))
    return f"{ADJECTIVES[adjective]} {ANIMALS[animal]} {number % NUMBERS}"
