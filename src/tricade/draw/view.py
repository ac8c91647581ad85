"""The classes with which a game shows itself. Its `view` module exports a ViewSpec as `VIEW`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple

from tricade.core.content import Content
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN, Event, GameT
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import boxes, theme, widgets
from tricade.draw.actions import ARCADE_ACTIONS, Action, Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.colours import rgb
from tricade.draw.effects import Effects
from tricade.draw.gestures import Gesture
from tricade.draw.goals import GoalLine
from tricade.draw.hud import Hud
from tricade.draw.parts import Part
from tricade.draw.parts.common import LegendEntry
from tricade.draw.screen import WIDE, Screen
from tricade.draw.seat_input import SeatInput
from tricade.draw.theme import Colour
from tricade.storage.assets import Assets
from tricade.storage.settings import MAX_NAME_LENGTH

REMOTE = "remote"
"""The name, in `Context.players`, of a person at another computer."""


class Context:
    """What a view may know and do beyond its game. This base class is silent, as on a home card."""

    def __init__(self, players: Sequence[str], mode_title: str, keymap: Keymap) -> None:
        self.players = players
        """The player in each seat: HUMAN, REMOTE or a bot's name."""
        self.names: dict[int, str] = {}
        """The names of people and of their own bots, by seat."""
        self.mode_title = mode_title
        self.ends_in_menu = False
        """Whether the setup menu shows the result, in place of a screen of its own."""
        self.in_challenge = False
        """Whether this is a challenge, in which the level in play is the only one."""
        self.is_retry = False
        """Whether this challenge follows a try at the same one."""
        self.confirm_plays_again = True
        """Whether the confirm key starts the next game as soon as this one has ended."""
        self.results_shown = False
        """Whether the results are on screen, so that the view need not announce the end."""
        self.best: int | None = None
        """The score to beat under these rules."""
        self.can_hurry = True
        """Whether a `View.pace` above 1 has any effect. It has none if others share the clock."""
        self.pause_label = "Pause"
        """What to call the pause key in a hint. Online, it only opens a menu."""
        self.reduced_motion = False
        self.controls_shown = True
        """Whether to draw hints of keys. In a replay or a clip, the game's keys do nothing."""
        self.goals: tuple[GoalLine, ...] = ()
        """A challenge's goals, or the day's rule, for the HUD to show."""
        self.may_crop = False
        """Whether `View.draw_card` may fill a long box by showing only a part of the field."""
        self.has_notes = False
        """Whether the arcade has a note in `note_area`, so that lesser words there must go."""
        self.awaited: Sequence[int] = ()
        """The seats that an online game's server is waiting for. The state may not know yet."""
        self.is_first_game = False
        """Whether the player has never played this game, and so needs prompts."""
        self.screen = WIDE
        """The screen on which the view was last drawn."""
        self.assets: Assets | None = None
        """The game's pictures and sounds."""
        self.keymap = keymap
        self._arcade_keymap = Keymap("arcade", ARCADE_ACTIONS)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    @property
    def by_touch(self) -> bool:
        """Whether the device that was used last is a touch screen."""
        return False

    @property
    def is_played_here(self) -> bool:
        """Whether a person at this computer has the controls, and is not only watching."""
        return self.controls_shown and bool(self.humans)

    @property
    def shows_keys(self) -> bool:
        """Whether a HUD should name keys. A phone and a touch screen get buttons instead."""
        return self.controls_shown and not (self.by_touch or self.screen.is_phone)

    def is_person(self, seat: int) -> bool:
        """Return whether a person plays a seat, here or online. `humans` are only those here."""
        return self.players[seat] in (HUMAN, REMOTE)

    def is_named(self, seat: int) -> bool:
        """Return whether a seat is a person's or a user's bot's. The game names built-in bots."""
        return self.is_person(seat) or seat in self.names

    def name_seats(self, names: Sequence[str]) -> None:
        """Take the names that an online game has recorded, in which a bot has none."""
        for seat, name in enumerate(names[: len(self.players)]):
            if name:
                self.names[seat] = printable(name)[:MAX_NAME_LENGTH]

    def name_of(self, seat: int) -> str:
        return self.names.get(seat, f"Player {seat + 1}")

    def keys(self, *actions: str, seat: int | None = None) -> str:
        """Return what to press for some of the game's actions, or "pause", on the last device."""
        return self.keymap.label(*actions) or self._arcade_keymap.label(*actions)

    def sound(self, name: str, pan: float = 0.0, step: int = 0) -> None:
        """Play the game's `sounds/NAME.ogg` (or .wav, or .mp3), from left (-1) to right (1).

        Where a sound was made as a rising scale, `step` picks the note.
        """

    def stinger(self, name: str) -> None:
        """Play the tune's own flourish for a big moment: "triumph" or "disaster"."""

    def hush(self, name: str) -> None:
        """Fade out a sound that is still playing, such as a whistle when its shell lands."""

    def rumble(self, seat: int, strength: float, seconds: float = 0.15) -> None:
        """Shake a seat's pad, with a strength from 0 to 1."""

    def hit_stop(self, seconds: float) -> None:
        """Hold the game still for a moment (50 to 100 ms), to give a big event weight."""

    def freeze(self, seconds: float) -> None:
        """Hold the game still for as long as an effect takes to play. Online, nothing is held."""


