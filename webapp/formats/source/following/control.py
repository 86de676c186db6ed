"""The rules for blocks, branches and loops."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from webapp.formats.source.following.arrays import append, items_of, read_item
from webapp.formats.source.following.assignments import assign
from webapp.formats.source.following.expressions import operate
from webapp.formats.source.following.follower import MAX_STEPS, Follower, follows
from webapp.formats.source.following.operators import equal, truth
from webapp.formats.source.following.values import UNKNOWN, Array, Moving, SomeRow, Value, either
from webapp.formats.source.syntax.tree import NOTHING, Node

MAX_STEPS_IN_SEARCH = 20_000
"""For one loop. A search is gone through several times, and its loops draw no walls."""


@follows("block")
def _block(follow: Follower, node: Node) -> Value:
    return follow_all(follow, node.parts)


def follow_all(follow: Follower, statements: Sequence[Node]) -> Value:
    """Follow statements until one jumps. Functions can be called before they are defined."""
    for statement in statements:
        if statement.kind == "function":
            follow(statement)
    value: Value = UNKNOWN
    for statement in statements:
        if follow.frame.jump:
            break
        # A string that stands alone among statements is a comment.
        if statement.kind != "function" and (statement.kind != "string" or len(statements) == 1):
            value = follow(statement)
    return value


@follows("jump")
def _jump(follow: Follower, node: Node) -> Value:
    if node.text == "return":
        follow.frame.results.append(follow(node.parts[0]))
    # A fragment may hold the body of a function without its head.
    follow.frame.jump = node.text if follow.frame.function or node.text != "return" else ""
    return UNKNOWN


@follows("global")
def _global(follow: Follower, node: Node) -> Value:
    follow.frame.outer_names.update(part.text for part in node.parts)
    return UNKNOWN


@follows("if")
def _if(follow: Follower, node: Node) -> Value:
    test, then, otherwise = node.parts
    holds = truth(follow(test))
    if holds is not None:
        return follow(then if holds else otherwise)
    values: list[Value] = []
    follow.perhaps(lambda: values.append(follow(then)), lambda: values.append(follow(otherwise)))
    return either(*values)


@follows("switch")
def _switch(follow: Follower, node: Node) -> Value:
    subject, cases = follow(node.parts[0]), node.parts[1:]
    depth = len(follow.memory.doubts)

    def enter(first: int) -> None:
        follow.steps += len(cases)
        follow_all(follow, [statement for case in cases[first:] for statement in case.parts[1:]])

    labels = {at: case.parts[0] for at, case in enumerate(cases) if case.parts[0] is not NOTHING}
    fits = {at: truth(equal(subject, follow(label))) for at, label in labels.items()}
    default = next((at for at in range(len(cases)) if at not in labels), len(cases))
    if None in fits.values():
        follow.perhaps(*(partial(enter, at) for at in [*fits, default]))
    else:
        enter(next((at for at in fits if fits[at]), default))
    _land(follow, "break", depth)
    return UNKNOWN


def _land(follow: Follower, jump: str, depth: int) -> None:
    """This is where a break or a continue arrives."""
    frame = follow.frame
    frame.jump = frame.jump.removeprefix(jump)
    frame.possible_jumps.discard(jump)
    if len(follow.memory.doubts) > depth + bool(frame.possible_jumps):
        follow.memory.settle(depth)
        if frame.possible_jumps:
            follow.memory.doubt()


def _turn(follow: Follower, body: Node, update: Node = NOTHING) -> None:
    depth = len(follow.memory.doubts)
    follow(body)
    _land(follow, "continue", depth)
    if not follow.frame.jump:
        follow(update)


def _count_out(follow: Follower, turns: Iterator[int | None], turn: Callable[[], None]) -> bool:
    """Take a loop's turns, and tell whether all were taken.

    Before each, `turns` gives about how many are left, or None if it is not known to happen.
    """
    began, cost = follow.steps, 0
    limit = min(MAX_STEPS, began + MAX_STEPS_IN_SEARCH) if follow.watcher.searches else MAX_STEPS
    for taken, left in enumerate(turns):
        if left is None:
            return False
        if follow.steps + left * cost > limit and taken:
            follow.gave_up = True
            return False
        turn()
        if follow.frame.jump:
            break
        cost = (follow.steps - began) // (taken + 1)
    return True


def _any_turn(follow: Follower, loop: Node, turn: Callable[[], None]) -> None:
    """One turn that stands for all those that were not counted."""

    def branch() -> None:
        for name in follow.program.changed_in(loop):
            holder = follow.frame.scope.holder(name)
            if holder and isinstance(old := holder.fields[name], int | Moving):
                new = Moving(old.origin, None) if isinstance(old, Moving) else UNKNOWN
                follow.memory.assign(holder, name, new)
        turn()

    follow.perhaps(branch, lambda: None)


@follows("each")
def _each(follow: Follower, node: Node) -> Value:
    target, source, body = node.parts
    items = follow(source)
    depth = len(follow.memory.doubts)
    known = items if isinstance(items, range) else items_of(follow, items)
    is_open = isinstance(items, Array) and items.is_open
    is_ours = isinstance(items, Array) and items.born >= follow.watcher.since > 0

    def turns() -> Iterator[int]:
        for at, item in enumerate(known or ()):
            assign(follow, target, item, node, is_new=True)
            yield len(known or ()) - at

    def turn() -> None:
        _turn(follow, body)

    def unknown_turn() -> None:
        item: Value = UNKNOWN
        if isinstance(items, Array) and known and isinstance(known[0], Array):
            item = SomeRow(items, UNKNOWN)
        assign(follow, target, item, node, is_new=True)
        turn()

    def doubtful_turn() -> None:
        follow.perhaps(turn, lambda: None)

    def search_turn() -> None:
        assign(follow, target, read_item(follow, items, 0), node, is_new=True)
        turn()

    if (changing := _changed_by_search(follow, node)) is not None:
        _search(follow, node, changing, search_turn)
        return UNKNOWN
    is_done = _count_out(follow, turns(), doubtful_turn if is_open and is_ours else turn)
    if not follow.frame.jump and (known is None or not is_done or (is_open and not is_ours)):
        _any_turn(follow, node, unknown_turn)
    _land(follow, "break", depth)
    return UNKNOWN


@follows("loop")
def _loop(follow: Follower, node: Node) -> Value:
    test, body, update = node.parts
    depth = len(follow.memory.doubts)

    def turns() -> Iterator[int | None]:
        if node.text == "do":
            yield 1
        while left := _turns_left(follow, test):
            yield left
        if left is None:
            yield None

    def turn() -> None:
        _turn(follow, body, update)

    def search_turn() -> None:
        # Under a supposed symbol, the test may be what keeps the loop out of a wall.
        if truth(follow(test)) is not False or node.text == "do" or not follow.watcher.supposed:
            turn()

    if (changing := _changed_by_search(follow, node)) is not None:
        _search(follow, node, changing, search_turn)
    elif not _count_out(follow, turns(), turn):
        _any_turn(follow, node, turn)
    _land(follow, "break", depth)
    return UNKNOWN


def _turns_left(follow: Follower, test: Node) -> int | None:
    if test.kind != "operation" or test.text not in ("<", "<=", ">", ">=") or len(test.parts) != 2:
        return truth(follow(test))
    left, right = map(follow, test.parts)
    holds = truth(operate(follow, test.text, left, right))
    return (
        abs(right - left) + 1
        if holds and isinstance(left, int) and isinstance(right, int)
        else holds
    )


def _changed_by_search(follow: Follower, loop: Node) -> list[str] | None:
    """What a loop changes from turn to turn, or None if it only counts."""
    if follow.program.may_search(loop):
        return follow.program.changed_in(loop)
    # Inside a search, a loop that tries each way is only a part of one move.
    place = None if follow.watcher.searches else follow.place_walked(loop)
    return None if place is None else list(dict.fromkeys(follow.program.changed_in(loop) + place))


def _search(follow: Follower, loop: Node, changing: list[str], turn: Callable[[], None]) -> None:
    """A loop that does not just count. What it changes from turn to turn may be its place."""
    frame = follow.frame
    jumps = set(frame.possible_jumps)

    def once() -> None:
        follow.set_moving(changing)
        turn()
        frame.jump, frame.possible_jumps = "", set(jumps)

    follow.watcher.watch(once)
    if "return" in follow.program.kinds_in(loop):
        frame.results.append(UNKNOWN)


@follows("collect")
def _collect(follow: Follower, node: Node) -> Value:
    frame = follow.frame
    outer = frame.scope, frame.yielded
    collected = follow.memory.array([], node.line)
    frame.scope, frame.yielded = follow.thing({}, frame.scope), collected
    follow(node.parts[0])
    frame.scope, frame.yielded = outer
    return collected


@follows("yield")
def _yield(follow: Follower, node: Node) -> Value:
    append(follow, follow.frame.yielded, follow(node.parts[0]), node)
    return UNKNOWN
