"""Measure Mazetrace against its targets, and print a Markdown table. A miss is printed as MISS."""

import argparse
import os
import platform

from tests.benchmarks import code_page, engine, grading, growth, hall, page, programs, worst_case

BENCHMARKS = {
    "peers": engine.peers,
    "wire": engine.wire,
    "scaling": engine.scaling,
    "reading": growth.reading,
    "grading": grading.a_class,
    "worst-case": worst_case.alone,
    "first-load": page.first_load,
    "first-step": page.first_step,
    "replay": page.replay,
    "code": code_page.first_step,
    "recording": programs.recording,
    "java": programs.java,
    "hall": hall.students,
    "crowded": worst_case.beside_small_solves,
}

parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
parser.add_argument("rows", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
names = parser.parse_args().rows or list(BENCHMARKS)
if unknown := set(names) - set(BENCHMARKS):
    parser.error(f"no row is called {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")

machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
print(f"{machine}, Python {platform.python_version()}\n")
print("| What | Target | Measured | Result |\n| --- | --- | --- | --- |")
for name in names:
    for row in BENCHMARKS[name]():
        result = {True: "met", False: "**MISS**", None: ""}[row.met]
        print(f"| {row.what} | {row.target} | {row.measured} | {result} |", flush=True)
