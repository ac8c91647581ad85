"""The shells of release 1.0, whose replays list none. The `-v0` environments play them too.

Never change a number here.
"""

from tricade.kit import ContentRecord, Records

SHELLS: Records = (
    ContentRecord("blast", {"radius": 44}),
    ContentRecord("split", {"speed": 45}),
    ContentRecord("bouncer", {"bounces": 3, "rebound": 0.35, "skid": 0.7}),
    ContentRecord("digger", {"blocks": 7}),
    ContentRecord("wall", {"blocks": 5, "top_row": 12, "drop": 48}),
)
