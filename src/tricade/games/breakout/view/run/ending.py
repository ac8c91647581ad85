"""The end of a run: its words, and the table of what each upgrade dealt."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tricade.games.breakout import looks
from tricade.games.breakout.run import reports
from tricade.games.breakout.run.rules import HARDSHIPS
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import Dealer, HeartLoss
from tricade.games.breakout.state import Phase
from tricade.kit.window import (
    Colour,
    Column,
    Ending,
    Figure,
    Grid,
    Meter,
    Part,
    Pen,
    Row,
    Screen,
    Text,
    common,
    theme,
)

LOSSES = {
    HeartLoss.BALL: "The ball got past you",
    HeartLoss.WALL: "The wall reached the line",
    HeartLoss.ATTACK: "The boss struck you",
}
DEALERS: dict[Dealer, tuple[str, Colour, Callable[[Pen], None]]] = {
    Dealer.BALL: ("Ball", theme.TEXT, lambda pen: pen.circle(0, 0, 6, theme.TEXT)),
    Dealer.SMASH: (
        "Smash",
        looks.GOLD,
        lambda pen: pen.line([(-7, 4), (0, -4), (7, 4)], 4, looks.GOLD),
    ),
    Dealer.STORM: ("Storm", theme.SKY, lambda pen: pen.rect(-3, -10, 6, 20, theme.SKY, 3)),
    Dealer.BOMB: (
        "Bombs",
        theme.AMBER,
        lambda pen: pen.polygon(looks.burst(0, 10, 10), theme.AMBER),
    ),
}


class DamageLine(NamedTuple):
    """One line of the table at a run's end: what dealt damage, and how much."""

    title: str
    paint: Callable[[Pen], None]
    colour: Colour
    damage: int


def ending(game: RunState) -> Ending:
    run, heat = game.run, game.rules.heat
    figures: list[Figure] = [
        ("Stage", f"{game.level} of {game.rules.last_level}"),
        ("Bricks", game.tally.bricks),
        ("Best combo", run.stats.best_combo),
    ]
    report = partial(_damage_table, damage_lines(game))
    if game.phase is Phase.WON:
        opens_heat = reports.reached(game) > heat
        beaten = f"{game.bricks.name} is beaten"
        detail = f"{beaten}. Heat {heat + 1} adds {HARDSHIPS[heat]}" if opens_heat else beaten
        return Ending("Victory!", detail, "New run", "won", figures, report=report)
    count = game.bricks.needed
    left = "1 brick was left" if count == 1 else f"{count} bricks were left"
    if run.fight:
        percent = max(1, round(100 * run.fight.health / run.fight.whole))
        left = f"{game.bricks.name} had {percent}% of its health left"
    detail = f"{LOSSES[run.stats.last_loss]}. {left}"
    return Ending("The run is over", detail, "New run", "game_over", figures, report=report)


def damage_lines(game: RunState) -> list[DamageLine]:
    """Return the build and the other dealers, by damage. An evolution has its upgrades' too."""
    dealt, lines = game.run.stats.damage_by, []
    for upgrade in game.run.build:
        damage = sum(dealt.get(key, 0) for key in (upgrade.id, *upgrade.evolves_from))
        level = f" {upgrade.numbers.level}" if upgrade.numbers.level > 1 else ""
        lines.append(
            DamageLine(upgrade.title + level, upgrade.paint, upgrade.colour, round(damage))
        )
    for dealer, (title, colour, _) in DEALERS.items():
        if dealer in dealt:
            lines.append(
                DamageLine(title, partial(_paint_dealer, dealer), colour, round(dealt[dealer]))
            )
    return sorted(lines, key=lambda line: -line.damage)


def _paint_dealer(dealer: Dealer, pen: Pen) -> None:
    DEALERS[dealer][2](pen.zoomed(24))


def _damage_table(lines: list[DamageLine], screen: Screen) -> Part:
    most, size, cells = max([1, *(line.damage for line in lines)]), screen.pick(15, 12), []
    has_names = not screen.is_phone or len(lines) <= (14 if screen.is_upright else 8)
    for line in lines:
        name = Text(line.title, size, weight="bold", lines=1).sized(grow=1) if has_names else None
        words = Row(
            name,
            Text(f"{line.damage:,}" if line.damage else "support", size, line.colour, "bold"),
            gap=4,
        )
        bar = Column(words, Meter(line.damage / most, line.colour, screen.pick(6, 3)), align=0.5)
        cells.append(Row(common.icon(line.paint, screen.pick(32, 20)), bar.sized(grow=1), gap=6))
    table = Grid(cells, screen.pick(190, 140 if has_names else 72), screen.pick(10, 4))
    return Column(
        None if screen.is_sideways else common.caption(screen, "Damage dealt"), table, gap=4
    )
