"""The readers and the checker, on every shape of input at two sizes."""

from functools import partial
from statistics import median

from tests.benchmarks.measuring import Row, best_of, seconds
from tests.growth.jobs import JOBS

SIZES = (40_000, 400_000)
LEAST = 0.002
"""A shorter time is counted as this, since its noise would be most of a ratio."""


def reading():
    for kind, jobs in JOBS.items():
        ratios, longest = {}, 0
        for name, job in jobs.items():
            best = best_of(3, {size: partial(seconds, job(size)) for size in SIZES})
            small, large = (max(best[size], LEAST) for size in SIZES)
            ratios[name], longest = large / small, max(longest, large)
        worst = max(ratios, key=ratios.get)
        yield Row(
            f"Ten times the text, {len(jobs)} shapes of {kind}: time",
            "At most 13×",
            f"median {median(ratios.values()):.1f}×, worst {ratios[worst]:.1f}× ({worst}); "
            f"the slowest 400 KB takes {longest:.1f} s",
            ratios[worst] <= 13,
        )
