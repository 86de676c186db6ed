"""Put a student's maze and ways into a program, in place of the classic ones."""

from collections.abc import Callable, Sequence
from textwrap import indent

from webapp.formats.mud import muddy_map
from webapp.maze import CLASSIC, WORD_OF_MOVE, Maze
from webapp.movement import FOUR, Way

Ways = Sequence[Way]
"""An order in full."""

# Past this many cells, an array nears Java's limit of 64 KB a method, and the calls can be
# deeper than the stack that Java or C starts with.
PLAIN_CELLS = 64 * 64
# Past this many, the calls can be deeper than Python allows.
SHALLOW_CELLS = 900

PYTHON_DEEP = """
# Python allows about 1,000 calls at once. Each cell may need one.
sys.setrecursionlimit(ROWS * COLS + 100)
"""

JAVA_MAIN = "  public static void main(String[] args) {\n"
JAVA_DEEP_MAIN = """\
  public static void main(String[] args) throws InterruptedException {
    for (int r = 0; r < ROWS; r++)
      for (int c = 0; c < COLS; c++)
        maze[r][c] = PICTURE[r].charAt(c) - '0';
    // Each cell may need a call. Only a new thread can have a stack that deep.
    Thread deep = new Thread(null, () -> run(), "deep", 1_000_000 + 400L * ROWS * COLS);
    deep.start();
    deep.join();
  }

  static void run() {
"""

C_MAIN = "int main(void) {\n"
C_DEEP_MAIN = """
int main(void) {
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      maze[r][c] = PICTURE[r][c] - '0';
  // Each cell may need a call. Only a new thread can have a stack that deep.
  size_t megabytes = 1 + ROWS * COLS / 4096;
  pthread_attr_t deep;
  pthread_t thread;
  pthread_attr_init(&deep);
  pthread_attr_setstacksize(&deep, megabytes * 1024 * 1024);
  if (pthread_create(&thread, &deep, run, NULL) != 0) {
    fputs("There is not enough memory for the calls.\\n", stderr);
    return 1;
  }
  pthread_join(thread, NULL);
  return 0;
}
"""


def python(source: str, maze: Maze, ways: Ways) -> str:
    """A Python program with this maze, allowed as many calls as the maze may need."""
    if len(maze.walls) > SHALLOW_CELLS:
        source = _replace(source, ".py\n\n", ".py\n\nimport sys\n\n")  # Below the header.
    return _replace_maze(source, _python_maze, maze, ways)


def java(source: str, maze: Maze, ways: Ways) -> str:
    """A Java program with this maze. A large one is searched in a thread with a deep stack."""
    if _is_large(maze):
        source = _replace(source, JAVA_MAIN, JAVA_DEEP_MAIN)
    return _replace_maze(source, _java_maze, maze, ways)


def c(source: str, maze: Maze, ways: Ways) -> str:
    """A C program with this maze. A large one is searched in a thread with a deep stack."""
    if _is_large(maze):
        source = _replace(source, " && ./a.out", " -pthread && ./a.out")
        source = _replace(source, "<stdio.h>\n", "<stdio.h>\n#include <pthread.h>\n")
        source = _replace(source, C_MAIN, "void *run(void *nothing) {\n") + C_DEEP_MAIN
    return _replace_maze(source, _c_maze, maze, ways)


def _python_maze(maze: Maze, ways: Ways) -> str:
    if _is_large(maze):
        array = 'PICTURE = """\n' + _rows(maze, "", "", "") + '\n"""\n'
        array += "maze = [list(map(int, row)) for row in PICTURE.split()]"
    else:
        array = "maze = [\n" + _rows(maze, "    [", ", ", "],") + "\n]"
    text = f"""\
{array}
ROWS, COLS = {maze.rows}, {maze.cols}
START, GOAL = {maze.start}, {maze.goal}

# The order: {_in_words(ways)}.
MOVES = {list(ways)}
"""
    return text + PYTHON_DEEP if len(maze.walls) > SHALLOW_CELLS else text


def _java_maze(maze: Maze, ways: Ways) -> str:
    if _is_large(maze):
        array = "// Strings, because Java refuses an array this large in its source.\n"
        array += f"static final String[] PICTURE = {_strings(maze)};\n"
        array += "static int[][] maze = new int[ROWS][COLS];"
    else:
        array = f"static int[][] maze = {_numbers(maze)};"
    text = f"""\
static final int ROWS = {maze.rows}, COLS = {maze.cols};
{array}
static final int START_ROW = {maze.start[0]}, START_COL = {maze.start[1]};
static final int GOAL_ROW = {maze.goal[0]}, GOAL_COL = {maze.goal[1]};

// The order: {_in_words(ways)}.
static final int[] DR = {_changes(ways, axis=0)};
static final int[] DC = {_changes(ways, axis=1)};
"""
    return indent(text, "  ")


def _c_maze(maze: Maze, ways: Ways) -> str:
    if _is_large(maze):
        array = f"const char *PICTURE[ROWS] = {_strings(maze)};\nint maze[ROWS][COLS];"
    else:
        array = f"int maze[ROWS][COLS] = {_numbers(maze)};"
    return f"""\
enum {{ ROWS = {maze.rows}, COLS = {maze.cols} }};
{array}
enum {{ START_ROW = {maze.start[0]}, START_COL = {maze.start[1]} }};
enum {{ GOAL_ROW = {maze.goal[0]}, GOAL_COL = {maze.goal[1]} }};

// The order: {_in_words(ways)}.
const int DR[{len(ways)}] = {_changes(ways, axis=0)};
const int DC[{len(ways)}] = {_changes(ways, axis=1)};
"""


def _is_large(maze: Maze) -> bool:
    return len(maze.walls) > PLAIN_CELLS


def _rows(maze: Maze, before: str, between: str, after: str) -> str:
    rows = maze.split(muddy_map(maze))
    return "\n".join(before + between.join(map(str, row)) + after for row in rows)


def _numbers(maze: Maze) -> str:
    return "{\n" + _rows(maze, "  {", ", ", "},") + "\n}"


def _strings(maze: Maze) -> str:
    return "{\n" + _rows(maze, '  "', "", '",') + "\n}"


def _changes(ways: Ways, axis: int) -> str:
    return "{" + ", ".join(str(way[axis]) for way in ways) + "}"


def _in_words(ways: Ways) -> str:
    return ", ".join(WORD_OF_MOVE[way] for way in ways)


def _replace_maze(source: str, write: Callable[[Maze, Ways], str], maze: Maze, ways: Ways) -> str:
    return _replace(source, write(CLASSIC, FOUR.ways()), write(maze, ways))


def _replace(source: str, old: str, new: str) -> str:
    """Unlike `str.replace`, it fails if a program was edited so that `old` is not there once."""
    if source.count(old) != 1:
        raise ValueError(f"A program must hold this exactly once:\n{old}")
    return source.replace(old, new)
