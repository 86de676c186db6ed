"""Diagonals, mud and the wall follower, as a student meets them."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.mazes import drawn
from webapp.link import link

SQUEEZE = drawn("S#./#../..E")
EIGHT, STRICT = "Eight directions", "Eight, no cut corners"


def choose_rule(student, name, button="Diagonals and mud"):
    student.press(button)
    student.page.get_by_role("radio", name=name).check()
    student.page.keyboard.press("Escape")


def test_a_rule_is_chosen_behind_one_button_and_travels_in_the_link(visit):
    student = visit(link(SQUEEZE))
    page = student.page
    expect(page.get_by_role("radio", name=EIGHT)).to_be_hidden()
    expect(page.get_by_role("radio", name="Mud", exact=True)).to_be_hidden()
    student.solve()
    expect(student.result).to_contain_text("No route.")

    student.press("Diagonals and mud")
    page.get_by_role("radio", name=EIGHT).check()
    expect(student.dialog).to_contain_text("looking down, down-right, right, up-right, up,")
    assert violations(student) == []
    student.press("Close")
    student.sees("210/120/026")
    expect(student.result).to_contain_text("3 moves, at a cost of 3.41. The cheapest costs 2.83.")
    student.link_has("moves=8")
    student.seek(2)
    expect(student.sentence).to_contain_text("Go down-right to (1,1)")

    choose_rule(student, STRICT)
    student.switch("Line by line")
    student.seek(1)
    for _ in range(2):
        student.press("Step forward")
    expect(student.sentence).to_have_text(
        "Look down-right: the way to (1,1) would cut the corner of a wall."
    )
    expect(student.lit.filter(has_text="cuts_corner")).to_be_visible()

    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_role("table")).to_contain_text("This maze has no route.")
    choose_rule(student, EIGHT, button="Diagonals")
    expect(page.get_by_role("table")).to_contain_text("has 2 moves. The cheapest costs 2.83.")
    expect(page.get_by_role("row", name="Backtracking")).to_contain_text("3.41")
    expect(page.locator("#orders")).to_contain_text("The shortest possible route has 2 moves.")
    student.link_has("moves=8")


def test_mud_is_laid_on_road_alone_and_gives_way_to_a_wall(visit):
    student = visit(link(drawn("S.#./..../...E")))
    legend = student.page.get_by_text("mud, cost 5")
    expect(legend).to_be_hidden()
    student.press("Diagonals and mud")
    student.press("Draw mud")
    student.drag((0, 1), (0, 3), (1, 3))
    student.link_holds(drawn("S~#~/...~/...E"))
    student.sees("0010/0000/0000")
    expect(student.cell(0, 1)).to_have_accessible_description("mud")
    student.drag((0, 3), (0, 2))
    student.link_holds(drawn("S~#./...~/...E"))

    student.page.reload()
    expect(legend).to_be_visible()
    expect(student.page.get_by_role("radio", name="Mud", exact=True)).to_be_visible()
    student.cell(1, 3).click()
    student.link_holds(drawn("S~#./...#/...E"))
    student.pick("Erase")
    student.drag((0, 1), (0, 2))
    student.link_holds(drawn("S.../...#/...E"))
    expect(legend).to_be_hidden()

    student.grid.focus()
    for key in ("ArrowDown", "m"):
        student.page.keyboard.press(key)
    student.link_holds(drawn("S.../~..#/...E"))
    student.press("Resize")
    student.dialog.get_by_label("Columns").fill("5")
    student.page.keyboard.press("Enter")
    student.link_holds(drawn("S..../~..#./...E."))
    student.press("Clear")
    student.link_holds(drawn("S..../...../...E."))


def test_the_menu_suits_present_and_a_mistakes_maze_brings_its_own_rule(visit):
    student = visit("/?solver=no-dead-ends&moves=8&present=1")
    student.pick("Maze")
    student.press("Diagonals and mud")
    expect(student.dialog).to_be_visible()
    expect(student.button("Draw mud")).to_be_hidden()
    student.page.keyboard.press("Escape")
    expect(student.dialog).to_be_hidden()
    student.press("Stop presenting")
    student.press("Use a maze that shows it")
    student.finish()
    assert "moves=" not in student.page.url
    expect(student.result).not_to_contain_text("cost")


def test_predict_names_a_diagonal_and_a_cut_corner(visit):
    student = visit(link(drawn(".../.S#/..E"), moves="8-strict", predict=1))
    feedback = student.page.locator("#feedback")
    expect(student.sentence).to_contain_text("stands on (1,1)")
    student.cell(2, 0).click()
    expect(feedback).to_contain_text("Down comes before down-left")
    student.choose("Order", "DLUR")
    expect(student.sentence).to_contain_text("stands on (1,1)")
    student.cell(2, 2).click()
    expect(feedback).to_contain_text("No move may cut the corner of a wall.")


def test_the_wall_follower_asks_at_a_fork_and_owns_up_to_its_circles(visit):
    maze = drawn("..S../...../..E../...../.....")
    student = visit(link(maze, solver="wall-follower", moves="8", predict=1))
    expect(student.sentence).to_have_text("It stands on (0,2), facing down. Which cell is next?")
    student.cell(1, 2).click()
    expect(student.page.locator("#feedback")).to_contain_text("first open way is to its right")
    student.switch("Predict")
    student.finish()
    expect(student.result).to_contain_text("round in circles, though the goal is 2 moves away.")
    expect(student.result).to_contain_text("This is with four directions")
