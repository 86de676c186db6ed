"""What the Java recorder says of a program: lines, calls, variables, grids and boxes."""

from webapp.programs.events import (
    Access,
    Add,
    Assign,
    Box,
    Call,
    Equal,
    Grid,
    Line,
    Remove,
    Return,
    Row,
)

from .recorded_java import recorded_java, saved_java


def source(body, members=""):
    """A program whose `main` begins on line 1."""
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return f"import java.io.*; import java.util.*; public class Maze {{ {main} {members} }}"


def run(body, members="", how="finished", **given):
    recording = recorded_java(saved_java(source(body, members)), **given)
    assert recording.end.how == how, recording.end
    return recording


def only(kind, recording):
    return [event for event in recording.events if isinstance(event, kind)]


def accesses(recording):
    names = {grid.grid: grid.name for grid in only(Grid, recording)}
    return [(names[it.grid], it.row, it.col, it.symbol) for it in only(Access, recording)]


def contents(recording):
    """The numbers of the items that each box holds at the end, by its name."""
    held = {}
    for event in only(Add | Remove, recording):
        if isinstance(event, Add):
            held[event.box, event.item] = event.value.numbers
        else:
            del held[event.box, event.item]
    return {
        box.name: [numbers for (owner, _), numbers in held.items() if owner == box.box]
        for box in only(Box, recording)
    }


def test_lines_count_each_turn_of_a_loop_and_each_part_of_a_long_condition():
    recording = run("""
        int n = 0; n++;
        while (n < 3)
            n++;
        for (int i = 0; i < 2; i++) n++;
        for (int i : new int[2])
            if (n > 0
                && i > 0)
                n = 0;
        do n--;
        while (n > 3);""")
    lines = [event.line for event in only(Line, recording)]
    assert lines == [2, 3, 4, 3, 4, 3, 5, 5, 5, 6, 7, 8, 6, 7, 8, 10, 11, 10, 11]


def test_calls_have_their_arguments_and_end_by_a_return_or_a_throw():
    recording = run(
        "try { half(new Maze().twice(3)); half(1); } catch (Exception odd) {}",
        """
        @Deprecated
        int twice(int n) { return 2 * n; }
        static void half(int n) { if (n % 2 == 1) throw new RuntimeException(); }""",
    )
    calls = [
        (it.name, it.line, {name: value.text for name, value in it.arguments.items()})
        for it in only(Call, recording)
    ]
    assert calls == [
        ("main", 1, {"args": "[]"}),
        ("twice", 3, {"this": "Maze", "n": "3"}),
        ("half", 4, {"n": "6"}),
        ("half", 4, {"n": "1"}),
    ]
    ends = [(it.value and it.value.text, it.thrown) for it in only(Return, recording)]
    assert ends == [("6", False), (None, False), (None, True), (None, False)]


def test_each_new_value_of_a_variable_is_set():
    recording = run(
        """int r = 1, unset, c = 2; r += c++; for (int way : new int[] {7}) steps++;
        Spot cur = new Spot(); cur.x++; cur.move(5); int[] at = {0, 0}; at[1] = Ends.GOAL_COL;""",
        """static final int GOAL_ROW = 6; static int steps = 3;
        interface Ends { int GOAL_COL = 2 * 2; }
        static class Spot { int x, y = 9; void move(int to) { this.y = to; } }""",
    )
    assert [(it.name, *it.value.numbers) for it in only(Assign, recording)] == [
        ("GOAL_ROW", 6), ("GOAL_COL", 4), ("steps", 3), ("r", 1), ("c", 2), ("c", 3), ("r", 3),
        ("way", 7), ("steps", 4), ("y", 9), ("cur", 0, 9), ("cur", 1, 9), ("this", 1, 5),
        ("at", 0, 0), ("at", 0, 4),
    ]  # fmt: skip


