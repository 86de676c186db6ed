"""Programs that use the corners of the language. Recorded, each must do just what it does alone."""

GRID = "m = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]\n"
HABITS = {
    "surroundings": """
import os, sys
print(__name__, __doc__, sys.argv, sys.path[0] == os.getcwd(), os.path.basename(__file__))
print(sys.getrecursionlimit(), sys.modules["__main__"].m is m, input("Name? "), sys.stdin.read())
""",
    "order": """
def say(x):
    print(x, end=" ")
    return x
say(m)[say(0)][say(1)] = say(5)
say(m)[say(1)][say(1)] += say(2)
print(say(1) == say(2) == say(3), say(1) == say(1) != say(2) < say(9), say(0) != say(1) in [1])
m[0][0], m[2][2] = m[2][0], m[0][1]
for m[1][0] in range(3): pass
del m[2][1]
try:
    m[7][say(4)]
except IndexError as error:
    print(error)
print(m, m[0][1:], m[1:][0], m[True][False], f"{m[0][1]=}")
""",
    "errors": """
for act in (lambda: m[3][0], lambda: m[0][3], lambda: m[0]["a"], lambda: m["a"][0],
            lambda: m[0, 1], lambda: m[0][0][0], lambda: [].pop(), lambda: {}.pop(),
            lambda: set().remove((1, 2)), lambda: m.add(1), lambda: m.append(), lambda: m[0.5][0]):
    try:
        act()
    except Exception as error:
        print(repr(error))
rows = ["ab", "cd"]
try:
    rows[0][1] = "x"
except TypeError as error:
    print(error)
try:
    m += 1 + 1
except TypeError as error:
    print(error)
""",
    "her methods are never called": """
class Loud:
    def __init__(self, r, c): self.r, self.c = r, c
    def __repr__(self): print("repr"); return "loud"
    def __eq__(self, other): print("eq"); return (self.r, self.c) == (other.r, other.c)
    def __hash__(self): print("hash"); return 1
    def __len__(self): print("len"); return 1
    def __getattr__(self, name): print("getattr", name); raise AttributeError(name)
    @property
    def size(self): print("size")
class Pile(list):
    def __iter__(self): print("iter"); return super().__iter__()
    def __len__(self): print("len"); return 0
def f(x): return x
seen, pile, came = set(), Pile(), {}
for each in (Loud(1, 2), Loud(1, 2), Loud(2, 2)):
    seen.add(f(each)); pile.append(each); came[each] = each
seen.remove(Loud(1, 2)); pile.remove(Loud(2, 2)); del came[Loud(2, 2)]
m[0][0] = each
print(m[0][0] is each, f(pile) is pile)
""",
    "classes": """
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, List
class Way(Enum):
    UP = m[0][1]
    DOWN = 2
@dataclass(order=True, frozen=True)
class Spot:
    r: int = m[0][1]
    near: List[List[int]] = field(default_factory=list)
class Pair(NamedTuple):
    r: int
    c: int
class Robot:
    "A docstring."
    __slots__ = ("r", "__trail")
    size = 2
    flags = [size == 2 == size, m[size][0]]
    def __init__(self):
        self.__trail = []
        self.__trail += [Pair(1, 2)]
        self.r = 0
        self.r += len(self.__trail)
print(Spot() == Spot(1), Spot(), list(Way), Robot.flags, Robot().r, Robot.__doc__)
""",
    "annotations": """
from typing import Dict, List, Tuple, TypeVar
T = TypeVar("T")
def f(a: List[List[T]][int], b: Dict[int, int] = {}) -> Tuple[int, int]: pass
m[0][0]: int = 4
print(f.__annotations__, m)
""",
    "generators and decorators": """
import functools, itertools
def twice(f):
    @functools.wraps(f)
    def inner(*a, **k): return 2 * f(*a, **k)
    return inner
@twice
@functools.lru_cache(None)
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def cells():
    try:
        for r in range(3):
            yield from (m[r][c] for c in range(3))
    finally:
        print("closed")
print(fib(9), list(cells()), [[m[r][c] for c in range(3) if m[r][c] != 1] for r in range(3)])
walk = cells()
print(next(walk), sorted(range(3), key=lambda c: m[0][c]), [y for x in m if (y := x[0]) == 0])
walk.close()
""",
    "comprehensions": """
r = 9
def f(c):
    late = [lambda: r for r in range(2)]
    grid = [[m[r][c] for c in range(3) if any(m[k][c] for k in range(r))] for r in range(3)]
    return c, [each() for each in late], grid, {c: r for c in range(2)}
print([m[r][c] for r in range(2) for c in range(2)], f(7), r)
""",
    "deep recursion": """
import sys
def down(n):
    return n and 1 + down(n - 1)
try:
    down(1100)
except RecursionError:
    print("too deep")
print(down(900))
sys.setrecursionlimit(2000)
print(down(1100), sys.getrecursionlimit())
""",
    "threads": """
import threading
def main():
    print(m[1][1])
threading.Thread(target=main).start()
""",
    "streams": """
import io, sys
sys.stdout.write("a"); sys.stdout.flush(); sys.stdout.buffer.write("é\\n".encode())
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print("迷宫", [line for line in sys.stdin])
""",
    "exit": """
try:
    exit()
finally:
    print("bye")
print("never")
""",
    "match": """
match (m[0][0], m[0][1]):
    case (0, other) if other == m[1][2]:
        print(other)
""",
}
HABITS = {name: GRID + source for name, source in HABITS.items()}

ENDLESS = {
    "on one line": "while True: pass",
    "on two": "while True:\n    pass",
    "in a comprehension": "import itertools\n[x for x in itertools.count() if x < 0]",
    "in a generator": "import itertools\nany(x < 0 for x in itertools.count())",
    "in a class": "class A:\n    while True:\n        pass",
    "bare except": "while True:\n    try:\n        while True: x = 1\n    except:\n        pass",
    "finally": "while True:\n    try:\n        while True: x = 1\n    finally:\n        continue",
    "suppress": "from contextlib import suppress\nwhile True:\n"
    "    with suppress(BaseException):\n        while True: x = 1",
    "past the stack": "def f():\n    try: f()\n    except BaseException: f()\nf()",
    "in a thread": "import threading\ndef f():\n    while True: x = 1\n"
    "threading.Thread(target=f).start()",
}
