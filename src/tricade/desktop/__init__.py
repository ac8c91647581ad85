"""The back end for Windows, macOS and Linux. No other package imports pygame."""

from tricade.desktop.sdl_hints import sdl_hints

# If no window class is set as pygame is imported, it sets its own for good.
with sdl_hints(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEO_X11_WMCLASS="tricade"):
    import pygame

from tricade.core.errors import BadInput

# Both packages install a module called pygame, and the later one replaces the other silently.
if not getattr(pygame, "IS_CE", False):
    raise BadInput(
        "the old pygame has been installed over pygame-ce. To mend it, run "
        "`pip uninstall -y pygame pygame-ce` and then `pip install pygame-ce`"
    )
