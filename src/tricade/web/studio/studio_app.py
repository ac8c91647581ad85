"""The Studio in its worker. `page/studio/worker.js` makes a StudioApp, and calls it for each frame.

The page sends requests, such as "run" and "seek". The answers are calls such as `showBanner`.
"""

import contextlib
import io
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tricade.arcade.app import App
from tricade.arcade.backend import Backend
from tricade.core.errors import BadInput, GameMistake
from tricade.core.game import HUMAN
from tricade.draw import theme
from tricade.session import catalog
from tricade.session.seats import BotError
from tricade.storage import files
from tricade.storage.store import PlayerData
from tricade.storage.worker import Worker
from tricade.web.audio import BrowserAudio
from tricade.web.bridge import JsBridge, JsPage
from tricade.web.input import BrowserInput
from tricade.web.studio.bot_games import FIRST_SEED, BotSchedule, Marking
from tricade.web.studio.lessons import LESSONS
from tricade.web.studio.panels import PagePanels
from tricade.web.studio.runs import Banner, BotRun, OwnGameRun
from tricade.web.studio.scenes import BlankScene, LiveScene, WatchScene
from tricade.web.window import BrowserWindow

OWN_GAME = "game"
WORK_SECONDS_PER_FRAME = 0.03
STOPPED = Banner("plain", "Stopped.")
LIVE = Banner("plain", "You are playing.", "Press Escape to pause, and to leave the picture.")
PAUSED = Banner("plain", "Paused.", "Step through the game so far, or play on.")


class RunRequest(msgspec.Struct):
    kind: str
    """A built-in game's name for a bot, or OWN_GAME."""
    file: str = "bot.py"
    code: str = ""
    lesson: int = 0
    rival: str = ""
    seed: int = FIRST_SEED
    seat: int = 0
    marked_against: list[str] = []
    """The rivals for "Mark me". A lesson is always marked."""
    watched: list[str] = []
    """The expressions whose values the State tab shows."""
    replays_keys: bool = False


