from dataclasses import dataclass
from typing import Annotated

from tricade.kit import Catalogue, Content, bounds

SEEDS = Catalogue("seed", Content, __name__)


@dataclass(frozen=True)
class Numbers:
    points: Annotated[int, bounds(-100, 100)] = 0
