"""Run a solver and keep its steps; what follows from them; and their packed form."""

import struct
import sys
import zlib
from array import array
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, islice

from webapp.maze import DEAD_END, DEFAULT_ORDER, GOAL, ROUTE, Cell, Maze, Order
from webapp.solvers.base import STEP_BUDGET, Kind, Search, Solver

# Long loops inside C hold Python's lock, and other requests with it. So they go a chunk at a time.
CHUNK = 8192
TOP_BITS = int.from_bytes(b"\0\0\0\x80" * CHUNK, "little")
"""The top bit of each 32-bit number in a chunk."""


@dataclass(frozen=True)
class Trace:
    """One run of a solver. Step `i` is `kinds[i]` at the board's place `cells[i]`."""

    maze: Maze
    solver: Solver
    order: Order
    search: Search
    kinds: bytes
    cells: "array[int]"

    def __len__(self) -> int:
        return len(self.kinds)

    def steps(self) -> Iterator[tuple[Kind, Cell]]:
        """Each step's meaning and cell."""
        for kind, number in zip(self.kinds, self.cells, strict=True):
            yield self.solver.kinds[kind], self.search.cell(number)

    @property
    def complete(self) -> bool:
        """False if the run was stopped at the step budget."""
        return self.kinds[-1] != self.solver.out_of_steps

    @property
    def moves(self) -> int | None:
        """The length of the route, if one was found."""
        return len(self.search.route) - 1 if self.search.route else None

    @cached_property
    def route(self) -> list[Cell]:
        """The route from start to goal. It is empty if none was found."""
        return [self.search.cell(number) for number in self.search.route]

    @cached_property
    def visited(self) -> list[Cell]:
        """The cells in order of first visit."""
        return [self.search.cell(number) for number in dict.fromkeys(self._visits())]

    @cached_property
    def visited_count(self) -> int:
        """How many different cells were visited."""
        if self.solver.out_of_steps is None:
            return self._each(_visits_cell).count(1)  # Only a budgeted run enters a cell twice.
        return len(set(self._visits()))

    @property
    def dead_ends(self) -> int:
        """How many cells hold 3 at the end."""
        if self._finishes:
            return self.visited_count - len(self.search.route)
        return self.search.board.count(DEAD_END)

    @property
    def routes(self) -> int:
        """How many routes joined the tree of routes."""
        return self._each(lambda kind: kind.effect in ("branch", "best")).count(1)

    @cached_property
    def peak(self) -> int:
        """The most cells that the solver's stack or queue held at once."""
        name = self.solver.lists[0].name
        up, down, both = b"\x01", b"\xff", b"\x02"  # As signed bytes, up is 1 and down is -1.
        changes = self._each(
            lambda kind: (0, -1, 1, 2)[2 * (name in kind.push) + (name in kind.pop)]
        )
        size = peak = 0
        for at in range(0, len(self), CHUNK):
            chunk = changes[at : at + CHUNK].translate(None, b"\0").replace(both, up + down)
            # Going down and straight up again makes no new peak, and most of a run is that.
            chunk = chunk.replace(down + up, b"")
            ups = chunk.count(up)
            if down + up not in chunk:  # All the way up, and then all the way down.
                peak = max(peak, size + ups)
            elif size + ups > peak:
                peak = max(peak, max(accumulate(array("b", chunk), initial=size)))
            size += ups - (len(chunk) - ups)
        return peak

    @cached_property
    def final(self) -> bytes:
        """The map after the last step: a digit for each cell, row after row."""
        board = self.search.board
        if self._finishes:
            board = Search(self.maze, self.order).board
            for number in self._visits():
                board[number] = DEAD_END
            for number in self.search.route:
                board[number] = GOAL if number == self.search.goal else ROUTE
        firsts = (self.search.number((row, 0)) for row in range(self.maze.rows))
        return b"".join(board[first : first + self.maze.cols] for first in firsts)

    def pack(self) -> dict[str, str]:
        """The steps for the browser: the kinds, and each cell's difference from the one before.

        Differences are small and repeat, so they deflate well. They are 32-bit and little-endian.
        """
        return {"kinds": _deflate([self.kinds]), "cells": _deflate(_differences(self.cells))}

    @property
    def _finishes(self) -> bool:
        return self.solver.kinds[self.kinds[-1]].effect == "finish"

    def _visits(self) -> Iterator[int]:
        return compress(self.cells, self._each(_visits_cell))

    def _each(self, value: Callable[[Kind], int]) -> bytes:
        """One byte for each step, worked out once for each kind."""
        table = bytearray(256)
        for number, kind in self.solver.kinds.items():
            table[number] = value(kind) % 256
        return self.kinds.translate(table)


def solve(
    maze: Maze,
    solver: Solver,
    order: Order = DEFAULT_ORDER,
    between_chunks: Callable[[], None] = lambda: None,
) -> Trace:
    """Run a solver to its end, or to the step budget. `between_chunks` may raise to stop it."""
    search = Search(maze, order)
    steps = solver.search(search)
    allowed = steps if solver.out_of_steps is None else islice(steps, STEP_BUDGET)
    kinds, cells = bytearray(), array("i")
    while True:
        # Appending to a list is much quicker than to an array, which is much smaller.
        new_kinds, new_cells = [], []
        for kind, cell in islice(allowed, CHUNK):
            new_kinds.append(kind)
            new_cells.append(cell)
        if not new_kinds:
            break
        kinds += bytearray(new_kinds)
        cells.frombytes(struct.pack(f"{len(new_cells)}i", *new_cells))
        between_chunks()
    if solver.out_of_steps is not None:
        # Asking for one more step tells whether there is one, but it must leave no mark.
        board, route = search.board[:], search.route
        if next(steps, None):
            search.board = board
            search.route = route
            kinds.append(solver.out_of_steps)
            cells.append(cells[-1])
    return Trace(maze, solver, order, search, bytes(kinds), cells)


def _visits_cell(kind: Kind) -> bool:
    return kind.write in (ROUTE, GOAL) or kind.head == "enter"


def _differences(cells: "array[int]") -> Iterator[bytes]:
    """Each cell less the one before, a chunk at a time.

    Read as one long number, a whole chunk is done in a single subtraction. Setting each cell's top
    bit first gives it something to borrow from, so that it never borrows from the next cell.
    """
    before = 0
    for at in range(0, len(cells), CHUNK):
        chunk = cells[at : at + CHUNK]
        last, size = chunk[-1], 4 * len(chunk)
        if sys.byteorder == "big":
            chunk.byteswap()
        these = int.from_bytes(chunk, "little")
        differences = ((these | TOP_BITS) - (these << 32 | before)) ^ TOP_BITS
        yield (differences & ((1 << 8 * size) - 1)).to_bytes(size, "little")
        before = last


def _deflate(chunks: Iterable[bytes]) -> str:
    packer = zlib.compressobj(level=1)
    return b64encode(b"".join(map(packer.compress, chunks)) + packer.flush()).decode()
