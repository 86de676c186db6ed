"""The table of solvers. To add one, write its module and its listings, and name it here."""

from webapp.solvers.best_first import ASTAR, DIJKSTRA, GREEDY
from webapp.solvers.bfs import BFS
from webapp.solvers.bidirectional import BIDIRECTIONAL
from webapp.solvers.exhaustive import EXHAUSTIVE
from webapp.solvers.recursive import RECURSIVE
from webapp.solvers.stack import STACK
from webapp.solvers.wall_follower import WALL_FOLLOWER
from webapp.translations import Phrase

FAMILIES = {
    Phrase("Go deep"): (RECURSIVE, STACK, EXHAUSTIVE),
    Phrase("Spread out"): (BFS, BIDIRECTIONAL),
    Phrase("Take the best first"): (DIJKSTRA, GREEDY, ASTAR),
    Phrase("Remember nothing"): (WALL_FOLLOWER,),
}
"""As the page's menu groups them."""

SOLVERS = {solver.name: solver for family in FAMILIES.values() for solver in family}
