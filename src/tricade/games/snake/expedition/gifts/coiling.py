"""The gifts that make a coil do more."""

from dataclasses import dataclass

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.rules import Count, Length, Steps
from tricade.games.snake.expedition.state import BossPhase, ExpeditionState, Gift
from tricade.games.snake.expedition.systems import creatures, ground
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.looks import APPLE, centre, sparkle
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Coil
from tricade.games.snake.systems import apples
from tricade.games.snake.systems.enclosure import closed_by_head
from tricade.games.snake.systems.places import can_spawn
from tricade.games.snake.twists.coil import AN_APPLE, COIL, squeeze
from tricade.kit import Cue, Event
from tricade.kit.art import WHITE, Canvas, Colour, Effects, Pen, mix, theme, tinted, turned

ICE: Colour = (0xA8, 0xE8, 0xFF)


@dataclass(frozen=True)
class CountNumbers:
    count: Count


@dataclass(frozen=True)
class ReachNumbers:
    cells: Steps


@dataclass(frozen=True)
class FrostNumbers:
    seconds: Seconds


@dataclass(frozen=True)
class CrusherNumbers:
    cells: Count
    factor: Count
    growth: Length


def send_lightning(game: ExpeditionState, coil: Coil, numbers: CountNumbers) -> None:
    start = coil.caught[0].cell
    for _ in range(numbers.count):
        if not (prey := game.prey()):
            return
        nearest = min(prey, key=lambda it: distance(it.cell, start))
        game.announce("bolt", *nearest.cell, detail=looks.cell_text(start))
        creatures.catch(game, coil, nearest)


def show_bolt(effects: Effects, event: Event, colour: Colour) -> None:
    start = looks.cell_of(event.detail)
    effects.bolt(centre(start), centre((event.x, event.y)), colour, 0.22)


def static_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(4, -11), (-7, 2), (-1, 2), (-4, 11), (7, -3), (1, -3)], colour)


STATIC: Gift[CountNumbers] = Gift(
    "static",
    "Static",
    "A coil that catches sends lightning to the {count} nearest creatures.",
    numbers=CountNumbers(2),
    colour=theme.SKY,
    icon=static_icon,
    on_coil=send_lightning,
    bot_worth=3,
    cues=(Cue("bolt", show_bolt, sound="zap"),),
)


def send_shock(game: ExpeditionState, coil: Coil, numbers: ReachNumbers) -> None:
    shaken = game.board.within(numbers.cells + 1, coil.inside)
    middle = ground.middle_of(coil.inside)
    game.announce("shock", *middle, value=max(distance(cell, middle) for cell in shaken))
    for creature in game.prey():
        if creature.cell in shaken:
            creatures.catch(game, coil, creature)


def show_shock(effects: Effects, event: Event, colour: Colour) -> None:
    for share in (0.7, 0.85):
        effects.wave(*centre((event.x, event.y)), share * event.value, colour)


def shockwave_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 3.4, WHITE)
    for radius, turn in ((7, 0), (11, 45)):
        for start in range(turn, 360, 90):
            pen.arc(0, 0, radius, 2, colour, start + 10, start + 80)


SHOCKWAVE: Gift[ReachNumbers] = Gift(
    "shockwave",
    "Shockwave",
    "A coil that catches also takes creatures up to {cells} cells outside.",
    numbers=ReachNumbers(2),
    colour=theme.VIOLET,
    icon=shockwave_icon,
    on_coil=send_shock,
    bot_worth=2,
    cues=(Cue("shock", show_shock),),
)


def freeze(game: ExpeditionState, coil: Coil, numbers: FrostNumbers) -> None:
    until = game.kept[FROST.id] = game.tick + game.ticks(numbers.seconds)
    for creature in creatures.on_the_floor(game):
        creature.dazed_until = max(creature.dazed_until, until)
        game.announce("frozen", *creature.cell)
    if (fight := game.expedition.fight) and fight.phase is BossPhase.ROAMING:
        fight.until = max(fight.until, until)


def draw_ice(field: Canvas, game: ExpeditionState, now: float, numbers: FrostNumbers) -> None:
    frozen = [it for it in game.expedition.creatures if now < it.dazed_until == game.kept[FROST.id]]
    field.put_many(field.sprite(paint_ice, 1.2, 1.2), [centre(it.cell) for it in frozen])


