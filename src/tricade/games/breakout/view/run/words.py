"""The text of Run's banners, prompts and cards."""

from collections.abc import Sequence
from typing import Any

from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view import words
from tricade.games.breakout.view.run.ending import ending
from tricade.kit import Box
from tricade.kit.window import Column, Context, HudRegion, Part, Screen, banner_at, common, theme

MAX_NOTES = 1
LESSONS = {
    1: "Catch the sparks: they charge your storm",
    2: "Catch the sparks: they charge your storm",
    4: "The paddle's ends aim. Its golden middle smashes",
    5: "The paddle's ends aim. Its golden middle smashes",
    7: "Aim at the marked bricks, before they reach the line",
    8: "Aim at the marked bricks, before they reach the line",
}
"""What a newcomer is told on the first wall, by the number of returns so far."""


def regions(game: RunState, context: Context, field: Box, is_held_back: bool) -> list[HudRegion]:
    is_entering = game.run.fight and game.tick < game.run.fight.entrance_until
    if is_held_back or is_entering or game.phase is Phase.WON:
        return []
    if game.phase is Phase.INTERLUDE or game.outcome:
        heading = ending(game).heading if game.outcome else stage_summary(game)[0]
        colour = theme.CORAL if game.outcome else theme.MINT
        return [banner_at(field, field.y + 0.72 * field.height, heading, "", colour)]
    if game.serving:
        return words.serve_prompt(game, context, field)
    text = lesson(game, context)  # It stands at the top, where no ball has to be caught.
    place = field.grown(-6)._replace(y=field.y + (0.07 * field.height if game.run.fight else 6))
    return [HudRegion(place, _lesson, text)] if text else []


def _lesson(screen: Screen, text: str) -> Part:
    return Column(common.note(screen, text, theme.AMBER))


def lesson(game: RunState, context: Context) -> str:
    """Return what a newcomer needs to know at this moment, if anything."""
    run, stats = game.run, game.run.stats
    if not (context.is_first_game and context.is_played_here):
        return ""
    if run.storm >= 1 and not stats.storms:
        return f"Get under the lowest bricks. {context.keys('launch')} for the storm!"
    if run.fight and run.fight.attack_count == 1 and run.fight.attacks:
        return "Get out of the red lane!"
    if run.fight and run.fight.attack_count <= 2 and game.is_weak_point_open:
        return "Now hit the golden weak point!"
    return LESSONS.get(game.tally.returns, "") if not stats.stage_seconds else ""


def stage_summary(game: RunState) -> tuple[str, str]:
    """Return a heading and a line of detail about the stage that has just ended, if one has."""
    run = game.run
    more = f"Take {run.picks} cards" if run.picks > 1 else "Take a card"
    if not run.is_stage_over:
        task = (
            f"{run.fight.boss.title} is waiting." if run.fight else "Keep the wall from the line."
        )
        return more if run.held else "Choose your first power", task
    parts = [f"{run.stats.stage_seconds[-1]:.0f} s", f"best combo ×{run.stage_combo}"]
    if run.picks > 1:
        parts.append(more.lower())
    elif run.beat_par:
        parts.append(f"{'no' if run.fight else 'quick, with no'} heart lost: a redraw, and a bonus")
    elif not run.fight:
        parts.append(f"under {game.rules.par_seconds:g} s with no heart lost earns a redraw")
    return f"{run.fight.boss.title} is beaten" if run.fight else "Wall cleared", "  ·  ".join(parts)


def change(card: Upgrade[Any]) -> str:
    """Return a note on how a card's amount differs from that of the level already held."""
    numbers = card.numbers
    if numbers.level == 1 or not numbers.step:
        return ""
    return f"{'Up' if numbers.step > 0 else 'Down'} from {numbers.amount - numbers.step:g}"


def combinations(card: Upgrade[Any], held: Sequence[Upgrade[Any]]) -> list[str]:
    found = {card.synergy_with(each): each.title for each in held if card.synergy_with(each)}
    return [f"With {title}: {does}" for does, title in found.items()][:MAX_NOTES]
