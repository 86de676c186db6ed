import pytest

from webapp.listings import LANGUAGES, program
from webapp.maze import CLASSIC, DEFAULT_ORDER, MazeError
from webapp.programs.editing import language_of, redraw, written_maze

BEFORE, AFTER = "11111/10001/10101/10001/11111", "11111/10101/10001/10001/11111"


def walls(picture):
    return bytes(map(int, picture.replace("/", "")))


def search(test):
    return f"""
seen = set()
def walk(r, c):
    if {test} or (r, c) in seen:  # 墙
        return False
    seen.add((r, c))
    return (r, c) == goal or walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
start, goal = (1, 1), (3, 3)
walk(*start)
"""


HASHES = search("maze[r][c] == '#'")
AS_NUMBERS = "maze = [[int(x) for x in line.split()] for line in text.strip().splitlines()]"
STRIPPED = "maze = [line.strip() for line in text.strip().splitlines()]"
BUILT = "maze = [[0] * 5 for _ in range(5)]\nfor i in range(5):\n    maze[0][i] = 1\n"
# The program with a gap for its rows, a row with a gap for its cells, a road, a wall, a separator.
STYLES = {
    "lists": ("maze = [\n{}]" + search("maze[r][c] == 1"), "  [{}],  # é\n", "0", "1", ", "),
    "tuples": ("名 = 1; maze = ({})" + search("maze[r][c] == 1"), "({}),", "0", "1", ","),
    "one is road": ("maze = [{}]" + search("maze[r][c] == 0"), "[{}],\n", "1", "0", ", "),
    "two is wall": ("maze = [{}]" + search("maze[r][c] == 2"), "[{}],\n", "0", "2", ", "),
    "truth": ("maze = [{}]" + search("not maze[r][c]"), "[{}],\n", "True", "False", ", "),
    "names": ("W, O = 1, 0\nmaze = [{}]" + search("maze[r][c] == W"), "[{}],\n", "O", "W", ", "),
    "letters": ("maze = [{}]" + HASHES, "[{}],\n", "' '", "'#'", ", "),
    "strings": ("maze = [{}]" + search("maze[r][c] == '█'"), '"{}",\n', " ", "█", ""),
    "append": ("maze = []\n{}" + HASHES, 'maze.append(list("{}"))\n', ".", "#", ""),
    "stripped": ('text = """{}"""\n' + STRIPPED + HASHES, "{}\n    ", " ", "#", ""),
    "list()": ("maze = [{}]" + HASHES, 'list("{}"),\n', ".", "#", ""),
    "split()": ("maze = [{}]" + search("maze[r][c] == '1'"), '"{}".split(),\n', "0", "1", " "),
    "picture": ('maze = """\\\n{}""".split("\\n")' + HASHES, "{}\n", " ", "#", ""),
    "indented": ("text = '''\n{}    '''\nmaze = text.split()" + HASHES, "    {}\n", ".", "#", ""),
    "pieces": ("text = (\n{})\nmaze = text.splitlines()" + HASHES, '"{}\\n"#"x"\n', ".", "#", ""),
    "numbers": (
        'text = """\n{}"""\n' + AS_NUMBERS + search("maze[r][c] == 1"), "{}\n", "0", "1", " "
    ),
}  # fmt: skip


def written(style, picture):
    whole, row, road, wall, between = STYLES[style]
    rows = [between.join(wall if x == "1" else road for x in line) for line in picture.split("/")]
    return whole.replace("{}", "".join(map(row.format, rows)))


@pytest.mark.parametrize("style", STYLES)
def test_drawing_changes_only_the_cells_and_keeps_her_symbols(style):
    source = written(style, BEFORE)
    assert written_maze(source, {}).reading.walls == walls(BEFORE)
    assert redraw(source, {}, walls(AFTER), {}) == written(style, AFTER)


def test_the_first_wall_is_the_opposite_of_her_road():
    empty, one = "0000/0000/0000/0000", "0000/0000/0100/0000"
    assert redraw(written("lists", empty), {}, walls(one), {}) == written("lists", one)


def test_an_end_that_is_a_named_pair_moves():
    source = written("lists", BEFORE)
    moved = redraw(source, {}, walls(BEFORE), {"start": (1, 1), "goal": (1, 3)})
    assert moved == source.replace("(3, 3)", "(1, 3)")


