"""The rules for values and operations."""

from collections.abc import Sequence

from webapp.formats.source.following.arrays import (
    items_of,
    length,
    read_item,
)
from webapp.formats.source.following.follower import Follower, follows
from webapp.formats.source.following.operators import all_of, calculate, equal, negate, truth
from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Array,
    Default,
    Thing,
    Undefined,
    Unknown,
    Value,
    members,
)
from webapp.formats.source.syntax.tables import whole_number
from webapp.formats.source.syntax.tree import NOTHING, Node
from webapp.maze import MAX_CELLS

CONSTANTS: dict[str, Value] = {"default": Default(0), "NULL": None, "nullptr": None}
ZEROS: dict[str, Value] = {"bool": False, "boolean": False}


@follows("nothing", "import")
def _nothing(follow: Follower, node: Node) -> Value:
    return UNSET


@follows("other", "pair", "spread", "case")
def _other(follow: Follower, node: Node) -> Value:
    for part in node.parts:
        follow(part)
    return UNKNOWN


@follows("number")
def _number(follow: Follower, node: Node) -> Value:
    number = whole_number(node.text)
    return UNKNOWN if number is None else number


@follows("string")
def _string(follow: Follower, node: Node) -> Value:
    if "\n" in node.text:
        follow.texts.setdefault(node, node.text)
    return node.text


@follows("name")
def _name(follow: Follower, node: Node) -> Value:
    value = follow.frame.scope.get(node.text)
    return CONSTANTS.get(node.text, value) if isinstance(value, Undefined) else value


def values_of(follow: Follower, nodes: Sequence[Node]) -> list[Value]:
    """The items of a list or the arguments of a call, with tables and `*lists` spread out."""
    values: list[Value] = []
    for node in nodes:
        if node.kind == "spread":
            spread = items_of(follow, follow(node.parts[0]))
            values += [UNKNOWN, UNKNOWN] if spread is None else spread
        elif node.kind == "table":
            values += _table_items(follow, node)
        else:
            values.append(follow(node))
    return values


def _table_items(follow: Follower, node: Node) -> list[Value]:
    table = follow.tables[int(node.text)]
    follow.unused_tables.pop(int(node.text), None)
    follow.memory.spend(len(table.rows))
    if len(table.rows) == 1:
        return list(table.rows[0])
    return [
        x if isinstance(x, str) else follow.memory.array(list(x), node.line) for x in table.rows
    ]


@follows("list", "table")
def _list(follow: Follower, node: Node) -> Value:
    parts = node.parts if node.kind == "list" else [node]
    array = follow.memory.array(values_of(follow, parts), node.line)
    array.is_literal, array.is_damaged = len(array.items) > 0, node.text == "damaged"
    tables = [follow.tables[int(part.text)] for part in parts if part.kind == "table"]
    if tables and len(tables[0].rows) == len(array.items):
        follow.sources[array] = tables[0]
    return array


@follows("record")
def _record(follow: Follower, node: Node) -> Value:
    record = follow.thing({})
    for pair in node.parts:
        [given] = pair.parts
        if given.kind != "spread":
            follow.memory.assign(record, pair.text, follow(given))
        elif isinstance(other := follow(given.parts[0]), Thing):
            follow.steps += len(other.fields)
            record.fields |= other.fields
    return record


@follows("array")
def _array(follow: Follower, node: Node) -> Value:
    given, *sizes = map(follow, node.parts)
    if isinstance(given, str):
        return given
    if isinstance(given, Array):
        # {0} and {{0}} are C's ways to ask for an array of zeros.
        first = given.items[0] if given.items else 0
        listed = first.items if isinstance(first, Array) else [first]
        if len(given.items) > 1 or listed not in ([], [0]) or sizes == [1, 1]:
            return _with_room(follow, given, sizes)
    return filled(follow, sizes, ZEROS.get(node.text, Default(0)), node.line)


def _with_room(follow: Follower, array: Array, sizes: list[Value]) -> Array:
    """C lets a list be shorter than its array, and lets one flat list fill `maze[2][3]`."""
    height, width, *_ = [*(size if isinstance(size, int) else 0 for size in sizes), 0]
    if width > 0 and all(
        isinstance(x, int | str) and length(x) in (UNKNOWN, 1) for x in array.items
    ):
        cuts = range(0, len(array.items), width)
        array.items = [follow.memory.array(array.items[at : at + width]) for at in cuts]
    array.room = height
    for row in array.items:
        if isinstance(row, Array):
            row.room = width
    return array


def filled(follow: Follower, sizes: Sequence[Value], fill: Value, line: int) -> Value:
    """A new array of any number of dimensions."""
    total = 1
    for size in sizes:
        total *= size if isinstance(size, int) and size >= 0 else 4 * MAX_CELLS
    if total > 1.1 * MAX_CELLS or len(sizes) > 2 or (len(sizes) == 2 and not total):
        follow.unmade.append(list(sizes))
        return UNKNOWN
    if not sizes or not isinstance(sizes[0], int):
        return fill
    if len(sizes) == 1 and not isinstance(fill, Array):
        return follow.memory.array([fill] * sizes[0], line)
    rows = (
        filled(follow, sizes[1:], fill, line)
        if sizes[1:]
        else follow.memory.array(members(fill)[:])
        for _ in range(sizes[0])
    )
    return follow.memory.array(list(rows), line)


