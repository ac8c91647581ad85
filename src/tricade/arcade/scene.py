"""The base class of every screen. Each hook does nothing until a scene overrides it."""

import math
from collections.abc import Sequence

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.parts import Target
from tricade.draw.pen import Point


class Scene:
    overlay = False
    """Whether the scene below is drawn first, and shows through."""
    focus_follows_pointer = False
    """Whether hovering moves the scene's focus. The app then filters out the pointer's jitter."""
    music = ""
    """The package whose music plays here. Empty leaves it as it is, and "off" stops it."""
    text_position: Point = (0, 0)
    """Where an input method opens its list of words, if the scene takes text."""
    back_steps = 1
    """The steps of a browser's Back that the scene adds. A game has one more, for its pause."""
    frame_rate: float = math.inf
    """The most frames a second that the scene draws while no input comes."""

    @property
    def takes_text(self) -> bool:
        """Whether to turn text input on. A Chinese input method, left on, would swallow WASD."""
        return type(self).on_text is not Scene.on_text

    @property
    def keeps_awake(self) -> bool:
        """Whether the screen saver is held off, though nobody touches a key or the mouse."""
        return False

    @property
    def animating(self) -> bool:
        """Whether the scene changes by itself. To save power, others are drawn only on input."""
        return False

    def on_button(self, button: ButtonEvent) -> bool:
        """Handle a key or a pad's button. Return True to keep it from becoming a menu action."""
        return False

    def on_action(self, action: str, repeats: int) -> None:
        """Handle one of `actions.MENU_ACTIONS`. The four directions repeat while they are held."""

    def on_back(self) -> None:
        """Handle a browser's Back."""
        self.on_action("back", 0)

    def targets(self) -> Sequence[Target]:
        """Return all that a finger or the mouse can press now."""
        return ()

    def on_press(self, target: Target, pointer: PointerEvent, down: bool) -> None:
        """React as a press on a target starts, or ends in any way."""

    def on_drag(self, target: Target, pointer: PointerEvent) -> None:
        """React as a press moves within its target."""

    def on_click(self, target: Target, pointer: PointerEvent) -> None:
        """Act on a press that has both started and ended on a target."""

    def on_pointer(self, pointer: PointerEvent) -> None:
        """Handle what is no press on a target: hovering, the wheel, or a press somewhere else."""

    def scroll(self, x: float, y: float, distance: float) -> bool:
        """Move whatever scrolls at a place on by a distance. Return whether it moved."""
        return False

    def note_area(self) -> Box | None:
        """Return where a notice may stand, at the bottom. None means that the scene shows it."""
        return None

    def refresh(self) -> None:
        """Catch up with a change from outside: of the settings, or to or from a touch screen."""

    def on_text(self, text: str) -> None:
        """Handle characters that were typed."""

    def on_interrupt(self) -> None:
        """React to a sign that the player is away: lost focus, an unplugged pad, a long stall."""

    def may_quit(self) -> bool:
        """Say whether the window may close. Return False to ask the player something first."""
        return True

    def on_show(self) -> None:
        """React to coming to the top of the scene stack, for the first time or again."""

    def on_close(self) -> None:
        """Save what matters as the scene leaves the stack, perhaps because the program ends."""

    def update(self, seconds: float) -> None:
        """Let some real time pass. Only the top scene is updated."""

    def update_beneath(self, seconds: float) -> None:
        """Let real time pass while under another scene, as a game on a server must."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene, without changing its state."""
