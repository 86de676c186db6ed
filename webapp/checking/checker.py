"""The pipeline: find every candidate answer in an output, choose, then judge."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from webapp.checking.answers import Answer, Map, NoRoute
from webapp.checking.choose import Choice, choose, is_candidate
from webapp.checking.find import find_answers
from webapp.checking.find.crashes import Crash, find_crash
from webapp.checking.judge.answer import judge_all
from webapp.checking.judge.crashes import judge_crash
from webapp.checking.judge.keeping import beside_a_right_run
from webapp.checking.judge.other_maze import ran_on
from webapp.checking.judge.runs import LARGEST_MAZE, Runs
from webapp.checking.output import Output
from webapp.checking.rules import NO_RULES, Rules
from webapp.checking.task import Task, gap_of_the_start
from webapp.checking.verdict import Passage, UnclearError, Verdict
from webapp.maze import Maze, MazeError
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

MOST_SHOWN = 6
PRINT = Phrase("Print the route as cells, such as (1,1) (2,1), or as moves, or draw it on the map.")
ONLY_LOG = Phrase("The output holds what looks like a log of the search, but no route.")
UNSOLVED = Phrase("This is the unsolved maze: no route is marked on it.")
WAY_IN = Phrase(
    "The route may leave by the gap that it came in by, which is more than one cell wide. Does the "
    "assignment count that as an exit?"
)
IN_CIRCLES = "It went round in circles."
"""Our wall follower's listings print this above their final map."""
GAVE_UP = Phrase(
    "The program went round in circles. It gives no route, and does not say that there is none: a "
    "wall follower cannot tell. To settle that, use a search that remembers where it has been."
)
ABRIDGED = Phrase(
    "The map is shortened with '...'. Print every row in full; with numpy, call "
    "np.set_printoptions(threshold=sys.maxsize) first."
)


class Checker:
    """Judges outputs for one maze and its rules. What they have in common is worked out once.

    `between_chunks` may raise to stop the work.
    """

    def __init__(
        self, maze: Maze, rules: Rules = NO_RULES, between_chunks: Callable[[], None] = lambda: None
    ) -> None:
        if len(maze.walls) > LARGEST_MAZE:
            says = tr(
                "The checker takes mazes of up to {most:,} cells, and this one has {cells:,}. "
                "Try your program on a smaller maze.",
                most=LARGEST_MAZE,
                cells=len(maze.walls),
            )
            raise MazeError(says)
        self.maze = Task.of(maze, rules).as_searched("bfs")
        """Of several goals, it is set towards the nearest."""
        self.runs = Runs(self.maze, between_chunks)
        self._literal_runs = None
        """Under the other way to read "any gap", by which only the start's own cell is no exit."""
        if rules.any_exit and len(gap_of_the_start(maze)) > 1:
            literal = Task.of(maze, rules, way_in={maze.start}).as_searched("bfs")
            self._literal_runs = Runs(literal, between_chunks)

    def check(self, text: str, pick: int | None = None) -> Verdict:
        """Judge a program's output, or only the passage that `pick` numbers.

        Raises UnclearError if no verdict is certain.
        """
        verdict = _check(text, pick, self.runs)
        literal = self._literal_runs
        if literal and pick is None and not verdict.correct and not _fails(text, literal):
            raise UnclearError(WAY_IN)
        return beside_a_right_run(verdict, self.runs)


def check(maze: Maze, text: str, pick: int | None = None, rules: Rules = NO_RULES) -> Verdict:
    """Judge one output, as `Checker.check` does."""
    return Checker(maze, rules).check(text, pick)


