"""The rules for functions, classes and calls."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce

from webapp.formats.source.following.assignments import assign
from webapp.formats.source.following.control import follow_all
from webapp.formats.source.following.expressions import values_of
from webapp.formats.source.following.follower import Follower, Frame, follows
from webapp.formats.source.following.library import Call, call_library
from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Function,
    Thing,
    Undefined,
    Value,
    either,
)
from webapp.formats.source.syntax.tree import CONSTRUCTOR, NOTHING, Node

MAX_CALLS_KEPT = 200
SOLVER = re.compile("solve|search|find|path|way|route|walk|[db]fs|star|escape|^go", re.IGNORECASE)


@follows("function")
def _function(follow: Follower, node: Node) -> Value:
    scope = follow.frame.scope
    function = scope.fields.get(node.text)
    if not node.text or not isinstance(function, Function):
        function = scope.fields[node.text] = Function(scope)
    if not node.text:
        del scope.fields[""]
    if node not in function.overloads:
        function.overloads = [*function.overloads[-7:], node]
    follow.functions[node] = function
    return function


@follows("class")
def _class(follow: Follower, node: Node) -> Value:
    outer = follow.frame.scope
    kind = outer.fields[node.text] = follow.thing({}, outer)
    kind.definition = node
    _follow_in(follow, kind, sorted(node.parts, key=lambda member: member.kind != "class"))
    return kind


def _follow_in(follow: Follower, scope: Thing, statements: Sequence[Node]) -> None:
    follow.frames.append(Frame(scope))
    follow_all(follow, statements)
    follow.frames.pop()


@follows("call")
def _call(follow: Follower, node: Node) -> Value:
    callee, *given = node.parts
    is_method = callee.kind == "field"
    owner = follow(callee.parts[0]) if is_method else follow.frame.scope.get("this")
    arguments = values_of(follow, [each for each in given if each.kind != "pair"])
    keywords = {each.text: follow(each.parts[0]) for each in given if each.kind == "pair"}
    function: Value = UNKNOWN
    if not is_method:
        function = follow(callee)
    elif isinstance(owner, Thing):
        function = owner.get(callee.text)
    if isinstance(function, Undefined) and (isinstance(owner, Thing) or not is_method):
        # It may be inherited.
        [definition, *_] = follow.program.named.get(callee.text) or [NOTHING]
        function = follow.functions.get(definition, function)
    if isinstance(function, Thing) and function.definition:
        return _instantiate(follow, function, arguments, keywords)
    if isinstance(function, Function) and node.text == "new":
        made = follow.thing({})
        invoke(follow, function, arguments, keywords, made)
        return made
    if isinstance(function, Function):
        return invoke(follow, function, arguments, keywords, owner, node)
    if is_method and isinstance(owner, Thing) and callee.text in owner.fields and not given:
        # A Java record's `row()`.
        return function
    _keep(follow, callee.text, {str(at): value for at, value in enumerate(arguments)} | keywords)

    def apply(function: Value, *arguments: Value) -> Value:
        if isinstance(function, Undefined):
            return call_library(Call(follow, node, function.name, UNSET, arguments, {}, apply))
        return invoke(follow, function, arguments) if isinstance(function, Function) else UNKNOWN

    owner = owner if is_method else UNSET
    name = function.name if isinstance(function, Undefined) else callee.text
    return call_library(Call(follow, node, name, owner, arguments, keywords, apply))


def _keep(follow: Follower, name: str, arguments: Mapping[str, Value]) -> None:
    has_room = len(follow.calls) < MAX_CALLS_KEPT
    if len(arguments) > 1 and has_room and not follow.watcher.searches and SOLVER.search(name):
        follow.calls.append(dict(arguments))


def _instantiate(
    follow: Follower, kind: Thing, arguments: Sequence[Value], keywords: Mapping[str, Value]
) -> Thing:
    definition = kind.definition or NOTHING
    follow.steps += len(definition.parts)
    instance = follow.instances[kind] = follow.thing({}, kind)
    constructor = kind.fields.get(CONSTRUCTOR) or kind.get(definition.text + CONSTRUCTOR)
    is_data = follow.program.language == "python" and not isinstance(constructor, Function)
    fields = [x for x in definition.parts if x.kind == "assign" and (x.text == "member" or is_data)]
    if all(frame.scope.parent is not kind or frame.function for frame in follow.frames):
        _follow_in(follow, instance, fields)
    if isinstance(constructor, Function):
        invoke(follow, constructor, arguments, keywords, instance)
    else:
        for name, value in [
            *zip(list(instance.fields), arguments, strict=False),
            *keywords.items(),
        ]:
            follow.memory.assign(instance, name, value)
    return instance


def invoke(
    follow: Follower,
    function: Function,
    arguments: Sequence[Value],
    keywords: Mapping[str, Value] | None = None,
    this: Value = UNKNOWN,
    where: Node = NOTHING,
) -> Value:
    """Follow a call of one of the program's own functions."""
    node = min(reversed(function.overloads), key=lambda x: abs(len(x.parts) - 1 - len(arguments)))
    if any(frame.function is node for frame in follow.frames):
        follow.watcher.advances.add(where)
        return UNKNOWN
    follow.entered.add(node)
    # In Java and C++, a method sees the fields of its object as plain names.
    sees_fields = follow.program.language in ("java", "cpp") and isinstance(this, Thing)
    is_member = isinstance(this, Thing) and function.scope in (this.parent, follow.frames[0].scope)
    outer = this if sees_fields and is_member and isinstance(this, Thing) else function.scope
    frame = Frame(follow.thing({"this": this} if isinstance(this, Thing) else {}, outer), node)
    follow.frames.append(frame)
    for at, parameter in enumerate(node.parts[1:]):
        target, default = parameter.parts
        value = (keywords or {}).get(target.text, arguments[at] if at < len(arguments) else UNSET)
        assign(follow, target, follow(default) if value is UNSET else value, parameter, is_new=True)
    _keep(follow, node.text, {x: y for x, y in frame.scope.fields.items() if x != "this"})

    if (changing := follow.program.changed_by_recursion(node)) is not None:
        follow.watcher.watch(lambda: _search(follow, frame, changing))
        result: Value = UNKNOWN
    elif follow.memory.doubts and not any(isinstance(each, int) for each in arguments):
        result = _follow_trusted(follow, frame)
    else:
        result = _follow_body(follow, frame)
    follow.frames.pop()
    return result


def _follow_body(follow: Follower, frame: Frame) -> Value:
    node = frame.function or NOTHING
    depth = len(follow.memory.doubts)
    if "yield" in follow.program.kinds_in(node):
        frame.yielded = follow.memory.array([], node.line)
    follow(node.parts[0])
    follow.memory.settle(depth)
    results: list[Value] = frame.results or [UNKNOWN]
    return frame.yielded or reduce(either, results)


def _follow_trusted(follow: Follower, frame: Frame) -> Value:
    """A menu may or may not call `init()`, but an array that is blank without it is no maze."""
    if follow.trusted and any(doubt is follow.trusted for doubt in follow.memory.doubts):
        return _follow_body(follow, frame)
    follow.trusted, follow.blank = follow.memory.doubts[-1], {}
    return _follow_body(follow, frame)


def _search(follow: Follower, frame: Frame, changing: list[str]) -> None:
    follow.set_moving(changing)
    _follow_body(follow, frame)
    frame.jump, frame.possible_jumps = "", set()
