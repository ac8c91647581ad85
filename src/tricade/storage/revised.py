"""The database's names for a mode or a challenge under each revision of its rules.

`war` is revision 1 and `war@2` is revision 2. So the rows of older releases need no change.
"""

import re

from tricade.core.revisions import FIRST_REVISION


def join(name: str, revision: int) -> str:
    return name if revision == FIRST_REVISION else f"{name}@{revision}"


def split(stored: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.*)@(\d{1,9})", stored)
    return (found[1], int(found[2])) if found else (stored, FIRST_REVISION)
