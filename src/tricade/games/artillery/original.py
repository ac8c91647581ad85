"""The shells of version 1.0, whose replays hold no list of weapons. Never edit this file."""

from dataclasses import dataclass
from typing import Annotated

from tricade.kit import Record, Records, bounds


@dataclass(frozen=True)
class ShellNumbers:
    """As those replays store them. They count only where the list is absent."""

    blast_radius: Annotated[int, bounds(0, 200)] = 44
    split_speed: Annotated[float, bounds(0, 200)] = 45
    bounces: Annotated[int, bounds(0, 20)] = 3
    rebound: Annotated[float, bounds(0, 1)] = 0.35
    skid: Annotated[float, bounds(0, 1)] = 0.7
    blocks_dug: Annotated[int, bounds(0, 30)] = 7
    wall_blocks: Annotated[int, bounds(0, 10)] = 5
    wall_top_row: Annotated[int, bounds(1, 16)] = 12


def weapons(old: ShellNumbers | None) -> Records:
    if old is None:
        return ()
    return (
        Record("blast", {"radius": old.blast_radius}),
        Record("split", {"speed": old.split_speed}),
        Record("bouncer", {"bounces": old.bounces, "rebound": old.rebound, "skid": old.skid}),
        Record("digger", {"blocks": old.blocks_dug}),
        Record("wall", {"blocks": old.wall_blocks, "top_row": old.wall_top_row}),
    )
