"""The page, in a real Chromium."""

import random
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.measuring import Row, listed, percentile, small_maze
from tests.mazes import walled_room
from tests.servers import CHROMIUM, serving
from webapp.link import link
from webapp.translations.catalogues import SPOKEN

# The side of a room that takes each solver just over a million steps.
MILLION_STEPS = {"recursive": 708, "stack": 501, "bfs": 708, "astar": 502}


@contextmanager
def chromium():
    with sync_playwright() as playwright, playwright.chromium.launch(**CHROMIUM) as browser:
        yield browser


@contextmanager
def fresh_page(browser):
    """A laptop's window, with nothing cached."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        yield context.new_page()


def downloads(server, encoding, language):
    """The address of each response to a first visit, and its bytes with headers."""
    addresses, sizes = {}, {}
    with chromium() as browser, fresh_page(browser) as page:
        network = page.context.new_cdp_session(page)
        network.on(
            "Network.responseReceived",
            lambda event: addresses.update({event["requestId"]: event["response"]["url"]}),
        )
        network.on(
            "Network.loadingFinished",
            lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
        )
        network.send("Network.enable")
        page.set_extra_http_headers({"Accept-Encoding": encoding})
        page.goto(f"{server.url}/?ui={language}", wait_until="networkidle")
    return [(addresses[request], size) for request, size in sizes.items() if size]


def first_load():
    with serving() as server:
        for encoding, where in [("br", "Brotli (HTTPS, localhost)"), ("gzip", "gzip (plain HTTP)")]:
            loads = {language: downloads(server, encoding, language) for language in SPOKEN}
            kilobytes = {name: sum(size for _, size in load) / 1000 for name, load in loads.items()}
            responses = max(map(len, loads.values()))
            yield Row(
                f"First load of `/` with headers, {where}",
                "Under 80 KB",
                f"{listed(kilobytes, '{:.1f} KB')}, in {responses} responses",
                max(kilobytes.values()) < 80,
            )


def first_step():
    rests = {"pressed the instant it is reached": 0, "pressed after 150 ms on the button": 150}
    waits = {how: [] for how in rests}
    with serving() as server, chromium() as browser:
        for seed, how in enumerate([*rests] * 15):
            with fresh_page(browser) as page:
                page.goto(server.url + link(small_maze(seed)), wait_until="networkidle")
                page.evaluate("stopwatch.watchForClick()")
                solve = page.get_by_role("button", name="Solve", exact=True)
                if rests[how]:
                    solve.hover()
                    page.wait_for_timeout(rests[how])
                solve.click()
                waits[how].append(page.evaluate("stopwatch.firstStep"))
    for how, times in waits.items():
        yield Row(
            f"Solve click to first painted step, 21×21, {how}",
            "Under 50 ms",
            f"median {median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}",
            median(times) < 50,
        )


def replay():
    playing, scrubbing, seeks = {}, {}, {}
    rng = random.Random(1)
    jumps = [1, 0, 1, *(rng.random() for _ in range(20)), 0]
    with serving() as server, chromium() as browser:
        for name, side in MILLION_STEPS.items():
            with fresh_page(browser) as page:
                page.goto(server.url + link(walled_room(side), solver=name, step=0))
                slider = page.get_by_role("slider", name="Step")
                expect(slider).to_be_enabled(timeout=60_000)
                assert int(slider.get_attribute("max")) >= 1_000_000

                seeks[name] = max(page.evaluate(f"stopwatch.seek({share})") for share in jumps)
                scrubbing[name] = [
                    *page.evaluate("stopwatch.scrub(0, 1, 120)"),
                    *page.evaluate("stopwatch.scrub(1, 0, 120)"),
                ]
                page.get_by_role("combobox", name="Speed").select_option("100000")
                page.get_by_role("button", name="Play", exact=True).click()
                playing[name] = page.evaluate("stopwatch.play()")
    for what, gaps in [("playing", playing), ("scrubbing both ways", scrubbing)]:
        on_time = {name: sum(gap <= 17 for gap in gaps[name]) / len(gaps[name]) for name in gaps}
        slow = max(percentile(each, 0.95) for each in gaps.values())
        yield Row(
            f"A million steps: {what}",
            "95% of frames within 17 ms",
            f"{listed(on_time, '{:.1%}')}; at worst, 95% within {slow:.0f} ms",
            min(on_time.values()) >= 0.95,
        )
    yield Row(
        "A million steps: the slowest seek",
        "Within 100 ms",
        listed(seeks, "{:.0f} ms"),
        max(seeks.values()) <= 100,
    )
