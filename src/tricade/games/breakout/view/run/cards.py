"""The screen on which the player picks an upgrade card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunProgress, RunState, Upgrade
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.view.run import hud, words
from tricade.games.breakout.view.run.director import StageReward
from tricade.games.breakout.view.run.picker import CARD, SKIP_CARDS, UpgradeCardPicker
from tricade.kit import Box
from tricade.kit.art import mix, theme
from tricade.kit.window import (
    MIN_TARGET,
    Canvas,
    Column,
    Context,
    Drawing,
    Grid,
    HudRegion,
    Meter,
    Part,
    Plate,
    Point,
    Row,
    Screen,
    Target,
    Text,
    boxes,
    common,
    pause_button,
    widgets,
)

EVOLVING_FILL = (0x30, 0x1C, 0x00)
PREVIEW_HEIGHT, CARD_PADDING = 212, 8
HELD_HEIGHT = 26
"""The height of an upright screen's row of held upgrades."""

PreviewPlacer = Callable[[Canvas, Box], None]
"""A function that is told, as a card is laid out, which box is left for its preview."""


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


def held_place(screen: Screen, number: int) -> Point:
    """Return about where the foot shows one of the held upgrades."""
    x = (19 if screen.is_upright else screen.pick(118, 80)) + screen.pick(38, 26) * number
    up = 65 if screen.is_upright else screen.pick(76, 30)
    return min(x, 0.9 * screen.width), screen.height - up


def regions(
    game: RunState,
    context: Context,
    picker: UpgradeCardPicker,
    reward: StageReward,
    previews: Sequence[PreviewPlacer],
) -> list[HudRegion]:
    """Return the heading, the cards and the foot, in that order."""
    run, screen = game.run, context.screen
    can_choose = context.is_played_here
    room = screen.box.grown(-screen.pick(18, 8))
    head, room = boxes.cut_top(room, 54 if screen.is_sideways else screen.pick(84, 70), screen.gap)
    foot_height = screen.pick(80, MIN_TARGET) + HELD_HEIGHT * screen.is_upright
    foot, room = boxes.cut_bottom(room, foot_height, screen.gap)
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
        HudRegion(head, _head, *words.stage_summary(game, reward), has_pause),
        HudRegion(room, _cards, cards, paths, run.held, picker.focus, previews),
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
    previews: Sequence[PreviewPlacer],
) -> Part:
    targets = []
    for place, card in enumerate(cards):
        preview = Drawing(previews[place]) if place < len(previews) else Part()
        face = _card(screen, card, paths[place], held, place == focus, preview)
        targets.append(Target(card.title, face, CARD.format(place)))
    if screen.is_upright:
        return Grid(targets, gap=screen.gap, columns=1).sized(grow=1)
    width = min(340, (screen.width - 60) / max(1, len(cards)) - screen.gap)
    return Row(*(target.sized(width) for target in targets), gap=screen.pick(24, 8), align=0.5)


def _card(
    screen: Screen,
    card: Upgrade[Any],
    path: EvolutionPath | None,
    held: hud.Held,
    is_focus: bool,
    preview: Part,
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
        top = Row(common.icon(card.paint, 36), head.sized(grow=1), gap=6)
        text = Column(top, body, gap=4, align=0.5).sized(grow=1)
        whole: Part = Row(preview.sized(0.36 * screen.width), text, gap=8)
    elif screen.is_sideways:
        top = Row(common.icon(card.paint, 36), head.sized(grow=1), gap=6)
        whole = Column(top, body, preview.sized(grow=1), gap=2)
    else:
        top = Row(common.icon(card.paint, 62), head.sized(grow=1), gap=12)
        below = Plate(Column(top, body.sized(grow=1), gap=10), (8, 4), None, None)
        whole = Column(preview.sized(height=PREVIEW_HEIGHT), below.sized(grow=1), gap=6)
    colour = looks.GOLD if is_evolving else card.colour
    fill = mix(EVOLVING_FILL if is_evolving else theme.WELL, colour, 0.08 + 0.12 * is_focus)
    border = theme.TEXT if is_focus else mix(colour, theme.PANEL, 0 if is_evolving else 0.45)
    return Plate(whole, screen.pick((CARD_PADDING, CARD_PADDING), (8, 5)), fill, border)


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
    label = common.button_label(
        screen, f"Skip: +{skip} redraw{'s' * (skip > 1)}", theme.INK if is_on_skip else theme.TEXT
    )
    lit = theme.TEXT if is_on_skip else None
    icons = Drawing(partial(_draw_held, held, screen.pick(34, 22))).sized(grow=1)
    row = Row(
        Column(common.hearts(lives, maximum, theme.CORAL, screen.pick(22, 16)), align=0.5),
        common.space() if screen.is_upright else icons,
        common.button(screen, f"Redraw ({redraws})", "skip") if redraws else None,
        common.button(screen, "Skip", SKIP_CARDS, lit, label) if skip else None,
        gap=4,
    )
    return Column(
        icons if screen.is_upright else None,
        row.sized(height=MIN_TARGET),
        common.key_hints(screen, hints, 0.5),
        gap=screen.pick(12, 0),
    )


def _draw_held(held: hud.Held, side: float, canvas: Canvas, box: Box) -> None:
    """Draw every held upgrade in a row. They overlap if there are too many for it."""
    pitch = min(side + 4, (box.width - side) / max(1, len(held) - 1))
    for number, upgrade in enumerate(held):
        canvas.stamp(upgrade.paint, box.x + side / 2 + pitch * number, box.centre[1], side, side)