def paint_ice(pen: Pen) -> None:
    pen.rect(-0.55, -0.55, 1.1, 1.1, (*ICE, 150), 0.2)
    pen.line([(-0.35, -0.1), (-0.1, -0.35)], 0.08, WHITE)


def frost_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(0, -11), (10, -5.5), (10, 5.5), (0, 11), (-10, 5.5), (-10, -5.5)], colour)
    pen.polygon([(0, -11), (10, -5.5), (0, 0), (-10, -5.5)], WHITE)
    pen.polygon([(0, 0), (10, -5.5), (10, 5.5), (0, 11)], mix(colour, theme.SKY, 0.8))


FROST: Gift[FrostNumbers] = Gift(
    "frost",
    "Frost",
    "A coil that catches freezes creatures and a boss's attack for {seconds:g} s.",
    numbers=FrostNumbers(4),
    colour=ICE,
    icon=frost_icon,
    on_coil=freeze,
    bot_worth=3,
    draw_over=draw_ice,
    cues=(Cue("frozen", sparkle),),
)


def sprout(game: ExpeditionState, coil: Coil, numbers: CountNumbers) -> None:
    if any(catch.kind != AN_APPLE for catch in coil.caught):
        cells = [cell for cell in sorted(coil.inside) if can_spawn(game, cell)]
        game.rng.shuffle(cells)
        for cell in cells[: min(numbers.count, max(0, game.rules.max_apples - len(game.food)))]:
            apples.put(game, cell)


def orchard_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(0, 2), (0, 10)], 3, (0xA8, 0x70, 0x4A))
    for x, y in ((-5, -1), (5, -1), (0, -5.5)):
        pen.circle(x, y, 6, colour)
    for x, y in ((-5, 0), (5, -1), (0, -6)):
        pen.circle(x, y, 2.2, APPLE)


ORCHARD: Gift[CountNumbers] = Gift(
    "orchard",
    "Orchard",
    "A coil round a creature leaves {count} apples behind.",
    numbers=CountNumbers(2),
    colour=(0x6C, 0xD0, 0x5A),
    icon=orchard_icon,
    on_coil=sprout,
    bot_worth=1,
)


def crush(game: ExpeditionState, coil: Coil, numbers: CrusherNumbers) -> None:
    if len(coil.inside) <= numbers.cells:
        coil.factor *= numbers.factor
        game.snake.length += numbers.growth
        game.announce("crushed", *ground.middle_of(coil.inside))


def show_crush(effects: Effects, event: Event, colour: Colour) -> None:
    effects.blast(*centre((event.x, event.y)), 1.2, tinted(colour))


def crusher_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 2.6, WHITE)
    for degrees in range(45, 360, 90):
        pen.polygon(turned([(0, -4.5), (5.5, -12), (-5.5, -12)], degrees), colour)


CRUSHER: Gift[CrusherNumbers] = Gift(
    "crusher",
    "Crusher",
    "A tight coil, of {cells} cells or fewer, pays {factor} times and adds {growth} length.",
    numbers=CrusherNumbers(cells=4, factor=3, growth=1),
    colour=(0xFF, 0x9F, 0x5A),
    icon=crusher_icon,
    on_coil=crush,
    bot_worth=2,
    cues=(Cue("crushed", show_crush),),
)


def close_early(game: ExpeditionState, numbers: ReachNumbers) -> None:
    """Close a loop that a few more moves straight ahead would close round some prey."""
    snake, coil_twist = game.snake, game.twist(COIL.id)
    body = list(snake.body)
    for cell in game.board.ray(body[0], snake.heading, numbers.cells):
        if cell in game.occupied or not coil_twist:
            return
        body.insert(0, cell)
        inside = closed_by_head(game.board, body)
        if any(inside.issuperset(cells) for cells in game.targets()):
            game.announce("bolt", *cell, detail=looks.cell_text(snake.body[0]))
            squeeze(game, 0, inside, coil_twist.numbers)
            return


def long_reach_icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 10, 3.6, colour, 50, 310)
    pen.line([(-6, -7), (-2, -10.5), (1.5, -5.5), (6, -8)], 1.7, WHITE)


LONG_REACH: Gift[ReachNumbers] = Gift(
    "long_reach",
    "Long reach",
    "A spark closes your coil across a gap of {cells} cells ahead.",
    numbers=ReachNumbers(3),
    colour=theme.AMBER,
    icon=long_reach_icon,
    on_move=close_early,
    bot_worth=3,
    cues=STATIC.cues,
)
