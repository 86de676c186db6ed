"""The functions that put something into an array or a variable, or take something out."""

from webapp.formats.source.following.arrays import (
    append,
    items_of,
    leave_out,
    may_write,
    read_item,
    write_item,
)
from webapp.formats.source.following.assignments import assign
from webapp.formats.source.following.expressions import filled
from webapp.formats.source.following.library.asking import sizeof
from webapp.formats.source.following.library.calling import Call, provides, unknown_call
from webapp.formats.source.following.library.making import copy
from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Array,
    SomeRow,
    Undefined,
    Value,
    members,
)


@provides("scanf scanf_s fscanf sscanf gets fgets getline fread")
def _input(call: Call) -> Value:
    call.follow.reads_input = True
    for given in call.node.parts[1:]:
        is_address = given.kind == "operation" and len(given.parts) == 1
        assign(call.follow, given.parts[0] if is_address else given, UNKNOWN, call.node)
    return UNKNOWN


@provides("resize assign")
def _resize(call: Call) -> Value:
    made = filled(call.follow, [call[1]], 0 if call[2] is UNSET else call[2], call.node.line)
    if not (isinstance(call[0], Array) and may_write(call.follow, call[0])):
        return unknown_call(call)
    kept = call[0].items[: len(members(made))] if call.name == "resize" else []
    call[0].items = kept + members(made)[len(kept) :]
    call[0].is_open = not isinstance(made, Array)
    return UNKNOWN


@provides("fill")
def _fill(call: Call) -> Value:
    row, *rest = call.values or [UNKNOWN]
    if not isinstance(row, Array | SomeRow) or len(rest) > 3:
        return _fill_between_pointers(call)
    if isinstance(call.owner, Undefined) and rest:
        rest.insert(0, rest.pop())
    value, *bounds = rest or [None]
    first, end, *_ = [*bounds, None, None]
    if isinstance(row, Array) and isinstance(value, Array) and may_write(call.follow, row):
        row.items = [value] * len(row.items)
    elif isinstance(first, int | None) and isinstance(end, int | None):
        write_item(call.follow, row, slice(first, end), value, call.node)
    else:
        unknown_call(call)
    return row


def _fill_between_pointers(call: Call) -> Value:
    """C++ fills from `row.begin()` to `row.end()`. Other pointers are not followed."""
    first, *_ = call.node.parts[1:] or [call.node]
    if first.kind == "call" and first.parts[0].kind == "field" and first.parts[0].text == "begin":
        row = call.follow(first.parts[0].parts[0])
        is_whole = call.node.parts[2:] and call.node.parts[2].kind == "call"
        write_item(call.follow, row, slice(None), call[2] if is_whole else UNKNOWN, call.node)
    elif name := next((x for x in first.walk() if x.kind == "name"), None):
        write_item(call.follow, call.follow(name), UNKNOWN, UNKNOWN, call.node)
    return UNKNOWN


@provides("memset")
def _memset(call: Call) -> Value:
    # It sets bytes, so only 0 and characters arrive in the cells as they are.
    is_whole = call[2] == sizeof(call) and (call[1] in (0, -1) or isinstance(call[1], str))
    rows = [row for row in members(call[0]) if isinstance(row, Array)] if is_whole else []
    for row in [read_item(call.follow, call[0], at) for at in range(len(rows))] or [call[0]]:
        write_item(call.follow, row, slice(None), call[1] if is_whole else UNKNOWN, call.node)
    return UNKNOWN


@provides("memcpy strcpy arraycopy")
def _copy_into(call: Call) -> Value:
    target, source = (call[2], call[0]) if call.name == "arraycopy" else (call[0], call[1])
    items = items_of(call.follow, source)
    if items is None or (call.name == "arraycopy" and (call[1], call[3]) != (0, 0)):
        write_item(call.follow, target, UNKNOWN, UNKNOWN, call.node)
        return UNKNOWN
    call.follow.steps += len(items)
    for at, item in enumerate(items):
        copied = call.array(item.items) if isinstance(item, Array) else item
        write_item(call.follow, target, at, copied, call.node)
    if call.name == "strcpy" and isinstance(target, Array):
        del target.items[len(items) :]
    return UNKNOWN


@provides("""append push push_back add offer addLast offerLast put enqueue heappush emplace
    emplace_back appendleft push_front addFirst Enqueue Push Add""")
def _append(call: Call) -> Value:
    if len(call.values) > 2 and call.name in ("add", "put"):
        return unknown_call(call)
    is_one = not call.name.startswith("emplace") or len(call.values) == 2
    for item in call.values[1:] if is_one else [call.array(call.values[1:])]:
        append(call.follow, call[0], item, call.node)
    return UNKNOWN


@provides("extend addAll")
def _extend(call: Call) -> Value:
    for item in [UNKNOWN] if (items := call.items(1)) is None else items:
        call.follow.steps += 1
        append(call.follow, call[0], item, call.node)
    return UNKNOWN


@provides("""pop popleft poll pollFirst pollLast shift front back top peek peekFirst peekLast
    heappop dequeue remove removeFirst removeLast getFirst getLast Dequeue Pop Peek""")
def _take(call: Call) -> Value:
    if not isinstance(call[0], Array):
        return UNKNOWN
    taken = call.follow.watcher.take(call[0])
    if taken is None and len(call[0].items) == 1 and call.follow.watcher.searches:
        return call[0].items[0]
    if taken is None and not call.follow.watcher.searches:
        leave_out(call.follow, call[0].parent or call[0], UNKNOWN, call.node)
    return UNKNOWN if taken is None else taken


@provides("get at charAt")
def _get(call: Call) -> Value:
    return read_item(call.follow, call[0], call[1]) if call.values[1:] else _take(call)


@provides("set")
def _set(call: Call) -> Value:
    if len(call.values) < 3:
        return copy(call)
    write_item(call.follow, call[0], call[1], call[2], call.node)
    return UNKNOWN
