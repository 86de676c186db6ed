"""Everything that a link's `solver` can name: the solvers and the classic mistakes."""

from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS

REPLAYABLE = SOLVERS | {name: mistake.solver for name, mistake in MISTAKES.items()}
