"""The rivals: names and habits for War's computer players. All share the bot in ../bots/."""

from collections.abc import Callable
from dataclasses import dataclass

from tricade.games.artillery.war.looks.heads import Crest, Mood, paint_head
from tricade.games.artillery.war.rivals.lines import SILENT, RivalLines
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Catalogue, Content
from tricade.kit.art import Colour, Pen


@dataclass(frozen=True, kw_only=True)
class Rival(Content[None]):
    """A named computer opponent in War. One with no hints plays as the unnamed computer does."""

    bot_target_bonus: Callable[[State, Tank, Tank], float] = lambda game, own, other: 0.0
    """The appeal to add to a target, given `(game, own, other)`. 100 outweighs all else."""
    bot_position_bonus: Callable[[State, Tank, float], float] = lambda game, own, x: 0.0
    """The appeal to add to a position, given `(game, own, x)`. 100 cancels the danger of a fire."""
    bot_dodge_chance: float = 0.45
    """The chance that the rival drives off after being hurt."""
    bot_error_scale: Callable[[State, Tank], float] = lambda game, own: 1.0
    """The factor on the rival's aiming errors."""
    bot_price_weight: Callable[[State, Tank], float] = lambda game, own: 1.0
    """The factor on a weapon's price as the rival picks a shot. Below 0, it likes to spend."""
    bot_elevation: int = 52
    """The rival's favourite barrel angle, in degrees. It tries the nearest arcs first."""
    bot_reads_wind: bool = True
    bot_favourite_item: str = ""
    """The id of the item that the rival buys whenever it can."""
    draw_crest: Crest | None = None
    lines: RivalLines = SILENT

    def paint_icon(self, pen: Pen, colour: Colour) -> None:
        paint_head(pen, colour, self.draw_crest, Mood.CALM)


DEFAULT_RIVAL = Rival("nameless", "Computer", "Has no habits.")
RIVALS = Catalogue("rival", Rival, f"{__name__}.roster")
