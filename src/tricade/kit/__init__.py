"""The names for writing a game's rules. The built-in games import nothing but `kit`.

`kit.art` has what paints an icon, `kit.window` the rest of a view, and
`kit.files` level files. In each, the names in `__all__` are public for ever. The others may change.
"""

from tricade.core import maths
from tricade.core.challenges import (
    Challenge,
    DailyGame,
    DailyScore,
    DailySpec,
    Goal,
    Series,
    within,
)
from tricade.core.commands import cleaned
from tricade.core.content import (
    Catalogue,
    Content,
    ContentRecord,
    Cue,
    Feat,
    NumbersByName,
    NumbersT,
    Records,
    nothing,
)
from tricade.core.copying import ReadOnlyDict, deep_copy, picked, shallow_copy
from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.game import (
    HUMAN,
    Bot,
    Contest,
    Event,
    GameSpec,
    LevelFiles,
    Mode,
    Outcome,
    RuleSet,
)
from tricade.core.geometry import Box, Contact, sweep, sweep_point
from tricade.core.match import Match
from tricade.core.options import bounds, content_option, option
from tricade.core.revisions import StoredRules, fill_in, fill_in_content, for_revision
from tricade.core.rng import Rng
from tricade.core.text import printable
from tricade.kit.announcer import EventEmitter

__all__ = [
    "BadInput",
    "Bot",
    "Box",
    "Challenge",
    "Contest",
    "Event",
    "GameSpec",
    "Goal",
    "Mode",
    "Outcome",
    "Rng",
    "Series",
    "bounds",
    "maths",
    "option",
    "sweep",
]
