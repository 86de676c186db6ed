"""Predict: the steps at which a solver had a real choice, and what it chose from."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from webapp.columns import in_columns
from webapp.maze import ROAD, WALL
from webapp.runs.model import Question, Quiz
from webapp.runs.operations import NOTHING
from webapp.trace import Trace
from webapp.translations import Phrase


def quiz_of(trace: Trace, between_chunks: Callable[[], None]) -> Quiz:
    """Predict's layer. It is empty if the solver has no questions."""
    questions = {number: kind.asks for number, kind in trace.solver.kinds.items() if kind.asks}
    if not questions:
        return Quiz()
    if trace.search.movement.strict:
        questions = {number: _strictly(question) for number, question in questions.items()}
    pairs = ((step, cell) for step, cells in _choices(trace) for cell in cells)
    return Quiz(questions, *in_columns(pairs, "ii", between_chunks))


def _strictly(question: Question) -> Question:
    """Where the answer is a neighbour, a guess may touch its cell and still be no move away."""
    if not question.back:
        return question
    other = Phrase("{why_not} No move may cut the corner of a wall.", why_not=question.other)
    return replace(question, other=other)


def _choices(trace: Trace) -> Iterator[tuple[int, list[int]]]:
    """Each real choice: how many steps come before it, and its cells, the right one first."""
    board, moves = bytearray(trace.maze.walls), trace.search.moves
    calls: list[int] = []
    here, step, waiting, going_back = trace.search.start, 0, 0, False

    moments = zip(trace.kinds, trace.facts["cell"], trace.joins, trace.leaves, strict=True)
    for number, cell, joins, leaves in moments:
        kind = trace.solver.kinds[number]
        if kind.asks and kind.calls:
            around = (calls[-1] + move for move in moves[calls[-1]])
            rivals = [near for near in around if board[near] == ROAD and near != cell]
            # Where to stop going back is a choice too, though only one way may be open.
            if rivals or going_back:
                yield step, [cell, *rivals]
        elif kind.asks and kind.walks:
            around = (here + move for move in moves[here])
            rivals = [near for near in around if board[near] != WALL and near != cell]
            # In a corridor the only other way is back, but at the start it has come from nowhere.
            if len(rivals) > 1 or (rivals and step == 1):
                yield step, [cell, *rivals]
            here = cell
        elif kind.asks and kind.returns:
            if not going_back:
                yield step, [NOTHING]
        elif kind.asks and waiting > leaves:
            yield step, [cell]

        if kind.write is not None:
            board[cell] = kind.write
        if kind.calls:
            calls.append(cell)
        if kind.returns:
            calls.pop()
        step += kind.pace == "step"
        waiting += joins - leaves
        going_back = kind.returns and not kind.calls
