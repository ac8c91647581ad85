"""The view context for a game that a person plays or watches, with sound, rumble and keys."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.draw.gestures import GestureTracker
from tricade.draw.presenter import view_spec
from tricade.draw.seat_input import InputRouter
from tricade.draw.view import REMOTE, Context
from tricade.session import catalog
from tricade.storage.assets import assets_of
from tricade.storage.settings import MAX_NAME_LENGTH


class LiveContext(Context):
    def __init__(
        self, app: App, match: Match, players: Sequence[str], names: Sequence[str] = ()
    ) -> None:
        spec = match.spec
        keymap = app.keymap(spec.name, view_spec(spec).actions)
        super().__init__(players, spec.modes[match.mode].title, keymap)
        for seat, player in enumerate(players):
            if player not in (HUMAN, REMOTE, *spec.bots):  # Somebody's own bot.
                name = printable(player)
                is_long = len(name) > MAX_NAME_LENGTH
                self.names[seat] = f"{name[: MAX_NAME_LENGTH - 1]}…" if is_long else name
        self.name_seats(names)
        self.reduced_motion = app.store.settings.values.reduced_motion
        is_own = catalog.own_path(spec) is not None
        self.router = InputRouter(self.humans, keymap, app.devices.pads, checks_names=is_own)
        self.gestures = GestureTracker(self.router)
        self.on_hit_stop: Callable[[float], None] = lambda seconds: None
        self.on_freeze: Callable[[float], None] = lambda seconds: None
        self.muted = False
        self.screen, self.assets = app.screen, assets_of(spec.package)
        self._app = app
        self._package = spec.package
        self._touch_words = view_spec(spec).gestures

    @property
    def by_touch(self) -> bool:
        return self._app.by_touch

    def keys(self, *actions: str, seat: int | None = None) -> str:
        if self.by_touch:
            return next(filter(None, map(self._touch_words.get, actions)), "")
        pad, player = self._app.devices.pad_was_last, 0
        if seat in self.humans and len(self.humans) > 1:
            player = self.humans.index(seat)
            pad = pad and bool(self._pads_of(seat))
        label = self.keymap.label(*actions, pad=pad, player=player)
        label = label or self._app.arcade_keys.label(*actions, pad=pad)
        return label or self._app.menu_keys.label(*actions, pad=pad)

    def sound(self, name: str, pan: float = 0.0, step: int = 0) -> None:
        if not self.muted:
            self._app.audio.play(name, self._package, pan, step)

    def stinger(self, name: str) -> None:
        if not self.muted:
            self._app.audio.stinger(name)

    def hush(self, name: str) -> None:
        self._app.audio.hush(name)

    def rumble(self, seat: int, strength: float, seconds: float = 0.15) -> None:
        in_use = self._app.devices.pad_was_last or len(self.humans) > 1
        if self.controls_shown and in_use and self._app.store.settings.values.rumble:
            for number in self._pads_of(seat):
                self._app.input.rumble(number, strength, seconds)

    def hit_stop(self, seconds: float) -> None:
        self.on_hit_stop(seconds)

    def freeze(self, seconds: float) -> None:
        self.on_freeze(seconds)

    def _pads_of(self, seat: int) -> list[int]:
        return [n for n in self._app.devices.pads if seat in self.router.of_pad(n)]
