"""What the benchmarks share: a row of the table, ways to time, and the mazes that they use."""

import gc
import math
import re
import time
from pathlib import Path
from typing import NamedTuple

from webapp.generators import generate
from webapp.solvers import SOLVERS

FULL_SOLVERS = [name for name, solver in SOLVERS.items() if solver.out_of_steps is None]
# What a browser accepts over plain HTTP, as in a classroom. Brotli needs HTTPS or localhost.
GZIP = {"Accept-Encoding": "gzip, deflate"}


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    met: bool | None


def seconds(work, clock=time.process_time):
    """How long one call takes, with no garbage left over from the call before."""
    gc.collect()
    began = clock()
    work()
    return clock() - began


def best_of(rounds, measures):
    """Each measure's least value. They take turns, so that noise falls on all of them alike."""
    results = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: min(result[name] for result in results) for name in measures}


def memory(server, measure):
    """Megabytes, as Linux counts them: "VmHWM" is the peak in RAM, "VmSize" the address space."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{measure}:\s*(\d+)", status)[1]) * 1024 / 1e6


def cap_memory(server, megabytes):
    """Limit the server's address space. Only Linux can."""
    import resource

    resource.prlimit(server.process.pid, resource.RLIMIT_AS, (round(megabytes * 1e6),) * 2)


def percentile(values, share):
    """The least value that this share of the values does not exceed."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def listed(figures, form):
    """A figure for each solver, as in "`bfs` 1.2×, `astar` 3.4×"."""
    return ", ".join(f"`{name}` {form.format(figure)}" for name, figure in figures.items())


def small_maze(seed):
    return generate("backtracker", 21, 21, seed)
