"""Content that a person unlocks by a feat. Bots, daily games and challenges have all of it."""

import dataclasses
from typing import Any

from tricade.arcade.app import App
from tricade.core.content import Content
from tricade.core.match import Match
from tricade.core.options import Option
from tricade.session import catalog


def lock_reason(app: App, spec: catalog.Spec, piece: Content[Any]) -> str:
    """Return the sentence that says how to unlock a piece of content, or "" if it is unlocked."""
    if piece.feat is None or app.debug or app.store.notes.has(spec.name, _topic(piece)):
        return ""
    return f"To open it: {piece.feat.text[:1].lower()}{piece.feat.text[1:]}."


def without_locked(app: App, spec: catalog.Spec, mode: str, rules: Any) -> Any:
    changes: dict[str, Any] = {}
    for option in _list_options(spec, mode):
        records = getattr(rules, option.name)
        kept = tuple(it for it in records if not lock_reason(app, spec, option.catalogue[it.id]))
        changes |= {option.name: kept} if kept != records else {}
    return dataclasses.replace(rules, **changes) if changes else rules


def with_locked(match: Match) -> Any:
    """Return the rules for the game after a match, with the locked content put back."""
    rules, usual = catalog.rules_for_next_game(match), match.spec.modes[match.mode].rules
    for option in _list_options(match.spec, match.mode):
        listed, every = option.ids(rules), option.ids(usual)
        if locked := [key for key in every if key not in listed and option.catalogue[key].feat]:
            whole = sorted([*listed, *locked], key=lambda key: (*every, key).index(key))
            rules = match.spec.with_options(match.mode, rules, {option.name: whole})
    return rules


def unlock_earned(app: App, match: Match) -> list[Content[Any]]:
    """Unlock each piece whose feat has been done in a match, and return those."""
    spec, usual = match.spec, match.spec.modes[match.mode].rules
    lists = _list_options(spec, match.mode)
    earned = []
    for piece in (option.catalogue[key] for option in lists for key in option.ids(usual)):
        if piece.feat and lock_reason(app, spec, piece) and piece.feat.is_done(match.game):
            app.store.notes.put(spec.name, _topic(piece))
            earned.append(piece)
    return earned


def _list_options(spec: catalog.Spec, mode: str) -> list[Option]:
    options = spec.options_in(mode).values()
    return [option for option in options if option.kind == "list" and option.ranks]


def _topic(piece: Content[Any]) -> str:
    return f"opened {piece.catalogue.kind if piece.catalogue else ''} {piece.id}"
