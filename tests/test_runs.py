from array import array
from dataclasses import replace

import pytest

from tests.saving.runs import awkward_run
from webapp.runs.model import Kind, Legend, Symbol
from webapp.runs.operations import Add
from webapp.runs.packing import pack

RUN = awkward_run()


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"facts": RUN.facts | {"said": array("q", [0])}}, "neither bytes nor"),
        ({"facts": RUN.facts | {"said": b""}}, "a value of each fact"),
        ({"facts": RUN.facts | {"head": b"\0"}}, "'head' is the player's"),
        ({"kinds": [Kind("1", "", "", pace="line")]}, "not a step"),
        ({"kinds": [Kind("1", "", "{cost:move}")]}, "{cost}"),
        ({"kinds": [Kind("1", "", "", (Add("queue"),))]}, "no panel 'queue'"),
        ({"view": replace(RUN.view, panels=RUN.view.panels[:1])}, "no panel 'output'"),
        ({"view": replace(RUN.view, sources={})}, "no source"),
        ({"view": replace(RUN.view, legend=Legend({-1: Symbol("", 0, "")}))}, "from 0"),
    ],
)
def test_a_flawed_run_is_refused_before_it_reaches_a_browser(changes, flaw):
    with pytest.raises(ValueError, match=flaw):
        pack(replace(RUN, **changes))