def test_values_give_their_numbers_without_running_her_methods():
    recording = run(
        """var node = new Node(1, 2, new Node(8, 9, null)); var key = "3,-4"; var word = "a1b2";
        var point = new java.awt.Point(5, 6); var ways = new int[][] {{1, 0}, {0, 1}};
        var path = List.of(new int[] {1, 1}, new int[] {2, 1}); var entry = Map.entry(3, 7);
        var rows = List.of(List.of(1, 1, 1, 1, 1)); var letter = '#'; var many = new long[50];
        var loop = new ArrayList<Object>(); loop.add(loop); Object again = loop;""",
        """static class Node {
            Node parent; int x, y; double cost = 0.5;
            Node(int a, int b, Node from) { x = a; y = b; parent = from; }
            public String toString() { throw new Error(); }
            public int hashCode() { throw new Error(); }
        }""",
    )
    values = {it.name: it.value for it in only(Assign, recording)}
    assert values["node"] == ("Node(x=1, y=2, cost=0.5)", (1, 2, None))
    assert values["ways"] == ("int[2][2]", ())
    assert values["letter"] == ("'#'", ())
    names = "key", "word", "point", "path", "entry", "rows", "many", "again"
    numbers = [(3, -4), (), (5, 6), (2, 1), (3, 7), (), (0,) * 8, ()]
    assert [values[name].numbers for name in names] == numbers


def test_grids_of_every_kind_are_read_and_written():
    recording = run(
        """int[][] ints = {{1, 2}}; ints[0][0] = ints[0][1]; ints[0][1]++;
        int[] row = ints[0]; row[0] = 9; int[] lone = {0}; lone[0] = 1;
        boolean[][] flags = new boolean[1][1]; flags[0][0] |= true;
        Tile[][] tiles = {{Tile.WALL}}; tiles[0][0] = Tile.ROAD;
        String[] text = {"#."}; char seen = text[0].charAt(1);
        List<List<String>> lists = List.of(Arrays.asList("a"));
        lists.get(0).set(0, lists.get(0).get(0) + "b");
        Room[][] rooms = {{new Room()}}; rooms[0][0].visited = true;""",
        "enum Tile { WALL, ROAD } static class Room { int x, y, kind; boolean visited; }",
    )
    assert [grid.rows for grid in only(Grid, recording)] == [
        [["1", "2"]], [["false"]], [["WALL"]], [["#", "."]], [["a"]], [["kind=0 visited=false"]],
    ]  # fmt: skip
    assert accesses(recording) == [
        ("ints", 0, 1, None), ("ints", 0, 0, "2"), ("ints", 0, 1, None), ("ints", 0, 1, "3"),
        ("ints", 0, 0, "9"), ("flags", 0, 0, None), ("flags", 0, 0, "true"),
        ("tiles", 0, 0, "ROAD"), ("text", 0, 1, None), ("lists", 0, 0, None), ("lists", 0, 0, "ab"),
        ("rooms", 0, 0, "kind=0 visited=true"),
    ]  # fmt: skip
    assert not only(Row, recording)


def test_a_grid_that_changes_by_other_means_is_caught_up_with():
    recording = run("""List<int[]> rows = new ArrayList<>(List.of(new int[1])); int sum = 0;
        for (int turn = 0; turn < 4; turn++) {
            if (turn == 1) Arrays.fill(rows.get(0), 5);
            if (turn == 2) rows.add(new int[] {6});
            if (turn == 3) rows.remove(0);
            sum += rows.get(rows.size() - 1)[0];
        }
        Arrays.fill(rows.get(0), 7);""")
    assert only(Grid | Row, recording) == [
        Grid(0, "rows", [["0"]]), Row(0, 0, ["5"]), Row(0, 1, ["6"]),
        Grid(0, "rows", [["6"]]), Row(0, 0, ["7"]),
    ]  # fmt: skip


def test_comparisons_are_of_numbers_symbols_or_lists_of_numbers():
    recording = run("""int r = 1; char c = '#'; var p = new java.awt.Point(1, 2); String s = "S";
        boolean all = r == 1 & r != 2 & c == '.' & c == 35 & s.equals("S") & s != null & r == 0.5
            & p.equals(new java.awt.Point(3, 3)) & Arrays.equals(new int[2], new int[2]);""")
    assert [(it.left, it.right, it.same) for it in only(Equal, recording)] == [
        (1, 1, True), (1, 2, False), ("#", ".", False), (35, 35, True), ("S", "S", True),
        ((1, 2), (3, 3), False), ((0, 0), (0, 0), True),
    ]  # fmt: skip


