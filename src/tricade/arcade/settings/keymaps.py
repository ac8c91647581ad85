"""Checks across all keymaps, for keys that clash and for mistakes in the settings file."""

from collections.abc import Iterator

from tricade.arcade.app import App
from tricade.core.errors import quoted, unknown
from tricade.draw.actions import KEYS, PAD_LABELS, Action, Keymap
from tricade.draw.presenter import view_spec
from tricade.storage.settings import BINDING_TABLES


def keymaps(app: App) -> dict[str, Keymap]:
    """Return the keymaps of all games and of the arcade itself, by their titles."""
    games = {game.title: app.keymap(game.name, view_spec(game).actions) for game in app.games}
    return {**games, "Menus": app.menu_keys, "All games": app.arcade_keys}


Binding = tuple[Keymap, Action]


def clashes(app: App, keymap: Keymap, action: Action, name: str, pad: bool) -> Iterator[Binding]:
    """Yield the other actions that a key would trigger at the same time as this action."""
    for other_map in keymaps(app).values():
        other = other_map.find(name, pad)
        groups = {keymap.group, other_map.group}
        if other is None or (other == action and len(groups) == 1):
            continue
        if other.yields and name in (other.buttons if pad else other.keys):
            continue
        if groups == {"menu", "arcade"}:  # Of the arcade's actions, one works in menus too.
            if "fullscreen" in (action.name, other.name):
                yield other_map, other
        elif len(groups) == 1 or "arcade" in groups:
            yield other_map, other


def check_bindings(app: App) -> None:
    """Report each binding in the settings file that cannot work, and drop those that clash."""
    settings = app.store.settings
    groups = {keymap.group: keymap for keymap in keymaps(app).values()}
    for place, names in list(settings.bindings.items()):
        table, group, setting = place
        if group not in groups:
            continue  # It may belong to a game folder that is not loaded now.
        pad, keymap = table == BINDING_TABLES[True], groups[group]
        actions = {action.setting: action for action in keymap.actions}
        if setting not in actions:
            settings.warn(unknown(f"{group} action", setting, actions))
            continue
        for name in names:
            where = f"{table}.{group}.{setting}"
            if name not in (PAD_LABELS if pad else KEYS):
                settings.warn(f"{where}: nothing is called {quoted(name)}")
                continue
            del settings.bindings[place]  # Out of the way, so that `find` sees the other action.
            if other := next(clashes(app, keymap, actions[setting], name, pad), None):
                settings.warn(f"{where}: {name} already does “{other[1].full_title}”")
                break
            settings.bindings[place] = names
