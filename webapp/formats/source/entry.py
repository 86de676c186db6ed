"""Follow a whole program: from the top, then its main, then whatever nothing calls."""

import re

from webapp.formats.source.choosing import find_candidates
from webapp.formats.source.following.calls import invoke
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.values import UNKNOWN, Array, Default, Function, Unknown, Value
from webapp.formats.source.syntax.program import MAZE_NAME, Program
from webapp.formats.source.syntax.tables import Table
from webapp.formats.source.syntax.tree import CONSTRUCTOR, Node

MAX_UNCALLED = 60
UNDOES = re.compile("clear|reset|clean|erase|restore", re.IGNORECASE)


def follow_program(program: Program, tables: list[Table]) -> Follower:
    """All that the text of a program settles."""
    follow = Follower(program, tables)
    # Classes come first, as a Java class may use one that stands below it.
    statements = program.root.parts
    if program.language == "java":
        statements = sorted(statements, key=lambda each: _has_main(each) or each.kind != "class")
    follow(Node("block", statements))
    follow.frame.jump = ""
    for node in [each for each in follow.functions if each.text.lower() == "main"]:
        if node not in follow.entered:
            _call_alone(follow, node, [UNKNOWN] * (len(node.parts) - 1))
    _follow_uncalled(follow)
    return follow


def _has_main(node: Node) -> bool:
    return any(each.kind == "function" and each.text == "main" for each in node.parts)


def _follow_uncalled(follow: Follower) -> None:
    """A paste often lacks its main. Its functions may add to what is known, but not change it."""
    program, memory = follow.program, follow.memory
    waiting = [node for node in follow.functions if node not in follow.entered]
    called = {
        callee for node in waiting for _, callee in program.calls_in(node) if callee is not node
    }
    waiting.sort(key=lambda x: (x in called, CONSTRUCTOR not in x.text, len(x.parts) > 1))
    follow.is_unreached = True
    blank: dict[Array, bool] = {}
    maze: Array | None = None
    for node in waiting[:MAX_UNCALLED]:
        if node in follow.entered or UNDOES.match(node.text):
            continue
        if follow.watcher.seen and program.changed_by_recursion(node) is not None:
            continue
        if maze is None and len(node.parts) > 1:
            maze = next((each.array for each in find_candidates(follow)), None)
        depth = memory.doubt()
        follow.trusted, follow.blank = memory.doubts[-1], blank
        _call_alone(follow, node, [_argument(follow, each, maze) for each in node.parts[1:]])
        for store, key, value in memory.undo(depth):
            if store[key] is None or isinstance(store[key], Unknown | Default):
                store[key] = value


def _argument(follow: Follower, parameter: Node, maze: Array | None) -> Value:
    """A judge's solver takes its maze, and its ends, under the names that the example uses."""
    name = parameter.parts[0].text
    value = follow.frames[0].scope.get(name)
    if isinstance(value, Array):
        return value
    return maze if maze and (MAZE_NAME.search(name) or name == maze.name) else UNKNOWN


def _call_alone(follow: Follower, node: Node, arguments: list[Value]) -> Value:
    """Follow a function that the program is not calling here."""
    function = follow.functions[node]
    this = follow.instances.get(function.scope, function.scope)
    alone = Function(function.scope, [node])
    return invoke(follow, alone, arguments, this=this if function.scope.definition else UNKNOWN)
