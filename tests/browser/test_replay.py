import subprocess
import sys

from playwright.sync_api import expect

from tests.mazes import drawn, serpentine
from webapp.link import link
from webapp.maze import CLASSIC, Maze
from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS
from webapp.trace import solve


def test_each_solver_plays_to_its_end_and_back_to_its_start(student):
    for name in SOLVERS:
        student.choose("Solver", name)
        student.choose("Speed", "Infinity")
        student.press("Solve")
        expect(student.result).to_be_visible()
        trace = solve(CLASSIC, SOLVERS[name])
        student.sees(trace.final)
        student.link_has(f"step={len(trace)}")
        expect(student.lit.first).to_be_in_viewport()
        student.press("Step back")
        expect(student.result).to_be_hidden()
        student.press("First step")
        student.sees(CLASSIC.walls)


def test_board_sentence_code_and_stack_show_one_moment(visit):
    student = visit("/?step=5")
    waiting = [f"solve({row},1) trying down" for row in (4, 3, 2, 1)]
    expect(student.rows("Call stack")).to_have_text(["solve(5,1)", *waiting])
    student.press("Step forward")
    expect(student.rows("Call stack")).to_have_text(["solve(5,1) returns false", *waiting])
    expect(student.cell(5, 1)).to_have_text("3")
    expect(student.sentence).to_contain_text("(5,1) is a dead end")
    for language in ["Python", "Java", "C"]:
        student.pick(language)
        expect(student.lit.first).to_contain_text("= 3")
    student.link_has("lang=c")
    expect(student.rows("Call stack").and_(student.page.locator(".current"))).to_have_text(
        waiting[0]
    )


def test_the_result(student):
    student.solve()
    expect(student.result).to_contain_text("A route of 11 moves. The shortest possible has 9")
    expect(student.result.get_by_role("definition")).to_have_text(["15", "3", "12"])
    for which, third_row in [("before", "1 0 0 1 0 0 1"), ("after", "1 2 2 1 2 0 1")]:
        student.press(f"Copy the map {which}")
        assert student.clipboard().splitlines()[2] == third_row
    student.cell(1, 3).click()
    student.solve()
    expect(student.result).to_contain_text("No route")


def test_line_by_line_shows_each_blocked_look_without_counting_it(visit):
    student = visit("/?step=5")
    student.switch("Line by line")
    expect(student.slider).to_have_value("5")
    looks = ["(6,1) is a wall", "(5,2) is a wall", "(4,1) was visited", "(5,0) is a wall"]
    for look in looks:
        student.press("Step forward")
        expect(student.sentence).to_contain_text(look)
        expect(student.slider).to_have_value("5")
    student.press("Step forward")
    expect(student.slider).to_have_value("6")
    student.press("Step back")
    expect(student.sentence).to_contain_text(looks[-1])


def test_a_line_of_the_log_jumps_to_its_step(visit):
    student = visit("/?step=20")
    student.pick("Log")
    student.page.get_by_role("button", name="Dead end at (4,1)").click()
    expect(student.slider).to_have_value("7")


def test_the_players_keys_work_after_clicking_other_controls(visit):
    student = visit("/?step=1")
    expect(student.slider).to_have_value("1")
    student.pick("Java")
    student.page.keyboard.press("ArrowRight")
    student.link_has("lang=java&step=2")
    student.switch("Line by line")
    student.page.keyboard.press("Space")
    expect(student.button("Pause")).to_be_visible()
    student.link_has("lines=1")


def test_play_and_pause(student):
    student.choose("Speed", "16")
    student.press("Solve")
    expect(student.cell(2, 1)).to_have_text("2")
    student.choose("Speed", "1")
    student.press("Pause")
    student.link_has(f"step={student.slider.input_value()}")
    student.choose("Speed", "250")
    student.press("Play")
    expect(student.slider).to_have_value("29")


def test_changing_the_order_solves_again(student):
    student.solve()
    student.choose("Order", "ULDR")
    student.sees(solve(CLASSIC, SOLVERS["recursive"], "ULDR").final)
    student.link_has("order=ULDR")


def test_an_edit_drops_the_run_and_the_next_sees_the_wall(visit):
    student = visit(link(drawn("S../.../..E"), step=1))
    student.sees("200/000/000")
    student.cell(1, 0).click()
    student.sees("000/100/000")
    expect(student.slider).to_be_disabled()
    student.solve()
    student.sees("220/120/026")


def test_a_trace_that_arrives_after_an_edit_never_plays(student):
    held = []
    student.page.route("**/partials/trace*", lambda route: held.append(route), times=1)
    student.press("Solve")
    expect(student.page.get_by_role("progressbar")).to_be_visible()
    with student.page.expect_event("requestfailed"):
        student.cell(1, 3).click()
        held[0].continue_()
    expect(student.slider).to_be_disabled()
    expect(student.cell(1, 1)).to_have_text("0")


def test_a_deep_stack_renders_only_the_rows_in_view(visit):
    student = visit(link(serpentine(61), step=1920))
    expect(student.rows("Call stack").first).to_have_text("solve(60,59)")
    assert student.rows("Call stack").count() < 40
    student.page.get_by_role("group", name="Call stack").press("End")
    expect(student.rows("Call stack").last).to_have_text("solve(0,0) trying right")
    expect(student.slider).to_have_value("1920")


