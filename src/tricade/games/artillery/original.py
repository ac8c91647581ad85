"""The content of version 1.0, whose replays list none. Never edit this file."""

from dataclasses import dataclass
from typing import Annotated

from tricade.kit import Record, Records, bounds


@dataclass(frozen=True)
class StoredShells:
    """Where 1.0 stored the shells' numbers. They count only when the list is absent."""

    blast_radius: Annotated[int, bounds(0, 200)] = 44
    split_speed: Annotated[float, bounds(0, 200)] = 45
    bounces: Annotated[int, bounds(0, 20)] = 3
    rebound: Annotated[float, bounds(0, 1)] = 0.35
    skid: Annotated[float, bounds(0, 1)] = 0.7
    blocks_dug: Annotated[int, bounds(0, 30)] = 7
    wall_blocks: Annotated[int, bounds(0, 10)] = 5
    wall_top_row: Annotated[int, bounds(1, 16)] = 12


def weapons(stored: StoredShells | None) -> Records:
    if stored is None:
        return ()
    return (
        Record("blast", {"radius": stored.blast_radius}),
        Record("split", {"speed": stored.split_speed}),
        Record(
            "bouncer", {"bounces": stored.bounces, "rebound": stored.rebound, "skid": stored.skid}
        ),
        Record("digger", {"blocks": stored.blocks_dug}),
        Record("wall", {"blocks": stored.wall_blocks, "top_row": stored.wall_top_row}),
    )
