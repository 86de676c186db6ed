"""The pipeline: find every candidate answer in an output, choose, then judge."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from webapp.checking.answers import Answer, Map, NoRoute
from webapp.checking.choose import Choice, choose, is_candidate
from webapp.checking.find import find_answers
from webapp.checking.find.crashes import Crash, find_crash
from webapp.checking.judge.answer import judge_all
from webapp.checking.judge.crashes import judge_crash
from webapp.checking.judge.other_maze import LARGEST_MAZE
from webapp.checking.judge.runs import Runs
from webapp.checking.output import Output
from webapp.checking.verdict import Passage, UnclearError, Verdict
from webapp.maze import Maze, MazeError, count

MOST_SHOWN = 6
PRINT = "Print the route as cells, such as (1,1) (2,1), or as moves, or draw it on the map."
ONLY_LOG = f"The output holds what looks like a log of the search, but no route. {PRINT}"
UNSOLVED = "This is the unsolved maze: no route is marked on it."
ABRIDGED = (
    "The map is shortened with '...'. Print every row in full; with numpy, call "
    "np.set_printoptions(threshold=sys.maxsize) first."
)


def check(
    maze: Maze,
    text: str,
    pick: int | None = None,
    between_chunks: Callable[[], None] = lambda: None,
) -> Verdict:
    """Judge a program's output, or only the passage that `pick` numbers.

    Raises UnclearError if no verdict is certain. `between_chunks` may raise to stop the work.
    """
    if len(maze.walls) > LARGEST_MAZE:
        raise MazeError(
            f"The checker takes mazes of up to {LARGEST_MAZE:,} cells, and this one has "
            f"{len(maze.walls):,}. Try your program on a smaller maze."
        )
    output = Output(text)
    answers = find_answers(maze, output, between_chunks)
    if pick is not None and not (0 <= pick < len(answers) and is_candidate(maze, answers[pick])):
        raise MazeError("The output has changed since those lines were offered. Check it again.")
    choice = choose(maze, answers) if pick is None else Choice(sure=[answers[pick]])
    crash = find_crash(output)
    # Some programs say that there is no route by raising an exception.
    claims = [output.line_at(answer.end) for answer in answers if isinstance(answer, NoRoute)]
    if crash and crash.line in claims:
        crash = None
    numbers = {answer: number for number, answer in enumerate(answers)}

    def passages(these: Sequence[Answer]) -> list[Passage]:
        return [
            _passage(output, numbers[each], each) for each in sorted(these, key=numbers.__getitem__)
        ]

    candidates = _likeliest(maze, answers, choice)
    try:
        if not choice.sure and not choice.doubtful:
            raise UnclearError(_why_nothing(maze, output, answers, candidates))
        verdict, judged = judge_all(choice, Runs(maze, between_chunks), picked=pick is not None)
    except UnclearError as unclear:
        if crash and pick is None:
            return _crashed(maze, output, crash, passages(candidates))
        echo = not choice.sure and any(_is_unsolved(maze, answer) for answer in answers)
        message = f"{UNSOLVED} {unclear}" if echo else str(unclear)
        raise UnclearError(message, passages(candidates)) from None
    if crash and pick is None and not verdict.correct:
        return _crashed(maze, output, crash, passages(candidates))
    if crash:
        said = f"{crash.cause.headline}, says line {crash.line:,}."
        if pick is None:
            message = f"{said} Yet the output holds a right answer. Are both from the same run?"
            raise UnclearError(message, passages(candidates))
        verdict = replace(verdict, notes=(said, *verdict.notes))
    others = [answer for answer in candidates if answer not in judged]
    return replace(verdict, judged=passages(judged), others=passages(others))


def _crashed(maze: Maze, output: Output, crash: Crash, others: list[Passage]) -> Verdict:
    line = crash.line
    report = Passage(None, "the report of a crash", line, line, output.excerpt(line, line))
    return replace(judge_crash(maze, crash), judged=[report], others=others)


def _likeliest(maze: Maze, answers: Sequence[Answer], choice: Choice) -> list[Answer]:
    """The few candidates to offer: those that were chosen, and then the last of the others."""
    likeliest: list[Answer] = []
    for answer in dict.fromkeys([*choice.doubtful[-2:], *choice.sure[-3:], *reversed(answers)]):
        if len(likeliest) < MOST_SHOWN and is_candidate(maze, answer):
            likeliest.append(answer)
    return likeliest


def _passage(output: Output, number: int, answer: Answer) -> Passage:
    first, last = output.line_at(answer.begin), output.line_at(answer.end)
    return Passage(number, str(answer), first, last, output.excerpt(first, last))


def _is_unsolved(maze: Maze, answer: Answer) -> bool:
    return isinstance(answer, Map) and not is_candidate(maze, answer)


def _why_nothing(
    maze: Maze, output: Output, answers: Sequence[Answer], candidates: Sequence[Answer]
) -> str:
    if any(f" ...{comma} {digit}" in output.text for comma in ("", ",") for digit in "01"):
        return ABRIDGED
    if candidates:
        return ONLY_LOG
    if any(isinstance(answer, Map) for answer in answers):
        return PRINT
    size = f"{count(maze.rows, 'row')} of {maze.cols:,}"
    return f"The output holds no map of {size}, and no list of cells or moves. {PRINT}"
