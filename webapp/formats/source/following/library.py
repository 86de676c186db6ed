"""What the common functions and methods of the four languages do. Any other gives UNKNOWN."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from textwrap import dedent

from webapp.formats.source.following.arrays import (
    append,
    items_of,
    leave_out,
    length,
    may_write,
    read_item,
    write_item,
)
from webapp.formats.source.following.assignments import assign
from webapp.formats.source.following.expressions import contains, filled
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.operators import equal, truth
from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Array,
    SomeRow,
    Thing,
    Undefined,
    Unknown,
    Value,
    members,
)
from webapp.formats.source.syntax.tables import whole_number
from webapp.formats.source.syntax.tree import NOTHING, Node

RANDOM = re.compile("rand|shuffle|choice|sample|nextInt", re.IGNORECASE)
WRITES = re.compile(
    "fill|set(?!way|path)|copy|cpy|read|load|init|gen|add|build|make|create|wall|place|carve"
    "|shuffle|sort|reverse|insert|remove|splice|swap|clear|flip|unshift|put(?!s|char)",
    re.IGNORECASE,
)
"""The names of functions that may change an array which they are given."""
LOOKS = re.compile("print|show|draw|display|plot|count|check|is|has|find|solve", re.IGNORECASE)


@dataclass
class Call:
    """A call of a function that the program does not define."""

    follow: Follower
    node: Node
    name: str
    owner: Value
    arguments: Sequence[Value]
    keywords: Mapping[str, Value]
    apply: Callable[..., Value]
    """Calls a function that was given as an argument."""

    def __post_init__(self) -> None:
        # `row.fill(1)`, `Arrays.fill(row, 1)` and `fill(row, 1)` are all the same.
        is_library = self.owner is UNSET or isinstance(self.owner, Undefined)
        self.values = [*self.arguments] if is_library else [self.owner, *self.arguments]

    def __getitem__(self, at: int) -> Value:
        return self.values[at] if at < len(self.values) else UNSET

    def array(self, items: Sequence[Value] | None) -> Value:
        """A new array, unless its items are not known."""
        if items is None:
            return UNKNOWN
        made = self.follow.memory.array(list(items), self.node.line)
        made.is_open = any(isinstance(each, Array) and each.is_open for each in self.values)
        return made

    def items(self, at: int = 0) -> list[Value] | None:
        """What one of the values holds."""
        return items_of(self.follow, self[at])


LIBRARY: dict[str, Callable[[Call], Value]] = {}


def provides(names: str) -> Callable[[Callable[[Call], Value]], Callable[[Call], Value]]:
    """Use a function for the calls of these names."""

    def register(function: Callable[[Call], Value]) -> Callable[[Call], Value]:
        LIBRARY.update(dict.fromkeys(names.split(), function))
        return function

    return register


def call_library(call: Call) -> Value:
    """The result of a call."""
    if RANDOM.search(call.name):
        for search in call.follow.watcher.searches:
            search.is_random = True
    result = LIBRARY.get(call.name, _unknown)(call)
    call.follow.watcher.compare(result, call.node)
    return result


def _unknown(call: Call) -> Value:
    follow = call.follow
    for value in call.values if WRITES.search(call.name) and not LOOKS.match(call.name) else ():
        if isinstance(value, Array | SomeRow):
            grid = value.grid if isinstance(value, SomeRow) else value.parent or value
            leave_out(follow, grid, UNKNOWN, call.node)
    for given in call.node.parts[1:]:
        if given.kind == "operation" and given.text == "&" and len(given.parts) == 1:
            assign(follow, given.parts[0], UNKNOWN, call.node)
    return UNKNOWN


@provides("scanf scanf_s fscanf sscanf gets fgets getline fread")
def _input(call: Call) -> Value:
    call.follow.reads_input = True
    for given in call.node.parts[1:]:
        is_address = given.kind == "operation" and len(given.parts) == 1
        assign(call.follow, given.parts[0] if is_address else given, UNKNOWN, call.node)
    return UNKNOWN


@provides("len size length strlen Count")
def _length(call: Call) -> Value:
    is_frontier = isinstance(call[0], Array) and call.follow.watcher.take(call[0]) is not None
    return UNKNOWN if is_frontier else length(call[0])


@provides("GetLength")
def _length_along(call: Call) -> Value:
    return length(read_item(call.follow, call[0], 0) if call[1] else call[0])


@provides("sizeof")
def _sizeof(call: Call) -> Value:
    """In cells, so that one size divided by another is right."""
    rows = members(call[0])
    if not rows:
        return 1 if isinstance(call[0], int) else UNKNOWN
    return len(rows) * max(len(members(rows[0])), 1) if not isinstance(rows[0], str) else UNKNOWN


@provides("range xrange")
def _range(call: Call) -> Value:
    bounds = [each for each in call.values if isinstance(each, int)]
    is_known = len(bounds) == len(call.values) in (1, 2, 3) and bounds[2:] != [0]
    return range(*bounds) if is_known else UNKNOWN


@provides("int parseInt Number valueOf floor trunc getNumericValue")
def _number(call: Call) -> Value:
    number = whole_number(call[0][:20]) if isinstance(call[0], str) else call[0]
    return UNKNOWN if number is None else number


@provides("str String string")
def _string(call: Call) -> Value:
    return str(call[0]) if isinstance(call[0], int | str) and not call.values[1:] else UNKNOWN


@provides("abs min max")
def _arithmetic(call: Call) -> Value:
    numbers = [each for each in call.values if isinstance(each, int)]
    if not numbers or len(numbers) < len(call.values):
        return UNKNOWN
    return abs(numbers[0]) if call.name == "abs" else (min if call.name == "min" else max)(numbers)


@provides("""list tuple frozenset deque array asarray matrix copy clone tolist astype freeze
    toCharArray copyOf slice sorted toArray deepcopy structuredClone ArrayList LinkedList ArrayDeque
    Stack stack queue Queue LifoQueue PriorityQueue priority_queue HashSet Set""")
def _copy(call: Call) -> Value:
    if not call.values or isinstance(call[0], int) or call.name.lower().endswith("queue"):
        return call.array([])
    if isinstance(call[0], SomeRow) or (call.name == "slice" and call.values[1:]):
        return call[0] if isinstance(call[0], SomeRow) else UNKNOWN
    if call.name in ("array", "asarray", "matrix", "astype", "tolist", "freeze"):
        return call[0]
    items = call.items()
    if items and call.name in ("deepcopy", "structuredClone", "copy"):
        items = [call.array(each.items) if isinstance(each, Array) else each for each in items]
    return call.array(items)


@provides("asList of arrayOf intArrayOf listOf make_pair make_tuple pair Pair")
def _list_of(call: Call) -> Value:
    made = call.array(call.values or ([UNSET, UNSET] if call.name == "pair" else []))
    if isinstance(made, Array):
        made.is_literal = True
    return made


@provides("Point")
def _point(call: Call) -> Value:
    return call.follow.thing({"x": call[0], "y": call[1]} | dict(call.keywords))


@provides("namedtuple")
def _namedtuple(call: Call) -> Value:
    names = call[1].replace(",", " ").split() if isinstance(call[1], str) else members(call[1])
    fields = [Node("assign", [Node("name", text=str(x)), NOTHING], "member") for x in names[:8]]
    return call.follow(Node("class", fields, str(call[0])))


@provides("malloc calloc")
def _allocate(call: Call) -> Value:
    return UNKNOWN if call[0] == 1 else filled(call.follow, [call[0]], 0, call.node.line)


@provides("Array vector")
def _sized(call: Call) -> Value:
    if isinstance(call[0], Array | str) or not call.values:
        return call.array(call.items() if len(call.values) == 1 else call.values)
    return filled(call.follow, [call[0]], 0 if call[1] is UNSET else call[1], call.node.line)


@provides("zeros ones full empty")
def _numpy(call: Call) -> Value:
    if call.name == "empty" and not isinstance(call.owner, Undefined):
        return UNKNOWN
    fill = call[1] if call.name == "full" else int(call.name == "ones")
    return filled(call.follow, members(call[0]) or [call[0]], fill, call.node.line)


@provides("resize assign")
def _resize(call: Call) -> Value:
    made = filled(call.follow, [call[1]], 0 if call[2] is UNSET else call[2], call.node.line)
    if not (isinstance(call[0], Array) and may_write(call.follow, call[0])):
        return _unknown(call)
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
        _unknown(call)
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
    is_whole = call[2] == _sizeof(call) and (call[1] in (0, -1) or isinstance(call[1], str))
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
        copy = call.array(item.items) if isinstance(item, Array) else item
        write_item(call.follow, target, at, copy, call.node)
    if call.name == "strcpy" and isinstance(target, Array):
        del target.items[len(items) :]
    return UNKNOWN


@provides("""append push push_back add offer addLast offerLast put enqueue heappush emplace
    emplace_back appendleft push_front addFirst Enqueue Push Add""")
def _append(call: Call) -> Value:
    if len(call.values) > 2 and call.name in ("add", "put"):
        return _unknown(call)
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
        return _copy(call)
    write_item(call.follow, call[0], call[1], call[2], call.node)
    return UNKNOWN


@provides("equals")
def _equals(call: Call) -> Value:
    return equal(call[0], call[1])


@provides("contains includes has")
def _contains(call: Call) -> Value:
    return contains(call.follow, call[0], call[1])


@provides("enumerate entries")
def _enumerate(call: Call) -> Value:
    items, first = call.items(), 0 if call[1] is UNSET else call[1]
    if items is None or not isinstance(first, int) or len(items) > 4096:
        return UNKNOWN
    return call.array([call.array(pair) for pair in enumerate(items, first)])


@provides("zip")
def _zip(call: Call) -> Value:
    columns = [call.items(at) for at in range(len(call.values))]
    known = [each for each in columns if each is not None]
    if len(known) < len(columns):
        return UNKNOWN
    return call.array([call.array(row) for row in zip(*known, strict=False)])


@provides("reversed")
def _reversed(call: Call) -> Value:
    return UNKNOWN if (items := call.items()) is None else call.array(items[::-1])


@provides("map forEach from filter some every")
def _map(call: Call) -> Value:
    source, function = (call[1], call[0]) if call.owner is UNSET else (call[0], call[1])
    if isinstance(source, Thing):
        source = filled(call.follow, [source.fields.get("length")], 0, call.node.line)
    items = items_of(call.follow, source)
    if function is UNSET:
        return call.array(items)
    if items is None or not call.follow.can_afford(10 * len(items)):
        call.follow.perhaps(lambda: call.apply(function, UNKNOWN, UNKNOWN), lambda: None)
        return UNKNOWN
    call.follow.steps += 2 * len(items)
    extra = not isinstance(function, Unknown)
    results = [call.apply(function, x, *[at] * extra) for at, x in enumerate(items)]
    if call.name != "filter":
        return call.array(results) if call.name in ("map", "from") else UNKNOWN
    verdicts = list(map(truth, results))
    kept = call.array([x for x, holds in zip(items, verdicts, strict=True) if holds is not False])
    if isinstance(kept, Array):
        kept.is_open |= None in verdicts
    return kept


@provides("split splitlines strip trim lstrip rstrip dedent stripIndent")
def _text(call: Call) -> Value:
    text, given = call[0], call[1] if isinstance(call[1], str) else None
    if not isinstance(text, str):
        return text if isinstance(text, SomeRow) and "strip" in call.name else UNKNOWN
    call.follow.memory.spend(len(text) // 2)
    match call.name:
        case "split" if given == "":
            return call.array(list(text))
        case "split" | "splitlines":
            lines = text.splitlines() if call.name == "splitlines" else text.split(given)
            return call.array(lines)
        case "strip" | "trim":
            return text.strip(given)
        case "lstrip" | "rstrip":
            return text.lstrip(given) if call.name == "lstrip" else text.rstrip(given)
        case "dedent" | "stripIndent":
            return dedent(text)
    return UNKNOWN
