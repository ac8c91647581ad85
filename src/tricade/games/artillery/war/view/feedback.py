"""The sounds, visual effects and damage numbers for each event of War."""

from collections.abc import Sequence
from dataclasses import dataclass

from tricade.games.artillery.ballistics import looks
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, WIDTH
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.looks.effects import ASH, WarEffects
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import FALL, FLOOD, Tank
from tricade.games.artillery.war.view import art, words
from tricade.kit import Box, Event, maths
from tricade.kit.art import add_puffs
from tricade.kit.window import Canvas, Colour, Context, Point, answer_cue, theme, widgets

SILENT_EVENTS = (EventKind.HIT_GROUND, EventKind.HIT_TANK, EventKind.WIND, WarEventKind.MOVED)
"""The events with no sound: a weapon has its own for a hit, and the wind shifts too often."""
SHOP_EVENTS = (WarEventKind.SHOP, WarEventKind.BUY)
PUFF_SECONDS, NEWS_SECONDS, TURRET_SECONDS = 0.3, 2.6, 1.9
MIN_MOVE_TO_SHOW, MOVE_SECONDS = 24, 1.3
SMOKES_BELOW, MIN_DAMAGE_TO_PUNCH = 35, 15
BIG_BLAST_RADIUS, DIRECT_HIT_SECONDS = 30, 0.6
HEALTH_DRAIN_PER_SECOND = 45
NUMBER_SECONDS, POP_SECONDS = 1.5, 0.12
NUMBER_DEPTH, NUMBER_RISE, MAX_NUMBER_Y = 62, 12, 462
"""A number shows under its tank, where it hides no blast, if there is room."""
HURT_RED: Colour = (0xE0, 0x30, 0x48)
HEAL_GREEN: Colour = (0x12, 0x94, 0x5A)
SHIELD_PINK: Colour = (0xB0, 0x48, 0xA8)


@dataclass
class DamageNumber:
    """A number of health points that floats over a tank. Hits add to it while it shows."""

    points: int
    age: float = 0.0


