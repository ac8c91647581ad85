"""Sounds, asked for by name. A back end subclasses this silent `Audio`."""

SHARED_SOUNDS = "tricade.arcade"
NO_MUSIC = "off"


class Audio:
    """Sounds are the OGG files in a package's `sounds` folder, or failing that the arcade's."""

    def start(self) -> None:
        """Open the device. The app does this after its first frame, since it can be slow."""

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""

    def play(self, name: str, package: str = SHARED_SOUNDS, pan: float = 0, step: int = 0) -> None:
        """Start an effect in this frame. Twenty calls for one name make one, at their centre."""

    def hush(self, name: str) -> None:
        """End an effect early, as when a whistling shell lands."""

    def music(self, package: str) -> None:
        """Fade over to a package's `music.ogg`, and loop it; NO_MUSIC fades to silence.

        "PACKAGE/NAME" asks for its `music-NAME.ogg`, if there is one.
        """

    def update(self, seconds: float) -> None:
        """Called once a frame."""
