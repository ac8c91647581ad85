"""The how-to-play page. It is put together from the rules, so it shows only what is in play."""

from functools import partial
from typing import Any

from tricade.games.breakout.rules import Rules
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.parts import PrizeModifiers
from tricade.games.breakout.view import art
from tricade.games.breakout.view.words import to_launch, to_move
from tricade.kit import Box
from tricade.kit.window import Canvas, Column, Context, Grid, LegendEntry, Part, Screen, common


def page(screen: Screen, game: State, context: Context) -> Part:
    rules, listed = game.rules, list(game.prizes.by_kind.values())
    fires = any(prize.on_modifiers(PrizeModifiers(), prize.numbers).armed for prize in listed)
    keys = [
        (context.keys("left", "right"), to_move(context)),
        (context.keys("launch"), to_launch(context) + (" and fire" if fires else "")),
        (context.keys("skip") if rules.skip else "", "to skip, when it is offered"),
        (context.keys("pause"), "to pause"),
    ]
    texts = common.panel(screen, "The game", common.paragraphs(screen, *_how_to_play(rules)))
    things = common.panel(
        screen, "On the field", common.legend(screen, _bricks(game) + _prizes(listed), 2)
    )
    panels = Grid([texts, things], 300, screen.gap, columns=1 if rules.capsules else 2)
    return Column(common.key_hints(screen, keys), panels, gap=screen.gap)


def _how_to_play(rules: Rules) -> list[str]:
    if rules.breakthrough:
        texts = [
            "Dig a way to the ceiling. The sooner the ball touches it, the larger the bonus.",
            "The ball starts by itself: an arrow shows which way. One touch of the floor fails "
            "the level, and you may try it again.",
        ]
    else:
        texts = [
            f"Break every brick. You have {rules.preset.lives} lives, and lose one when your last "
            "ball falls past the paddle."
        ]
    if rules.steering:
        texts.append(
            "Aim with the paddle: the nearer its end the ball lands, the more it leans that way. "
            "A moving paddle bends it further."
        )
    else:
        texts.append(
            "The ball keeps to the diagonals. Any brick turns it up or down, and only the "
            "paddle's top sends it back."
        )
    if rules.adaptation:
        on_points, on_miss = ("grows", "shrinks") if rules.reverse_paddle else ("shrinks", "grows")
        texts.append(
            f"The paddle adapts. It {on_points} after {rules.adaptation.points:,} points without "
            f"a miss, and {on_miss} when you lose a life."
        )
    if rules.extra_life_points:
        texts.append(
            f"A life comes back at {rules.extra_life_points:,} points, and each time the score "
            "doubles."
        )
    if rules.power_up_kinds:
        texts[-1] += " Power-ups rise from the paddle: catch them as they come down."
    return texts


def _bricks(game: State) -> list[LegendEntry]:
    rules = game.rules
    if rules.capsules:  # Then any level may be played, with every brick of the format.
        return [
            _brick("h", "Plain", "One hit breaks it. Any brick may hold a capsule."),
            _brick("c", "Strong", "A dot for each hit that it takes."),
            _brick("y", "Healing", "Gets a hit back every 4 seconds, up to three."),
            *(_brick(char) for char in "v*!#@E"),
        ]
    entries = [_brick("h", "Brick", f"One hit, {rules.points_per_hit} points.")]
    if rules.steering:
        entries.append(_brick("c", "Strong", "A dot for each hit that it takes. Every hit pays."))
        entries += [_brick("*"), _brick("E")]
    if rules.locks and game.prizes.key:
        about = f"Breaks only while you hold the key: {rules.locks.points} points."
        lock = partial(art.draw_brick, char="h", hits_left=1, locked=True)
        entries.append(LegendEntry("Locked", about, lock))
    return entries


def _prizes(listed: list[Prize[Any]]) -> list[LegendEntry]:
    """Return the help entries for prizes. Those with one summary share the middle one's picture."""
    families: dict[object, list[Prize[Any]]] = {}
    for prize in listed:
        families.setdefault(prize.summary or prize.kind, []).append(prize)
    entries = []
    for family in families.values():
        prize = family[(len(family) - 1) // 2]
        name = f"{prize.title} · {prize.seconds:g} s" if prize.seconds else prize.title
        words = (len(family) > 1 and prize.summary) or (name, prize.sentence)
        entries.append(LegendEntry(*words, partial(_draw_prize, prize=prize)))
    return entries


def _brick(char: str, name: str = "", about: str = "") -> LegendEntry:
    look = art.BRICK_LOOKS[char]
    picture = partial(art.draw_new_brick, char=char)
    return LegendEntry(name or look.name, about or look.about, picture)


def _draw_prize(canvas: Canvas, box: Box, prize: Prize[Any]) -> None:
    if prize.is_capsule:
        art.draw_prize(canvas, box, prize)
    else:
        art.draw_power_up(canvas, *box.centre, 0.6 * box.height, prize)
