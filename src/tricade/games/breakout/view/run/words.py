"""The text of Run's banners, cards and results."""

from collections.abc import Sequence
from typing import Any

from tricade.games.breakout.run.fixed import MAX_HEAT
from tricade.games.breakout.run.rules import HARDSHIPS
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view import words
from tricade.kit import Box
from tricade.kit.window import Context, Ending, Figure, HudRegion, banner_at, theme

MAX_NOTES = 2


def regions(game: RunState, context: Context, field: Box) -> list[HudRegion]:
    if game.phase is Phase.INTERLUDE or (game.outcome and not context.results_shown):
        heading = ending(game).heading if game.outcome else stage_summary(game)[0]
        colour = theme.CORAL if game.phase is Phase.GAME_OVER else theme.MINT
        return [banner_at(field, field.y + 0.6 * field.height, heading, "", colour)]
    return words.serve_prompt(game, context, field)


def stage_summary(game: RunState) -> tuple[str, str]:
    """Return a heading and a line of detail about the stage that has just ended."""
    run = game.run
    parts = [f"{run.stats.stage_seconds[-1]:.0f} s", f"best combo ×{run.stage_combo}"]
    if run.beat_par:
        parts.append(f"{'no' if run.fight else 'quick, with no'} heart lost: a redraw, and a bonus")
    elif not run.fight:
        parts.append(f"under {game.rules.par_seconds:g} s with no heart lost earns a redraw")
    if run.picks > 1:
        return f"Take {run.picks} more", "The pact is signed."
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


def ending(game: RunState) -> Ending:
    run, heat = game.run, game.rules.heat
    figures: list[Figure] = [
        ("Stage", f"{game.level} of {game.rules.last_level}"),
        ("Bricks", game.tally.bricks),
        ("Best combo", run.stats.best_combo),
    ]
    if game.phase is Phase.WON:
        is_whole = len(run.stats.stage_seconds) > game.rules.walls_per_world + 1 and heat < MAX_HEAT
        beaten = f"{game.bricks.name} is beaten"
        detail = f"Heat {heat + 1} adds {HARDSHIPS[heat]}" if is_whole else beaten
        return Ending("You won!", detail, "New run", "won", figures)
    left = f"{game.bricks.needed} brick{'s' * (game.bricks.needed != 1)} left"
    if run.fight:
        left = f"{max(1, round(100 * run.fight.health / run.fight.whole))}% of its health left"
    detail = f"{run.world.title}: {game.bricks.name}, with {left}"
    return Ending("The run is over", detail, "New run", "game_over", figures)
