"""No request, however damaged, is the server's fault."""

import io

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mazes import characters, mazes
from webapp.generators import GENERATORS
from webapp.link import encode
from webapp.maze import ORDERS
from webapp.replayable import REPLAYABLE
from webapp.views.exporting import FORMS

numbers = st.integers(0, 30).map(str)
cells = st.tuples(st.integers(-1, 4), st.integers(-1, 4)).map(lambda cell: f"{cell[0]},{cell[1]}")
grids = st.lists(st.text("0101#.SE2369 ,[]()", min_size=2, max_size=5), max_size=5).map("\n".join)
# A runaway search is slow, and tests/test_mistakes.py has its own tests of that.
solvers = st.sampled_from([name for name in REPLAYABLE if name != "never-marks"])
SOUND = {
    "m": mazes(3).map(encode),
    "solver": solvers,
    "solver2": solvers,
    "order": st.sampled_from(ORDERS),
    "order2": st.sampled_from(ORDERS),
    "build": st.sampled_from(["", "", "", "prim.2.0", "division.0.100"]),
    "step": numbers,
    "look": numbers,
    "lang": st.sampled_from(["python", "java", "c"]),
    "notation": st.just("textbook"),
    "predict": st.just("1"),
    "lines": st.just("1"),
    "text": grids,
    "output": grids,
    "role": st.sampled_from(["wall:0", "start:1", "goal:", "road:#"]),
    "start": cells,
    "goal": cells,
    "generator": st.sampled_from(list(GENERATORS)),
    "rows": numbers,
    "cols": numbers,
    "seed": numbers,
    "loops": numbers,
    "format": st.sampled_from(list(FORMS)),
    "solved": st.just("on"),
    "address": st.text(characters, max_size=40),
}
junk = st.text(characters, max_size=20) | st.sampled_from(
    ["-1", "9" * 5000, "²", "٣", "1e9", "nan", "\0"]
)


@st.composite
def damaged_fields(draw):
    fields = draw(st.fixed_dictionaries(SOUND))
    for name in draw(st.lists(st.sampled_from(list(SOUND)), max_size=4)):
        value = fields.pop(name, "")
        if draw(st.booleans()):
            fields[name] = value[: draw(st.integers(0, len(value)))] + draw(junk)
    return fields


@settings(max_examples=40)
@given(
    damaged_fields(),
    st.sampled_from(["query", "form", "form", "file", "raw"]),
    st.binary(max_size=60),
    st.sampled_from(["multipart/form-data; boundary=x", "application/x-www-form-urlencoded"]),
    st.text("ab./%", min_size=1, max_size=6),
)
def test_no_route_answers_500(app, client, fields, carrier, body, content_type, segment):
    """Making up a request costs more than answering it, so each goes to every route."""
    for rule in app.url_map.iter_rules():
        options = {
            "query": {"method": "GET", "query_string": fields},
            "form": {"data": fields},
            "file": {"data": fields | {"file": (io.BytesIO(body), "maze.txt")}},
            "raw": {"data": b"--x\r\n" + body, "content_type": content_type},
        }[carrier]
        if "POST" not in rule.methods:
            options = {"method": "GET", "query_string": fields}
        path = rule.rule.partition("<")[0] + (segment if rule.arguments else "")
        assert client.open(path, **{"method": "POST"} | options).status_code < 500, rule
