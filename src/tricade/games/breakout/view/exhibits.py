"""Descriptions of the special bricks, shown when one is first seen and in the collection."""

from functools import partial

from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.state import State
from tricade.games.breakout.view import art
from tricade.kit import Box
from tricade.kit.window import Canvas, LegendEntry


def _draw(char: str, locked: bool, canvas: Canvas, square: Box) -> None:
    box = square._replace(y=square.y + square.height / 4, height=square.height / 2)
    art.draw_brick(canvas, box, char, min(BRICKS[char].hits, 3), locked)


def _entry(char: str, name: str = "", about: str = "", locked: bool = False) -> LegendEntry:
    look = art.BRICK_LOOKS[char]
    picture = partial(_draw, char, locked)
    return LegendEntry(name or f"{look.name} brick", about or look.about, picture)


BY_CHAR = {
    **dict.fromkeys("bc", _entry("c", "Strong brick", "It has a dot for each hit that it takes.")),
    **dict.fromkeys("xyz", _entry("y", "Healing brick", "Gets a hit back every 4 seconds.")),
    **{char: _entry(char) for char in "*!#@v"},
    "E": _entry("E", "Wall"),
}
LOCKED = _entry("h", "Locked brick", "It breaks once you have caught the key.", locked=True)
ALL = (*dict.fromkeys(BY_CHAR.values()), LOCKED)


def entries_in_play(game: State) -> list[LegendEntry]:
    """Return the entries for the bricks in play. An invisible one counts only once it is hit."""
    chars = {b.char for b in game.bricks if b.char != "v" or b.hits < BRICKS["v"].hits}
    entries = [BY_CHAR[char] for char in BY_CHAR if char in chars]
    return [*entries, LOCKED] if game.bricks.locked else entries
