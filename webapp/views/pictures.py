"""Small pictures of maps, which templates draw as inline SVG."""

import re

from flask import Blueprint

blueprint = Blueprint("pictures", __name__)

LONGEST_SIDE = 160
RUNS = re.compile(rb"\x01+|\x02+|\x03+|\x06+")


@blueprint.app_template_global()
def outlines(digits: bytes, cols: int) -> dict[int, str]:
    """An SVG path for each digit but 0. A large map is sampled, so the picture stays small."""
    rows = len(digits) // cols
    # An odd stride meets both the wall rows and the corridor rows of a regular maze.
    stride = -(-max(rows, cols) // LONGEST_SIDE) | 1
    paths: dict[int, list[str]] = {}
    for row in range(0, rows, stride):
        for run in RUNS.finditer(digits[row * cols : (row + 1) * cols : stride]):
            width = len(run[0]) * stride
            shape = f"M{run.start() * stride} {row}h{width}v{stride}h-{width}z"
            paths.setdefault(run[0][0], []).append(shape)
    return {digit: "".join(shapes) for digit, shapes in paths.items()}
