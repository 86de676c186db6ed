"""The page /code, in a real Chromium."""

from statistics import median

from playwright.sync_api import expect

from tests.benchmarks.measuring import Row
from tests.benchmarks.page import chromium, fresh_page
from tests.servers import serving

IS_BUSY = "() => document.querySelector('#report').dataset.shows === 'busy'"


def first_step():
    waits = []
    with serving() as server, chromium() as browser, fresh_page(browser) as page:
        page.goto(f"{server.url}/code")
        expect(page.get_by_text("Python is ready")).to_be_visible(timeout=120_000)
        for _ in range(15):
            page.evaluate(f"stopwatch.watchForClick({IS_BUSY})")
            page.get_by_role("button", name="Run", exact=True).click()
            waits.append(page.evaluate("stopwatch.firstStep"))
            expect(page.get_by_text("Nothing went wrong.", exact=True)).to_be_visible()
    yield Row(
        "Run to first painted step, classic maze, runtime warm",
        "Under 300 ms",
        f"median {median(waits):.0f} ms, from {min(waits):.0f} to {max(waits):.0f}; "
        f"the first run {waits[0]:.0f}",
        median(waits) < 300,
    )
