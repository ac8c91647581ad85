"""The gifts that bring in food between one coil and the next."""

from collections.abc import Container
from dataclasses import dataclass

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.looks import paint_eyes, paint_shell
from tricade.games.snake.expedition.rules import Length, Moves, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Gift
from tricade.games.snake.expedition.systems import creatures, ground
from tricade.games.snake.levels.grid import Cell, adjacent, distance
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Coil
from tricade.games.snake.systems import apples
from tricade.kit import Cue, Event
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen, add_light, mix, theme

FLAME: Colour = (0xFF, 0x6B, 0x4A)


@dataclass(frozen=True)
class WeaponNumbers:
    reach: Steps
    rest_seconds: Seconds


@dataclass(frozen=True)
class PaceNumbers:
    step_moves: Moves
    rest_seconds: Seconds = 0


@dataclass(frozen=True)
class GluttonNumbers:
    growth: Length


def _prey_on(game: ExpeditionState, cells: Container[Cell]) -> Creature | None:
    return next((creature for creature in game.prey() if creature.cell in cells), None)


def snap(game: ExpeditionState, numbers: WeaponNumbers) -> None:
    head = game.snake.body[0]
    for cell in game.board.ray(head, game.snake.heading, numbers.reach):
        if cell in game.occupied or TONGUE.is_spent(game):
            return
        if creature := _prey_on(game, [cell]):
            game.kept[TONGUE.id] = game.tick + game.ticks(numbers.rest_seconds)
            game.announce("snapped", *cell, detail=looks.cell_text(head))
            creatures.catch_alone(game, creature)


def show_tongue(effects: Effects, event: Event, colour: Colour) -> None:
    head = looks.cell_of(event.detail)
    effects.beam([centre(head), centre((event.x, event.y))], colour, 0.25)


def tongue_icon(pen: Pen, colour: Colour) -> None:
    for tip in ((4, -10), (10, -4)):
        pen.line([(-9, 9), (-4, 2), (2, -2), tip], 3, colour)


TONGUE: Gift[WeaponNumbers] = Gift(
    "tongue",
    "Tongue",
    "You snap up a creature within {reach} cells straight ahead.",
    numbers=WeaponNumbers(reach=4, rest_seconds=3),
    colour=theme.PINK,
    icon=tongue_icon,
    on_start=lambda game, numbers: 0,
    on_move=snap,
    is_spent=lambda game: game.tick < game.kept[TONGUE.id],
    bot_worth=6,
    cues=(Cue("snapped", show_tongue, sound="bite"),),
)


def hot_cells(game: ExpeditionState, numbers: WeaponNumbers) -> list[Cell]:
    return [] if HOT_SCALES.is_spent(game) else list(game.snake.body)[::-1][: numbers.reach]


def burn(game: ExpeditionState, numbers: WeaponNumbers) -> None:
    near = game.board.within(1, hot_cells(game, numbers))
    if creature := _prey_on(game, near):
        game.kept[HOT_SCALES.id] = game.tick + game.ticks(numbers.rest_seconds)
        game.announce("burnt", *creature.cell)
        creatures.catch_alone(game, creature)


def draw_embers(field: Canvas, game: ExpeditionState, now: float, numbers: WeaponNumbers) -> None:
    places = [centre(cell) for cell in hot_cells(game, numbers)]
    add_light(field, places, 1, mix(FLAME, INK, 0.35))
    size = 0.6 + 0.15 * (int(now) % 2)
    field.put_many(field.sprite(HOT_SCALES.paint, size, size), places)


def flame_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 4, 7, colour)
    pen.polygon([(-7, 3), (-5, -5), (-2, -1), (1, -11.5), (7, 3)], colour)
    pen.ellipse(0, 5.5, 6.5, 8, theme.AMBER)


HOT_SCALES: Gift[WeaponNumbers] = Gift(
    "hot_scales",
    "Hot scales",
    "Your last {reach} segments burn a creature that they touch.",
    numbers=WeaponNumbers(reach=6, rest_seconds=3),
    colour=FLAME,
    icon=flame_icon,
    on_start=lambda game, numbers: 0,
    on_move=burn,
    is_spent=lambda game: game.tick < game.kept[HOT_SCALES.id],
    bot_worth=4,
    draw_over=draw_embers,
    cues=(Cue("burnt", lambda effects, event, _: effects.blast(*centre((event.x, event.y)), 0.8)),),
)