class Feedback:
    def __init__(self, context: Context, effects: WarEffects, game: State) -> None:
        self.context = context
        self.effects = effects
        self.crate_ages: dict[float, float] = {}
        """The seconds since each new crate was dropped, by its x."""
        self.news, self.news_left = "", 0.0
        """The sentence on the latest kill, and the seconds for which it still shows."""
        self.shown_health = [float(tank.health) for tank in game.tanks]
        """Each tank's displayed health. It drains to the true value, to show what a hit took."""
        self._numbers: dict[tuple[int, Colour], DamageNumber] = {}
        self._next_puff = 0.0
        self._may_show_direct_hit = False
        """Whether this volley may still mark a direct hit, which only one of its shells does."""

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        self.effects.earth_colours = (game.world.scenery.crust, *game.world.scenery.strata)
        self.effects.wind = game.wind
        pieces = [*game.weapons, *game.gear, *([game.bomb] if game.bomb else [])]
        for event in events:
            pan = maths.clamp(2 * event.x / WIDTH - 1, -1, 1) if event.x else 0
            if not isinstance(event.kind, EventKind | WarEventKind):
                answer_cue(pieces, event, pan, self.context, self.effects)
                self.context.hush(EventKind.FLIGHT)
                continue
            is_unseen = event.kind in SHOP_EVENTS and not self.context.humans
            if event.kind not in SILENT_EVENTS and not is_unseen:
                own = event.kind is EventKind.FIRE and game.weapon(event.detail).sound
                self.context.sound(own or event.kind, pan, 0)
            if event.kind is EventKind.HIT_TANK and self._may_show_direct_hit:
                self._show_direct_hit(game, event, events)
            self._show_turn(game, event)
            self._show_harm(game, event)
            self._show_ground(game, event)

    def _show_turn(self, game: State, event: Event) -> None:
        x, y, seat, effects = event.x, event.y, event.seat, self.effects
        tank, colour = game.tanks[seat], looks.SEAT_COLOURS[seat]
        match event.kind:
            case WarEventKind.ROUND:
                self._numbers.clear()
            case EventKind.TURN if not game.in_volleys:
                effects.wave(x, y, 50, colour)
            case WarEventKind.LOCK_IN if tank.health and game.phase is not Phase.SHOPPING:
                effects.wave(*tank.centre, 46, colour)
            case WarEventKind.MOVED:
                self._show_move(tank, x, y)
            case WarEventKind.CRATE:
                self.crate_ages = {x: 0.0}
            case WarEventKind.CRATE_OPEN:
                found = game.weapon(event.detail).title if event.detail else "Health"
                effects.debris(x, y - 12, art.WOOD, count=14, width=24)
                effects.beam([(x, y - 12), tank.centre], colour, 3)
                effects.label(f"+ {found}", tank.x, tank.y - 50, 17, colour)
            case EventKind.DRIVE:
                rear = x - (16 if tank.vx > 0 else -16)
                effects.smoke(rear, tank.y - 3, game.wind, 1, looks.SMALL_SMOKE)
            case EventKind.NO_FUEL:
                effects.label("Out of fuel", x, y + 36, 12, theme.TEXT)
            case EventKind.FIRE if not tank.has_bailed_out:
                self._may_show_direct_hit = game.weapon(event.detail).numbers.damage > 0
                effects.muzzle_flash(event, tank.direction(tank.elevation), game.wind)
                self.context.rumble(seat, 0.5)
            case EventKind.FIZZLE:
                looks.sparkle(effects, event, theme.PINK)
            case EventKind.WIN:
                effects.celebrate(x, y, colour)
                is_happy = seat in self.context.humans or not self.context.humans
                self.context.stinger("triumph" if is_happy else "disaster")

    def _show_direct_hit(self, game: State, hit: Event, events: Sequence[Event]) -> None:
        """Stop for an instant on a direct hit. A big blast or a kill needs no label."""

        def draw(canvas: Canvas, age: float) -> None:
            """Draw the label at the tank. `effects.label` would pull it in from off the screen."""
            widgets.outlined(canvas, "Direct hit!", hit.x, hit.y - 50 - 30 * age, 15, theme.AMBER)

        self._may_show_direct_hit = False
        self.context.hit_stop(looks.HIT_STOP_SECONDS)
        is_big = any(it.kind in game.weapon_ids and it.value >= BIG_BLAST_RADIUS for it in events)
        if game.tanks[hit.seat].health and not is_big:
            self.effects.animate(DIRECT_HIT_SECONDS, draw)

    def _show_harm(self, game: State, event: Event) -> None:
        x, y, seat, effects = event.x, event.y, event.seat, self.effects
        match event.kind:
            case WarEventKind.HURT:
                self._show_number(seat, HURT_RED, -event.value)
                effects.debris(x, y, looks.SEAT_COLOURS[seat], count=2 + event.value // 5)
                if event.value >= MIN_DAMAGE_TO_PUNCH:
                    effects.camera.punch(x, y, min(0.16, event.value / 300))
                self.context.rumble(seat, min(1, event.value / 30), 0.3)
                if event.detail in (FALL, FLOOD):
                    cause = "Fall" if event.detail == FALL else game.world.scenery.flood_name
                    effects.label(cause.capitalize(), x, y - 50, 13, theme.TEXT)
            case WarEventKind.HEAL:
                self._show_number(seat, HEAL_GREEN, event.value)
                effects.sparks(x, y, theme.MINT, count=12, speed=50, jet=(0, -110))
            case WarEventKind.SHIELDED:
                self._show_number(seat, SHIELD_PINK, -event.value)
                effects.wave(x, y, 40, theme.PINK)
            case WarEventKind.WRECKED:
                effects.sparks(x, y, looks.FLAME, count=16, speed=90, jet=(0, -220))
                self.news = words.kill(game, self.context, seat, event.detail)
                self.news_left = NEWS_SECONDS
                self.context.hit_stop(looks.HIT_STOP_SECONDS)

    def _show_ground(self, game: State, event: Event) -> None:
        x, y, effects = event.x, event.y, self.effects
        match event.kind:
            case EventKind.HIT_BLOCK | EventKind.BLOCK_SHATTER:
                effects.debris(x, y, game.world.scenery.stone, 8, BLOCK_WIDTH)
            case EventKind.BLOCK_LAND | WarEventKind.LAND | EventKind.BUMP:
                effects.smoke(x, y, game.wind, 4, looks.SMALL_SMOKE, 1.2 * BLOCK_WIDTH)
            case WarEventKind.SLIDE | WarEventKind.DIG_OUT:
                effects.debris(x, y, effects.earth_colours[1], count=4, width=20)
                effects.smoke(x, y, game.wind, 2, looks.SMALL_SMOKE, 20)
            case WarEventKind.WRECK_BURST:
                effects.boom(event)
                effects.debris(x, y, theme.DIM, count=22, width=20)
                self._blow_off_turret(min(game.tanks, key=lambda tank: tank.distance(x, y)))
            case WarEventKind.FLOOD:
                effects.shake(3)

    def _show_move(self, tank: Tank, x: float, y: float) -> None:
        """Show where a tank stood while the others aimed at it, and where it has gone."""
        colour, end = looks.SEAT_COLOURS[tank.seat], tank.centre

        def draw(canvas: Canvas, age: float) -> None:
            canvas.stamp(art.paint_hull, x, y + 5, *art.HULL_SIZE, colour, 0, 0, opacity=0.35)
            canvas.arrow((x, y - 44), (end[0], end[1] - 44), colour, 3)

        if abs(end[0] - x) > MIN_MOVE_TO_SHOW:
            self.effects.animate(MOVE_SECONDS, draw)

    def _blow_off_turret(self, tank: Tank) -> None:
        """Throw a wreck's turret high, towards the middle of the field, with a trail of smoke."""
        (x, y), way = tank.pivot, 1 if tank.x < WIDTH / 2 else -1
        colour = looks.SEAT_COLOURS[tank.seat]

        def place(age: float) -> Point:
            across = x + way * 70 * age
            return across, min(y - 450 * age + 290 * age * age, self.effects.ground_y(across) - 6)

        def draw(canvas: Canvas, age: float) -> None:
            behind = [age - 0.035 * n for n in range(12, 0, -1) if 0.035 * n < age < 1.5]
            add_puffs(canvas, [(*place(at), 5 + 18 * (age - at), ASH) for at in behind], 0.8)
            spin = 30 * (way * int(22 * min(age, 1.5)) % 12)
            opacity = 4 * (TURRET_SECONDS - age)
            canvas.stamp(art.paint_turret, *place(age), 66, 66, colour, spin, opacity=opacity)

        self.effects.animate(TURRET_SECONDS, draw)

    def _show_number(self, seat: int, colour: Colour, points: int) -> None:
        before = self._numbers.get((seat, colour), DamageNumber(0))
        self._numbers[seat, colour] = DamageNumber(before.points + points)

    def update(self, game: State, seconds: float) -> None:
        self.crate_ages = {x: age + seconds for x, age in self.crate_ages.items()}
        self.news_left = max(0.0, self.news_left - seconds)
        for tank in game.tanks:
            drained = self.shown_health[tank.seat] - HEALTH_DRAIN_PER_SECOND * seconds
            self.shown_health[tank.seat] = max(tank.health, drained)
        for number in self._numbers.values():
            number.age += seconds
        self._numbers = {key: n for key, n in self._numbers.items() if n.age < NUMBER_SECONDS}
        self._next_puff -= seconds
        if self._next_puff <= 0:
            self._next_puff = PUFF_SECONDS
            for tank in game.tanks:
                if tank.health < SMOKES_BELOW:
                    size = looks.SMALL_SMOKE if tank.health else looks.LARGE_SMOKE
                    self.effects.smoke(*tank.pivot, game.wind, 1, size)

    def draw_numbers(self, canvas: Canvas, game: State) -> None:
        seen, taken = canvas.bounds, list[Box]()
        for (seat, colour), number in self._numbers.items():
            tank, text = game.tanks[seat], f"{number.points:+}".replace("-", "−")
            size = 22 + 10 * min(3, abs(number.points) // 20) + 8 * (number.age < POP_SECONDS)
            if colour == SHIELD_PINK:
                text, size = f"Shield {text}", 17
            left = 1 - number.age / NUMBER_SECONDS
            x = maths.clamp(tank.x, seen.x + 1.2 * size, seen.right - 1.2 * size)
            has_room = tank.y + NUMBER_DEPTH < MAX_NUMBER_Y + 8
            y = min(tank.y + NUMBER_DEPTH, MAX_NUMBER_Y) if has_room else tank.y - NUMBER_DEPTH
            y -= NUMBER_RISE * (1 - left**3)
            height = canvas.readable(size)
            box = Box(x - height, y - height / 2, 2 * height, height)
            taken.append(marks.raised_clear(box, taken, 8))
            y = taken[-1].centre[1]
            if seen.contains(tank.x, y):
                widgets.outlined(canvas, text, x, y, size, theme.WHITE, colour)
