"""The catalogue of twists: changes to the rules, which combine. `--set twists=ID` plays one.

To add one, put a `Twist` in a new file here, as poison.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks.
"""

from tricade.games.snake.state import Twist
from tricade.kit import Catalogue, ContentRecord

TWISTS = Catalogue("twist", Twist, __name__)


def tuned(twist_id: str, **numbers: float) -> ContentRecord:
    """Return a twist's record for `Rules`, with any of its numbers replaced."""
    return ContentRecord(twist_id, TWISTS[twist_id].record.numbers | numbers)