Figure = tuple[str, int | str]
"""A statistic on the results screen: its title and its value."""


@dataclass(frozen=True)
class Ending:
    """The words, sound and statistics with which the results screen shows a finished game."""

    heading: str
    detail: str = ""
    again: str = "Play again"
    sound: str = ""
    """The name of the sound that is played as the results screen opens."""
    figures: Sequence[Figure] = ()
    """Up to three statistics of the game. The arcade adds the time."""
    tie_breaks: Sequence[tuple[float, str]] = ()
    """The number that ranks equal scores, and its text, for each seat, if the game has one."""
    report: Callable[[Screen], Part] | None = None
    """A function that builds the game's own account of the match, shown under the statistics."""

    def __post_init__(self) -> None:
        for name in ("heading", "detail"):  # A game may well give its score here.
            object.__setattr__(self, name, str(getattr(self, name)))


class View(Generic[GameT]):
    """Shows one game and reads its players' controls. It never changes the game.

    A view may be made in the middle of a game (on continuing, or seeking in a replay), so it
    draws from the state alone, and uses events only for what passes: sounds and effects.
    If it keeps no part of the state, but only numbers and ids, `self.game` can even be replaced
    under it: see `ViewSpec.replaceable_state`.

    It draws on 1280 × 720 units, which the arcade fits to the screen and surrounds with buttons.
    """

    end_seconds = 1.2
    """The seconds for which the end of a game stays on screen before its results."""
    help_first = False
    """Whether the help page opens before a player's very first game."""

    def __init__(self, game: GameT, context: Context) -> None:
        self.game = game
        self.context = context
        self.effects = Effects(context.reduced_motion)

    def command(self, seat: int, pressed: SeatInput) -> Any:
        """Return a person's command for the coming tick. Turn queues and key ramps belong here."""
        raise self._lacks("command(self, seat, pressed)")

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        """Look at a person's input once a frame, to show a press before its tick has come."""

    def on_confirm(self) -> None:
        """Handle a press of the menus' confirm key, if it is none of the game's own keys."""

    def on_pause(self) -> None:
        """Forget queued and held input, since play has stopped for now."""

    def on_replace(self) -> None:
        """Forget where things were in the old state, since `self.game` is now another."""

    def before_tick(self) -> None:
        """Note where things are, so that `draw` can show them between two ticks."""

    def after_tick(self, events: Sequence[Event]) -> None:
        """Answer the tick's events with sounds and effects."""

    def update(self, seconds: float) -> None:
        """Let time pass, once a frame, for whatever is not part of the game."""
        self.effects.update(seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        """Cover the whole window. `fraction` of a tick (0 to 1) has passed since the last one."""
        raise self._lacks("draw(self, canvas, fraction)")

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        """Cover a box (about 4:3, already clipped) with the field alone, for home and menus."""
        canvas.fill(box, theme.WELL)
        picture = boxes.fitted(box, WIDE.width, WIDE.height)
        self.draw(canvas.clipped(picture).wide_screen_in(picture), fraction)

    def draw_help(self, canvas: Canvas) -> None:
        """Draw one page on how to play, between (64, 128) and (1216, 608) of a wide screen."""
        self.draw_keys(canvas, 170)

    def draw_keys(self, canvas: Canvas, top: float) -> None:
        """List the game's actions with their keys, in columns, on the help page."""
        keymap, rows = self.context.keymap, max(1, int((600 - top) // 44))
        rows = min(rows, sum(not action.player for action in keymap.actions))
        for place, action in enumerate(keymap.actions):
            key = keymap.label(action.name, player=action.player or 0)
            column, row = divmod(place, rows or 1)
            widgets.hints(canvas, [(key, action.full_title)], 64 + 290 * column, top + 44 * row)

    def field(self, canvas: Canvas) -> Canvas:
        """Return the screen as a canvas in the game's own units, for the inspector to draw on."""
        return canvas

    def ending(self) -> Ending:
        """Return what the results screen shows. It is called once the game has an outcome."""
        winners = self.game.outcome.winners if self.game.outcome else ()
        if len(self.game.scores) == 1:
            return Ending("You win!" if winners else "Game Over")
        return Ending(f"{self.context.name_of(winners[0])} wins" if len(winners) == 1 else "Draw")

    def is_waiting(self) -> bool:
        """Return whether the next tick must wait for the player."""
        return False

    def wants_countdown(self) -> bool:
        """Return whether play should start or resume with a countdown, if the game has them."""
        return not self.is_waiting()

    def pace(self) -> float:
        """Return the speed of live play. More than 1 hurries a game with only bots left in it."""
        return 1.0

    def music(self) -> str:
        """Return the NAME of the `music-NAME.ogg` for this moment, or "" for `music.ogg`."""
        return ""

    def music_layers(self) -> int:
        """Return how many of the tune's layers should play over it now: 0, 1 or 2."""
        return 0

    def seat_colours(self) -> Sequence[Colour]:
        """Return the seats' colours in this game, if they are not always `ViewSpec`'s."""
        return ()

    def bot_name(self, seat: int) -> str:
        """Return the game's name for the bot in a seat, or "" if it has none."""
        return ""

    def rules_warning(self) -> str:
        """Return what the setup menu should say of rules that are allowed but unwise, if any."""
        return ""

    def is_in_menu(self) -> bool:
        """Return whether a page such as a shop is open. The arcade then shows feats, not panels."""
        return False

    def is_out(self, seat: int) -> bool:
        """Return whether a seat is out of a game. With no person left in, it can be skipped."""
        return False

    def in_sight(self) -> Iterable[Content[Any] | LegendEntry]:
        """Return the content and `ViewSpec.exhibits` on the field now. Each is explained once."""
        return ()

    def already_explained(self) -> Iterable[Content[Any]]:
        """Return the pieces that join the player's collection with no hint, as the game has one."""
        return ()

    def gesture(self) -> Gesture:
        """Return the gesture that a finger on the picture makes now."""
        return Gesture.POINT

    def pointer_home(self) -> tuple[float, float] | None:
        """Return where on the screen the pointer belongs now, if the game is steered by mouse.

        The pointer is then hidden and kept in the window during play, and put there after a pause.
        """
        return None

    def _lacks(self, method: str) -> BadInput:
        return BadInput(f"view.py: {type(self).__name__} needs a method `def {method}:`")


class ResponsiveView(View[GameT]):
    """A view that lays itself out for `canvas.screen`, with its own goals and buttons."""

    def __init__(self, game: GameT, context: Context) -> None:
        super().__init__(game, context)
        self.hud = Hud()

    def help_page(self, screen: Screen) -> Part:
        """Return the help as parts, in place of `draw_help`."""
        raise NotImplementedError

    def is_busy(self) -> bool:
        """Return whether there is action to watch, which no hint should cover."""
        return False

    def note_area(self) -> Box:
        """Return where the arcade may stack its notes, from the bottom up."""
        raise NotImplementedError


@dataclass(frozen=True)
class ExtraScreen:
    """A screen of the game's own, such as an editor, with a button among its cards."""

    title: str
    module: str
    """The module in the game's package, such as "screens.editor", with `open_screen(app)`."""


class FirstGame(NamedTuple):
    """A newcomer's first game: the mode with some options and players, or else a challenge."""

    options: Mapping[str, object]
    players: Sequence[str] = ()
    challenge: str = ""


@dataclass(frozen=True)
class ViewSpec:
    view: Callable[[Any, Context], View[Any]]
    """A subclass of View, or a function that picks one for a game."""
    colour: Colour
    actions: Sequence[Action]
    demo_mode: str
    """The mode that bots play on the home screen's card."""
    demo_bot: str = "best"
    demo_options: Mapping[str, object] | None = None
    _: KW_ONLY
    countdown: bool = False
    """Whether a countdown comes before the first tick and after a pause."""
    screens: Sequence[ExtraScreen] = ()
    setup_screen: str = ""
    """The module with the game's own "Customise" form, if it has one, such as "screens.setup"."""
    replaceable_state: bool = False
    """Whether the view can go on when its `game` is replaced. If not, a new view is made then."""
    lead: str = ""
    """The mode on the largest card, if that is not the default one."""
    classics: Sequence[str] = ()
    """The modes that stand together behind one "Classics" card."""
    first_game: FirstGame | None = None
    """The gentler form of the leading mode that a newcomer's first Play starts."""
    seat_colours: Sequence[Colour] = (theme.SKY, theme.PINK, theme.AMBER, theme.MINT)
    exhibits: Sequence[LegendEntry] = ()
    """The things in the collection besides the game's content. Each draws itself in a square."""
    gestures: Mapping[str, str] = field(default_factory=dict)
    """The word, such as "Tap", for each action that gets a hint on a touch screen."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", rgb(self.colour))
        object.__setattr__(self, "seat_colours", tuple(map(rgb, self.seat_colours)))
        if isinstance(self.actions, Action):  # A comma was left out of `(Action(...),)`.
            object.__setattr__(self, "actions", (self.actions,))


def answer_cue(
    pieces: Iterable[Content[Any]], event: Event, pan: float, context: Context, effects: Effects
) -> None:
    """Play and show the first cue that any of the pieces has for an event."""
    for piece in pieces:
        for cue in piece.cues:
            if cue.kind == event.kind:
                if cue.sound:
                    context.sound(cue.sound, pan, event.value)
                cue.show(effects, event, piece.colour)
                return
