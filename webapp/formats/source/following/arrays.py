"""Read and write the items of arrays, keeping account of the writes that cannot be followed."""

from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.values import (
    UNKNOWN,
    Array,
    Moving,
    SomeRow,
    Thing,
    Unknown,
    Value,
    members,
)
from webapp.formats.source.syntax.tree import Node
from webapp.maze import MAX_SIDE

SOLVER_MARKS = (2, 3, 6)


def items_of(follow: Follower, value: Value) -> list[Value] | None:
    """What a loop over a value would give, or None if that is not known."""
    if isinstance(value, str | range):
        follow.memory.spend(len(value))
        return list(value)
    if not isinstance(value, Array):
        return None
    follow.memory.spend(len(value.items))
    for row in value.items if value.items and isinstance(value.items[0], Array) else ():
        _adopt(value, row)
    return list(value.items)


def _adopt(grid: Array, row: Value) -> None:
    if isinstance(row, Array):
        row.parent = grid


def read_item(follow: Follower, owner: Value, place: Value) -> Value:
    """`owner[place]`."""
    watcher = follow.watcher
    if isinstance(owner, Thing):
        if isinstance(place, int) and str(place) not in owner.fields:
            return members(owner)[place] if 0 <= place < len(owner.fields) else UNKNOWN
        return owner.fields.get(str(place), UNKNOWN) if isinstance(place, int | str) else UNKNOWN
    if isinstance(place, Array | Thing) and len(pair := members(place)) == 2:
        if not any(isinstance(each, slice | Array | Thing) for each in pair):
            return read_item(follow, read_item(follow, owner, pair[0]), pair[1])
        # A numpy view, through which the array can still be written.
        place = UNKNOWN
    if isinstance(owner, SomeRow):
        return owner if isinstance(place, slice) else watcher.read(owner.grid, owner.place, place)
    if isinstance(owner, str) and isinstance(place, slice):
        follow.memory.spend(len(owner))
        return owner[place]
    if isinstance(owner, str | range) and isinstance(place, int):
        return owner[place] if -len(owner) <= place < len(owner) else UNKNOWN
    if not isinstance(owner, Array):
        return UNKNOWN
    if isinstance(place, slice):
        return follow.memory.array(owner.items[place], owner.line)
    if (taken := watcher.take(owner)) is not None:
        return taken
    if isinstance(place, int) and -len(owner.items) <= place < len(owner.items):
        _adopt(owner, owner.items[place])
        return owner.items[place]
    if owner.items and isinstance(owner.items[0], Array | str):
        return SomeRow(owner, place)
    return UNKNOWN


def write_item(follow: Follower, owner: Value, place: Value, value: Value, where: Node) -> None:
    """`owner[place] = value`, with numpy's pairs and slices."""
    follow.watcher.store(value, where)
    if isinstance(owner, Thing):
        follow.watcher.store(place, where)
        if isinstance(place, int | str):
            follow.memory.assign(owner, str(place), value)
    elif isinstance(owner, SomeRow):
        if (
            isinstance(owner.place, int)
            and isinstance(place, int)
            and may_write(follow, owner.grid)
        ):
            history = follow.memory.history[owner.grid]
            history.outside = history.outside or (where.line, f"[{owner.place}][{place}]")
        leave_out(follow, owner.grid, value, where, owner.place, place)
    elif not isinstance(owner, Array):
        return
    elif isinstance(place, Array | Thing) and len(pair := members(place)) == 2:
        _write_block(follow, owner, pair[0], pair[1], value, where)
    elif isinstance(place, slice):
        places = range(len(owner.items))[place]
        for at, each in zip(places, _spread_over(follow, value, len(places)), strict=True):
            write_item(follow, owner, at, each, where)
    elif not isinstance(place, int) or isinstance(place, bool):
        leave_out(follow, owner.parent or owner, value, where, place)
    elif isinstance(value, int) and members(row := _item_at(owner, place)) and not owner.parent:
        _adopt(owner, row)
        write_item(follow, row, slice(None), value, where)
    else:
        _write(follow, owner, place, value, where)


def _item_at(array: Array, place: int) -> Value:
    return array.items[place] if -len(array.items) <= place < len(array.items) else None


