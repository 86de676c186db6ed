"""A maze as a plain SVG, for printing."""

import re
from base64 import b64encode
from collections.abc import Iterator

from webapp.formats.figures.colours import (
    COLOURS,
    RULE_COLOUR,
    SPECK_COLOUR,
    SPECKS,
    START_COLOUR,
    WITH_MUD,
    tinted_map,
)
from webapp.formats.figures.png import draw_png
from webapp.formats.mud import MUD
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Maze, label
from webapp.movement import MUD_COST

DIGIT_COLOURS = {ROAD: "#6f6c66", WALL: "#9b9eae", GOAL: COLOURS[ROAD]}
MEANINGS = {ROAD: "road", WALL: "wall", ROUTE: "route", DEAD_END: "dead end", GOAL: "goal"}
LARGEST_WITH_DIGITS = 32
MOST_VECTOR_CELLS = 160 * 160
UNIT = 20
"""The side of a cell in the SVG's own coordinates."""


DISC = f'<circle r="7" fill="{START_COLOUR}"/>'
DIAMOND = f'<path d="M-9 0L0-9L9 0L0 9z" fill="{COLOURS[GOAL]}" stroke="{COLOURS[ROAD]}"/>'
TEXTURE = (
    f'<defs><pattern id="mud" width="{UNIT}" height="{UNIT}" patternUnits="userSpaceOnUse">'
    + "".join(
        f'<circle cx="{x * UNIT:g}" cy="{y * UNIT:g}" r="1.4" fill="{SPECK_COLOUR}"/>'
        for x, y in SPECKS
    )
    + "</pattern></defs>"
)
TEXTURE_SWATCH = (
    f'<rect width="{UNIT}" height="{UNIT}" transform="translate(-7 -7) scale(.7)" '
    'fill="url(#mud)"/>'
)


def draw_svg(maze: Maze, final: bytes | None) -> bytes:
    """A figure with a legend. A small maze also has its digits, and row and column numbers."""
    digits = final or maze.walls
    small = max(maze.rows, maze.cols) <= LARGEST_WITH_DIGITS
    width, height = maze.cols * UNIT, maze.rows * UNIT
    # The frame, legend and end marks keep their size on the page while the cells shrink.
    zoom = 1 if small else max(width, height) // 400
    named = sorted({ROAD, WALL, *digits}) + [MUD] * bool(maze.mud)
    legend_width = max(width // zoom, 6 * UNIT)
    legend, legend_height = _legend(named, small, legend_width)
    margin = UNIT * zoom
    page = max(width, legend_width * zoom) + 2 * margin, height + 3 * margin + legend_height * zoom
    shown = 2 if max(page) < 600 else 1.5 / zoom
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{page[0] * shown:.0f}" '
        f'height="{page[1] * shown:.0f}" viewBox="{-margin} {-margin} {page[0]} {page[1]}" '
        'font-family="system-ui, Helvetica, Arial, sans-serif" font-size="8">',
        f"<title>A maze of {maze.rows}×{maze.cols}, from {label(maze.start)} to "
        f"{label(maze.goal)}</title>",
        f'<rect x="{-margin}" y="{-margin}" width="{page[0]}" height="{page[1]}" '
        f'fill="{COLOURS[ROAD]}"/>',
        *[TEXTURE] * bool(maze.mud),
        *_cells(maze, digits),
        f'<rect width="{width}" height="{height}" fill="none" stroke="{COLOURS[WALL]}" '
        f'stroke-width="{zoom}"/>',
        *(
            f'<g transform="translate({(col + 0.5) * UNIT} {(row + 0.5) * UNIT}) '
            f'scale({max(1, zoom / 2)})">{mark}</g>'
            for (row, col), mark in ((maze.start, DISC), (maze.goal, DIAMOND))
        ),
        *(_digits(maze, digits) if small else ()),
        f'<g transform="translate(0 {height + margin}) scale({zoom})">{legend}</g>',
        "</svg>\n",
    ]
    return "\n".join(parts).encode()