@follows("index")
def _index(follow: Follower, node: Node) -> Value:
    return read_item(follow, follow(node.parts[0]), follow(node.parts[1]))


@follows("slice")
def _slice(follow: Follower, node: Node) -> Value:
    bounds = [None if part is NOTHING else follow(part) for part in node.parts]
    is_known = all(isinstance(each, int | None) for each in bounds) and bounds[2] != 0
    return slice(*bounds) if is_known else UNKNOWN


@follows("field")
def _field(follow: Follower, node: Node) -> Value:
    owner = follow(node.parts[0])
    if isinstance(owner, Thing):
        return owner.get(node.text) if owner.holder(node.text) else UNKNOWN
    if node.text.lower() == "length":
        return length(owner)
    if node.text == "shape" and members(owner):
        return follow.memory.array([length(owner), length(members(owner)[0])])
    if isinstance(owner, Undefined):
        return Undefined(node.text)
    # {1, 2} in C does not say which struct it is.
    place = follow.program.field_places.get(node.text)
    return UNKNOWN if place is None else read_item(follow, owner, place)


@follows("operation")
def _operation(follow: Follower, node: Node) -> Value:
    if node.text in ("and", "or"):
        result = _logic(follow, node)
    elif len(node.parts) == 1:
        result = operand = follow(node.parts[0])
        if node.text not in ("&", "*", "+"):
            result = negate(operand) if node.text == "not" else calculate(node.text, 0, operand)
    elif node.text == "+" and all(part.kind == "string" for part in node.parts):
        result = "".join(part.text for part in node.parts)
        follow.memory.spend(len(result))
        if "\n" in result:
            follow.texts[node] = result
    else:
        result = follow(node.parts[0])
        for part in node.parts[1:]:
            right = follow(part)
            if node.text in ("==", "!=") and follow.watcher.searches:
                _watch_comparison(follow, node, right)
            result = operate(follow, node.text, result, right)
    follow.watcher.compare(result, node)
    return result


def _logic(follow: Follower, node: Node) -> Value:
    """`a or b` is `not (not a and not b)`. After an unknown operand, the rest are in doubt."""
    is_or, tests = node.text == "or", []
    depth = len(follow.memory.doubts)
    value: Value = UNKNOWN
    for part in node.parts:
        value = follow(part)
        tests.append(negate(value) if is_or else value)
        if truth(value) is is_or:
            break
        if truth(value) is None and len(follow.memory.doubts) == depth:
            follow.memory.doubt()
    follow.memory.settle(depth)
    if None not in map(truth, tests):
        return value
    return negate(all_of(tests)) if is_or else all_of(tests)


def _watch_comparison(follow: Follower, node: Node, right: Value) -> None:
    """Note a search's `maze[r][c] == 9` and `map[6][5] == 2`."""
    cell = node.parts[0]
    if not isinstance(right, int | str):
        return
    if follow.watcher.supposed and cell.kind in ("index", "call", "name"):
        follow.watcher.sought.add(right)
    is_active = follow.program.kinds_in(cell) & {"step", "assign"}
    if cell.kind == "index" and cell.parts[0].kind == "index" and not is_active:
        grid, row, col = map(follow, [*cell.parts[0].parts, cell.parts[1]])
        if isinstance(grid, Array) and isinstance(row, int) and isinstance(col, int):
            follow.watcher.searches[-1].visits[grid].tested[node].add((row, col, right))


def operate(follow: Follower, sign: str, left: Value, right: Value) -> Value:
    """An operation on two values of any kind."""
    memory = follow.memory
    if sign in ("in", "not in"):
        found = contains(follow, right, left)
        return found if sign == "in" else negate(found)
    if sign == "*" and isinstance(left, int) and isinstance(right, Array | str):
        left, right = right, left
    match sign, left, right:
        case "+", str(), str():
            memory.spend(len(left) + len(right))
            return left + right
        case "+", Array(), Array():
            joined = memory.array(left.items + right.items, left.line)
            joined.is_open = left.is_open or right.is_open
            return joined
        case "+", Array(), Unknown():
            return UNKNOWN
        case "*", str() | Array(), int():
            size = right * len(left if isinstance(left, str) else left.items)
            if size > MAX_CELLS:
                return UNKNOWN
            memory.spend(size)
            return (
                left * right
                if isinstance(left, str)
                else memory.array(left.items * right, left.line)
            )
    memory.spend(len(left) // 1024 if isinstance(left, str) else 0)
    return calculate(sign, left, right)


def contains(follow: Follower, owner: Value, item: Value) -> Value:
    """`item in owner`. What a search has collected is never known."""
    if isinstance(owner, str) and isinstance(item, str):
        follow.memory.spend(len(owner))
        return item in owner
    items = items_of(follow, owner)
    if items is None or isinstance(item, Unknown) or truth(owner) is None:
        return UNKNOWN
    if follow.watcher.searches and not isinstance(item, int | str):
        return UNKNOWN
    follow.steps += len(items)
    found = [truth(equal(item, each)) for each in items]
    return True in found or (UNKNOWN if None in found else False)
