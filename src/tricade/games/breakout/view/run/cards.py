"""The screen on which the player picks an upgrade card."""

from typing import Any, NamedTuple

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunProgress, RunState, Upgrade
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.view.run import hud, words
from tricade.games.breakout.view.run.picker import CARD, SKIP_CARDS, UpgradeCardPicker
from tricade.kit import Box
from tricade.kit.art import mix, theme
from tricade.kit.window import (
    MIN_TARGET,
    Column,
    Context,
    Grid,
    HudRegion,
    Meter,
    Part,
    Plate,
    Row,
    Screen,
    Target,
    Text,
    boxes,
    common,
    pause_button,
    widgets,
)

MAX_HELD_SHOWN = 16
EVOLVING_FILL = (0x30, 0x1C, 0x00)
PREVIEW_HEIGHT, CARD_PADDING = 212, 8


class EvolutionPath(NamedTuple):
    """How near to an evolution the player would be, after taking a card."""

    evolution: Upgrade[Any]
    levels: list[list[bool]]
    """Whether each level would be held: those of the card's upgrade, and then of its partner."""
    lacking: str


def evolution_path(run: RunProgress, card: Upgrade[Any]) -> EvolutionPath | None:
    if (evolution := choice.evolution_of(run, card)) is None:
        return None
    levels, lacking = [], []
    parents = [each for each in run.upgrades if each.id in evolution.evolves_from]
    for parent in sorted(parents, key=lambda each: each.id != card.id):
        level, top = choice.level_of(run, parent.id) + (parent.id == card.id), parent.numbers.levels
        levels.append([step < level for step in range(top)])
        lacking += [f"{parent.title} {top}"] * (level < top)
    return EvolutionPath(evolution, levels, " + ".join(lacking))


def note_area(screen: Screen) -> Box:
    if screen.is_phone:
        return boxes.cut_bottom(screen.box.grown(-8), MIN_TARGET, 4)[1]
    return Box(8, 8, screen.width / 4, 96)  # Beside the heading, clear of the cards.


def regions(game: RunState, context: Context, picker: UpgradeCardPicker) -> list[HudRegion]:
    run, screen = game.run, context.screen
    can_choose = context.is_played_here
    room = screen.box.grown(-screen.pick(18, 8))
    head, room = boxes.cut_top(room, 54 if screen.is_sideways else screen.pick(84, 96), screen.gap)
    foot, room = boxes.cut_bottom(room, screen.pick(80, MIN_TARGET), screen.gap)
    cards = [choice.offered(run, upgrade_id) for upgrade_id in run.offer]
    keys = [(context.keys("left", "right"), "Choose"), (context.keys("launch"), "Take")]
    keys = [*keys, (context.keys("skip") if run.redraws else "", "Redraw")]
    skip = choice.redraws_for_skipping(game) * can_choose
    is_on_skip = picker.focus == len(cards)
    paths = [evolution_path(run, card) for card in cards]
    hints = keys if can_choose and context.shows_keys else []
    lives = game.lives, game.measures.max_lives
    has_pause = context.controls_shown and not hints
    return [
        HudRegion(head, _head, *words.stage_summary(game), has_pause),
        HudRegion(room, _cards, cards, paths, run.held, picker.focus),
        HudRegion(
            foot, _foot, run.build, run.redraws * can_choose, skip, is_on_skip, hints, *lives
        ),
    ]


def _head(screen: Screen, heading: str, detail: str, has_pause: bool) -> Part:
    title = Text(heading, screen.pick(46, 24), weight="extrabold", align="centre", lines=1)
    whole = Column(title, Text(detail, screen.pick(19, 13), theme.DIM, align="centre"), align=0.5)
    sides = (Part().sized(MIN_TARGET), pause_button(screen)) if has_pause else (None, None)
    return Row(None if screen.is_upright else sides[0], whole.sized(grow=1), sides[1])


def _cards(
    screen: Screen,
    cards: list[Upgrade[Any]],
    paths: list[EvolutionPath | None],
    held: hud.Held,
    focus: int | None,
) -> Part:
    targets = [
        Target(
            card.title, _card(screen, card, paths[place], held, place == focus), CARD.format(place)
        )
        for place, card in enumerate(cards)
    ]
    if screen.is_upright:
        return Grid(targets, gap=screen.gap, columns=1).sized(grow=1)
    width = min(340, (screen.width - 60) / max(1, len(cards)) - screen.gap)
    return Row(*(target.sized(width) for target in targets), gap=screen.pick(24, 8), align=0.5)


