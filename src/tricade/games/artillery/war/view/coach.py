"""The lessons of a newcomer's first battle: aim, then power, then wind, with a shrinking guide."""

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.things import ShotRecord
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.systems import harm
from tricade.games.artillery.war.view import words
from tricade.kit.window import WHITE, Canvas, Context, theme

NEAR_ENOUGH = 14
GUIDE_SHARES = (1.0, 1.0, 0.6)
"""The share of the arc that the guide shows, by the number of hits that the player has made."""
HITS_FOR_WIND = 1


def _first_flight(game: State) -> ShotRecord:
    """Return the loaded weapon's flight as far as its first landing, without any bomblets."""
    tank = game.tanks[game.turn]
    clone = flight.fired_copy(game, tank.seat, tank.elevation, tank.strength, tank.shell)
    shot = clone.volley[tank.seat]
    while clone.shells and not shot.landings:
        flight.fly(clone)
    return shot


def _target(game: State) -> int:
    """Return the seat of the nearest rival ahead of the barrel, or else behind it."""
    tank = game.tanks[game.turn]
    way = 1 if tank.elevation <= 90 else -1
    gaps = {it.seat: (it.x - tank.x) * way for it in harm.rivals_of(game, tank.seat)}
    return min(gaps, key=lambda seat: (gaps[seat] < 0, abs(gaps[seat])))


class Coach:
    def __init__(self) -> None:
        self._key: object = None
        self._shot: ShotRecord | None = None
        self._calm_shot: ShotRecord | None = None

    @property
    def ring_x(self) -> float | None:
        """Where the guide's arc lands, while there is a guide."""
        return self._shot.landing.x if self._shot else None

    def update(self, game: State, is_aiming: bool) -> None:
        """Work out the arcs to show, for the tank whose turn it is in a game."""
        tank, hits = game.tanks[game.turn], game.hits[game.turn]
        key = is_aiming, hits, tank.x, tank.elevation, tank.strength, tank.shell, game.wind
        if key == self._key:
            return
        self._key, self._shot, self._calm_shot = key, None, None
        if is_aiming and tank.health and hits < len(GUIDE_SHARES):
            self._shot = _first_flight(game)
            if hits == HITS_FOR_WIND and game.wind:
                (calm := game.copy()).wind = 0
                self._calm_shot = _first_flight(calm)

    def draw(self, canvas: Canvas, game: State) -> None:
        if self._calm_shot:
            faint = canvas.sprite(art.paint_dot, 4.5, 4.5, theme.INK, 0.8)
            canvas.put_many(faint, self._calm_shot.trail[::2])
        if shot := self._shot:
            share = GUIDE_SHARES[game.hits[game.turn]]
            colour = theme.AMBER if share == 1 and self._would_hit(game) else WHITE
            dots = shot.trail[: round(share * len(shot.trail)) : 2]
            canvas.put_many(canvas.sprite(art.paint_dot, 5, 5, colour, 0.9), dots)
            if share == 1:
                canvas.stamp(art.paint_ring, *shot.landing[:2], 22, 22, colour, 3)

    def lesson(self, game: State, context: Context) -> str:
        """Return what the player should learn now, if anything."""
        tank, hits = game.tanks[game.turn], game.hits[game.turn]
        fire = "Tap Fire" if context.by_touch else f"Press {context.keys('fire')}"
        if not tank.health or tank.shell != tank.default_shell:
            return ""
        rival = words.name(game, context, _target(game))
        if hits == 0 and self._would_hit(game):
            return f"That will hit. {fire}, and everyone fires at once."
        if hits == 0 and context.by_touch:
            return f"Drag to aim, and further for more power. Bring the ring to {rival}."
        if hits == 0:
            angle, power = context.keys("dial_down", "dial_up"), context.keys("stronger", "weaker")
            return f"{angle} aims, and {power} sets the power. Bring the ring to {rival}."
        if self._calm_shot:
            way = "right" if game.wind > 0 else "left"
            return f"Wind carries your shell {way}. With none, it would follow the dark dots."
        if hits == len(GUIDE_SHARES) - 1 and any(tank.stock.values()):
            pick = "Tap one below" if context.by_touch else f"Press {context.keys('shell')}"
            return f"Two hits! Now try a bigger weapon. {pick}."
        if hits == len(GUIDE_SHARES):
            return "No more guide. The dots show your last shot: correct it for the wind."
        return ""

    def _would_hit(self, game: State) -> bool:
        rivals, shot = harm.rivals_of(game, game.turn), self._shot
        return shot is not None and any(
            it.distance(*shot.landing[:2]) < NEAR_ENOUGH for it in rivals
        )
