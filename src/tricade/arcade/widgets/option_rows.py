"""Menu rows made from declared options, for a game's rules and for the settings alike."""

from collections.abc import Callable
from dataclasses import replace

from tricade.arcade.widgets.menu import MenuItem
from tricade.core.options import Option, Value

REPEATS_PER_TENFOLD = 15
"""How many repeats of a held key make its step ten times larger, while the range has room."""


def option_row(
    option: Option,
    value: Value,
    choose: Callable[[Value], None],
    high: float | None = None,
    unit: str = "",
) -> MenuItem:
    def adjust(direction: int, repeats: int) -> None:
        if not repeats or option.kind in ("int", "float"):
            choose(stepped(option, value, direction, repeats, high))

    shown = option.label(value) + (unit if option.kind == "int" else "")
    row = MenuItem(option.title, None, shown, adjust, about=option.about, hotkey=option.hotkey)
    return replace(row, is_stepper=option.kind in ("int", "float"))


def stepped(
    option: Option, value: Value, direction: int, repeats: int = 0, high: float | None = None
) -> Value:
    """Return an option's next value in a direction. Numbers stop at their limits; choices wrap."""
    assert not isinstance(value, tuple), "a list has a page of its own"
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return option.choices[(option.choices.index(value) + direction) % len(option.choices)]
    high = option.high if high is None else high
    step = option.step
    for _ in range(repeats // REPEATS_PER_TENFOLD):
        if 100 * step < high - option.low:
            step *= 10
    moved = max(option.low, min(value + direction * step, high))
    return round(moved) if option.kind == "int" else round(moved, 6)


def cycled(option: Option, value: Value, high: float | None = None) -> Value:
    """Return an option's next value for a hotkey, which wraps from the highest to the lowest."""
    following = stepped(option, value, 1, high=high)
    at_top = option.kind in ("int", "float") and following <= value  # type: ignore[operator]
    return option.low if at_top else following
