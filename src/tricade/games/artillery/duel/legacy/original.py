"""The shells of release 1.0, whose replays list none. The `-v0` environments play them too.

Never change a number here.
"""

from tricade.kit import Record, Records

SHELLS: Records = (
    Record("blast", {"radius": 44}),
    Record("split", {"speed": 45}),
    Record("bouncer", {"bounces": 3, "rebound": 0.35, "skid": 0.7}),
    Record("digger", {"blocks": 7}),
    Record("wall", {"blocks": 5, "top_row": 12, "drop": 48}),
)
