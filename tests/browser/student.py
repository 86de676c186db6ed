"""What a person does with a page, in the words of the tests."""

import re
import time
from functools import cached_property
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from webapp.link import decode, encode

expect.set_options(timeout=15_000)

FAILED_REQUEST = ("Failed to load resource", "htmx: htmx:error: Failed to fetch")


class Student:
    def __init__(self, page, frame=None):
        self.page = page
        self.view = frame or page
        self.errors = []
        self.expects_failed_requests = False
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        self.grid = self.view.get_by_role("grid", name="Maze", exact=True)
        self.cells = self.grid.get_by_role("gridcell")
        self.slider = self.view.get_by_role("slider", name="Step")
        self.sentence = self.view.locator("#sentence")
        self.result = self.view.locator("#result")
        self.lit = self.view.locator(".listing:not([hidden]) [aria-current]")
        self.dialog = self.view.get_by_role("dialog")

    def unexpected_errors(self):
        allowed = FAILED_REQUEST if self.expects_failed_requests else ()
        return [error for error in self.errors if not error.startswith(allowed)]

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose(self, name, value):
        self.view.get_by_role("combobox", name=name, exact=True).select_option(value)

    def pick(self, name):
        self.view.get_by_role("radio", name=name, exact=True).check()

    def switch(self, name):
        self.view.get_by_role("switch", name=name).click()

    def rows(self, name):
        return self.view.get_by_role("group", name=name, exact=True).locator("> div > div > *")

    def cell(self, row, col):
        return self.grid.get_by_role("row").nth(row).get_by_role("gridcell").nth(col)

    def centre(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *cells):
        """One pointer move for each cell after the first, however far apart they are."""
        first, *rest = [self.centre(*cell) for cell in cells]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    @cached_property
    def device(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, *moments, end="touchEnd"):
        """Each moment is the points that fingers touch. They lift after the last.

        The moments are dated a quarter of a second apart. Chromium guesses where a quick finger
        will be next and lets the page coast on, so that equal swipes would scroll unequally.
        """
        kinds = ["touchStart"] + ["touchMove"] * (len(moments) - 1) + [end]
        when = time.time() - len(kinds) / 4
        for kind, points in zip(kinds, [*moments, []], strict=True):
            fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
            when += 1 / 4
            event = {"type": kind, "touchPoints": fingers, "timestamp": when}
            self.device.send("Input.dispatchTouchEvent", event)

    def swipe_up(self, x, y, distance=150):
        heights = [y, y - distance / 3, y - distance * 2 / 3, y - distance]
        self.touch(*[[(x, height)] for height in heights])

    def solve(self):
        """Solve, and go to the end."""
        self.press("Solve")
        self.finish()

    def finish(self):
        expect(self.slider).to_be_enabled()
        self.press("Last step")
        expect(self.result).to_be_visible()

    def seek(self, step):
        expect(self.slider).to_be_enabled()
        self.slider.fill(str(step))

    def sees(self, digits):
        """Wait for the board to show these digits: bytes, or rows such as "012/300"."""
        text = digits.replace("/", "") if isinstance(digits, str) else map(str, digits)
        expect(self.cells).to_have_text(list(text))

    def link_has(self, text):
        expect(self.page).to_have_url(re.compile(re.escape(text) + "(&|$)"))

    def link_holds(self, maze):
        code = encode(maze)
        self.page.wait_for_url(lambda url: f"m={code}" in url, wait_until="commit")

    @property
    def maze(self):
        address = urlsplit(self.page.url)
        return decode(parse_qs(address.query or address.fragment)["m"][0])

    def clipboard(self):
        self.page.context.grant_permissions(["clipboard-read"])
        return self.page.evaluate("navigator.clipboard.readText()")