class StudioApp:
    def __init__(self, page: JsPage, folder: str) -> None:
        """Start up. The page puts a project's pictures and sounds in `folder`."""
        self._bridge, self._folder = JsBridge(page), Path(folder)
        window = BrowserWindow(self._bridge)
        self._input = BrowserInput(self._bridge, window)
        backend = Backend(window, self._input, BrowserAudio(self._bridge), Worker())
        store = PlayerData(files.data_folder(), backend.worker)
        self.app = App(catalog.BUILT_IN_LISTINGS, store, backend)
        self.app.on_mistake = self._show_mistake
        self.app.push(BlankScene())
        self._request = RunRequest(OWN_GAME)
        self._run: BotRun | OwnGameRun | None = None
        self._panels = PagePanels(self._bridge, ())
        self._marking: Marking | None = None
        self._playing_ahead: Iterator[None] | None = None
        self._marking_ahead: Iterator[None] | None = None
        self._banner: Banner | None = None
        self._still_frames = 0

    @property
    def viewer(self) -> WatchScene | None:
        scene = self.app.scenes[-1]
        return scene if isinstance(scene, WatchScene) else None

    def frame(self, seconds: float, page_events: str) -> tuple[bool, bool]:
        """Handle events and run a frame. Return whether it drew, and whether work is waiting."""
        with contextlib.redirect_stdout(printed := io.StringIO()):
            try:
                for page_event in msgspec.json.decode(page_events):
                    self._handle(page_event)
                self._work()
            except GameMistake as mistake:
                self._show_mistake(mistake)
            has_drawn = self.app.frame(0 if self._still_frames else seconds)
        self._still_frames = max(0, self._still_frames - 1)
        self._panels.printed += printed.getvalue().splitlines()
        self._show_panels(seconds)
        self._bridge.send()
        return has_drawn, bool(self._playing_ahead or self._marking_ahead)

    def _handle(self, page_event: list[Any]) -> None:
        if page_event[0] == "size" and self._request.kind == OWN_GAME:
            page_event[3] = page_event[2] / theme.HEIGHT  # It is a wide screen, however small.
        self._input.add(page_event)
        viewer = self.viewer
        match page_event:
            case ["open", request]:
                self._open(msgspec.convert(request, RunRequest))
            case ["run", request]:
                self._start(msgspec.convert(request, RunRequest))
            case ["notice", text]:
                self.app.notify(text)
            case ["stop"]:
                self._marking_ahead = None
                if self._playing_ahead:
                    self._stop_playing_ahead(STOPPED)
            case ["play on"] if viewer and self._can_play_on:
                self._play_on(viewer)
            case ["toggle"] if viewer:
                viewer.toggle()
            case ["speed", speed] if viewer:
                viewer.speed = speed
            case ["seek", tick] if viewer:
                self._seek(viewer, tick)
            case ["step", way] if viewer:
                self._seek(viewer, self._panels.moves.step(viewer.position, way, viewer.length))
            case ["next problem"] if viewer and (ticks := self._panels.moves.problems()):
                self._seek(viewer, next((it for it in ticks if it > viewer.position), ticks[0]))

    def _seek(self, viewer: WatchScene, tick: int) -> None:
        if tick < viewer.position:
            self._panels.printed.clear()  # The ticks that are played again print again.
        viewer.pause_at(tick)

    def _open(self, request: RunRequest) -> None:
        """Show the start of a bot's game. No code of the student's runs."""
        self._request = request
        self._show(BlankScene())
        if request.kind != OWN_GAME:
            game = self._schedule(request).game(request.rival, request.seed, request.seat)
            self._show(WatchScene(self.app, game.match, game.referee.lineup.names))
            game.referee.lineup.close()

    def _start(self, request: RunRequest) -> None:
        if request.code != self._request.code or request.marked_against:
            self._marking = self._marking_ahead = None
        self._request, self._playing_ahead, self._banner = request, None, None
        self._input.poll()  # Pressing Run took the focus from the last game, and not from this.
        self._panels = PagePanels(self._bridge, ())
        files.write_atomically(self._folder / request.file, request.code.encode())
        if request.kind == OWN_GAME:
            self._start_own_game(request)
        else:
            self._start_bot(request)

    def _start_own_game(self, request: RunRequest) -> None:
        earlier, viewer = self._run, self.viewer
        keys = earlier.keys_so_far() if isinstance(earlier, OwnGameRun) else None
        if keys and viewer and viewer.position < viewer.length:
            keys = keys._replace(shown=viewer.position)
        try:
            spec = catalog.find_game(self._folder / request.file)
        except BadInput as problem:
            raise GameMistake(request.file, 0, str(problem)) from None
        self.app.audio.forget_files()
        self._run = run = OwnGameRun(spec, keys if request.replays_keys else None)
        if run.keys:
            self._play_ahead(run)
        else:
            self._go_live(run)

    def _start_bot(self, request: RunRequest) -> None:
        schedule = self._schedule(request)
        game = schedule.game(request.rival, request.seed, request.seat, keeps_moves=True)
        self._run = run = BotRun(game, schedule.lesson)
        self._panels = PagePanels(self._bridge, run.moves)
        if request.rival == HUMAN:
            with contextlib.suppress(BotError):  # The seat keeps the mistake.
                run.lineup.load()
            self._leave_live() if run.is_over else self._go_live(run)
        else:
            self._play_ahead(run)
        if request.marked_against or (request.lesson and not self._is_marked):
            self._marking = Marking(schedule, request.marked_against)
            self._marking_ahead = self._marking.ticks()

    @property
    def _is_marked(self) -> bool:
        return bool(self._marking_ahead or (self._marking and self._marking.is_complete))

    def _schedule(self, request: RunRequest) -> BotSchedule:
        lesson = LESSONS[request.lesson - 1] if request.lesson else None
        return BotSchedule(request.kind, self._folder / request.file, lesson)

    def _play_ahead(self, run: BotRun | OwnGameRun) -> None:
        self._show(viewer := WatchScene(self.app, run.match, run.lineup.names))
        self._playing_ahead, viewer.is_growing = run.ticks(), True
        viewer.playing = isinstance(run, BotRun)
        self._show_banner(run.progress())

    def _work(self) -> None:
        """Play some more of the game that is on show, or else of the marked games."""
        run, viewer = self._run, self.viewer
        if self._playing_ahead and run and viewer:
            has_ended = _run_a_while(self._playing_ahead)
            viewer.catch_up()
            if has_ended:
                self._on_played(run, viewer)
            else:
                self._show_banner(run.progress())
        elif self._marking and self._marking_ahead and _run_a_while(self._marking_ahead):
            self._marking_ahead = None
            if isinstance(run, BotRun) and self._request.lesson:
                self._show_banner(run.lesson_banner(self._marking.cards[0]))

    def _on_played(self, run: BotRun | OwnGameRun, viewer: WatchScene) -> None:
        self._stop_playing_ahead(run.banner())
        if isinstance(run, OwnGameRun) and run.keys:
            viewer.pause_at(run.keys.shown)
        elif isinstance(run, BotRun) and run.own.mistake:
            viewer.pause_at(viewer.length)
            if run.own.is_hopeless:
                self._marking = self._marking_ahead = None

    def _stop_playing_ahead(self, banner: Banner) -> None:
        self._playing_ahead = None
        if self.viewer:
            self.viewer.is_growing = False
        self._show_banner(banner)

    @property
    def _can_play_on(self) -> bool:
        run, viewer = self._run, self.viewer
        if not (run and viewer) or self._playing_ahead or HUMAN not in run.lineup.players:
            return False
        return not run.is_over or (isinstance(run, OwnGameRun) and viewer.position < viewer.length)

    def _play_on(self, viewer: WatchScene) -> None:
        """Go on from the moment on show. A bot cannot forget, so its game goes on from the end."""
        run = self._run
        assert run
        if isinstance(run, OwnGameRun):
            viewer.playback.run_to(viewer.position)
            run.keys = None
            run.go_on_from(viewer.playback.match)
        self._go_live(run)

    def _go_live(self, run: BotRun | OwnGameRun) -> None:
        self._show(LiveScene(self.app, run.lineup, self._leave_live))
        self._bridge.call("focusPicture")  # If the last game was live too, the mode is no news.
        self._show_banner(LIVE)

    def _leave_live(self) -> None:
        run = self._run
        assert run
        self._show(WatchScene(self.app, run.match, run.lineup.names))
        self._show_banner(run.banner() if run.is_over else PAUSED)

    def _show_mistake(self, mistake: GameMistake) -> None:
        self._playing_ahead = None
        self._show(BlankScene())
        self._show_banner(Banner.of(mistake))

    def _show_banner(self, banner: Banner) -> None:
        if banner != self._banner:  # A screen reader says it each time.
            self._bridge.call("showBanner", banner)
        self._banner = banner

    def _show(self, scene: BlankScene | WatchScene | LiveScene) -> None:
        self.app.close_scenes()
        self.app.push(scene)
        self._still_frames = 2  # The time before a game, and that of loading it, are not played.

    def _show_panels(self, seconds: float) -> None:
        is_live = isinstance(self.app.scenes[-1], LiveScene)
        cards = self._marking.cards if self._marking else []
        self._bridge.call_if_changed("showMode", is_live, self._can_play_on)
        self._bridge.call_if_changed("showMarks", msgspec.to_builtins(cards))
        self._panels.show(seconds, self._run, self.viewer, is_live, self._request.watched)


def _run_a_while(ticks: Iterator[None]) -> bool:
    """Play ticks for a part of a frame, and return whether they have ended."""
    deadline = time.perf_counter() + WORK_SECONDS_PER_FRAME
    return all(time.perf_counter() < deadline for _ in ticks)
