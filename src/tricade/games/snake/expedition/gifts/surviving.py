"""The gifts that turn a hit aside, or make it cost less."""

from dataclasses import dataclass

from tricade.games.snake.events import EventKind
from tricade.games.snake.expedition.looks import SIDES, paint_shell
from tricade.games.snake.expedition.rules import Length, Moves
from tricade.games.snake.expedition.state import ExpeditionState, Gift, Hit
from tricade.games.snake.looks import centre, paint_mini_apple, paint_mini_snake, sparkle
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Coil
from tricade.games.snake.systems import apples
from tricade.games.snake.systems.places import can_spawn, unreachable_cells
from tricade.kit import Cue, Event
from tricade.kit.art import INK, WHITE, Colour, Effects, Pen, mirrored, mix, theme, tinted

STEEL: Colour = (0xB8, 0xC8, 0xE8)


@dataclass(frozen=True)
class LengthNumbers:
    length: Length


@dataclass(frozen=True)
class OverpassNumbers:
    shield_moves: Moves


@dataclass(frozen=True)
class RattleNumbers:
    seconds: Seconds


def cross_over(game: ExpeditionState, hit: Hit, numbers: OverpassNumbers) -> None:
    """Make again the move that the crash undid, and shield the next few."""
    snake = game.snake
    if hit.crash.cause != EventKind.BODY or game.kept[OVERPASS.id]:
        return
    game.kept[OVERPASS.id] = hit.is_dodged = True
    snake.body.appendleft(hit.crash.cell)
    game.occupy(hit.crash.cell)
    if snake.vacated:
        game.vacate(snake.body.pop())
    snake.shield_until = game.tick + numbers.shield_moves * game.ticks_per_move
    game.announce("crossed", *hit.crash.cell)


def recharge(game: ExpeditionState, coil: Coil, numbers: OverpassNumbers) -> None:
    game.kept[OVERPASS.id] = False


def overpass_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(0, -10), (0, 10)], 4.5, mix(colour, INK, 0.45))
    pen.line([(-6, 0), (6, 0)], 8, INK)
    paint_mini_snake(pen, [(-10, 4), (-4, 0), (4, 0), (8.5, 3)], colour)


OVERPASS: Gift[OverpassNumbers] = Gift(
    "overpass",
    "Overpass",
    "Cross your own body once. A coil that catches renews it.",
    numbers=OverpassNumbers(2),
    colour=(0x7F, 0xE9, 0xF0),
    icon=overpass_icon,
    on_hit=cross_over,
    order=-2,
    on_coil=recharge,
    is_spent=lambda game: bool(game.kept[OVERPASS.id]),
    bot_worth=7,
    cues=(Cue("crossed", sparkle, sound="jump"),),
)


def absorb(game: ExpeditionState, hit: Hit, numbers: LengthNumbers) -> None:
    if not game.kept[THICK_SKIN.id]:
        game.kept[THICK_SKIN.id], hit.loss = True, min(hit.loss, numbers.length)


def shield_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon(mirrored([(0, -11), (9.5, -7.5), (8.5, 3), (0, 11.5)]), colour)
    for x, y in ((-3.6, -4), (3.6, -4), (0, 1.5)):
        pen.arc(x, y, 3.2, 1.3, mix(colour, INK, 0.6), 90, 270)


THICK_SKIN: Gift[LengthNumbers] = Gift(
    "thick_skin",
    "Thick skin",
    "The first hit in each room costs at most {length} segments.",
    numbers=LengthNumbers(8),
    colour=STEEL,
    icon=shield_icon,
    on_hit=absorb,
    order=-1,
    is_spent=lambda game: bool(game.kept[THICK_SKIN.id]),
    bot_worth=6,
)


def note_tail(game: ExpeditionState, hit: Hit, numbers: LengthNumbers) -> None:
    game.kept[LIZARD_TAIL.id] = list(game.snake.body)[::-1][: min(hit.loss, numbers.length)]


def drop_apples(game: ExpeditionState, numbers: LengthNumbers) -> None:
    for cell in game.kept[LIZARD_TAIL.id] or ():
        if (
            can_spawn(game, cell, unreachable_cells(game))
            and len(game.food) < game.rules.max_apples
        ):
            apples.put(game, cell)
    game.kept[LIZARD_TAIL.id] = None


def lizard_tail_icon(pen: Pen, colour: Colour) -> None:
    paint_mini_snake(pen, [(-2, -4), (2, -7), (8, -7)], colour)
    for x, y in ((-7.5, 1), (-4, 8), (4, 7.5)):
        paint_mini_apple(pen, x, y, 3.3)


LIZARD_TAIL: Gift[LengthNumbers] = Gift(
    "lizard_tail",
    "Lizard's tail",
    "Up to {length} segments that a hit takes off turn into apples.",
    numbers=LengthNumbers(6),
    colour=(0xC6, 0xE8, 0x4A),
    icon=lizard_tail_icon,
    on_hit=note_tail,
    on_move=drop_apples,
    bot_worth=6,
)


def rattle(game: ExpeditionState, coil: Coil, numbers: RattleNumbers) -> None:
    snake = game.snake
    snake.shield_until = max(snake.shield_until, game.tick + game.ticks(numbers.seconds))


def rattle_icon(pen: Pen, colour: Colour) -> None:
    for y, width in ((8, 12), (3, 11), (-2, 9), (-7, 6.5)):
        paint_shell(pen, 0, y, width, 6, colour)
    for side in SIDES:
        pen.line([(8 * side, -8), (10.5 * side, -3), (9.5 * side, 2)], 1.4, WHITE)


RATTLE: Gift[RattleNumbers] = Gift(
    "rattle",
    "Rattle",
    "A coil that catches shields you for {seconds:g} s, even from your body.",
    numbers=RattleNumbers(1.2),
    colour=(0xE6, 0xC8, 0x90),
    icon=rattle_icon,
    on_coil=rattle,
    bot_worth=6,
)


def come_back(game: ExpeditionState, hit: Hit, numbers: LengthNumbers) -> None:
    snake, expedition = game.snake, game.expedition
    if hit.loss and snake.length - hit.loss <= game.rules.health.out_length:
        hit.loss, snake.length = 0, max(snake.length, numbers.length)
        expedition.gifts = tuple(gift for gift in expedition.gifts if gift.id != SECOND_SKIN.id)
        game.announce("moulted", *snake.body[0])


def show_moult(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.blast(x, y, 1.6, tinted(colour))
    effects.label("Second skin!", x, y - 1.5, 0.9, colour)


def heart_icon(pen: Pen, colour: Colour) -> None:
    for side in SIDES:
        pen.circle(4.8 * side, -3.5, 5.8, colour)
    pen.polygon([(-9.6, -0.2), (9.6, -0.2), (0, 10.5)], colour)
    pen.line([(0, -4), (0, 3)], 2, WHITE)
    pen.line([(-3.5, -0.5), (3.5, -0.5)], 2, WHITE)


SECOND_SKIN: Gift[LengthNumbers] = Gift(
    "second_skin",
    "Second skin",
    "It saves you from one fatal hit, and leaves you {length} long.",
    numbers=LengthNumbers(30),
    colour=theme.CORAL,
    icon=heart_icon,
    on_hit=come_back,
    bot_worth=9,
    cues=(Cue("moulted", show_moult, sound="respawn"),),
)
