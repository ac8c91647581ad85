"""What the app asks of a screen. Every hook does nothing until a scene overrides it."""

from collections.abc import Sequence

from tricade.arcade.backend import TouchButton
from tricade.draw import theme
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.pen import Point


class Scene:
    overlay = False
    """Whether the scene below is drawn first, and shows through."""
    hovers = False
    """Whether the pointer moves its focus. A pointer that only trembles is then kept from it."""
    music = ""
    """The package whose music plays here. Empty leaves it as it is, and "off" stops it."""
    text_at: Point = (theme.WIDTH / 2, theme.HEIGHT / 2)
    """Where an input method opens its list of words, if the scene takes text."""

    @property
    def takes_text(self) -> bool:
        """Only if it has an `on_text`: a Chinese input method, left on, would swallow W A S D."""
        return type(self).on_text is not Scene.on_text

    @property
    def watched(self) -> bool:
        """Whether the screen must stay lit, though nobody touches a key or the mouse."""
        return False

    @property
    def animating(self) -> bool:
        """Whether it changes by itself. If not, it is drawn only after input, to save power."""
        return False

    def on_button(self, button: ButtonEvent) -> bool:
        """A key or a pad's button. Return True to keep it from becoming a menu action."""
        return False

    def on_action(self, action: str, repeats: int) -> None:
        """One of `actions.MENU_ACTIONS`. The four directions repeat while they are held."""

    def on_pointer(self, pointer: PointerEvent) -> None:
        """The mouse, or a finger."""

    def follows_finger(self, x: float, y: float) -> bool:
        """Whether it wants every move of one that comes down here. If not, it hears of clicks."""
        return False

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        return [TouchButton("Back", menu.key("back"), left=True)]

    def on_new_device(self) -> None:
        """The player has gone over to a touch screen, or from one."""

    def on_text(self, text: str) -> None:
        """Characters that were typed."""

    def on_interrupt(self) -> None:
        """The player is probably not there: focus lost, a pad pulled out, a long stall."""

    def may_quit(self) -> bool:
        """The window is being closed. To ask the player something first, return False."""
        return True

    def on_show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def on_close(self) -> None:
        """It is leaving the stack, perhaps because the program is ending: save what matters."""

    def update(self, seconds: float) -> None:
        """Let some real time pass. Only the top scene is updated."""

    def update_beneath(self, seconds: float) -> None:
        """For what cannot stand still under another scene, such as a game on a server."""

    def draw(self, canvas: Canvas) -> None:
        """Draw, and change nothing."""
