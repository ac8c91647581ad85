"""The screen for rebinding keys or pad buttons, with a row for each action."""

import functools
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.settings.keymaps import Binding, clashes, keymaps
from tricade.arcade.widgets.dialogs import ChoiceDialog, DialogScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.draw import widgets
from tricade.draw.actions import Action, Keymap
from tricade.draw.input_events import ButtonEvent

WAIT_SECONDS = 5
"""How long the screen waits for the new key. Escape may be bound too, so a timeout cancels."""


class NewKeyDialog(DialogScene):
    """The dialog that waits for a key, or for a pad's button."""

    animating = True

    def __init__(self, app: App, heading: str, pad: bool, bind: Callable[[str], None]) -> None:
        super().__init__(app)
        self.heading, self._pad, self._bind = heading, pad, bind
        self._seconds_left: float = WAIT_SECONDS

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Cancel", self.back)]

    def hints(self) -> list[widgets.Hint]:
        return []

    def on_button(self, button: ButtonEvent) -> bool:
        if button.down and not button.repeats:
            self.back()
            if (button.pad is not None) == self._pad:
                self._bind(button.name)
        return True

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        what, left = "button" if self._pad else "key", int(self._seconds_left) + 1
        self.subheading = f"Press its new {what}, or wait {left} s to keep the old."
        if self._seconds_left <= 0:
            self.back()


class KeyBindingsScene(MenuScene):
    def __init__(self, app: App, pad: bool) -> None:
        super().__init__(app)
        self.heading = "Pad buttons" if pad else "Keys"
        self._pad = pad
        self._keymaps = keymaps(app)
        self._title = next(iter(self._keymaps))

    def rows(self) -> Sequence[MenuItem]:
        keymap, pad = self._keymaps[self._title], self._pad
        rows = [MenuItem("For", value=self._title, adjust=self._change_group)]
        for action in keymap.actions:
            if not (pad and action.player):
                bound = ", ".join(keymap.label_of(name, pad) for name in keymap.bound(action, pad))
                title = action.title if pad else action.full_title
                rows.append(MenuItem(title, functools.partial(self._wait, action), bound or "None"))
        return rows

    def buttons(self) -> Sequence[MenuItem]:
        return [*super().buttons(), MenuItem("Reset these", self._reset)]

    def _change_group(self, direction: int, repeats: int) -> None:
        titles = list(self._keymaps)
        self._title = titles[(titles.index(self._title) + direction) % len(titles)]

    def _wait(self, action: Action) -> None:
        bind = functools.partial(self._bind, action)
        self.app.push(NewKeyDialog(self.app, action.full_title, self._pad, bind))

    def _bind(self, action: Action, name: str) -> None:
        keymap = self._keymaps[self._title]
        others = list(clashes(self.app, keymap, action, name, self._pad))
        if not others:
            self._set(keymap, action, [name])
        elif name != "ESCAPE":  # That was meant to cancel.
            self._offer_swap(keymap, action, name, others)
        self.refresh()

    def _offer_swap(self, keymap: Keymap, action: Action, name: str, others: list[Binding]) -> None:
        """Offer to give the clashing action this action's old key, if that is free for it."""
        pad, (other_map, other) = self._pad, others[0]
        taken = f"{keymap.label_of(name, pad)} already does “{other.full_title}”."
        old = next(iter(keymap.bound(action, pad)), "")
        in_the_way = [it for _, it in clashes(self.app, other_map, other, old, pad) if it != action]
        if not old or in_the_way or len(others) > 1:
            self.app.notify(f"{taken} Change that one first.")
            return

        def swap() -> None:
            swapped = [old if it == name else it for it in other_map.bound(other, pad)]
            self._set(other_map, other, swapped)
            self._set(keymap, action, [name])

        detail = f"{taken} Give that {keymap.label_of(old, pad)} instead?"
        self.app.push(ChoiceDialog(self.app, "Swap them?", detail, {"Swap": swap, "Cancel": None}))

    def _set(self, keymap: Keymap, action: Action, names: Sequence[str]) -> None:
        self.app.store.settings.bind(self._pad, keymap.group, action.setting, names)

    def _reset(self) -> None:
        self.app.store.settings.unbind(self._pad, self._keymaps[self._title].group)