def _check(text: str, pick: int | None, runs: Runs) -> Verdict:
    maze, output = runs.maze, Output(text, runs.between_chunks)
    answers = find_answers(maze, output)
    crash = _crash(output, answers)
    if pick is not None:
        if not (0 <= pick < len(answers) and is_candidate(maze, answers[pick])):
            raise MazeError(
                tr("The output has changed since those lines were offered. Check again.")
            )
        verdict = _judge(output, answers, Choice(sure=[answers[pick]], picked=True), runs)
        return replace(verdict, notes=(crash.says, *verdict.notes)) if crash else verdict
    choice = choose(maze, answers)
    if not crash and IN_CIRCLES in output.text and _ends_in_circles(output, answers):
        raise UnclearError(GAVE_UP)
    if not crash:
        return _judge(output, answers, choice, runs)

    candidates = _candidates(maze, output, answers, choice)
    if _is_correct(output, answers, choice, runs):
        question = tr("Yet the output holds a right answer. Are both from the same run?")
        raise UnclearError(sentences(crash.says, question), candidates)
    line = crash.line
    report = Passage(None, tr("the report of a crash"), line, line, output.excerpt(line, line))
    return replace(judge_crash(crash, runs), judged=[report], others=candidates)


def _ends_in_circles(output: Output, answers: list[Answer]) -> bool:
    """Whether it holds no answer but the map below those words."""
    said = output.text.index(IN_CIRCLES)
    return len(answers) <= 1 and all(isinstance(a, Map) and a.begin > said for a in answers)


def _fails(text: str, runs: Runs) -> bool:
    try:
        return not _check(text, None, runs).correct
    except UnclearError:
        return False


def _crash(output: Output, answers: list[Answer]) -> Crash | None:
    """Some programs say that there is no route by raising an exception. That is no crash."""
    crash = find_crash(output)
    claims = [output.line_at(answer.end) for answer in answers if isinstance(answer, NoRoute)]
    return crash if crash and crash.line not in claims else None


def _is_correct(output: Output, answers: list[Answer], choice: Choice, runs: Runs) -> bool:
    try:
        return _judge(output, answers, choice, runs).correct
    except UnclearError:
        return False


def _judge(output: Output, answers: list[Answer], choice: Choice, runs: Runs) -> Verdict:
    """The verdict on what was chosen, with the lines that were judged and those that were not."""
    maze = runs.maze
    candidates = _candidates(maze, output, answers, choice)
    try:
        if not choice.sure and not choice.doubtful:
            raise UnclearError(_why_nothing(maze, output, answers, candidates))
        verdict, rests_on = judge_all(choice, answers, runs)
    except UnclearError as unclear:
        unsolved = (not is_candidate(maze, a) for a in answers if isinstance(a, Map))
        message = sentences(UNSOLVED if not choice.sure and any(unsolved) else "", str(unclear))
        raise UnclearError(message, candidates) from None
    if verdict.pasted_maze:
        ran_on_it = ran_on(verdict.pasted_maze, maze, output, answers, rests_on[0])
        verdict = replace(verdict, ran_on_pasted_maze=ran_on_it)
    judged = _passages(output, answers, rests_on)
    return replace(verdict, judged=judged, others=[p for p in candidates if p not in judged])


def _candidates(maze: Task, output: Output, answers: list[Answer], choice: Choice) -> list[Passage]:
    """The few to offer: those that were chosen, and then the last of the others."""
    likeliest = dict.fromkeys([*choice.doubtful[-2:], *choice.sure[-3:], *reversed(answers)])
    candidates = (answer for answer in likeliest if is_candidate(maze, answer))
    return _passages(output, answers, islice(candidates, MOST_SHOWN))


def _passages(output: Output, answers: list[Answer], these: Iterable[Answer]) -> list[Passage]:
    passages = []
    for number in sorted(map(answers.index, these)):
        answer = answers[number]
        first, last = output.line_at(answer.begin), output.line_at(answer.end)
        passages.append(Passage(number, str(answer), first, last, output.excerpt(first, last)))
    return passages


def _why_nothing(
    maze: Task, output: Output, answers: list[Answer], candidates: list[Passage]
) -> str:
    if any(f" ...{comma} {digit}" in output.text for comma in ("", ",") for digit in "01"):
        return ABRIDGED
    if candidates:
        return sentences(ONLY_LOG, PRINT)
    if any(isinstance(answer, Map) for answer in answers):
        return PRINT
    nothing = tr(
        "The output holds no map of {rows} of {cols:,}, and no list of cells or moves.",
        rows=count(maze.rows, "row"),
        cols=maze.cols,
    )
    return sentences(nothing, PRINT)
