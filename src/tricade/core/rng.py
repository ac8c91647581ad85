"""A small random generator that gives the same numbers on every computer.

It is SplitMix64, which is quick, but one of its numbers gives away all the others. So a game with
a secret seed, as in a contest, gets its numbers from a hash instead.
"""

import hashlib
import zlib
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

MASK = (1 << 64) - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_SECRET_SEED = 1 << 63
HASHED = 1 << 64
"""The least state whose numbers come from a hash. It is also the step between such states."""


def first_state(seed: int) -> int:
    """Return what a new game is to give its `Rng`, for the seed of its match."""
    return seed + HASHED if seed >= FIRST_SECRET_SEED else seed


@dataclass(slots=True)
class Rng:
    """A random number generator whose state is one integer, so it is easy to copy and compare."""

    state: int

    @classmethod
    def stream(cls, seed: int, purpose: str) -> "Rng":
        """Return a generator for one purpose, whose numbers are unrelated to `Rng(seed)`'s."""
        state = cls(seed).bits() ^ zlib.crc32(purpose.encode())
        return cls(state + HASHED if seed >= HASHED else state)

    def bits(self) -> int:
        """Return an integer of 64 random bits."""
        if self.state >= HASHED:
            self.state += HASHED
            return int.from_bytes(hashlib.blake2b(b"%x" % self.state, digest_size=8).digest())
        self.state = mixed = (self.state + GOLDEN_GAMMA) & MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
        return mixed ^ (mixed >> 31)

    def below(self, count: int) -> int:
        """Return a random whole number from 0 to count - 1."""
        return (self.bits() * count) >> 64

    def between(self, low: int, high: int) -> int:
        """Return a random whole number from low to high, both included."""
        return low + self.below(high - low + 1)

    def random(self) -> float:
        """Return a random number from 0 up to, but not including, 1."""
        return (self.bits() >> 11) / (1 << 53)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def normal(self, spread: float = 1.0) -> float:
        """Return a roughly normal number: mean 0, deviation `spread`, and at most 3 deviations."""
        return (self.random() + self.random() + self.random() - 1.5) * 2 * spread

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
