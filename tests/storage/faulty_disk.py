"""A disk that fails on demand. To root, a file's mode forbids nothing, so errors are injected."""

import errno
import os

from tricade.storage import files
from tricade.storage.database import Database


class Killed(BaseException):
    pass


class Disk:
    """Counts writes, and at the chosen one kills the process, fills up, or fails just once."""

    def __init__(self, patch):
        self.fault, self.struck, self.clock = None, False, 1_800_000_000
        self.is_read_only = False
        move, remove, run = files.move, files.remove, Database._run

        def moving(path, target):
            self.writing()
            if path.suffix == ".tmp":
                self.clock += 1
                os.utime(path, (self.clock, self.clock))
            move(path, target)

        def running(database, statements):
            try:
                if any(not sql.startswith("SELECT") for sql, _ in statements):
                    self.writing()
            except OSError as error:
                return database._messages.cannot_save(error)
            return run(database, statements)

        patch.setattr(os, "fsync", lambda _: self.writing())
        patch.setattr(files, "move", moving)

        def removing(path):
            was_never_made = self.is_read_only and path.suffix == ".tmp"
            if not was_never_made:
                self.writing(frees=True)
            remove(path)

        patch.setattr(files, "remove", removing)
        patch.setattr(Database, "_run", running)

    def writing(self, frees=False):
        if self.is_read_only:
            self.struck = True
            raise OSError(errno.EACCES, "Permission denied")
        if self.fault is None:
            return
        kind, left = self.fault
        self.fault = kind, left - 1
        if left <= 0 and kind == "kill":
            self.struck = True
            raise Killed
        if not frees and (left == 0 or (left < 0 and kind == "full")):
            self.struck = True
            raise OSError(errno.ENOSPC, "No space left on device")