def test_a_pair_that_is_x_and_y_stays_so():
    source = written("lists", BEFORE).replace("maze[r][c]", "maze[c][r]")
    assert redraw(source, {}, walls(BEFORE), {"goal": (1, 3)}) == source.replace("(3, 3)", "(3, 1)")


def test_an_end_that_is_a_letter_moves():
    source = 'maze = ["#####",\n        "#S..#",\n        "#..E#",\n        "#####"]\n'
    moved = redraw(source, {}, walls("11111/10001/10001/11111"), {"start": (2, 1)})
    assert moved == source.replace("#S..#", "#...#").replace("#..E#", "#S.E#")


@pytest.mark.parametrize(
    ("after", "picture", "ends", "message"),
    [
        ("", "1111/1001/1001/1111", {"start": (2, 2)}, "To move the start"),
        ("", "1111/1101/1001/1111", {}, "cannot be drawn"),
        ("walk(maze, 1, 1)", "1111/1001/1001/1111", {"start": (1, 2)}, "Line 7 may give the start"),
    ],
    ids=["on the goal", "a wall on the start", "numbers too"],
)
def test_a_drawing_that_her_program_would_not_follow_is_refused(after, picture, ends, message):
    source = f'maze = """\n####\n#S #\n# E#\n####\n""".strip().splitlines()\n{after}\n'
    with pytest.raises(MazeError, match=message):
        redraw(source, {}, walls(picture), ends)


def test_a_table_of_moves_is_not_taken_for_an_end():
    source = 'maze = ["#S###", "#...#", "#..E#"]\nmoves = [(1, 0), (0, 1), (-1, 0), (0, -1)]\n'
    moved = redraw(source, {}, walls("10111/10001/10001"), {"start": (1, 1)})
    assert moved == source.replace('"#S###", "#...#"', '"#.###", "#S..#"')


def test_of_two_mazes_the_one_that_is_searched_is_drawn_on():
    other = written("lists", BEFORE).split("\nseen")[0].replace("maze", "spare") + "\n"
    drawn = redraw(other + written("lists", BEFORE), {}, walls(AFTER), {})
    assert drawn == other + written("lists", AFTER)


def test_what_a_run_showed_of_the_symbols_wins():
    maze = written_maze(written("truth", BEFORE), {"True": "wall", "False": "road"})
    assert (maze.symbol("wall"), maze.reading.walls[0]) == ("True", 0)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("maze = [input() for _ in range(5)]", "appears when you run it"),
        (BUILT, "cell by cell"),
        (written("lists", BEFORE) + "print(1 1)", "syntax error"),
        (written("lists", BEFORE).replace("\nseen", "\nmaze[2][2] = 1\nseen", 1), "cannot be"),
        (written("lists", BEFORE + "/11111"), "not the size"),
        ("(" * 10_000, "appears when you run it"),
    ],
    ids=range(6),
)  # fmt: skip
def test_what_cannot_be_drawn_on_says_why(source, message):
    with pytest.raises(MazeError, match=message):
        redraw(source, {}, walls(AFTER), {})


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_listing_is_known_by_its_language(language):
    assert language_of(program("bfs", language, CLASSIC, DEFAULT_ORDER)[1]) == language


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("int[][] maze = {{1, 1}, {0, 1}};", "java"),
        ("int maze[2][2] = {{1, 1}, {0, 1}};", "c"),
        ("#include <stdio.h>\nx = 1;\ny = 2;", "python"),
        ("def f(x):\n    System.out.println(x);\n    int y[2];\n", "python"),
        ('"""\npublic class A {\n  int x;\n  int y;\n}\n"""\nprint "no";', "python"),
        ("", "python"),
    ],
)
def test_python_is_never_taken_for_another_language(source, language):
    assert language_of(source) == language


@pytest.mark.parametrize("role", ["road", "mud"])
def test_drawing_keeps_her_mud(role):
    def source(rows):
        return f"maze = {rows}" + search("maze[r][c] == 1")

    before = [[1] * 5, [1, 0, 5, 0, 1], [1, 0, 1, 5, 1], [1, 0, 5, 0, 1], [1] * 5]
    after = [[1] * 5, [1, 0, 1, 0, 1], [1, 0, 0, 5, 1], [1, 0, 5, 0, 1], [1] * 5]
    roles = {"0": "road", "1": "wall", "5": role}
    assert redraw(source(before), roles, walls(AFTER), {}) == source(after)
