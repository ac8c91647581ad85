"""What a game gives the window. Its `view` module exports a ViewSpec as `VIEW`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple

from tricade.core.content import Content
from tricade.core.game import HUMAN, Event, GameT
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.actions import ARCADE_ACTIONS, Action, Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects
from tricade.draw.gestures import Gesture
from tricade.draw.legend import LegendEntry
from tricade.draw.seat_input import SeatInput
from tricade.draw.theme import Colour

REMOTE = "remote"
"""Among a context's players: a person at another computer."""
HELP_AREA = Box(64, 128, 1152, 480)
"""Where `View.draw_help` may draw. The heading above and the button below are the scene's."""


class Context:
    """What a view may know and do beyond its game. This plain one is silent, as on a home card."""

    def __init__(self, players: Sequence[str], mode_title: str, keymap: Keymap) -> None:
        self.players = players
        """For each seat, HUMAN, REMOTE or a bot's name."""
        self.names: dict[int, str] = {}
        """By seat, those of people and of their own bots."""
        self.mode_title = mode_title
        self.ends_in_menu = False
        """Whether the setup menu shows the result, in place of a screen of its own."""
        self.in_challenge = False
        """Then the level in play is the only one, whatever its number."""
        self.is_retry = False
        """Whether this challenge follows a try at the same one."""
        self.confirm_plays_again = True
        """Whether that key starts the next game as soon as this one has ended."""
        self.results_shown = False
        """Then the view need not announce the end as well."""
        self.best: int | None = None
        """The score to beat under these rules."""
        self.can_hurry = True
        """False where others share the clock. `View.pace` above 1 then does nothing."""
        self.reduced_motion = False
        self.controls_shown = True
        """False in a replay or a clip, where the game's keys do nothing: draw no hints then."""
        self.keymap = keymap
        self._arcade_keymap = Keymap("arcade", ARCADE_ACTIONS)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    @property
    def by_touch(self) -> bool:
        """Whether a touch screen was used last."""
        return False

    def is_person(self, seat: int) -> bool:
        """Here or elsewhere. `humans` are only those here."""
        return self.players[seat] in (HUMAN, REMOTE)

    def is_named(self, seat: int) -> bool:
        """A person, or somebody's own bot. The game finds names for its built-in bots."""
        return self.is_person(seat) or seat in self.names

    def name_of(self, seat: int) -> str:
        return self.names.get(seat, f"Player {seat + 1}")

    def keys(self, *actions: str, seat: int | None = None) -> str:
        """What to press for some of the game's actions, or "pause", on the device last used."""
        return self.keymap.label(*actions) or self._arcade_keymap.label(*actions)

    def sound(self, name: str, pan: float = 0.0, step: int = 0) -> None:
        """Play the game's `sounds/NAME.ogg`, from left (-1) to right (1).

        Where a sound was made as a rising scale, `step` picks the note.
        """

    def hush(self, name: str) -> None:
        """Fade out a sound that is still playing, such as a whistle when its shell lands."""

    def rumble(self, seat: int, strength: float, seconds: float = 0.15) -> None:
        """Shake that seat's pad, with a strength from 0 to 1."""

    def hit_stop(self, seconds: float) -> None:
        """Hold the game still for a moment (50 to 100 ms), to give a big event weight."""


Figure = tuple[str, int | str]
"""A title, and a number."""


@dataclass(frozen=True)
class Ending:
    """How the results screen speaks of a finished game."""

    heading: str
    detail: str = ""
    again: str = "Play again"
    sound: str = ""
    """Played as that screen opens."""
    figures: Sequence[Figure] = ()
    """Up to three telling numbers. The arcade adds the time."""
    tie_breaks: Sequence[tuple[float, str]] = ()
    """By seat, if the game has them: what ranks those with equal scores, and that in words."""


class PanelPlace(NamedTuple):
    """Where the arcade may put a plate during play. Its height follows from its words."""

    x: float
    y: float
    width: float
    compact: bool = False
    """For goals: a line for each of the two extras, since the view shows the first."""


