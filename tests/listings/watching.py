"""Watch a listing run: which of its tagged lines run, in what order, and for which cell."""

import io
import re
import sys
from contextlib import redirect_stdout
from functools import cache
from typing import NamedTuple

from tests.listings.programs import RUNNERS, text
from webapp.listings import listing

MOST_LINES = 4000
"""A program is stopped after so many tagged lines, since some mistakes never end."""

# What holds a step's cell at the last of its lines. Otherwise it is `row, col` in a function that
# has them, and `cell` in the rest. A step that ends the search is about no cell.
CELL_OF = {
    "start": "START",
    "from-start": "START",
    "from-goal": "GOAL",
    "push": "near",
    "meet": "near",
    "already": "GOAL",
    ("stack", "goal"): "GOAL",
    ("keeps-going", "return"): "r, c",
    "call": None,
    "done": None,
    "empty": None,
}

JAVA_PROBE = f"""
  static int probes = 0;
  static boolean probe(int line, int... cell) {{
    if (++probes > {MOST_LINES}) throw new Error("Enough");
    System.out.println("ran " + line + " " + java.util.Arrays.toString(cell));
    return true;
  }}
"""
C_PROBE = f"""
#include <stdio.h>
#include <stdlib.h>
int probe(int line, int size, const int *cell) {{
  static int probes = 0;
  if (++probes > {MOST_LINES}) exit(0);
  printf("ran %d", line);
  for (int i = 0; i < size; i++) printf(" %d", cell[i]);
  puts("");
  return 1;
}}
"""


class Watched(NamedTuple):
    ran: list
    """Each tagged line that ran: its place in the listing, and its cell or None."""
    output: str
    crashed: bool = False


class Enough(Exception):
    pass


def watch(language, cases, folder):
    """What happens in each case."""
    if language == "python":
        return [_trace(case) for case in cases]
    programs = [_with_probes(language, case) for case in cases]
    return [Watched(_probed(output), output) for output in RUNNERS[language](programs, folder)]


def _tagged(name, shown, source):
    """For each tagged line's index in `source`: its place in the listing, and its cell's name."""
    places = [place for place, line in enumerate(shown) if text(line).strip()]
    indexes = [index for index, line in enumerate(source) if line.strip()]
    first = [source[index].strip() for index in indexes].index(text(shown[0]))
    last_of = {tag: place for place, line in enumerate(shown) for tag in line.tags}
    recursive = "row" in text(shown[0])
    found = {}
    for place, index in zip(places, indexes[first:], strict=False):
        assert source[index].strip() == text(shown[place]).strip()
        if shown[place].tags:
            found[index] = place, None
        for tag in shown[place].tags:
            if last_of[tag] == place and (recursive or tag != "look"):
                usual = CELL_OF.get(tag, "row, col" if recursive else "cell")
                found[index] = place, CELL_OF.get((name, tag), usual)
    return found


def _runnable(case, language):
    """A program's lines, with a statement that does nothing for each comment that is lit.

    Such a comment stands where the missing code would run.
    """
    name, shown = case.name, listing(case.name, language, case.movement)
    file, source = case.program(language)
    lines = source.splitlines()
    tagged = _tagged(name, shown, lines)
    for index, (place, _) in tagged.items():
        line = shown[place]
        if lines[index].lstrip().startswith(("#", "//")):
            lines[index] = " " * line.indent + ("pass" if language == "python" else ";")
        elif name == "keeps-going" and "call" in line.tags:
            # The missing return would run only for a true answer. It stays missing.
            lines[index] = " " * line.indent + line.fix
    return file, lines, tagged


def _trace(case):
    file, lines, tagged = _runnable(case, "python")
    ran, crashed = [], False

    def tracer(frame, event, _):
        if frame.f_code.co_filename != file:
            return None
        if event == "line" and frame.f_lineno - 1 in tagged:
            if len(ran) == MOST_LINES:
                raise Enough
            place, cell = tagged[frame.f_lineno - 1]
            if cell:
                row, col = eval(_compiled(cell), frame.f_globals, frame.f_locals)
                cell = row % case.maze.rows, col % case.maze.cols  # A negative index wraps round.
            ran.append((place, cell))
        return tracer

    code, before = compile("\n".join(lines), file, "exec"), sys.gettrace()
    with redirect_stdout(io.StringIO()) as output:
        sys.settrace(tracer)
        try:
            exec(code, {})
        except (Enough, RecursionError):
            pass
        except IndexError:
            crashed = True
        finally:
            sys.settrace(before)
    return Watched(ran, output.getvalue(), crashed)


@cache
def _compiled(expression):
    return compile(expression, "", "eval")


def _with_probes(language, case):
    """The program, with a call on each tagged line that prints and changes nothing else."""
    file, lines, tagged = _runnable(case, language)
    for index, (place, cell) in tagged.items():
        probe, code = _probe(language, place, cell), lines[index].strip()
        if test := re.match(r"(else )?(if|while) \(|&& ", code):
            lines[index] = f"{test[0]}{probe} && {code[test.end() :]}"
        elif re.match(r"\w+ \w+ = ", code):  # Braces would hide what it declares.
            lines[index] = f"{probe}; {code}"
        else:
            lines[index] = f"{{ {probe}; {code} }}"
    if language == "java":
        return file, "\n".join([*lines[:-1], JAVA_PROBE, lines[-1]])
    return file, "\n".join([C_PROBE, *lines])


def _probe(language, place, cell):
    if cell and "," not in cell:
        cell = f"{cell}.row, {cell}.col" if language == "java" else f"{cell} / COLS, {cell} % COLS"
    if language == "java":
        return f"probe({place}, {cell})" if cell else f"probe({place})"
    return f"probe({place}, 2, (int[]){{{cell}}})" if cell else f"probe({place}, 0, NULL)"


def _probed(output):
    lines = (re.findall(r"\d+", line) for line in output.splitlines() if line.startswith("ran "))
    return [(int(place), tuple(map(int, cell)) or None) for place, *cell in lines]
