"""The database's names for a mode or a challenge under each revision of its rules.

`war` is revision 1 and `war@2` is revision 2. So the rows of older releases need no change.
"""

from tricade.core.revisions import FIRST_REVISION


def join(name: str, revision: int) -> str:
    return name if revision == FIRST_REVISION else f"{name}@{revision}"


def split(stored: str) -> tuple[str, int]:
    name, mark, number = stored.rpartition("@")
    return (name, int(number)) if mark and number.isdecimal() else (stored, FIRST_REVISION)