class View(Generic[GameT]):
    """Shows one game and reads its players' controls. It never changes the game.

    A view may be made in the middle of a game (on continuing, or seeking in a replay), so it
    draws from the state alone, and uses events only for what passes: sounds and effects.
    If it keeps no part of the state, but only numbers and ids, `self.game` can even be replaced
    under it: see `ViewSpec.replaceable_state`.
    """

    goals_place = PanelPlace(16, 16, 200)
    """The top of the panel with a challenge's goals, or with the day's rule."""
    hint_place = PanelPlace(16, 704, 260)
    """The foot of the panel that explains a thing which the player meets for the first time."""
    end_seconds = 1.2
    """How long the end of a game stays on show before its results come."""
    help_first = False
    """Whether the help page opens before a player's very first game."""

    def __init__(self, game: GameT, context: Context) -> None:
        self.game = game
        self.context = context
        self.effects = Effects(context.reduced_motion)

    def command(self, seat: int, pressed: SeatInput) -> Any:
        """A person's command for the coming tick. Turn queues and key ramps belong here."""
        raise NotImplementedError

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        """A look at a person's input once a frame, to show a press before its tick has come."""

    def on_confirm(self) -> None:
        """The menus' key for that was pressed, and is none of the game's own."""

    def on_pause(self) -> None:
        """Play has stopped for now: forget queued and held input."""

    def on_replace(self) -> None:
        """`self.game` is now another state: forget where things were in the old one."""

    def before_tick(self) -> None:
        """Note where things are, so that `draw` can show them between two ticks."""

    def after_tick(self, events: Sequence[Event]) -> None:
        """Answer the tick's events with sounds and effects."""

    def update(self, seconds: float) -> None:
        """Let time pass for whatever is not part of the game. Called once a frame."""
        self.effects.update(seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        """Cover the whole window. `fraction` of a tick (0 to 1) has passed since the last one."""
        raise NotImplementedError

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        """Cover a box (about 4:3, already clipped) with the field alone, for home and menus."""
        raise NotImplementedError

    def draw_help(self, canvas: Canvas) -> None:
        """One page on how to play under this game's rules, keys included, inside HELP_AREA."""
        raise NotImplementedError

    def field(self, canvas: Canvas) -> Canvas:
        """The screen as a canvas in the game's own units, on which the inspector draws."""
        raise NotImplementedError

    def ending(self) -> Ending:
        """Asked once the game has an outcome."""
        raise NotImplementedError

    def is_waiting(self) -> bool:
        """Whether the first tick must wait for the player. There is then no countdown."""
        return False

    def pace(self) -> float:
        """How fast live play runs. More than 1 hurries on a game that only bots are left in."""
        return 1.0

    def music(self) -> str:
        """Which `music-NAME.ogg` suits this moment. Empty for the game's own `music.ogg`."""
        return ""

    def bot_name(self, seat: int) -> str:
        """What the game calls the computer in a seat, if it has a name for it."""
        return ""

    def warning(self) -> str:
        """Return what the setup menu should say of rules that are allowed but unwise, if any."""
        return ""

    def is_in_menu(self) -> bool:
        """Whether it shows a page of its own, such as a shop. The arcade then keeps its plates
        away, and tells of any feats."""
        return False

    def room_below(self) -> float:
        """How much of the screen's foot the arcade's own buttons must leave free."""
        return 0

    def is_out(self, seat: int) -> bool:
        """Whether a seat has no more part in a game that goes on. With no person left, it can be
        skipped to its result."""
        return False

    def in_sight(self) -> Iterable[Content[Any] | LegendEntry]:
        """The content and `ViewSpec.exhibits` on the field now. Each is explained once."""
        return ()

    def in_hand(self) -> Iterable[Content[Any]]:
        """Content that the game has explained itself. It comes into the collection unannounced."""
        return ()

    def gesture(self) -> Gesture:
        """What a finger on the picture does now."""
        return Gesture.POINT

    def touch_keys(self) -> Mapping[str, str]:
        """The actions that get a button beside the picture on a touch screen, with its label."""
        return {action.name: action.title for action in self.context.keymap.actions}

    def pointer_home(self) -> tuple[float, float] | None:
        """A game that is steered by mouse says where on the screen the pointer belongs now.

        The pointer is then hidden and kept in the window during play, and put there after a pause.
        """
        return None


@dataclass(frozen=True)
class ExtraScreen:
    """A screen of the game's own, such as an editor, with a button among its cards."""

    title: str
    module: str
    """Within the game's package, such as "screens.editor". Its `open_screen(app)` gives a Scene."""


@dataclass(frozen=True)
class ViewSpec:
    view: Callable[[Any, Context], View[Any]]
    """A class of View, or a function that picks one for a game."""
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
    seat_colours: Sequence[Colour] = (theme.SKY, theme.PINK, theme.AMBER, theme.MINT)
    exhibits: Sequence[LegendEntry] = ()
    """What the collection holds besides the game's content. Each draws itself in a square."""
    gestures: Mapping[str, str] = field(default_factory=dict)
    """What hints call an action on a touch screen, such as "Tap". Others get no hint there."""
