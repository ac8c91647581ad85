"""The names for writing a game's view. All of `kit.art` is here too."""

from tricade.draw import boxes, theme, widgets
from tricade.draw.actions import Action
from tricade.draw.camera import Camera
from tricade.draw.canvas import Align, Canvas
from tricade.draw.easing import approach, lerp
from tricade.draw.effects import Effects
from tricade.draw.effects.light import add_light, paint_glow, soft_sprite
from tricade.draw.effects.shapes import FIRE, tinted
from tricade.draw.gestures import Gesture
from tricade.draw.goals import GoalLine, goals_at_top, goals_plate
from tricade.draw.hud import HudRegion, banner_at, pause_button
from tricade.draw.layer import CachedColumns, CachedLayer, CachedTiles
from tricade.draw.parts import (
    Column,
    Drawing,
    Flow,
    Grid,
    Meter,
    Overlay,
    Part,
    Plate,
    Row,
    Target,
    Text,
    common,
)
from tricade.draw.parts.common import LegendEntry
from tricade.draw.pen import ERASE, Pen, Point, heading, paint_disc, paint_zoomed, star, turned
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.draw.seat_input import CLICK, SeatInput
from tricade.draw.sprites import Sprite
from tricade.draw.theme import BLACK, INK, WHITE, Colour, mix
from tricade.draw.view import (
    Context,
    Ending,
    ExtraScreen,
    Figure,
    FirstGame,
    ResponsiveView,
    View,
    ViewSpec,
    answer_cue,
)
from tricade.draw.widgets import backdrop, hints

__all__ = [
    "Action",
    "Canvas",
    "Context",
    "Ending",
    "SeatInput",
    "View",
    "ViewSpec",
    "backdrop",
    "hints",
    "theme",
]
