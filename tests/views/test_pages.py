import re

import pytest

from webapp.link import encode
from webapp.maze import CLASSIC

CODE = encode(CLASSIC)
PAGES = ["/", "/compare", "/check", "/embed"]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_damaged_link_gets_400_its_cause_and_a_way_on(client, path, method):
    where = "query_string" if method == "GET" else "data"
    response = client.open(path, method=method, **{where: {"m": CODE[:-3]}})
    assert response.status_code == 400
    assert "cut short" in response.text
    assert "Start with the classic maze" in response.text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("solver=bellman", "Choose from: recursive, stack"),
        ("moves=6", "Choose from: 4, 8, 8-strict"),
        ("order=DDRU", "is not an order"),
        ("step=-1", "whole number"),
        ("step=7&look=x", "The look must be a whole number"),
        ("lang=cobol", "Choose from: python, java, c"),
    ],
)
def test_a_bad_parameter_is_named(client, query, cause):
    response = client.get(f"/?m={CODE}&{query}")
    assert (response.status_code, cause in response.text) == (400, True)


def test_unknown_parameters_are_ignored(client):
    page = client.get(f"/?fbclid=1&m={CODE}&utm_source=x").text
    # The links to this page in other languages repeat its whole query.
    page = page.replace(f"&amp;fbclid=1&amp;m={CODE}&amp;utm_source=x", f"&amp;m={CODE}")
    assert page == client.get(f"/?m={CODE}").text


def test_a_users_text_stays_text(client):
    assert "<img src=x" not in client.get("/?solver=<img src=x>").text
    for path, field in [("/partials/open", "text"), ("/partials/verdict", "output")]:
        response = client.post(path, data={field: "<img src=x>\nS.<\n#.E\n"})
        assert "<img src=x" not in response.text


@pytest.mark.parametrize(
    "path", [*PAGES, "/learn", "/healthz", "/missing", "/?m=1", "/partials/trace", "/partials/qr"]
)
def test_every_response_is_locked_down_and_only_the_embed_can_be_framed(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers
    framable = "frame-ancestors" not in headers["Content-Security-Policy"]
    assert framable == ("X-Frame-Options" not in headers) == (path == "/embed")


@pytest.mark.parametrize("path", [*PAGES, "/learn", "/learn/mistakes"])
def test_every_address_on_a_page_stays_under_a_path_prefix(client, path):
    page = client.get(path, base_url="http://localhost/maze/").text
    addresses = re.findall(r'(?:href|src|action|hx-get|hx-post|data-url|data-embed)="(.*?)"', page)
    assert addresses
    assert [address for address in addresses if not address.startswith("/maze/")] == []
