"""Find the report of a crash or a failed build, from Python, Java, JavaScript, C# or C."""

import re
from typing import NamedTuple

from webapp.checking.output import Output
from webapp.translations import Phrase, tr

# An exception that a log only mentions was caught. A report begins its line, and stands out.
EXCEPTION = r"^(?>\w{1,20}+\.){0,4}+(?:[A-Z]\w{0,40})?(?:Error|Exception)\b"
COMPILER = r"\.(?:java|c|cpp):[0-9:]{1,12} (?:error|错误):"
REPORT = re.compile(
    r"^(?:Traceback \(most recent|Exception in thread |(?:Uncaught|Unhandled) |terminate called"
    r"|(?:java\.lang\.)?(?:Recursion|Range|StackOverflow)Error|Stack overflow)"
    rf"|(?!Error){EXCEPTION}.*+(?=\n {{1,8}}at |\s{{0,9}}\Z)"
    r"|Segmentation fault|segmentation fault|\(core dumped\)|SIGSEGV|AddressSanitizer"
    r"|0xC00000(?:FD|05)|-1073741(?:571|819)|(?:value|code)[ =:]{1,2}3221225(?:725|477)\b"
    r"|^线程.{1,40}异常|^未经?处理的异常|^由于 ?StackOverflow|^段错误|\(核心已转储\)"
    rf"|{COMPILER}",
    re.MULTILINE,
)


class Cause(NamedTuple):
    """A kind of crash."""

    signs: str
    headline: str
    advice: str
    mistake: str | None = None


CRASHED, WHERE = Phrase("The program crashed"), Phrase("Its own report says where.")
CAUSES = [
    Cause(COMPILER, Phrase("The program did not compile"), WHERE),
    Cause(
        r"RecursionError|[Ss]tack[ -]?[Oo]verflow|Maximum call stack"
        r"|C00000FD|1073741571|3221225725",
        Phrase("The program ran out of stack"),
        Phrase(
            "Does it write 2 in a cell before it tries the neighbours? If not, it goes to and fro "
            "until the stack overflows."
        ),
        "never-marks",
    ),
    Cause(
        r"IndexError|OutOfBounds|IndexOutOfRange|out_of_range",
        Phrase("The program used an index outside the array"),
        Phrase("Does it check the row and the column before it reads a cell?"),
        "no-bounds-check",
    ),
    Cause(
        r"[Ss]egmentation fault|SIGSEGV|C0000005|1073741819|3221225477|段错误",
        CRASHED,
        Phrase("Look for endless calls, or an index outside the array."),
    ),
    Cause(EXCEPTION, CRASHED, WHERE),
    Cause("", CRASHED, WHERE),
]


class Crash(NamedTuple):
    """A crash, and the line that names it."""

    cause: Cause
    line: int

    @property
    def says(self) -> str:
        """What happened, and where the output says so."""
        return tr("{crash}, says line {line:,}.", crash=self.cause.headline, line=self.line)


def find_crash(output: Output) -> Crash | None:
    """The first crash that the output reports."""
    if report := REPORT.search(output.text):
        begin = report.start() - len(output.before(report.start()))
        for cause in CAUSES:
            if sign := re.compile(cause.signs, re.MULTILINE).search(output.text, begin):
                return Crash(cause, output.line_at(sign.start()))
    return None
