"""One moment as PNG or SVG. tests/browser/test_slides.py holds it to the browser's player."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tests.mazes import drawn, muddied, serpentine
from tests.saving.runs import AWKWARD, SYMBOL, awkward_run
from tests.slides.pictures import colours, scene_of, words
from webapp.formats import read
from webapp.link import encode
from webapp.maze import CLASSIC, ORDERS, Maze, MazeError
from webapp.movement import EIGHT, EIGHT_STRICT
from webapp.replayable import REPLAYABLE
from webapp.saving.slides import headed
from webapp.slides.colours import FOCUS, GRIT, MUDDY, THREAD, WRONG
from webapp.slides.fonts import font
from webapp.slides.layout import layout_of
from webapp.slides.lettering import width_of
from webapp.slides.playhead import Playhead
from webapp.slides.raster import png
from webapp.slides.scene import TEXTBOOK, Style, scene_at, task
from webapp.slides.shapes import HEIGHT, WIDTH, Mark, Text
from webapp.slides.slide import draw
from webapp.slides.svg import svg
from webapp.solver_runs.looks import look_kinds
from webapp.trace import solve

END = 10**9


def room(rows, cols):
    return Maze(rows, cols, bytes(rows * cols), (0, 0), (rows - 1, cols - 1))


def colour_at(scene, cell, right, down):
    """The colour of the PNG, some shares of a cell from that cell's centre."""
    layout = layout_of(scene.maze)
    x, y = layout.centre(scene.maze.index(cell))
    place = int(x + right * layout.cell), int(y + down * layout.cell)
    return "#{:02x}{:02x}{:02x}".format(*Image.open(BytesIO(png(scene, 1))).getpixel(place))


def test_a_png_has_the_final_map_in_the_legends_colours_and_opens_as_its_maze():
    file = png(scene_of(CLASSIC, "recursive", END))
    assert Image.open(BytesIO(file)).size == (2560, 1440)
    assert colours(file, CLASSIC) == solve(CLASSIC, REPLAYABLE["recursive"]).final
    reading = read(file)
    assert (reading.maze, reading.guessed) == (CLASSIC, ())
    assert "a slide saved from Mazetrace" in reading.notes[0]


def test_open_names_a_slide_that_it_cannot_read():
    with pytest.raises(MazeError, match="SVG picture from Mazetrace"):
        read(svg(scene_of(CLASSIC, "recursive", 7)))
    file = BytesIO()
    Image.new("P", (9, 9)).save(file, "GIF", comment=f"Mazetrace maze {encode(CLASSIC)[:-1]}")
    with pytest.raises(MazeError, match="an animation saved from Mazetrace, but its maze is dam"):
        read(file.getvalue())


def test_the_thread_the_ring_the_frame_and_the_outline_lie_on_their_cells():
    dead_end = scene_of(CLASSIC, "recursive", 7)
    assert colour_at(dead_end, (1, 1), 0, 0.45) == THREAD
    assert colour_at(dead_end, (3, 1), 0.35, 0) == "#3d2600"
    assert colour_at(dead_end, (4, 1), -0.47, 0) == "#23252f"
    assert colour_at(dead_end, (5, 1), -0.47, 0) == "#cfc9de"
    assert colour_at(scene_of(CLASSIC, "stack", 3), (2, 1), -0.44, 0) == FOCUS


def test_a_jump_is_dotted_between_its_cells():
    maze = drawn("..S..E")
    layout, scene = layout_of(maze), scene_of(maze, "stack", 7)
    assert scene.thread(99) == [3, 0, 1, 2]
    *_, dots = (part.places for part in draw(scene)[1:] if part.colour == THREAD)
    assert len(dots) > 9
    assert all(layout.centre(0) < dot < layout.centre(3) for dot in dots)


def test_a_diagonal_move_is_a_solid_thread_and_a_diagonal_jump_is_dotted():
    moved = scene_of(drawn("S#/#E"), "recursive", END, movement=EIGHT)
    shares = [at / 100 for at in range(32, 43)]
    assert {colour_at(moved, (0, 0), share, share) for share in shares[::5]} == {THREAD}
    jumped = [part for part in draw(replace(moved, diagonals=False))[1:] if part.colour == THREAD]
    assert [len(part.places) > 3 for part in jumped] == [True]


def test_mud_keeps_its_tint_and_grit_when_visited_and_opens_again():
    maze = drawn("S~E/~#.")
    scene = scene_of(maze, "greedy", END)
    for cell, digit in (((0, 1), 2), ((1, 0), 0)):
        assert colour_at(scene, cell, -0.4, 0.4) == MUDDY[digit]
        assert colour_at(scene, cell, 0.14, -0.33) == GRIT
    assert MUDDY[2] in svg(scene).decode()
    assert "mud, cost 5" in words(svg(scene), maze)[2]
    assert "mud" not in words(svg(scene_of(CLASSIC, "greedy", END)), CLASSIC)[2]
    assert read(png(scene, 1)).maze == maze


