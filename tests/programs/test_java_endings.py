"""How a Java program's recording ends."""

import pytest

from webapp.maze import MazeError
from webapp.programs.events import Access, Call, Line

from .recorded_java import recorded_java, saved_java
from .test_java_events import only, run, source

READER = "new BufferedReader(new InputStreamReader(System.in))"
OPENING = 'try { new FileReader("maze.txt"); } catch (IOException e) '
LOST = 'class Lost extends Error { public String getMessage() { return "here"; } }'
# Each is the body of a `case`, on a line of its own, so that one compilation serves them all.
ENDINGS = [
    ("index", "Index -1 out of bounds for length 2", "grid[-1][0] = 1;"),
    ("index", "StringIndexOutOfBounds", 'String[] rows = {"#"}; rows[0].charAt(1);'),
    ("index", "IndexOutOfBounds", "new ArrayList<Integer>().get(0);"),
    ("input", "NoSuchElementException", "new Scanner(System.in).nextInt();"),
    ("input", "NullPointer", f"{READER}.readLine().trim();"),
    ("input", "maze.txt", 'new FileReader("maze.txt");'),
    ("input", "maze.txt", OPENING + "{ grid = null; } grid[0][0]++;"),
    ("input", "maze.txt", OPENING + "{ throw new Error(e); }"),
    ("input", "Index 1 out of bounds for length 1", "args[1].trim();"),
    ("error", "NoSuchElementException", "new ArrayDeque<int[]>().pop();"),
    ("error", "InputMismatchException", 'new Scanner("wall").nextInt();'),
    ("error", "ArithmeticException: / by zero", "grid[0][0] /= grid[0][1];"),
    ("error", "NullPointerException", "List<int[]> path = null; path.add(grid[0]);"),
    ("raised", "Exception: mine", 'throw new IndexOutOfBoundsException("mine");'),
    ("raised", "Lost: here", LOST + "Lost lost = new Lost(); throw lost;"),
]


@pytest.fixture(scope="module")
def failing():
    cases = "".join(f"\ncase {at}: if (true) {{ {each[2]} }}" for at, each in enumerate(ENDINGS))
    body = f"int[][] grid = new int[2][2]; switch (Integer.parseInt(args[0])) {{ {cases} }}"
    return saved_java(source(body))


@pytest.mark.parametrize("at", range(len(ENDINGS)))
def test_an_error_has_its_kind_its_real_message_and_its_line(failing, at):
    end = recorded_java(failing, [str(at)]).end
    assert (end.how, end.line) == (ENDINGS[at][0], at + 2)
    assert ENDINGS[at][1] in end.message
    assert "mazetrace" not in end.message


def test_the_indexes_that_failed_are_recorded(failing):
    assert [(it.row, it.col) for it in only(Access, recorded_java(failing, ["0"]))] == [(-1, 0)]


def test_an_error_while_a_field_gets_its_value_is_on_that_line():
    end = run("", "\nstatic int[] ways = {};\nstatic int way = ways[0];", how="index").end
    assert end.line == 3


def test_endless_recursion_ends_on_the_line_that_calls():
    recording = run("walk();", "\nstatic void walk() {\nwalk();\n}", how="stack")
    assert (recording.end.message, recording.end.line) == ("StackOverflowError", 3)
    assert len(only(Call, recording)) == 10_000


def test_the_budget_ends_a_loop_on_one_line_that_catches_everything():
    recording = run("for (;;) try { while (true); } catch (Throwable any) {}", how="budget")
    assert len(only(Line, recording)) == 200_000


def test_exit_ends_the_program_at_once():
    body = """try { System.out.print("a"); System.exit(3); }
        catch (Throwable any) { System.out.print("b"); } finally { System.out.print("c"); }"""
    assert run(body).output == "a"


def test_her_other_threads_are_waited_for():
    body = """Thread main = Thread.currentThread();
        new Thread(() -> { try { main.join(); } catch (Exception e) {} System.out.print("late"); })
            .start();"""
    assert run(body).output == "late"


@pytest.mark.parametrize(
    ("text", "how", "line", "message"),
    [
        (source("\n\nint row = 1\n"), "syntax", 3, "';' expected"),
        (source("\nint row;\nrow++;"), "syntax", 3, "might not have been initialized"),
        (source("\nsystem.out.println();"), "syntax", 2, "package system does not exist"),
        ("import java.utils.*; class Maze {}", "syntax", 1, "package java.utils does not exist"),
        ("\nimport edu.course.Draw; class Maze {}", "module", 2, "edu.course"),
    ],
)
def test_a_compile_error_is_that_of_her_own_text(text, how, line, message):
    end = recorded_java(saved_java(text)).end
    assert (end.how, end.line) == (how, line)
    assert message in end.message


def test_a_program_with_no_main_is_refused():
    with pytest.raises(MazeError, match=r"Maze\.java has no method `public static void main"):
        recorded_java(saved_java("class Solution { static void main(int n) {} }"))


def test_a_program_that_only_our_copy_of_fails_is_called_our_fault():
    with pytest.raises(MazeError, match=r"our fault, not yours.* line 2 of Maze\.java"):
        recorded_java(saved_java(source("\nint $result = 0;")))
