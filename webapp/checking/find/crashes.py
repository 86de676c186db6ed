"""Find the report of a crash, as Python, Java, JavaScript, C# and C print it."""

import re
from typing import NamedTuple

from webapp.checking.output import Output

# A report begins its line. An exception that a log only mentions was caught.
REPORT = re.compile(
    r"^(?:Traceback \(most recent|Exception in thread |(?:Uncaught|Unhandled) |terminate called"
    r"|(?:\w{1,20}+\.){0,4}+[A-Z]\w{1,40}(?:Error|Exception)(?::|$)|Stack overflow)"
    r"|Segmentation fault|segmentation fault|\(core dumped\)|SIGSEGV|AddressSanitizer"
    r"|0xC00000(?:FD|05)|-1073741(?:571|819)",
    re.MULTILINE,
)


class Cause(NamedTuple):
    """A kind of crash."""

    signs: str
    headline: str
    advice: str
    mistake: str | None = None


CAUSES = [
    Cause(
        r"RecursionError|[Ss]tack[ -]?[Oo]verflow|Maximum call stack|C00000FD|1073741571",
        "The program ran out of stack",
        "Does it write 2 in a cell before it tries the neighbours? If not, it goes to and fro "
        "until the stack overflows.",
        "never-marks",
    ),
    Cause(
        r"IndexError|OutOfBounds|IndexOutOfRange|out_of_range",
        "The program used an index outside the array",
        "Does it check the row and the column before it reads a cell?",
        "no-bounds-check",
    ),
    Cause(
        r"[Ss]egmentation fault|SIGSEGV|C0000005|1073741819",
        "The program crashed",
        "Look for endless calls, or an index outside the array.",
    ),
    Cause("", "The program crashed", "Its own report says where."),
]


class Crash(NamedTuple):
    """A crash, and the stretch of the output that names it."""

    cause: Cause
    begin: int
    end: int


def find_crash(output: Output) -> Crash | None:
    """The first crash that the output reports."""
    if report := REPORT.search(output.text):
        begin = report.start() - len(output.before(report.start()))
        for cause in CAUSES:
            if sign := re.compile(cause.signs).search(output.text, begin):
                return Crash(cause, begin, sign.end() + len(output.after(sign.end())))
    return None
