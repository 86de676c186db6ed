"""Which walls to try her program on next. breaking.py judges what comes of them."""

from dataclasses import dataclass, replace
from typing import Self

from webapp.programs.patching import HerMaze, Patch, as_text, as_walls
from webapp.programs.trial_mazes import SOLVABLE, UNSOLVABLE, trial_walls

MOST_WORK = 1_500_000
"""Counted in events. Trying has this much, and so has shrinking."""
MOST_MISFITS = 10


@dataclass(frozen=True, kw_only=True)
class Trials(HerMaze):
    """First it tries mazes until one fails. Then it takes walls away while that still fails."""

    lines: int
    """The budget of each trial."""
    made: int = 0
    tried: int = 0
    """How many mazes it was seen to search, before any shrinking."""
    work: int = 0
    failing: str = ""
    """The walls of the smallest maze that has failed."""
    chunk: int = 0
    """How many walls to take away at once. 0 when no more can go."""
    needed: int = 0
    """How many of the walls this pass has had to keep."""
    shrank: bool = False

    @property
    def done(self) -> bool:
        """Whether there is nothing more to try."""
        if self.work >= MOST_WORK:
            return True
        if self.failing:
            return not self.chunk
        nothing_fits = self.made >= MOST_MISFITS and not self.tried
        return self.made >= SOLVABLE + UNSOLVABLE or nothing_fits or "1" not in self.free

    @property
    def breaks_on(self) -> list[list[int]] | None:
        """The failing maze with the fewest walls so far, as rows of 0 and 1."""
        return self._in_rows(list(as_walls(self.failing))) if self.failing else None

    @property
    def has_other_walls(self) -> bool:
        """Whether `breaks_on` differs from her own maze, whose replay she has already."""
        return bool(self.failing) and as_walls(self.failing) != self._plot.walls

    def patches(self, most: int = 1) -> list[Patch]:
        """The next mazes to run her program on. There are none when it is done."""
        patches: list[Patch] = []
        trials = self
        while len(patches) < most and not trials.done:
            patches.append(self._patch(trials._candidate()) | {"lines": self.lines})
            trials = trials._passed()
        return patches

    def breaking_patch(self) -> Patch:
        """The patch for `breaks_on`, to record its replay with."""
        return self._patch(as_walls(self.failing))

    def _shrink(self, walls: bytes) -> Self:
        """These walls failed, so go on from them."""
        trials = replace(self, failing=as_text(walls))
        if self.failing:
            return replace(trials, shrank=True)._on_a_chunk()
        return replace(trials, work=0, chunk=len(trials._removable()))

    def _passed(self) -> Self:
        if self.failing:
            return replace(self, needed=self.needed + self.chunk)._on_a_chunk()
        return replace(self, made=self.made + 1)

    def _on_a_chunk(self) -> Self:
        """At the end of a pass, halve the chunk. Single walls are tried until none can go."""
        walls = len(self._removable())
        if self.needed < walls:
            return self
        chunk = (self.chunk + 1) // 2 if self.chunk > 1 else int(self.shrank)
        return replace(self, chunk=min(chunk, walls), needed=0, shrank=False)

    def _candidate(self) -> bytes:
        if not self.failing:
            return trial_walls(self._plot, self.made)
        walls = bytearray(as_walls(self.failing))
        for cell in self._removable()[self.needed : self.needed + self.chunk]:
            walls[cell] = 0
        return bytes(walls)

    def _removable(self) -> list[int]:
        return [cell for cell in self._plot.free_cells if self.failing[cell] == "1"]
