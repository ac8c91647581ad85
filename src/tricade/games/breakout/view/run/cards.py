"""The screen on which the player picks an upgrade card, with keys, a pad, the mouse or a finger."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunProgress, RunState, Upgrade
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.view.run import hud, words
from tricade.kit import Box, Event
from tricade.kit.art import mix, theme
from tricade.kit.window import (
    MIN_TARGET,
    Align,
    Column,
    Context,
    Grid,
    HudRegion,
    Meter,
    Part,
    Plate,
    Row,
    Screen,
    SeatInput,
    Target,
    Text,
    boxes,
    common,
    pause_button,
    widgets,
)

IGNORE_INPUT_SECONDS = 0.35
"""How long input is ignored as cards appear, so that a key meant for the ball takes none."""
MAX_HELD_SHOWN = 16
NEW_CARDS = (EventKind.OFFER, EventKind.REDRAW, EventKind.UPGRADE_TAKEN)
CARD = "card {}"
"""The action of a card, by its place."""


class UpgradeCardPicker:
    """The card that has the focus, and the input that moves the focus or takes the card."""

    def __init__(self) -> None:
        self.focus: int | None = None
        """The place of the focused card. An offer opens with none, so no stray press takes one."""
        self.is_confirmed = False
        self._ticks = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind in NEW_CARDS for event in events):
            self.focus, self._ticks = None, 0

    def command(self, game: RunState, pressed: SeatInput, context: Context) -> Command:
        actions, before = list(map(CARD.format, range(len(game.run.offer)))), self.focus
        is_confirmed, self.is_confirmed = pressed.take("launch") or self.is_confirmed, False
        clicked = [place for place, action in enumerate(actions) if pressed.take(action)]
        self._ticks += 1
        if self._ticks < game.ticks(IGNORE_INPUT_SECONDS):
            return Command()
        if pressed.take("skip"):
            return Command(redraw=True)
        if pressed.take("pass"):
            return Command(skip=True)
        if clicked or (is_confirmed and self.focus is not None):
            return Command(choose=clicked[0] if clicked else self.focus)
        steps = pressed.presses.count("right") - pressed.presses.count("left")
        if pressed.pointer_moved and pressed.hovered in actions:
            self.focus = actions.index(pressed.hovered)
        elif steps:
            start = len(actions) // 2 if self.focus is None else self.focus
            self.focus = max(0, min(start + steps, len(actions) - 1))
        if self.focus != before:
            context.sound("card")
        return Command()


class EvolutionPath(NamedTuple):
    """How near to an evolution the player would be, after taking a card."""

    evolution: Upgrade[Any]
    levels: list[bool]
    """Whether each level of the two upgrades would be held."""
    lacking: str


def evolution_path(run: RunProgress, card: Upgrade[Any]) -> EvolutionPath | None:
    if (evolution := choice.evolution_of(run, card)) is None:
        return None
    levels, lacking = [], []
    for parent in (each for each in run.upgrades if each.id in evolution.evolves_from):
        level, top = choice.level_of(run, parent.id) + (parent.id == card.id), parent.numbers.levels
        levels += [step < level for step in range(top)]
        lacking += [f"{parent.title} {top}"] * (level < top)
    return EvolutionPath(evolution, levels, " + ".join(lacking))


def note_area(screen: Screen) -> Box:
    return boxes.cut_bottom(screen.box.grown(-8), screen.pick(60, MIN_TARGET), 4)[1]


def regions(game: RunState, context: Context, picker: UpgradeCardPicker) -> list[HudRegion]:
    run, screen = game.run, context.screen
    can_choose = context.controls_shown and bool(context.humans)
    room = screen.box.grown(-screen.pick(30, 8))
    head, room = boxes.cut_top(room, 54 if screen.is_sideways else screen.pick(110, 96), screen.gap)
    foot, room = boxes.cut_bottom(room, screen.pick(90, MIN_TARGET), screen.gap)
    cards = [choice.offered(run, upgrade_id) for upgrade_id in run.offer]
    keys = [(context.keys("left", "right"), "Choose"), (context.keys("launch"), "Take")]
    keys = [*keys, (context.keys("skip") if run.redraws else "", "Redraw")]
    skip = game.rules.skip_redraws * can_choose
    keys.append((context.keys("pass") if skip else "", "Skip"))
    paths = [evolution_path(run, card) for card in cards]
    hints = keys if can_choose and not (context.by_touch or screen.is_phone) else []
    lives = game.lives, game.measures.max_lives
    has_pause = context.controls_shown and not hints
    return [
        HudRegion(head, _head, *words.stage_summary(game), has_pause),
        HudRegion(room, _cards, cards, paths, run.held, picker.focus),
        HudRegion(foot, _foot, run.build, run.redraws * can_choose, skip, hints, *lives),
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
    width = min(310, (screen.width - 60) / max(1, len(cards)) - screen.gap)
    return Row(*(target.sized(width) for target in targets), gap=screen.pick(24, 8), align=0.5)


def _card(
    screen: Screen, card: Upgrade[Any], path: EvolutionPath | None, held: hud.Held, is_focus: bool
) -> Part:
    align: Align = "left" if screen.is_phone else "centre"
    head = Column(
        Text(card.family.name, screen.pick(14, 12), card.colour, "bold", align),
        Text(card.title, screen.pick(31, 18), weight="bold", align=align, lines=1),
        hud.level_marks(card, screen.pick(26, 16), screen.pick(0.5, 0)),
        gap=screen.pick(4, 0),
    )
    small = screen.pick(14, 12)
    notes = [] if path and screen.is_phone else words.combinations(card, held)
    body = Column(
        Text(card.sentence, screen.body_size, align=align),
        Text(words.change(card), small, mix(card.colour, theme.TEXT, 0.3), "bold", align),
        *(Text(note, small, theme.AMBER, "bold", align) for note in notes),
        None if screen.is_phone else common.space(),
        _path(screen, path) if path else None,
        gap=screen.pick(8, 2),
    )
    return common.offer_card(screen, card, head, body.sized(grow=screen.pick(1, 0)), is_focus)


def _path(screen: Screen, path: EvolutionPath) -> Part:
    """Return the way to an evolution: a mark for each level that it takes, and what is lacking."""
    evolution, colour = path.evolution, theme.DIM if path.lacking else looks.GOLD
    text = (
        f"{evolution.title}: needs {path.lacking}"
        if path.lacking
        else f"Evolves into {evolution.title}!"
    )
    marks = Row(*(Meter(is_lit, looks.GOLD, 4).sized(grow=1) for is_lit in path.levels), gap=2)
    about = Column(
        Text(text, screen.pick(14, 12), colour, "bold"), marks, gap=screen.pick(4, 1), align=0.5
    )
    row = Row(
        common.icon(evolution.paint, screen.pick(44, 22)),
        about.sized(grow=1),
        gap=screen.pick(10, 5),
    )
    return (
        row
        if screen.is_phone
        else Plate(row, 8, theme.WELL, theme.LINE if path.lacking else colour)
    )


def _foot(
    screen: Screen,
    held: hud.Held,
    redraws: int,
    skip: int,
    hints: list[widgets.Hint],
    lives: int,
    maximum: int,
) -> Part:
    shown = held[-(2 if screen.is_upright else screen.pick(MAX_HELD_SHOWN, 10)) :]
    row = Row(
        Column(common.hearts(lives, maximum, theme.CORAL, screen.pick(22, 16)), align=0.5),
        *(common.icon(upgrade.paint, screen.pick(34, 22)) for upgrade in shown),
        common.space(),
        common.button(screen, f"Redraw ({redraws})", "skip") if redraws else None,
        common.button(screen, "Skip" if screen.is_phone else f"Skip for {skip} redraws", "pass")
        if skip
        else None,
        gap=4,
    )
    return Column(
        row.sized(height=MIN_TARGET), common.key_hints(screen, hints, 0.5), gap=screen.pick(12, 0)
    )
