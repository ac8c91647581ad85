"""The `game` that a game in one file is given. Its author adds whatever attributes they like."""

import functools

from tricade.core.errors import BadInput, quoted
from tricade.draw.audio import SHARED_SOUNDS
from tricade.storage.assets import Assets, asset_name, assets_of, check_sound

MAX_HEADING_LENGTH = 80


class Game:
    """The game's own variables. Those of the arcade begin with an underscore."""

    _assets: Assets
    _players: int
    _sounds: list[str]
    _ending: tuple[str, int | None] | None

    def __init__(self, assets: Assets, players: int) -> None:
        self._assets, self._players = assets, players
        self._sounds, self._ending = [], None
        vars(self).update({"score": 0} if players == 1 else {"scores": [0] * players})

    def sound(self, name: str) -> None:
        """Play NAME.wav, .ogg or .mp3 from beside the file, or one of the arcade's own sounds."""
        self._sounds.append(_checked_sound(self._assets, name))

    def end(self, words: object = "", winner: int | None = None) -> None:
        """End the game after this update. Of two players, the higher score wins by default."""
        if winner not in (None, *range(self._players)):
            allowed = " or ".join(map(str, range(self._players)))
            raise BadInput(f"the winner is {allowed}, not {quoted(winner)}")
        seat = None if winner is None else int(winner)  # A replay cannot store True or 1.0.
        self._ending = self._ending or (str(words)[:MAX_HEADING_LENGTH], seat)


@functools.lru_cache(maxsize=256)
def _checked_sound(assets: Assets, given: str) -> str:
    name = asset_name(str(given))
    if name in assets.sounds or name not in assets_of(SHARED_SOUNDS).sounds:
        check_sound(assets.sound(given))
    return name
