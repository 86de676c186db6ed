"""A run as JSON, with its columns deflated. static/js/replay/run.js unpacks it."""

import sys
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from webapp.link import encode
from webapp.runs.model import Column, Kind, Run
from webapp.runs.operations import Operation
from webapp.runs.validity import check

LEVEL = 3
"""How hard zlib tries. At 1 or 2 a wall follower takes over 3 bytes a step. More is slower."""


def pack(run: Run) -> Markup:
    """The whole run but its source, as JSON that can stand in a script element."""
    check(run)
    view, quiz = run.view, run.quiz
    whole = {
        "name": view.name,
        "legend": view.legend,
        "panels": view.panels,
        "code": encode(run.maze),
        "kinds": [
            {each.name: getattr(kind, each.name) for each in fields(Kind)} for kind in run.kinds
        ],
        "moments": _deflate(run.moments),
        "facts": {name: _deflate(column) for name, column in run.facts.items()},
        "types": run.types,
        "texts": run.texts,
        "maps": {name: _deflate(cells) for name, cells in run.maps.items()},
        "questions": quiz.questions,
        "choices": {"steps": _deflate(quiz.steps), "cells": _deflate(quiz.cells)},
        "lacks": run.lacks,
        "worth_watching": run.worth_watching,
        "diagonals": run.diagonals,
    }
    return htmlsafe_json_dumps(_as_json(whole), separators=(",", ":"))


def _as_json(part: object) -> object:
    """Only a Phrase is translated. Any other text is the student's own, or has no language."""
    if isinstance(part, str):
        return str(part)
    if isinstance(part, Mapping):
        return {key: _as_json(value) for key, value in part.items()}
    if isinstance(part, Sequence):
        return list(map(_as_json, part))
    if is_dataclass(part):
        named = {"op": type(part).__name__} if isinstance(part, Operation) else {}
        return _as_json(named | vars(part))
    return part


def _deflate(column: Column) -> tuple[str, str]:
    """The type code, and the numbers: all their lowest bytes, then all the next, and so on.

    Numbers that follow each other are close, so their higher bytes repeat, and deflate to little.
    """
    size, whole = memoryview(column).itemsize, bytes(column)
    lowest_first = range(size) if sys.byteorder == "little" else reversed(range(size))
    sorted_bytes = b"".join(whole[byte::size] for byte in lowest_first)
    return memoryview(column).format, b64encode(zlib.compress(sorted_bytes, LEVEL)).decode()