def test_boxes_end_up_holding_what_the_collections_hold():
    recording = run(
        """var stack = new Stack<int[]>(); var deque = new ArrayDeque<>(List.of(at(9)));
        var list = new LinkedList<java.awt.Point>(); var set = new HashSet<String>();
        var heap = new PriorityQueue<int[]>((a, b) -> b[0] - a[0]);
        var map = new HashMap<List<Integer>, Integer>(); var numbers = new ArrayList<Integer>();
        var unchanged = new ArrayList<>(List.of(at(1))); var cleared = new ArrayList<int[]>();
        for (int n = 0; n < 4; n++) {
            stack.push(new int[] {n, 0}); deque.addLast(at(n)); list.add(0, at(n));
            set.add(n / 2 + ",0"); heap.offer(new int[] {n, 0}); map.put(List.of(n, 0), n);
            numbers.add(n); cleared.addAll(stack);
        }
        stack.pop(); deque.poll(); deque.removeIf(p -> p.x < 2); list.remove(at(1));
        list.set(0, at(7)); set.remove("0," + set.size() / 3); heap.poll(); cleared.clear();
        map.remove(List.of(2, 0)); map.put(List.of(1, 0), 5);""",
        "static java.awt.Point at(int x) { return new java.awt.Point(x, 0); }",
    )
    held = {name: sorted(row for row, _ in items) for name, items in contents(recording).items()}
    assert held == {
        "stack": [0, 1, 2], "deque": [2, 3], "list": [0, 2, 7], "set": [1], "heap": [0, 1, 2],
        "map": [0, 1, 3], "cleared": [],
    }  # fmt: skip
    assert only(Box, recording)[0].type == "Stack"


def test_a_collection_is_set_again_when_it_changes():
    recording = run("""var path = new Stack<int[]>();
        for (int n : List.of(1, 2, 3)) path.push(new int[] {n, 0}); path.pop();""")
    assert [it.value for it in only(Assign, recording) if it.name == "path"] == [
        ("[]", ()),
        ("[[1, 0]]", (1, 0)),
        ("[[1, 0], [2, 0]]", (2, 0)),
        ("[[1, 0], … 1 more, [3, 0]]", (3, 0)),
        ("[[1, 0], [2, 0]]", (2, 0)),
    ]


def test_a_site_announces_twenty_boxes_at_most():
    recording = run("for (int n = 0; n < 30; n++) new ArrayList<int[]>().add(new int[2]);")
    assert len(only(Box, recording)) == 20


def test_a_patch_changes_the_walls_of_one_run_alone():
    program = saved_java(
        source(
            """System.out.print(runs++ + " " + ints[0][1] + text[0].charAt(1) + tiles[0][0]);
            Thread.sleep(1_000_000); while (ints[0][0] == 7); System.exit(1);""",
            """static int runs; static int[][] ints = {{0, 0}}; static String[] text = {".."};
            enum Tile { ROAD, WALL } static Tile[][] tiles = {{Tile.ROAD}};""",
        )
    )
    ints, text, tiles, _ = (it.site for it in only(Access, recorded_java(program)))
    patches = {ints: [["0", "1"]], text: [[".", "#"]], tiles: [["WALL"]]}
    runs = [recorded_java(program, patch={"site": at, "rows": patches[at]}) for at in patches]
    assert [each.output for each in runs] == ["0 1.ROAD", "0 0#ROAD", "0 0.WALL"]
    assert only(Grid, runs[0])[0].rows == [["0", "1"]]
    endless = recorded_java(program, patch={"site": ints, "rows": [["7", "0"]], "lines": 50})
    assert (endless.end.how, len(only(Line, endless))) == ("budget", 50)