def _cells(maze: Maze, digits: bytes) -> Iterator[str]:
    """A path for each colour. Past what viewers draw quickly, one embedded picture."""
    width, height = maze.cols * UNIT, maze.rows * UNIT
    if len(digits) > MOST_VECTOR_CELLS:
        yield (
            f'<image width="{width}" height="{height}" style="image-rendering:pixelated" '
            f'href="data:image/png;base64,{b64encode(draw_png(maze, digits)).decode()}"/>'
        )
        return
    tinted = tinted_map(maze, digits)
    for digit in (MUD, ROUTE, DEAD_END, GOAL, ROAD, WALL):
        if digit == ROAD:
            # Road is the paper. The rules go here, over the marks and under the walls.
            rules = [f"M0 {y}h{width}" for y in range(UNIT, height, UNIT)]
            rules += [f"M{x} 0v{height}" for x in range(UNIT, width, UNIT)]
            yield f'<path d="{"".join(rules)}" stroke="{RULE_COLOUR}" stroke-width=".5"/>'
        elif digit in tinted:
            yield f'<path d="{_outline(maze, tinted, digit)}" fill="{WITH_MUD[digit]}"/>'
    if maze.mud:
        yield f'<path d="{_outline(maze, maze.mud, 1)}" fill="url(#mud)"/>'


def _outline(maze: Maze, digits: bytes, digit: int) -> str:
    """A path round all the cells that hold a digit."""
    return "".join(
        f"M{run.start() * UNIT} {row * UNIT}H{run.end() * UNIT}v{UNIT}H{run.start() * UNIT}z"
        for row, line in enumerate(maze.split(digits))
        for run in re.finditer(b"%c+" % digit, line)
    )


def _digits(maze: Maze, digits: bytes) -> Iterator[str]:
    def text(row: float, col: float, number: int, colour: str) -> str:
        x, y = (col + 0.5) * UNIT, (row + 0.5) * UNIT + 2.9
        return f'<text x="{x:g}" y="{y:g}" fill="{colour}">{number}</text>'

    yield '<g text-anchor="middle">'
    for at, digit in enumerate(digits):
        cell = divmod(at, maze.cols)
        on_mark = cell in (maze.start, maze.goal)
        yield text(
            *cell, digit, COLOURS[ROAD] if on_mark else DIGIT_COLOURS.get(digit, COLOURS[WALL])
        )
    yield '</g><g text-anchor="middle" font-size="6.5">'
    yield from (text(row, -0.9, row, DIGIT_COLOURS[ROAD]) for row in range(maze.rows))
    yield from (text(-0.9, col, col, DIGIT_COLOURS[ROAD]) for col in range(maze.cols))
    yield "</g>"


def _legend(digits: list[int], numbered: bool, width: int) -> tuple[str, int]:
    """The legend, wrapped to a width, and how far down its last line stands."""
    swatch = '<rect x="-7" y="-7" width="14" height="14" fill="{}" stroke="{}"/>'
    keys = [
        (swatch.format(COLOURS[x], DIGIT_COLOURS[ROAD]), f"{x} " * numbered + MEANINGS[x])
        for x in digits
        if x not in (GOAL, MUD)
    ]
    if MUD in digits:
        tint = swatch.format(WITH_MUD[MUD], DIGIT_COLOURS[ROAD])
        keys.append((tint + TEXTURE_SWATCH, f"mud, cost {MUD_COST}"))
    keys += [(DISC, "start"), (DIAMOND, "6 goal" if numbered and GOAL in digits else "goal")]
    parts, x, y = [], 0, 0
    for mark, words in keys:
        room = 11 + len(words) * 9 // 2
        if x + room > width:
            x, y = 0, y + 13
        parts.append(
            f'<g transform="translate({x + 4} {y}) scale(.55)">{mark}</g>'
            f'<text x="{x + 11}" y="{y + 3}" fill="{COLOURS[WALL]}">{words}</text>'
        )
        x += room + 7
    return "".join(parts), y