def _card(
    screen: Screen, card: Upgrade[Any], path: EvolutionPath | None, held: hud.Held, is_focus: bool
) -> Part:
    """Return a card. Its border has its family's colour, or is gold if taking it evolves."""
    small, is_evolving = screen.pick(14, 12), bool(path and not path.lacking)
    head = Column(
        Text(card.family.name, small, card.colour, "bold"),
        Text(card.title, screen.pick(27, 18), weight="bold", lines=1),
        hud.level_marks(card, screen.pick(22, 16)),
    )
    notes = [] if path and screen.is_phone else words.combinations(card, held)
    body = Column(
        Text(card.sentence, screen.body_size),
        Text(words.change(card), small, mix(card.colour, theme.TEXT, 0.3), "bold"),
        *(Text(note, small, theme.AMBER, "bold") for note in notes),
        None if screen.is_phone else common.space(),
        _path(screen, path) if path else None,
        gap=screen.pick(6, 2),
    )
    if screen.is_upright:
        text = Column(head, body, align=0.5).sized(grow=1)
        whole: Part = Row(common.icon(card.paint, 64), text, gap=10)
    elif screen.is_sideways:
        whole = Column(Row(common.icon(card.paint, 36), head.sized(grow=1), gap=6), body, gap=2)
    else:
        top = Row(common.icon(card.paint, 62), head.sized(grow=1), gap=12)
        below = Plate(Column(top, body.sized(grow=1), gap=10), (8, 4), None, None)
        whole = Column(Part().sized(height=PREVIEW_HEIGHT), below.sized(grow=1), gap=6)
    colour = looks.GOLD if is_evolving else card.colour
    fill = mix(EVOLVING_FILL if is_evolving else theme.WELL, colour, 0.08 + 0.12 * is_focus)
    border = theme.TEXT if is_focus else mix(colour, theme.PANEL, 0 if is_evolving else 0.45)
    return Plate(whole, screen.pick((CARD_PADDING, CARD_PADDING), (8, 5)), fill, border)


def preview_box(card: Box) -> Box:
    """Return the place at the top of a wide screen's card, for its upgrade's preview."""
    return card.grown(-CARD_PADDING)._replace(height=PREVIEW_HEIGHT)


def _path(screen: Screen, path: EvolutionPath) -> Part:
    """Return the way to an evolution: a mark for each level that it takes, and what is lacking."""
    evolution = path.evolution
    text, colour, border = f"Evolves into {evolution.title}!", looks.GOLD, looks.GOLD
    if path.lacking:
        text, colour, border = f"{evolution.title}: needs {path.lacking}", theme.DIM, theme.LINE
    halves = [[Meter(is_lit, looks.GOLD, 4).sized(grow=1) for is_lit in it] for it in path.levels]
    marks = Row(*(Row(*half, gap=2).sized(grow=1) for half in halves), gap=12)
    about = Column(
        Text(text, screen.pick(14, 12), colour, "bold"), marks, gap=screen.pick(4, 1), align=0.5
    )
    icon = common.icon(evolution.paint, screen.pick(44, 22))
    row = Row(icon, about.sized(grow=1), gap=screen.pick(10, 5))
    return row if screen.is_phone else Plate(row, 8, theme.WELL, border)


def _foot(
    screen: Screen,
    held: hud.Held,
    redraws: int,
    skip: int,
    is_on_skip: bool,
    hints: list[widgets.Hint],
    lives: int,
    maximum: int,
) -> Part:
    shown = held[-(2 if screen.is_upright else screen.pick(MAX_HELD_SHOWN, 10)) :]
    label = "Skip" if screen.is_phone else f"Skip for {skip} redraw{'s' * (skip > 1)}"
    lit = theme.TEXT if is_on_skip else None
    row = Row(
        Column(common.hearts(lives, maximum, theme.CORAL, screen.pick(22, 16)), align=0.5),
        *(common.icon(upgrade.paint, screen.pick(34, 22)) for upgrade in shown),
        common.space(),
        common.button(screen, f"Redraw ({redraws})", "skip") if redraws else None,
        common.button(screen, label, SKIP_CARDS, lit) if skip else None,
        gap=4,
    )
    return Column(
        row.sized(height=MIN_TARGET), common.key_hints(screen, hints, 0.5), gap=screen.pick(12, 0)
    )
