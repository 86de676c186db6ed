"""Only an address that names this build may be kept. Any other must outlive a new release."""

import pytest

from tests.views.code_forms import sound_form

A_YEAR, ASK_AGAIN = "public, max-age=31536000, immutable", "no-cache"
PAGES = ["/", "/embed", "/compare", "/check", "/learn", "/learn/array", "/healthz"]
PARTIALS = [f"/partials/{name}" for name in ("trace", "solver", "compare", "orders", "examples")]
FILES = ["icon.svg", "js/pages/learn.js", "css/pages/error.css"]
FORM = {
    "output": "DD",
    "text": "S.\n.E",
    "format": "csv",
    "generator": "prim",
    "rows": 5,
    "cols": 5,
}


@pytest.fixture
def answer(app, client):
    """A response's status, and how long it may be kept."""

    def ask(address, method="GET", **options):
        response = client.open(address.format(build=app.config["BUILD"]), method=method, **options)
        return response.status_code, response.headers["Cache-Control"]

    return ask


@pytest.mark.parametrize("path", PAGES + PARTIALS)
@pytest.mark.parametrize("query", ["", "?v=", "?v=0123456789"])
def test_an_address_without_this_build_is_asked_for_again(answer, path, query):
    assert answer(path + query) == (200, ASK_AGAIN)


@pytest.mark.parametrize(
    "address",
    [path + "?v={build}" for path in PARTIALS] + ["/static/{build}/" + name for name in FILES],
)
def test_an_address_with_this_build_is_kept_for_a_year(answer, address):
    assert answer(address) == answer(address, "HEAD") == (200, A_YEAR)


def test_no_answer_to_a_form_is_kept(app, answer):
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods:
            form = FORM | sound_form()
            assert answer(rule.rule + "?v={build}", "POST", data=form) == (200, ASK_AGAIN), rule


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/partials/trace?v={build}&m=1", 400),
        ("/missing?v={build}", 404),
        ("/static/{build}/missing.js", 404),
        ("/static/0123456789/icon.svg", 404),
        ("/partials/verdict?v={build}", 405),
    ],
)
def test_no_refusal_is_kept(answer, address, status):
    assert answer(address) == (status, ASK_AGAIN)


@pytest.mark.parametrize(("error", "status"), [(MemoryError, 507), (ZeroDivisionError, 500)])
def test_no_failure_is_kept(answer, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr("webapp.views.assets._body", fail)
    assert answer("/static/{build}/icon.svg") == (status, ASK_AGAIN)
