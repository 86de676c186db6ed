"""Hold a valid route to the assignment's rules: the shortest, the order, and the first exit."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.checking.judge.order import judge_order, model_run, model_runs
from webapp.checking.judge.patches import is_breadth_first, is_flood
from webapp.checking.judge.praise import about_its_length
from webapp.checking.judge.runs import Runs
from webapp.checking.verdict import Verdict
from webapp.maze import Cell
from webapp.translations import Phrase, sentences, tr

TOO_LONG = Phrase("This is a route, but the assignment asks for a shortest one.")
MAY_BE_VISITS = Phrase(
    "But its marks may be all that a search visited. Print the route as a list too."
)
PAST_AN_EXIT = Phrase("Does your program stop at every gap in the edge?")


def keeps_the_rules(route: Sequence[Cell], runs: Runs) -> bool:
    """A quick test of a valid route, from either end, for outputs that hold thousands."""
    maze, rules = runs.maze, runs.maze.rules
    forwards = list(route if route[0] == maze.start else reversed(route))
    if rules.order:
        return any(model.route == forwards for model in model_runs(runs))
    if rules.shortest:
        return runs.is_best(forwards)
    return len(maze.goals.intersection(route)) == 1


def hold_to_the_rules(verdict: Verdict, runs: Runs, listed: bool = False) -> Verdict:
    """The verdict on a right answer, once the rules are applied. It may be wrong, with a doubt.

    `listed` says that the route was printed as cells.
    """
    rules = runs.maze.rules
    if not verdict.correct or verdict.moves is None:
        return verdict
    length = about_its_length(runs, verdict.cells)
    if rules.shortest and not runs.is_best(verdict.cells):
        visits = not verdict.route and is_flood(runs.maze, set(verdict.taken))
        says = sentences(TOO_LONG, length)
        return replace(verdict, correct=False, reason=says, doubt=MAY_BE_VISITS if visits else "")
    if broken := _past_an_exit(verdict, runs) or judge_order(verdict, runs, listed):
        return broken
    if rules.order:
        source = tr("It is the route that the order {order} gives.", order=rules.order)
        return replace(verdict, reason=sentences(source, length))
    return replace(verdict, reason=length) if rules.shortest else verdict


def beside_a_right_run(verdict: Verdict, runs: Runs) -> Verdict:
    """The run that a verdict shows and links to must keep the rules itself."""
    if verdict.order is None:
        return verdict
    if runs.maze.rules.pick_a_route:
        model = model_run(runs, verdict)
        if verdict.mistake:  # Its links replay the mistake, under the mistake's own order.
            is_right = verdict.expected == model.final
            verdict = verdict if is_right else replace(verdict, expected=None)
        elif runs.maze.rules.shortest or verdict.order != model.order:
            shown = replace(verdict, solver=model.solver.name, order=model.order, step=None)
            verdict = replace(shown, expected=model.final)
    return replace(verdict, run_on=runs.maze_for(verdict.solver, verdict.order))


def _past_an_exit(verdict: Verdict, runs: Runs) -> Verdict | None:
    """A search that stands on an exit has arrived, and should not go on."""
    maze = runs.maze
    if len(passed := maze.goals & verdict.taken) > 1:
        first = next((cell for cell in verdict.route if cell in passed), None)
        if first:
            says = tr(
                "The route reaches the exit {cell}, but goes on to another.", cell=maze.label(first)
            )
        else:
            says = tr("The route reaches one exit, but goes on to another.")
        return replace(verdict, correct=False, reason=says, doubt=PAST_AN_EXIT)
    given_up = sorted(maze.goals & verdict.dead_ends)
    # A search with a queue may mark an exit that is still waiting in it.
    if not given_up or maze.rules.shortest or _may_be_breadth_first(verdict, runs):
        return None
    says = tr(
        "{cell} is an exit, but holds 3. A search that enters it stops.",
        cell=maze.label(given_up[0]),
    )
    doubt = PAST_AN_EXIT if verdict.moves == runs.shortest else ""
    return replace(verdict, correct=False, reason=says, cell=given_up[0], doubt=doubt)


def _may_be_breadth_first(verdict: Verdict, runs: Runs) -> bool:
    visited = {*verdict.taken, *verdict.dead_ends}
    return verdict.moves == runs.shortest and is_breadth_first(runs.maze, visited)