def test_a_cost_shows_one_decimal_unless_it_is_whole():
    maze = drawn("S./.~/#E")
    _, numbers, caption = words(svg(scene_of(maze, "dijkstra", 4, movement=EIGHT)), maze)
    assert numbers == {0: "0", 2: "1", 3: "7.1"}
    assert "at a cost of 7.1 from" in caption


def test_the_wall_follower_points_the_way_that_it_faces():
    maze = drawn("S.E")
    first, second = (scene_of(maze, "wall-follower", step) for step in (1, 2))
    assert "facing down" in first.sentence
    assert colour_at(first, (0, 0), 0, 0.44) == colour_at(second, (0, 1), 0.44, 0) == FOCUS
    assert "facing start goal" in words(svg(first), maze)[2]


def test_the_switches_change_the_digits_the_numbers_and_the_legend():
    def shown(solver, step, **switches):
        return words(svg(scene_of(drawn("S./#E"), solver, step, **switches)), drawn("S./#E"))

    assert shown("bfs", 3)[:2] == ("2010", {})
    assert "2 visited" in shown("bfs", 3)[2]
    assert "2 route" in shown("bfs", END)[2]
    digits, numbers, caption = shown("bfs", 3, distances=True, digits=False)
    assert (digits, numbers) == ("", {0: "0", 1: "1"})
    assert "0 road 1 wall 2 visited 3 off the route" in caption
    assert "moves from the start" in caption
    digits, _, caption = shown("stack", END, textbook=True)
    assert digits == "6319"
    assert "0 road 1 wall 3 visited 6 entrance 9 exit" in caption
    assert shown("recursive", END, textbook=True)[0] == "2216"


def test_predict_asks_its_question_and_points_at_nothing():
    told = scene_of(CLASSIC, "bfs", 4)
    assert told.focus == CLASSIC.index((1, 2))
    asked = scene_of(CLASSIC, "bfs", 4, look=2, predict=True)
    assert (asked.sentence, asked.focus) == ("Which cell does the search visit next?", -1)
    assert asked.layers == told.layers


def test_any_run_is_drawn_with_its_text_escaped():
    run = awkward_run()
    faulty = replace(run.kinds[0], says="{said} {calls:call} {output}", faulty=True)
    scene = scene_at(Playhead(replace(run, kinds=[faulty])), Style(AWKWARD), 1)
    digits, _, caption = words(svg(scene), run.maze)
    assert digits == "{" + SYMBOL + '"'
    assert f"{AWKWARD} 1 call 1" in caption
    assert colour_at(scene, (0, 1), 0, 0.47) == WRONG


@pytest.mark.parametrize("shape", [(1, 1), (1, 2048), (2048, 1), (3, 60), (44, 44), (150, 333)])
def test_everything_stays_on_the_slide_and_no_words_overlap(shape):
    maze = muddied(room(*shape))
    board = layout_of(maze).board
    assert min(board.width, board.height) >= 24
    longest = max((kind.says for kind in REPLAYABLE["astar"].kinds.values()), key=len)
    scene = replace(scene_of(maze, "greedy", END, movement=EIGHT_STRICT), sentence=longest)
    boxes = []
    for mark in draw(scene):
        if isinstance(mark, Mark) and isinstance(text := mark.shape, Text) and text.size > 12:
            width, (x, y) = width_of(text.text, text.size), mark.places[0]
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            boxes.append((left, y - text.size / 2, left + width, y + text.size / 2))
    for at, (left, top, right, bottom) in enumerate(boxes):
        assert 0 < left < right < WIDTH
        assert 0 < top < bottom < HEIGHT
        assert not [
            b for b in boxes[:at] if b[0] < right and left < b[2] and b[1] < bottom and top < b[3]
        ]
    assert bool(words(svg(scene), maze)[0]) == (max(shape) <= 60)


@pytest.mark.parametrize(("side", "scale"), [(401, 1), (601, 2), (901, 1)])
def test_rows_too_fine_to_show_make_no_false_bands(side, scale):
    maze = serpentine(side)
    run = replace(awkward_run(), maze=maze)
    picture = Image.open(BytesIO(png(scene_at(Playhead(run), Style(), 0), scale))).convert("L")
    board = layout_of(maze).board
    x, tops = (board.left + 99) * scale, range(board.top + 9, board.bottom - 29, 7)
    bands = [picture.crop((x, y * scale, x + 1, (y + 20) * scale)) for y in tops]
    greys = [ImageStat.Stat(band).mean[0] for band in bands]
    assert max(greys) - min(greys) < 12


def test_the_font_has_every_letter_of_every_solver():
    texts = [task(CLASSIC), *(symbol.meaning for symbol in TEXTBOOK.values())]
    for solver in REPLAYABLE.values():
        style, kinds = headed(Style(), solver, ORDERS[0], EIGHT_STRICT), solver.kinds.values()
        texts += [style.title, style.subtitle, repr(solver.legend)]
        texts += [kind.says for kind in (*kinds, *solver.rounded.values(), *look_kinds(solver))]
        texts += [kind.asks.asks for kind in kinds if kind.asks]

    def is_missing(letter):
        return bytes(font(20).getmask(letter)) == bytes(font(20).getmask("\uffff"))

    assert is_missing("迷")
    assert list(filter(is_missing, set("".join(texts)))) == []
