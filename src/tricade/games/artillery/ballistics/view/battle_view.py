"""The base class of both rule sets' views, which points the camera and draws the map strip."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, TypeVar

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS, ArtilleryEffects
from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.ballistics.view import art, hud, marks
from tricade.games.artillery.ballistics.view.controls import LOOK, BaseTankControls
from tricade.games.artillery.ballistics.view.layout import BattleLayout, layout_for
from tricade.games.artillery.ballistics.view.marks import Landmark
from tricade.kit import Box
from tricade.kit.window import (
    CachedColumns,
    CachedLayer,
    CachedTiles,
    Canvas,
    Context,
    HudRegion,
    Part,
    Plate,
    Point,
    ResponsiveView,
    Screen,
    SeatInput,
    Target,
    theme,
    widgets,
)

LOOK_AHEAD = 110
"""The units by which the camera leads a tank, the way that its barrel points."""
STRIP_TOP_Y = 60
STRIP_POINTS = 60


GameT = TypeVar("GameT", bound=Any)


class BattleView(ResponsiveView[GameT]):
    foot_y: ClassVar[float]
    """The lowest y of the field that must show above the bar."""
    upright_width: ClassVar[float] = 420
    """The units of the field that an upright screen shows. The camera pans to the rest."""
    effects: ArtilleryEffects
    controls: BaseTankControls[Any]

    def __init__(self, game: GameT, context: Context) -> None:
        super().__init__(game, context)
        self.effects = ArtilleryEffects(context.reduced_motion)
        self.layer = CachedLayer()
        self._looking_at: float | None = None
        """The x that the player has picked on the strip, until they aim again."""

    @property
    def has_weapons(self) -> bool:
        return True

    @property
    def layout(self) -> BattleLayout:
        context, has_goals = self.context, bool(self.context.goals)
        seats = len(self.game.tanks)
        return layout_for(context.screen, seats, self.has_weapons, has_goals, self.upright_width)

    @property
    def shown(self) -> GameT:
        """The state that is drawn."""
        return self.game

    @property
    def shown_seat(self) -> int:
        """The seat whose aim and weapons the bar shows. A lone person always sees their own."""
        humans: list[int] = self.context.humans
        return humans[0] if len(humans) == 1 else self.game.turn

    def landmarks(self) -> list[Landmark]:
        """Return what a player aims at: the living tanks, and any targets."""
        raise NotImplementedError

    def ground_y(self, x: float) -> float:
        raise NotImplementedError

    def note_area(self) -> Box:
        return self.layout.notes

    def on_pause(self) -> None:
        self.controls.reset()

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        self.controls.sky = self.layout.sky
        if (strip := self.layout.strip) and pressed.is_down(LOOK):
            self._looking_at = (pressed.button_x - strip.x) / strip.width * WIDTH
        elif pressed.presses and LOOK not in pressed.presses:
            self._looking_at = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._looking_at = None if self.shown.shells else self._looking_at
        x = self.focus_x() if self._looking_at is None else self._looking_at
        if x is not None:
            self.effects.camera.follow(x, 0)

    def focus_x(self) -> float | None:
        """Return the x that the camera should glide to, or None for it to stay."""
        game: BattleState = self.shown
        tank = game.tanks[game.turn]
        if game.shells:
            shell = next((it for it in game.shells if it.owner == self.shown_seat), game.shells[0])
            return shell.x + 0.25 * shell.vx
        if game.outcome and game.outcome.winners:
            return game.tanks[game.outcome.winners[0]].x
        ahead = tank.direction(tank.elevation)[0]
        return tank.x + LOOK_AHEAD * max(-1, min(3 * ahead, 1)) if self.shown.acting else None

    def field(self, canvas: Canvas) -> Canvas:
        layout = self.layout
        height = layout.window.height / layout.scale
        whole = Box(0, self.foot_y - height, WIDTH, height)
        return self.effects.camera.look(canvas, layout.window, whole, layout.scale)

    def draw_ground(
        self,
        field: Canvas,
        paint: Callable[[Canvas], None],
        key: Hashable,
        tiles: CachedTiles | CachedColumns,
    ) -> None:
        """Cover the window with the scenery. If the camera pans, all of it is kept painted."""
        layout, extent = self.layout, None
        if layout.window.width / layout.scale < WIDTH - 1:
            beside = round((field.bounds.width - layout.window.width / layout.scale) / 2) + 4
            extent = field.bounds._replace(x=-beside, width=WIDTH + 2 * beside)
        self.layer.draw(field, paint, key, [tiles], extent)

    def draw_hud(self, canvas: Canvas, field: Canvas, regions: Sequence[HudRegion]) -> None:
        """Finish the camera's picture, and draw the HUD over it, with any map and its arrows."""
        self.effects.camera.finish(canvas, canvas.bounds, field)
        if (strip := self.layout.strip) is None:
            self.hud.draw(canvas, regions)
            return
        if self.shown.acting:
            self.draw_edge_marks(field)
        self.hud.draw(canvas, [HudRegion(strip, _strip_plate), *regions])
        self._draw_strip(canvas.clipped(strip.grown(-2)), strip.grown(-5), field.bounds)

    def draw_edge_marks(self, field: Canvas) -> None:
        """Show which way the landmarks lie that are out of sight."""
        marks.draw_edge_arrows(field, self.landmarks())

    def key_hints(self, hints: list[widgets.Hint]) -> tuple[widgets.Hint, ...]:
        context = self.context
        if not context.controls_shown or context.by_touch:
            return ()
        if self.controls.mouse_was_last:
            return (*hud.MOUSE_HINTS, ("Right click", context.pause_label))
        return (*(hints if context.humans else ()), (context.keys("pause"), context.pause_label))

    def _draw_strip(self, canvas: Canvas, box: Box, seen: Box) -> None:
        def place(x: float, y: float) -> Point:
            height = max(0, y - STRIP_TOP_Y) / (self.foot_y - STRIP_TOP_Y)
            return box.x + box.width * x / WIDTH, box.y + box.height * height

        game, xs = self.shown, [WIDTH * n / STRIP_POINTS for n in range(STRIP_POINTS + 1)]
        canvas.ribbon([place(x, self.ground_y(x)) for x in xs], 1.5, theme.DIM)
        for seat, shot in (game.volley or {game.turn: game.tanks[game.turn].last_shot}).items():
            dot = canvas.sprite(art.paint_dot, 1.6, 1.6, SEAT_COLOURS[seat], 1.0)
            canvas.put_many(dot, [place(*point) for point in shot.trail[::4]] if shot else [])
        for x, y, colour in self.landmarks():
            canvas.circle(*place(x, y - 20), 4, colour)
        frame = Box(place(seen.x, 0)[0], box.y - 2, box.width * seen.width / WIDTH, box.height + 4)
        canvas.box(frame, None, 5, theme.TEXT, 1.2)


def _strip_plate(screen: Screen) -> Part:
    return Target("Map", Plate(Part(), opacity=0.92), LOOK).repeating("keep")
