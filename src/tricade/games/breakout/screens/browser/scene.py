"""The screen on which a level set is found, looked at, and played or edited."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.own_levels import add_levels, delete_levels
from tricade.arcade.play import starting
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.presenter import view_spec
from tricade.games.breakout import SPEC
from tricade.games.breakout.levels import library
from tricade.games.breakout.levels.library import USER_SOURCE, LevelSetEntry
from tricade.games.breakout.levels.reader import built_in_levels
from tricade.games.breakout.rules import Difficulty
from tricade.games.breakout.screens.browser import panel
from tricade.games.breakout.screens.editor.draft import LevelSetDraft
from tricade.games.breakout.screens.editor.scene import LevelEditor
from tricade.kit import BadInput, printable
from tricade.kit.window import Part, Screen, widgets
from tricade.storage.level_names import claim_name, score_name

MODE = "sets"
BUILT_IN = "Tricade"
MAX_QUERY = 30
PAGE_ROWS = 10
PAGES = {"PAGEUP": -1, "PAGEDOWN": 1, "LEFTSHOULDER": -1, "RIGHTSHOULDER": 1}
WHERE_MORE_ARE = (
    "LBreakoutHD comes with over 3,400 levels, which all play here. Install it from lgames.sf.net,"
    " or its package lbreakouthd-data. You can also drop a level file on this window."
)


class LevelSetBrowser(MenuScene):
    heading = "Level sets"
    empty_text = "No set, author or level has that name."
    side_share = 0.55

    def __init__(self, app: App) -> None:
        super().__init__(app, view_spec(SPEC).colour)
        self.query = ""
        self.chosen: LevelSetEntry | None = None
        self.shown = 0
        """The index of the level in the large picture."""
        self._entries: list[LevelSetEntry] = []
        self._found: list[LevelSetEntry] = []
        self._reached: dict[str, int] = {}
        self._best: dict[str, int] = {}
        self._editing: LevelSetDraft | None = None
        self._key_was_a_command = True
        """Whether the last key was a command, like Space, whose text is not for the search."""
        forms = [scene.rules for scene in app.scenes if isinstance(scene, SetupScene)]
        chosen = forms[-1] if forms else ModeChoices(app.store.notes, SPEC).rules(MODE)
        self._difficulty: Difficulty = chosen.difficulty
        self._speed_factor: float = chosen.speed_factor

    @property
    def takes_text(self) -> bool:
        return not self.app.by_touch  # A phone's keyboard would hide the list.

    def on_show(self) -> None:
        self._key_was_a_command = True
        scores, reached = self.app.store.scores, self._reached
        self._reached = scores.progress(SPEC.name, MODE)
        self._best = scores.best_by_levels(SPEC.name, MODE, SPEC.revision(MODE))
        if self._editing or not self._entries:
            self._reload()
        elif self.chosen and self._reached != reached:
            self.shown = self._furthest(self.chosen) - 1
        self.refresh()

    def rows(self) -> Sequence[MenuItem]:
        return [
            MenuItem(entry.name, functools.partial(self._pick, entry), self._progress_text(entry))
            for entry in self._found
        ]

    def buttons(self) -> Sequence[MenuItem]:
        level, difficulty = self._first_level(), self._difficulty.capitalize()
        path = self.chosen.path if self.chosen else None
        is_own = path is not None and path.parent == library.user_folder()
        difficulty_label = (
            difficulty if self.app.transfer or is_own else f"Difficulty: {difficulty}"
        )
        transfers = [MenuItem("Add a file", self._add_file), MenuItem("Save file", self._save_file)]
        return [
            MenuItem(f"Play from {level}" if level > 1 else "Play", self._play),
            MenuItem("Search", self._ask_query),
            MenuItem(difficulty_label, self._next_difficulty),
            MenuItem("Edit", self._edit),
            *([MenuItem("Delete", self._delete)] if is_own else []),
            *(transfers if self.app.transfer else [MenuItem("More sets", self._tell_of_more)]),
            MenuItem("Back", super().back),
        ]

    def hints(self) -> list[widgets.Hint]:
        keys, on_row = self.app.keys, self.menu.on_row
        return [
            (keys("up", "down") if on_row else keys("left", "right"), "Choose"),
            (keys("left", "right") if on_row else "", "Level"),
            ("" if self.app.devices.pad_was_last or self.app.by_touch else "A–Z", "Search"),
            (keys("switch"), "Buttons" if on_row else "List"),
            (keys("confirm"), "Play" if on_row else "Select"),
            (keys("back"), "Clear search" if self.query else "Back"),
        ]

    def refresh(self) -> None:
        sets, levels = len(self._found), sum(len(entry.levels) for entry in self._found)
        self.subheading = f"{sets:,} set{'s' * (sets != 1)}, {levels:,} level{'s' * (levels != 1)}"
        if self._speed_factor != 1:
            self.subheading += f"  ·  ball speed {self._speed_factor:g}"
        if self.query:
            self.subheading = f"Search: {self.query}  ·  {self.subheading}"
        super().refresh()

    def back(self) -> None:
        if self.query:
            self._search("", keep=self.chosen)
        else:
            super().back()

    def on_button(self, button: ButtonEvent) -> bool:
        if not button.down:
            return False
        is_command = self.app.menu_keys.find(button.name, button.pad is not None) is not None
        typing_on = button.name == "SPACE" and bool(self.query) and self.menu.on_row
        self._key_was_a_command = is_command and not typing_on
        if button.name == "BACKSPACE" and self.query:
            self._search(self.query[:-1])
        elif button.name in PAGES:
            self._step_rows(PAGES[button.name] * PAGE_ROWS)
        return typing_on

    def on_text(self, text: str) -> None:
        if not self._key_was_a_command:
            self._search((self.query + printable(text)).lstrip()[:MAX_QUERY])

    def on_action(self, action: str, repeats: int) -> None:
        if action in ("left", "right") and self.menu.on_row:
            self._show(self.shown + (1 if action == "right" else -1))
        elif action in ("up", "down") and self.menu.on_row:
            self._step_rows(1 if action == "down" else -1)
        else:  # From the buttons, up leads back to the chosen set and not to the last one.
            super().on_action("switch" if action in ("up", "down") else action, repeats)

    def on_pointer(self, pointer: PointerEvent) -> None:
        """Handle the mouse. Only a click picks a set, or it would change on the way to a button."""
        is_on_list = self.menu.pane.box.contains(pointer.x, pointer.y)
        if pointer.kind == "wheel" and is_on_list:
            self._step_rows(-pointer.wheel)
        elif pointer.kind == "wheel":
            self._show(self.shown - pointer.wheel)
        elif pointer.right or not is_on_list:
            super().on_pointer(pointer)

    def side(self, screen: Screen) -> Part | None:
        if (entry := self.chosen) is None or entry.problem:
            return panel.problem(screen, entry) if entry else None
        best, reached = self._best.get(self._score_name(entry)), self._furthest(entry)
        record = f"Reached level {reached}" if reached > 1 or best is not None else "Not started"
        record += "" if best is None else f" · Best {best:,}"
        return panel.levels(screen, entry, self.shown, record, self._show)

    # Choosing

    def _reload(self, added: Path | None = None) -> None:
        """List the sets again, and choose the file that was just added or edited, if any."""
        saved = added or (self._editing and self._editing.path)
        path = saved or (self.chosen and self.chosen.path)
        showcase = LevelSetEntry("Showcase", BUILT_IN, levels=built_in_levels("Showcase"))
        self._entries, self._editing = [showcase, *library.find_sets()], None
        keep = next((entry for entry in self._entries if entry.path == path), None)
        self._search("" if saved else self.query, keep)

    def _search(self, query: str, keep: LevelSetEntry | None = None) -> None:
        self.query, self._found = query, library.search(self._entries, query)
        self._choose(keep if keep in self._found else next(iter(self._found), None))

    def _choose(self, entry: LevelSetEntry | None) -> None:
        if entry is not self.chosen:
            self.chosen, self.shown = entry, self._furthest(entry) - 1 if entry else 0
        self.refresh()
        self.menu.move_to(self._found.index(entry) if entry else 0)

    def _step_rows(self, step: int) -> None:
        if self.chosen:
            row = self._found.index(self.chosen) + step
            self._choose(self._found[max(0, min(row, len(self._found) - 1))])
            self.app.audio.play("move")

    def _show(self, index: int) -> None:
        if self.chosen and 0 <= index < len(self.chosen.levels):
            self.shown = index
            self.app.audio.play("adjust")
            self.refresh()

    def _pick(self, entry: LevelSetEntry) -> None:
        if entry is self.chosen:
            self._play()
        else:
            self._choose(entry)

    def _score_name(self, entry: LevelSetEntry, claim: bool = False) -> str:
        """Return the name under which a set's scores and progress are stored."""
        notes, path = self.app.store.notes, entry.path
        find = claim_name if claim else score_name
        return find(notes, SPEC.name, entry.name, path) if path else ""

    def _furthest(self, entry: LevelSetEntry) -> int:
        """Return the furthest level reached in a set, which may have lost levels since then."""
        return max(1, min(self._reached.get(self._score_name(entry), 1), len(entry.levels)))

    def _first_level(self) -> int:
        """Return the level to start at: the one that is shown, unless it has not been reached."""
        return min(self.shown + 1, self._furthest(self.chosen)) if self.chosen else 1

    def _progress_text(self, entry: LevelSetEntry) -> str:
        if entry.problem:
            return "Damaged"
        count, furthest = len(entry.levels), self._furthest(entry)
        return f"{furthest} / {count}" if furthest > 1 else str(count)

    # The buttons

    def _play(self) -> None:
        if (entry := self.chosen) and entry.problem:
            self.app.notify(entry.problem)
        elif entry:
            if (first := self._first_level()) <= self.shown:
                self.app.notify(f"You have only reached level {first}, so you start there.")
            rules = replace(
                SPEC.modes[MODE].rules,
                levels=entry.levels,
                set_name=self._score_name(entry, claim=True),
                level=first,
                difficulty=self._difficulty,
                speed_factor=self._speed_factor,
            )
            starting.begin(self.app, GameRequest(SPEC, MODE, rules))

    def _ask_query(self) -> None:
        heading = "Search sets, authors and levels"
        self.app.push(TextInputDialog(self.app, heading, self.query, self._search, MAX_QUERY))

    def _next_difficulty(self) -> None:
        order = list(Difficulty)
        self._difficulty = order[(order.index(self._difficulty) + 1) % len(order)]

    def _edit(self) -> None:
        """Open the editor on the chosen set if it is the player's own, or else on a copy."""
        if (entry := self.chosen) is None:
            return
        try:
            if entry.path and (entry.source == USER_SOURCE or entry.problem):
                draft = LevelSetDraft.open(entry.path)
            else:
                draft = LevelSetDraft(entry.levels, f"{entry.name} copy")
        except BadInput as error:
            self.app.notify(str(error))
            return
        draft.select_level(self.shown)
        self._editing = draft
        self.app.push(LevelEditor(self.app, draft))

    def _delete(self) -> None:
        if self.chosen and self.chosen.path:
            delete_levels(self.app, self.chosen.path, self._reload)

    def _add_file(self) -> None:
        add_levels(self.app, SPEC, library.user_folder(), self._reload)

    def _save_file(self) -> None:
        if self.app.transfer and self.chosen and self.chosen.path:
            self.app.transfer.save_file(self.chosen.path.name, self.chosen.path.read_bytes())
        else:
            self.app.notify("This set is built in. Edit and save it to get a file of your own.")

    def _tell_of_more(self) -> None:
        detail = f"{WHERE_MORE_ARE} Your own are kept in {library.user_folder()}"
        self.app.push(ChoiceDialog(self.app, "More sets", detail, {"Close": None}))


def open_screen(app: App) -> LevelSetBrowser:
    return LevelSetBrowser(app)
