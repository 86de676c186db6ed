"""The rules for assignments."""

from webapp.formats.source.following.arrays import (
    leave_out,
    read_item,
    write_item,
)
from webapp.formats.source.following.expressions import operate
from webapp.formats.source.following.follower import Follower, follows
from webapp.formats.source.following.values import (
    UNKNOWN,
    Array,
    Thing,
    Undefined,
    Unknown,
    Value,
    members,
)
from webapp.formats.source.syntax.program import MAZE_NAME
from webapp.formats.source.syntax.tree import Node


@follows("assign")
def _assign(follow: Follower, node: Node) -> Value:
    target, source = node.parts
    made = len(follow.memory.arrays)
    value = follow(source)
    if value is UNKNOWN and MAZE_NAME.search(target.name) and _reworks(source):
        for array in follow.memory.arrays[made:]:
            _replace(follow, array, value, node)
    if isinstance(value, str) and follow.texts:
        follow.text_names.setdefault(next(reversed(follow.texts)), target.name)
    assign(follow, target, value, node, is_new=bool(node.text))
    return value


def _reworks(source: Node) -> bool:
    """Whether a grid is changed where it is written, as in `1 - np.array([...]).T`."""
    is_turned = any(node.text in ("transpose", "zip") for node in source.walk())
    return is_turned or source.kind in ("field", "index", "operation")


@follows("step")
def _step(follow: Follower, node: Node) -> Value:
    old = follow(node.parts[0])
    new = operate(follow, node.text.removesuffix("after"), old, follow(node.parts[1]))
    assign(follow, node.parts[0], new, node)
    return old if node.text.endswith("after") else new


def assign(follow: Follower, target: Node, value: Value, where: Node, is_new: bool = False) -> None:
    """Put a value in a variable, an item, a field, or each of several."""
    frame = follow.frame
    if target.kind == "name":
        is_local = is_new and target.text not in frame.outer_names
        scope = frame.scope if is_local else frame.scope.holder(target.text)
        scope = scope or follow.frames[0].scope
        old = scope.fields.get(target.text)
        if scope.born < follow.watcher.since:
            follow.watcher.change(old, value, where)
        _replace(follow, old, value, where)
        follow.memory.assign(scope, target.text, value)
    elif target.kind == "index":
        write_item(follow, follow(target.parts[0]), follow(target.parts[1]), value, where)
    elif target.kind == "field":
        _assign_field(follow, target, value, where)
    elif target.kind == "list":
        for at, part in enumerate(target.parts):
            assign(follow, part, read_item(follow, value, at), where, is_new)
    elif target.kind == "record":
        for pair in target.parts:
            assign(follow, pair.parts[0], read_item(follow, value, pair.text), where, is_new)
    elif target.kind == "operation" and target.text in ("&", "*"):
        _assign_through_pointer(follow, target.parts[0], value, where)


def _replace(follow: Follower, old: Value, new: Value, where: Node) -> None:
    """A grid that gives way to something unknown, as in `maze = transform(maze)`, has changed."""
    if new is not UNKNOWN or not isinstance(old, Array) or old.parent:
        return
    if old.items and isinstance(old.items[0], Array | str):
        leave_out(follow, old, new, where)


def _assign_field(follow: Follower, target: Node, value: Value, where: Node) -> None:
    owner = follow(target.parts[0])
    place = follow.program.field_places.get(target.text)
    if isinstance(owner, Array) and place is not None:
        owner.room = max(owner.room, place + 1)
        write_item(follow, owner, place, value, where)
    elif isinstance(owner, Thing):
        if owner.born < follow.watcher.since:
            follow.watcher.store(value, where)
        follow.memory.assign(owner, target.text, value)
    elif isinstance(owner, Unknown | int | None) and not isinstance(owner, Undefined):
        # A struct that was only declared begins to exist when it is given a field.
        assign(follow, target.parts[0], follow.thing({target.text: value}), where)


def _assign_through_pointer(follow: Follower, pointer: Node, value: Value, where: Node) -> None:
    """A pointer is taken for the thing that it points to."""
    old = follow(pointer)
    if isinstance(old, Thing) and isinstance(value, Thing | Array):
        names = value.fields if isinstance(value, Thing) else old.fields
        for name, each in list(zip(names, members(value), strict=False)):
            follow.memory.assign(old, name, each)
    elif isinstance(old, Array) and old.parent:
        leave_out(follow, old.parent, value, where)
    else:
        assign(follow, pointer, value, where)
