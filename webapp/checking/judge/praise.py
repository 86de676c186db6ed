"""The words for a right answer: which orders give it, and how it compares with the best route."""

from collections.abc import Collection, Sequence

from webapp.checking.judge.costs import ROUNDED
from webapp.checking.judge.runs import Runs
from webapp.maze import ORDERS, Cell, Order
from webapp.movement import amount, cost_of
from webapp.translations import Phrase, sentences, series, tr
from webapp.translations.nouns import count

THIS_MAP, THIS_ROUTE = Phrase("this map"), Phrase("this route")
NO_ROUTE = Phrase("Correct: this maze has no route.")


def praise_route(runs: Runs, orders: Sequence[Order], route: Collection[Cell]) -> str:
    """For a valid route, which these orders give."""
    if orders:
        source = given_by(orders, THIS_ROUTE)
    elif runs.maze.movement.diagonals:  # Eight ways have many more orders than ours.
        source = tr("None of our 24 orders gives this route, but it is a valid one.")
    else:
        source = tr("No fixed order gives this route, but it is a valid one.")
    return sentences(source, about_its_length(runs, route))


def praise_map(runs: Runs, orders: Sequence[Order], route: Collection[Cell]) -> str:
    """For a right map of backtracking, which these orders give. Its maze may have no route."""
    if orders:
        source = given_by(orders, THIS_MAP)
    elif runs.maze.movement.diagonals:
        source = tr("None of our 24 orders gives this map, but it breaks no rule of backtracking.")
    else:
        source = tr("No fixed order gives this map, but it breaks no rule of backtracking.")
    if not route:
        return sentences(NO_ROUTE, source)
    return sentences(source, about_its_length(runs, route))


def praise_other_search(runs: Runs, search: str, route: Collection[Cell]) -> str:
    """For a map of a valid route, which this search leaves and backtracking does not."""
    if runs.maze.movement.diagonals:
        source = tr(
            "None of our 24 orders gives this map, but it is right for {search}, which may "
            "leave a dead end unfinished.",
            search=search,
        )
    else:
        source = tr(
            "No fixed order gives this map, but it is right for {search}, which may leave a "
            "dead end unfinished.",
            search=search,
        )
    return sentences(source, about_its_length(runs, route))


def given_by(orders: Sequence[Order], this: str) -> str:
    """A sentence that names the orders, one or more, that give this map or this route."""
    *some, last = orders
    if len(orders) == len(ORDERS):
        return tr("Every order gives exactly {this}.", this=this)
    if some:
        return tr(
            "The orders {some} and {last} give exactly {this}.",
            some=series(some),
            last=last,
            this=this,
        )
    return tr("The order {order} gives exactly {this}.", order=last, this=this)


def about_its_length(runs: Runs, route: Collection[Cell]) -> str:
    """Words that set a route beside the shortest, and the cheapest. A map's route is a set."""
    moves, best = count(len(route) - 1, "move"), runs.shortest
    is_fewest = len(route) - 1 == best
    if not runs.maze.costs_vary:
        if is_fewest:
            return tr("Your route has {moves}, and none is shorter.", moves=moves)
        return tr("Your route has {moves}, and the shortest has {best:,}.", moves=moves, best=best)
    if is_fewest:
        says = tr("Your route has {moves}, and none has fewer.", moves=moves)
    else:
        says = tr(
            "Your route has {moves}, and the fewest possible is {best:,}.", moves=moves, best=best
        )
    return sentences(says, _about_its_cost(runs, route))


def _about_its_cost(runs: Runs, route: Collection[Cell]) -> str:
    least = amount(runs.costs.least)
    if runs.costs.is_least(route):
        return tr("It is a cheapest route: it costs {least}.", least=least)
    if runs.is_cheapest(route):
        return tr("It is a cheapest route if a diagonal counts as {length}.", length=ROUNDED)
    if not isinstance(route, Sequence):
        return tr("The cheapest route costs {least}, and yours costs more.", least=least)
    cost = amount(cost_of(runs.maze, route))
    return tr("The cheapest route costs {least}, and yours costs {cost}.", least=least, cost=cost)
