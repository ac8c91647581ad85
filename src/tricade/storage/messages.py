"""The queue of messages about files for the player. Trouble with files never stops a game."""

from collections import deque

SAVING = "saving"


class StorageMessages:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()  # A deque, because the saving thread adds to it too.
        self._seen: set[str] = set()

    def add(self, message: str, topic: str = "") -> None:
        """Queue a message, unless it or another on the same topic has been queued before."""
        if (topic or message) not in self._seen:
            self._seen.add(topic or message)
            self._waiting.append(message)

    def cannot_save(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        self.add(f"Cannot save: {cause}. You can play on, and what was stored is safe.", SAVING)

    def can_save_again(self) -> None:
        """Say that saving has caught up, if the player was told that it had failed."""
        if SAVING in self._seen:
            self._seen.remove(SAVING)
            self._waiting.append("Saving works again, and nothing was lost.")

    def take(self) -> list[str]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
