"""The text of Run's banners, prompts and cards."""

import re
from collections.abc import Sequence
from typing import Any

from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view import words
from tricade.games.breakout.view.run.director import StageReward
from tricade.games.breakout.view.run.ending import ending
from tricade.kit import Box
from tricade.kit.window import Context, HudRegion, banner_at, theme

MAX_NOTES = 1
AMOUNT_UNIT = re.compile(r"\{amount:g\}(%|°| s\b)")
"""Finds the unit that follows the amount in an upgrade's description."""
LESSONS = {
    1: "Catch the sparks: they charge your storm",
    2: "Catch the sparks: they charge your storm",
    4: "The paddle's ends aim. Its golden middle smashes",
    5: "The paddle's ends aim. Its golden middle smashes",
    7: "Aim at the marked bricks, before they reach the line",
    8: "Aim at the marked bricks, before they reach the line",
}
"""What a newcomer is told on the first wall, by the number of returns so far."""


class Tutor:
    """Tells a newcomer what to do. Each lesson is shown once in a run."""

    def __init__(self) -> None:
        self._showing = ""
        self._shown: set[str] = set()

    def lesson(self, game: RunState, context: Context) -> str:
        """Return what a newcomer needs to know at this moment, if anything."""
        is_taught = context.is_first_game and context.is_played_here
        due = _due_lessons(game, context) if is_taught and game.phase is Phase.PLAYING else []
        if self._showing not in due:
            self._shown.add(self._showing)
        self._showing = next((text for text in due if text not in self._shown), "")
        return self._showing


def _due_lessons(game: RunState, context: Context) -> list[str]:
    """Return the lessons that fit this moment, with the most urgent first."""
    run, due = game.run, []
    if run.fight and run.fight.attacks:
        due.append("Get out of the red lane!")
    if run.fight and game.is_weak_point_open:
        due.append("Now hit the golden weak point!")
    if run.storm >= 1 and not run.stats.storms:
        due.append(f"Get under the lowest bricks. {context.keys('launch')} for the storm!")
    if not (run.fight or run.stats.stage_seconds) and game.tally.returns in LESSONS:
        due.append(LESSONS[game.tally.returns])
    return due


def regions(game: RunState, context: Context, field: Box, is_held_back: bool) -> list[HudRegion]:
    is_entering = game.run.fight and game.tick < game.run.fight.entrance_until
    if is_held_back or is_entering or game.phase is Phase.WON:
        return []
    if game.outcome:
        return [
            banner_at(field, field.y + 0.72 * field.height, ending(game).heading, "", theme.CORAL)
        ]
    return words.serve_prompt(game, context, field)


def stage_summary(game: RunState, reward: StageReward) -> tuple[str, str]:
    """Return a heading and a line of detail about the stage that has just ended, if one has."""
    run = game.run
    more = f"Take {run.picks} cards" if run.picks > 1 else "Take a card"
    if not run.is_stage_over:
        task = (
            f"{run.fight.boss.title} is waiting." if run.fight else "Keep the wall from the line."
        )
        return more if run.held else "Choose your first power", task
    parts = [f"{run.stats.stage_seconds[-1]:.0f} s", f"best combo ×{run.stage_combo}"]
    if reward.points:
        prize = f"+{reward.points:,} points" + ", +1 redraw" * reward.has_redraw
        parts.append(f"{'no' if run.fight else 'quick, with no'} heart lost: {prize}")
    elif not (run.fight or run.beat_par):
        prize = "a redraw" if run.saved_redraws < game.rules.most_redraws else "a bonus"
        parts.append(f"under {game.rules.par_seconds:g} s with no heart lost earns {prize}")
    heading = f"{run.fight.boss.title} is beaten" if run.fight else "Wall cleared"
    if run.fight or run.picks > 1:
        heading += f": {more.lower()}"
    return heading, "  ·  ".join(parts)


def change(card: Upgrade[Any]) -> str:
    """Return a note on how a card's amount differs from that of the level already held."""
    numbers = card.numbers
    if numbers.level == 1 or not numbers.step:
        return ""
    unit = "".join(AMOUNT_UNIT.findall(card.about))
    return f"{numbers.amount - numbers.step:g}{unit} → {numbers.amount:g}{unit}"


def combinations(card: Upgrade[Any], held: Sequence[Upgrade[Any]]) -> list[str]:
    found = {card.synergy_with(each): each.title for each in held if card.synergy_with(each)}
    return [f"With {title}: {does}" for does, title in found.items()][:MAX_NOTES]
