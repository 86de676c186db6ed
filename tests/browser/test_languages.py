"""Changing the language loses nothing, and the choice goes wherever the student does."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.screens import resize
from tests.mazes import drawn, walled_room
from webapp.link import encode, link


def switch(student, name):
    student.page.locator("[popovertarget=spoken]").click()
    student.page.get_by_role("link", name=name).click()


def test_switching_keeps_the_maze_the_moment_and_the_answers(visit):
    maze = drawn("S.E/.##/.##")
    student = visit(link(maze, predict=1))
    page = student.page
    student.pick("Java")
    expect(student.sentence).to_contain_text("Which cell")
    student.cell(1, 1).click()
    expect(page.locator("#feedback")).to_contain_text("Not quite")

    switch(student, "中文")
    expect(page.locator("#feedback")).to_contain_text("不太对")
    expect(student.sentence).to_contain_text("答案")
    expect(page.locator("#score")).to_have_text("答对 0 / 1")
    query = f"?ui=zh&m={encode(maze)}&lang=java"
    assert page.url.endswith(f"/{query}&predict=1&step=1")
    expect(page.get_by_role("link", name="对比")).to_have_attribute(
        "href", re.compile(re.escape(f"/compare{query}") + "$")
    )
    student.press("分享")
    expect(page.locator("#share-link")).to_have_value(re.compile(re.escape(query)))
    expect(page.locator("#share-embed")).to_have_value(re.compile(r"/embed\?ui=zh&amp;m="))
    student.press("关闭")

    resize(student, (320, 640))
    student.press("页面语言")
    assert violations(student) == []
    brand, button = page.locator(".brand").bounding_box(), student.button("页面语言").bounding_box()
    assert button["y"] < brand["y"] + brand["height"] / 2
    assert button["x"] + button["width"] <= 320


def test_a_long_link_has_its_language_before_the_hash(visit):
    address = link(walled_room(120), step=3)
    student = visit(f"{address}&ui=zh")
    expect(student.page.get_by_role("slider", name="步骤")).to_have_value("3")
    assert student.page.url.endswith(address.replace("#", "?ui=zh#"))
    switch(student, "English")
    expect(student.slider).to_have_value("3")
    assert student.page.url.endswith(address.replace("#", "?ui=en#"))


def test_a_lessons_player_changes_language_and_keeps_its_step(visit):
    student = visit("/learn/backtracking")
    player = student.page.frame_locator("iframe")
    player.get_by_role("button", name="Last step").click()
    expect(player.locator("#result")).to_be_visible()
    switch(student, "中文")
    expect(player.locator("#result")).to_contain_text("路线")
    expect(player.locator("#result")).to_be_visible()


def test_shortcuts_work_with_an_input_method_on_but_not_while_it_composes(visit):
    student = visit("/?step=3")
    expect(student.slider).to_have_value("3")
    body = student.page.locator("body")
    body.dispatch_event("keydown", {"key": "l", "code": "KeyL", "isComposing": True})
    body.dispatch_event("keydown", {"key": "Process", "code": "KeyJ"})
    expect(student.slider).to_have_value("2")
    body.dispatch_event("keydown", {"key": "？", "code": "Slash"})
    expect(student.dialog).to_contain_text("Keyboard shortcuts")
