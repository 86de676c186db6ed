"""Shapes of screen, and what is in view on them."""

from playwright.sync_api import expect

PORTRAIT, LANDSCAPE = (390, 720), (740, 340)
TOUCH = {"has_touch": True, "is_mobile": True}

SCROLLERS = """() => [...document.querySelectorAll("html, body *")]
  .filter((each) => each.scrollHeight > each.clientHeight + 1)
  .filter((each) => each === document.documentElement
    || /auto|scroll/.test(getComputedStyle(each).overflowY))
  .map((each) => each.className || each.tagName)"""


def resize(student, size):
    student.page.set_viewport_size({"width": size[0], "height": size[1]})


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def scrollers(frame):
    """All that a swipe up or down could move in a page or a frame, itself included."""
    return frame.evaluate(SCROLLERS)