def gather(game: ExpeditionState, numbers: PaceNumbers) -> None:
    herd = creatures.on_the_floor(game)
    if len(herd) > 1 and game.move_count % numbers.step_moves == 0:
        middle = ground.middle_of(creature.cell for creature in herd)
        game.announce("piped", *middle)
        for creature in herd:
            if distance(creature.cell, middle) > 1 and game.tick >= creature.dazed_until:
                creatures.approach(game, creature, middle)


def show_tune(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, count=3, speed=2, size=0.2, look="ember")


def piper_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-3, 7), (-3, -7), (9, -10), (9, 4)], 2.2, colour)
    pen.ellipse(-6, 7.5, 8, 6.5, colour)
    pen.ellipse(6, 4.5, 8, 6.5, colour)


PIPER: Gift[PaceNumbers] = Gift(
    "piper",
    "Piper",
    "All creatures drift into one crowd, for one great coil.",
    numbers=PaceNumbers(step_moves=5),
    colour=(0xE0, 0xA8, 0xFF),
    icon=piper_icon,
    on_move=gather,
    bot_worth=2,
    cues=(Cue("piped", show_tune),),
)


def hatch(game: ExpeditionState, numbers: PaceNumbers) -> Creature:
    cell = game.snake.body[0]
    return Creature(HATCHLING.id, cell, cell, game.tick, game.tick)


def fetch(game: ExpeditionState, numbers: PaceNumbers) -> None:
    hatchling: Creature = game.kept[HATCHLING.id]
    if game.tick < hatchling.acts_at or not game.food:
        return
    hatchling.acts_at = game.tick + numbers.step_moves * game.ticks_per_move
    apple = min(game.food, key=lambda cell: distance(cell, hatchling.cell))
    cells = [hatchling.cell, *adjacent(hatchling.cell)]
    creatures.move(game, hatchling, min(cells, key=lambda cell: distance(cell, apple)))
    if hatchling.cell == apple:
        apples.eat(game, 0, apple)
        hatchling.acts_at = game.tick + game.ticks(numbers.rest_seconds)


def draw_hatchling(field: Canvas, game: ExpeditionState, now: float, numbers: PaceNumbers) -> None:
    it: Creature = game.kept[HATCHLING.id]
    share = (now - it.moved_at) / (numbers.step_moves * game.ticks_per_move)
    wiggle = share < 1 and int(now / game.ticks_per_move) % 2 == 1
    at = looks.glide(it.came_from, it.cell, share)
    looks.draw_facing(field, paint_hatchling, at, 1.3, it.heading, wiggle)


def paint_hatchling(pen: Pen, wiggle: bool = False) -> None:
    side = -1 if wiggle else 1
    body = [(-2 * side, 10), (2.5 * side, 6), (-2.5 * side, 1.5), (0, -4)]
    pen.line(body, 5.4, INK)
    pen.line(body, 3.8, theme.MINT)
    paint_shell(pen, 0, -6, 8.5, 8.5, theme.MINT)
    paint_eyes(pen, 2.4, -6.5, 2)


HATCHLING: Gift[PaceNumbers] = Gift(
    "hatchling",
    "Hatchling",
    "A little snake fetches apples for you.",
    numbers=PaceNumbers(step_moves=2, rest_seconds=4),
    colour=theme.MINT,
    icon=lambda pen, colour: paint_hatchling(pen),
    on_start=hatch,
    on_move=fetch,
    bot_worth=1,
    draw_over=draw_hatchling,
)


def gorge(game: ExpeditionState, coil: Coil, numbers: GluttonNumbers) -> None:
    game.snake.length += numbers.growth * max(0, creatures.count_in(game, coil) - 1)


def glutton_icon(pen: Pen, colour: Colour) -> None:
    pen.arc(-1, 0, 10.5, 10, colour, 130, 410)
    pen.circle(-2, -5.5, 1.7, INK)
    pen.circle(7.5, 0, 3, theme.VIOLET)


GLUTTON: Gift[GluttonNumbers] = Gift(
    "glutton",
    "Glutton",
    "Each creature after the first in a coil makes you {growth} longer.",
    numbers=GluttonNumbers(1),
    colour=(0xFF, 0xD9, 0x6A),
    icon=glutton_icon,
    on_coil=gorge,
    order=1,
    bot_worth=5,
)