def test_the_downloaded_program_prints_the_final_map(visit, tmp_path):
    student = visit(link(drawn("S../.#./..E"), order="RDLU"))
    student.cell(1, 0).click()
    with student.page.expect_download() as download:
        student.press("Download this program")
    download.value.save_as(tmp_path / "program.py")
    printed = subprocess.check_output([sys.executable, tmp_path / "program.py"], text=True)
    assert "222112006" in "".join(printed.split())


def test_stack_shows_its_visit_list_being_cut_and_its_textbook_notation(visit):
    student = visit(link(CLASSIC, solver="stack", step=37))
    expect(student.rows("Visit list")).to_have_count(15)
    student.press("Step forward")
    expect(student.sentence).to_contain_text("Cut the 1 cell between")
    expect(student.cell(3, 5)).to_have_text("3")
    expect(student.rows("Visit list").and_(student.page.locator(".spent"))).to_have_text(["(3,5)"])
    student.switch("Textbook notation")
    student.sees("1111111/1633331/1001331/1013331/1013331/1010031/1100091/1111111")
    expect(student.page.get_by_role("list", name="Legend")).to_contain_text("6 entrance")
    student.link_has("notation=textbook")


def test_astar_lists_its_waiting_cells_by_score(visit):
    student = visit(link(drawn(".S./.../..E"), solver="astar", step=5))
    expect(student.rows("Queue")).to_have_text(
        ["(1,1) 1 + 2 = 3", "(0,2) 1 + 2 = 3", "(0,0) 1 + 4 = 5"]
    )


def test_exhaustive_draws_its_tree_and_a_branch_jumps_to_its_route(visit):
    student = visit(link(CLASSIC, solver="exhaustive", step=10**6))
    expect(student.page.get_by_text("284 routes · best 9 moves")).to_be_visible()
    student.rows("Tree of routes").filter(has_text="★").click()
    expect(student.sentence).to_contain_text("reaches the goal in 9 moves")
    expect(student.cells.filter(has_text="2")).to_have_count(9)


def test_exhaustive_says_when_it_is_incomplete(visit):
    student = visit(link(Maze(8, 8, bytes(64), (0, 0), (7, 7)), solver="exhaustive"))
    student.solve()
    expect(student.result).to_contain_text("Incomplete: stopped after 200,000 steps")


def test_each_mistake_marks_its_line_and_replays_on_its_own_maze(student):
    for name in MISTAKES:
        mistake = MISTAKES[name]
        student.choose("Solver", name)
        expect(student.page.get_by_text(mistake.symptom)).to_be_visible()
        expect(student.page.locator(".listing:not([hidden]) .faulty ins").first).to_be_visible()
        student.press("Use a maze that shows it")
        student.finish()
        student.sees(solve(mistake.maze, mistake.solver).final)


def legend(student):
    return (
        student.page.get_by_role("list", name="Legend").get_by_role("listitem").filter(visible=True)
    )


def test_the_legend_is_true_of_breadth_first_and_names_all_that_is_drawn(visit):
    student = visit("/?solver=bfs&step=9")
    entries = ["0 road", "1 wall", "2 visited", "3 off the route", "6 goal reached"]
    entries += ["in the queue", "came from"]
    expect(legend(student)).to_have_text(entries, use_inner_text=True)
    plain = student.page.locator(".board").screenshot()
    student.switch("Distances")
    student.link_has("distances=1")
    expect(legend(student)).to_have_text([*entries, "moves from the start"], use_inner_text=True)
    assert student.page.locator(".board").screenshot() != plain

    student.finish()
    expect(legend(student).nth(2)).to_have_text("2 route", use_inner_text=True)
    expect(student.result).not_to_contain_text("dead end")
    student.choose("Solver", "recursive")
    expect(legend(student).nth(3)).to_have_text("3 dead end")
    expect(student.page.get_by_role("switch", name="Distances")).to_be_hidden()


def test_a_run_that_never_ends_plays_slowly_enough_to_follow(visit):
    student = visit("/?solver=never-marks&step=0")
    expect(student.slider).to_have_attribute("max", "200001")
    expect(student.page.get_by_role("combobox", name="Speed")).to_have_value("2")


def test_a_click_in_the_panels_that_is_on_no_step_moves_nothing(visit):
    student = visit("/?step=5")
    student.seek(12)
    student.rows("Call stack").first.click()
    student.pick("Log")
    expect(student.slider).to_have_value("12")


def test_a_frame_shows_the_negative_index_that_it_was_called_with(visit):
    student = visit(link(MISTAKES["no-bounds-check"].maze, solver="no-bounds-check", step=8))
    expect(student.sentence).to_contain_text("(4,2)")
    expect(student.rows("Call stack").first).to_have_text("solve(-1,2)")


def test_a_chain_of_ifs_lights_only_the_branch_that_runs(visit):
    student = visit("/?solver=one-direction&order=URDL&lines=1&step=1")
    expect(student.slider).to_have_value("1")
    for line in ("if is_open(*a):", "found = solve(*b)"):
        student.press("Step forward")
        expect(student.lit.locator("> code")).to_have_text([line])


def test_numbers_that_do_not_fit_their_cells_say_so(visit):
    student = visit(link(serpentine(41), solver="bfs", distances=1, step=9))
    hint = student.page.get_by_text("zoom in for numbers")
    expect(hint).to_be_visible()
    for _ in range(2):
        student.press("Zoom in")
    expect(hint).to_be_hidden()
