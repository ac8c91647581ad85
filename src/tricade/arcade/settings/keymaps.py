"""All groups of actions together: what clashes with what, and what a settings file got wrong."""

from collections.abc import Iterator

from tricade.arcade.app import App
from tricade.core.errors import quoted, unknown
from tricade.draw.actions import KEYS, PAD_LABELS, Action, Keymap
from tricade.draw.presenter import view_spec
from tricade.storage.settings import BINDING_TABLES


def keymaps(app: App) -> dict[str, Keymap]:
    """Every group, by its title."""
    games = {game.title: app.keymap(game.name, view_spec(game).actions) for game in app.games}
    return {**games, "Menus": app.menu_keys, "All games": app.arcade_keys}


Bound = tuple[Keymap, Action]


def clashes(app: App, keymap: Keymap, action: Action, name: str, pad: bool) -> Iterator[Bound]:
    """The other actions that this key would do at the same time."""
    for other_map in keymaps(app).values():
        other = other_map.find(name, pad)
        groups = {keymap.group, other_map.group}
        if other is None or (other == action and len(groups) == 1):
            continue
        if groups == {"menu", "arcade"}:  # Of the arcade's actions, one works in menus too.
            if "fullscreen" in (action.name, other.name):
                yield other_map, other
        elif len(groups) == 1 or "arcade" in groups:
            yield other_map, other


def check_bindings(app: App) -> None:
    """Name each binding in the settings file that cannot work, and drop those that clash."""
    settings = app.store.settings
    groups = {keymap.group: keymap for keymap in keymaps(app).values()}
    for place, names in list(settings.bindings.items()):
        table, group, setting = place
        if group not in groups:
            continue  # It may belong to a game folder that is not loaded now.
        pad, keymap = table == BINDING_TABLES[True], groups[group]
        actions = {action.setting: action for action in keymap.actions}
        if setting not in actions:
            settings.complain(unknown(f"{group} action", setting, actions))
            continue
        for name in names:
            where = f"{table}.{group}.{setting}"
            if name not in (PAD_LABELS if pad else KEYS):
                settings.complain(f"{where}: nothing is called {quoted(name)}")
                continue
            del settings.bindings[place]  # Out of the way, so that `find` sees the other action.
            if other := next(clashes(app, keymap, actions[setting], name, pad), None):
                settings.complain(f"{where}: {name} already does “{other[1].full_title}”")
                break
            settings.bindings[place] = names
