"""Sets of cells as the bits of one integer, so that a search makes many moves at once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell, Direction

Shifts = list[tuple[int, int]]
"""Some moves, in groups: how far each group's moves shift a bit, and the cells that they leave."""


class Bitboard:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._places = {cell: cell[1] * board.width + cell[0] for cell in board.ahead}
        self.spawn, self.ice = self.bits(board.spawn_cells), self.bits(board.ice)

    def bits(self, cells: Iterable[Cell]) -> int:
        """Return the bits of those of the cells that are floor."""
        return self._from_places(self._places[cell] for cell in cells if cell in self._places)

    def cells(self, bits: int) -> list[Cell]:
        found, digits, width = list[Cell](), f"{bits:b}"[::-1], self._board.width
        place = digits.find("1")
        while place >= 0:
            found.append((place % width, place // width))
            place = digits.find("1", place + 1)
        return found

    def moved(self, bits: int, way: Direction) -> int:
        """Return the floor cells that one move in a direction leads to, from these cells."""
        return _shifted(bits, self._moves[way])

    def flood(self, origins: int, barred: int) -> int:
        """Return the origins, and every cell that can be reached from them."""
        found, edge = origins, origins
        while edge:
            edge = _shifted(edge, self._to_neighbours) & ~(found | barred)
            found |= edge
        return found

    def with_two_neighbours(self, bits: int) -> int:
        """Return those of the cells that have two or more different neighbours among them."""
        one = two = 0
        for shift, starts in self._to_neighbours:
            has = starts & (bits >> shift if shift > 0 else bits << -shift)
            one, two = one | has, two | (one & has)
        return two & bits

    @cached_property
    def _to_neighbours(self) -> Shifts:
        neighbours = self._board.neighbours
        return self._shifts((cell, end) for cell, ends in neighbours.items() for end in ends)

    @cached_property
    def _moves(self) -> dict[Direction, Shifts]:
        ahead = self._board.ahead
        return {
            way: self._shifts((cell, ends[way]) for cell, ends in ahead.items())
            for way in Direction
        }

    def _shifts(self, moves: Iterable[tuple[Cell, Cell]]) -> Shifts:
        starts, places = defaultdict(list), self._places
        for cell, end in moves:
            if end in places:
                starts[places[end] - places[cell]].append(places[cell])
        return [(shift, self._from_places(group)) for shift, group in starts.items()]

    def _from_places(self, places: Iterable[int]) -> int:
        digits = bytearray(b"0" * self._board.width * self._board.height)
        for place in places:
            digits[place] = ord("1")
        return int(digits[::-1], 2)


@lru_cache(maxsize=32)
def bitboard(board: Board) -> Bitboard:
    return Bitboard(board)


def _shifted(bits: int, shifts: Shifts) -> int:
    ends = 0
    for shift, starts in shifts:
        if moving := bits & starts:
            ends |= moving << shift if shift > 0 else moving >> -shift
    return ends
