"""The table of solvers. To add one, write its module and its listings, and name it here."""

from webapp.solvers.best_first import ASTAR, GREEDY
from webapp.solvers.bfs import BFS
from webapp.solvers.exhaustive import EXHAUSTIVE
from webapp.solvers.recursive import RECURSIVE
from webapp.solvers.stack import STACK

SOLVERS = {solver.name: solver for solver in (RECURSIVE, STACK, EXHAUSTIVE, BFS, GREEDY, ASTAR)}
