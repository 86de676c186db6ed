"""The functions that make an array or an object."""

from webapp.formats.source.following.arrays import (
    items_of,
)
from webapp.formats.source.following.expressions import filled
from webapp.formats.source.following.library.calling import Call, provides
from webapp.formats.source.following.operators import truth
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
from webapp.formats.source.syntax.tree import NOTHING, Node


@provides("""list tuple frozenset deque array asarray matrix copy clone tolist astype freeze
    toCharArray copyOf slice sorted toArray deepcopy structuredClone ArrayList LinkedList ArrayDeque
    Stack stack queue Queue LifoQueue PriorityQueue priority_queue HashSet Set""")
def copy(call: Call) -> Value:
    """A new list, stack, queue or set, with the items of the one that is given."""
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