def _write_block(
    follow: Follower, grid: Array, rows: Value, cols: Value, value: Value, where: Node
) -> None:
    if isinstance(rows, Array | Thing) or isinstance(cols, Array | Thing):
        leave_out(follow, grid, value, where)
    elif isinstance(rows, slice):
        places = range(len(grid.items))[rows]
        is_row = isinstance(cols, slice) and not any(map(members, members(value)))
        values = [value] * len(places) if is_row else _spread_over(follow, value, len(places))
        for at, each in zip(places, values, strict=True):
            write_item(follow, read_item(follow, grid, at), cols, each, where)
    else:
        write_item(follow, read_item(follow, grid, rows), cols, value, where)


def _spread_over(follow: Follower, value: Value, count: int) -> list[Value]:
    follow.memory.spend(4 * count + 16)
    if not isinstance(value, Array):
        return [value] * count
    return list(value.items) if len(value.items) == count else [UNKNOWN] * count


def _write(follow: Follower, array: Array, place: int, value: Value, where: Node) -> None:
    memory, grid = follow.memory, array.parent or array
    old = _item_at(array, place)
    holds_cells = array.parent is not None or isinstance(old, Array | str)
    is_working = grid.is_literal and where in follow.program.workings
    if holds_cells and (isinstance(value, Unknown) or is_working or not may_write(follow, array)):
        if old != value:
            leave_out(follow, grid, value, where)
        return
    if not -len(array.items) <= place < len(array.items):
        grows = follow.program.language == "javascript" and place < MAX_SIDE
        if place < 0 or not (grows or place < array.room):
            if holds_cells and not memory.history[grid].outside:
                row = f"[{grid.items.index(array)}]" if array in grid.items else ""
                memory.history[grid].outside = where.line, f"{row}[{place}]"
            return
        memory.spend(place)
        array.items += [0] * (place + 1 - len(array.items))
    place %= len(array.items)
    if not holds_cells and not memory.is_certain(array):
        memory.put(array.items, place, value)
        return
    memory.before[array][place] = old
    if array.parent and len(memory.before[grid]) < 2 and array in grid.items[:2]:
        memory.before[grid].setdefault(grid.items.index(array), array)
    memory.history[grid].written.add(where.line)
    array.items[place] = value


def may_write(follow: Follower, array: Array) -> bool:
    """Whether a write to a grid, made here, is part of the maze."""
    memory, grid = follow.memory, array.parent or array
    if memory.history[grid].is_searched:
        return False
    if memory.is_certain(array):
        return True
    if follow.trusted is not memory.doubts[-1]:
        return False
    if grid not in follow.blank:
        follow.blank[grid] = not grid.is_literal and not follow.watcher.symbols(grid)
    return follow.blank[grid]


def leave_out(follow: Follower, grid: Array, value: Value, where: Node, *places: Value) -> None:
    """Account for a write that cannot be followed."""
    history = follow.memory.history[grid]
    is_search = any(isinstance(each, Moving) for each in places) or follow.watcher.is_read(grid)
    if follow.watcher.searches and is_search:
        follow.watcher.mark(grid, value, where.line, *places)
    elif history.is_searched:
        return
    elif value in SOLVER_MARKS and not follow.is_unreached:
        history.passed_over.setdefault(str(value), set()).add(where.line)
    elif value in SOLVER_MARKS:
        return
    elif not follow.is_unreached:
        history.left_out.add(where.line)
    elif not places:
        history.unreached.add(where.line)


def append(follow: Follower, owner: Value, value: Value, where: Node) -> None:
    """Add an item to the end of an array."""
    follow.watcher.store(value, where)
    if not isinstance(owner, Array):
        return
    searches = follow.watcher.searches
    if may_write(follow, owner):
        owner.items.append(value)
    elif searches and owner.born >= searches[-1].since:
        owner.items.append(value)
        owner.is_open = True
    else:
        owner.is_open = True
        leave_out(follow, owner.parent or owner, value, where)


def length(value: Value) -> Value:
    """`len(value)`."""
    if isinstance(value, SomeRow):
        return length(value.grid.items[0])
    if isinstance(value, Array) and not value.is_open:
        return len(value.items)
    return len(value) if isinstance(value, str | range) else UNKNOWN
