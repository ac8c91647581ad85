"""The back end for Windows, macOS and Linux. No other package imports pygame.

Private: any release may change it. docs/compatibility.md lists what is public.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tricade")  # Or desktops call it "__main__.py".

import pygame

from tricade.core.errors import BadInput

# Both packages install a module called pygame, and the later one replaces the other silently.
if not getattr(pygame, "IS_CE", False):
    raise BadInput(
        "the old pygame has been installed over pygame-ce. To mend it, run: "
        "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
    )
