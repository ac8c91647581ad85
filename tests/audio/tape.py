"""Records what the arcade plays with SDL's disk driver, and finds sounds in the recording."""

import contextlib
import functools
import os
import sys
import tempfile
from importlib import resources
from pathlib import Path
from unittest import mock

import numpy as np
import pygame
import pytest

RATE = 44100
BUFFER = 512
LATEST = 8 * BUFFER
"""The most samples by which a sound can be late (93 ms): the pipe and SDL's buffers hold fewer."""

needs_pipe = pytest.mark.skipif(sys.platform != "linux", reason="sets a pipe's size, as Linux can")


class Tape:
    """A recording of SDL's output. The driver writes to a tiny pipe, as fast as `roll` reads.

    That ties the device to a test's fake clock, however busy the machine is.
    """

    def __enter__(self):
        import fcntl  # Windows has none.

        pygame.mixer.quit()
        self._stack = contextlib.ExitStack()
        path = Path(self._stack.enter_context(tempfile.TemporaryDirectory())) / "tape"
        os.mkfifo(path)
        self._pipe = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0)
        os.set_blocking(self._pipe.fileno(), True)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        driver = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
        self._stack.enter_context(mock.patch.dict(os.environ, driver, SDL_DISKAUDIODELAY="0"))
        self._bytes = bytearray()
        return self

    def __exit__(self, *_):
        self.unplug()
        pygame.mixer.quit()
        self._stack.close()

    def unplug(self):
        """Make the driver's next write fail, which SDL takes for a device that has gone."""
        self._pipe.close()

    @property
    def position(self):
        return len(self._bytes) // 4

    def roll(self, seconds):
        wanted = len(self._bytes) + 4 * round(seconds * RATE)
        while len(self._bytes) < wanted:
            more = self._pipe.read(wanted - len(self._bytes))
            assert more, "the device is not open"
            self._bytes += more

    def run(self, audio, seconds, frame=1 / 60):
        for _ in range(round(seconds / frame)):
            audio.update(frame)
            self.roll(frame)

    def samples(self, start=0, end=None):
        """Return the recording as rows of left and right, from -1 to 1."""
        return stereo(self._bytes[4 * start : None if end is None else 4 * end])


def stereo(raw):
    return np.frombuffer(raw, np.int16).reshape(-1, 2).astype(np.float32) / 32768


def folder(package):
    return Path(resources.files(package) / "sounds")


def decode(path):
    """Return a file's samples, as the game's own decoder reads them."""
    pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    return stereo(pygame.mixer.Sound(path).get_raw())


@functools.cache
def effect(package, name, step=0):
    notes = (f"{name}.{note}" if note else name for note in range(step, -1, -1))
    paths = [
        folder(where) / f"{note}.ogg" for note in notes for where in (package, "tricade.arcade")
    ]
    return decode(next(path for path in paths if path.exists()))[:, 0]


def strength(tape, wanted, asked, moment):
    """Return how strongly a sound named `wanted` starts at this moment: 1 is as in its file.

    `asked` lists (position, name, wave) for all that may be sounding. The recording is fitted as
    a sum of those, each at every place where it could have begun, so a quiet sound is found even
    under a loud one.
    """
    start, end = max(0, moment - LATEST), moment + 3 * LATEST
    heard = tape.samples(start, end).mean(axis=1)
    candidates = {
        (name, id(wave), begins): wave
        for position, name, wave in asked
        for begins in range(position - position % BUFFER, position + LATEST, BUFFER)
        if start - len(wave) < begins < start + len(heard)
    }
    columns = np.zeros((len(candidates), len(heard)))
    for column, ((_, _, begins), wave) in zip(columns, candidates.items(), strict=True):
        part = wave[max(0, start - begins) : start + len(heard) - begins]
        column[max(0, begins - start) :][: len(part)] = part
    gains = np.linalg.solve(columns @ columns.T + 1e-4 * np.eye(len(columns)), columns @ heard)
    # A repeat within three hundredths of a second is served by the sound that has just begun.
    fitting = [
        gain
        for gain, (name, _, begins) in zip(gains, candidates, strict=True)
        if name == wanted and -0.04 * RATE <= begins - moment < LATEST
    ]
    return max(fitting, default=0.0)
