"""Which language an answer is in, and how a chosen one travels."""

import re
from html import unescape

import pytest

from tests.chinese import english_in, readable
from webapp.views import languages

ADDRESS = re.compile(r'(?:href|src|hx-get|hx-post|data-url|data-posts)="([^"]*)"(?! lang=)')
PAGES = ["/", "/embed", "/compare", "/check", "/learn", "/missing"]


def addresses_on(response):
    """All but those of files, and of the switch."""
    found = map(unescape, ADDRESS.findall(response.text))
    return [address for address in found if not address.startswith("/static/")]


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "", "en"),
        ("", "zh-CN,en;q=0.8", "zh"),
        ("", "zh-TW", "zh"),
        ("", "en,zh", "en"),
        ("", "en;q=0.2,ZH-hans", "zh"),
        ("", "fr,zh;q=0.5", "zh"),
        ("", "zh;q=0", "en"),
        ("", "*", "en"),
        ("", ";;q=x,,../\xe9=-", "en"),
        ("ui=zh", "en", "zh"),
        ("ui=zh-CN", "en", "zh"),
        ("ui=en", "zh", "en"),
        ("ui=fr", "zh", "zh"),
        ("ui=", "zh", "zh"),
    ],
)
def test_the_browser_chooses_unless_the_link_does(client, query, accepted, language):
    response = client.get(f"/missing?{query}", headers={"Accept-Language": accepted})
    assert response.headers["Content-Language"] == language
    assert f'<html lang="{language}"' in response.text
    assert ("Not Found" in response.text) == (language == "en")
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    "address", ["/", "/partials/trace?v={build}", "/?m=1", "/missing", "/static/{build}/missing.js"]
)
def test_a_cache_is_told_that_the_language_matters(app, client, address):
    response = client.get(
        address.format(build=app.config["BUILD"]), headers={"Accept-Encoding": "gzip"}
    )
    assert set(response.vary) == {"Accept-Language", "Accept-Encoding"}


def test_one_copy_of_a_file_serves_every_language(app, client):
    assert "Accept-Language" not in client.get(f"/static/{app.config['BUILD']}/icon.svg").vary


@pytest.mark.parametrize("path", ["/", "/partials/trace", "/partials/solver", "/partials/examples"])
def test_the_servers_own_caches_keep_languages_apart(client, path):
    texts = [client.get(path, headers={"Accept-Language": each}).text for each in ["zh", "en"] * 2]
    assert texts[:2] == texts[2:]
    assert [bool(re.search("[一-龥]", text.replace("中文", ""))) for text in texts[:2]] == [
        True,
        False,
    ]


@pytest.mark.parametrize("path", PAGES)
def test_a_chosen_language_is_in_every_address(client, path):
    addresses = addresses_on(client.get(f"{path}?ui=zh"))
    assert addresses
    assert [address for address in addresses if not re.search("[?&]ui=zh", address)] == []


@pytest.mark.parametrize("query", ["", "?ui=fr"])
def test_the_browsers_language_is_named_only_in_what_is_kept_for_good(client, query):
    addresses = addresses_on(client.get(f"/{query}", headers={"Accept-Language": "zh"}))
    named = [address for address in addresses if "ui=" in address]
    assert named == [address for address in addresses if "v=" in address] != []
    assert all(address.endswith("ui=zh") for address in named)


def test_the_switch_offers_each_language_by_its_own_name(client, monkeypatch):
    monkeypatch.setattr(languages, "SPOKEN", ("en", "zh", "pt_BR"))
    page = client.get("/?m=1&ui=zh&order=ULDR").text
    assert re.findall(r'<a href="(.*?)" lang="(.*?)" hreflang="\2"(.*?)>(.*?)</a>', page) == [
        ("/?ui=en&amp;m=1&amp;order=ULDR", "en", "", "English"),
        ("/?ui=zh&amp;m=1&amp;order=ULDR", "zh", ' aria-current="true"', "中文"),
        ("/?ui=pt_BR&amp;m=1&amp;order=ULDR", "pt-BR", "", "português (Brasil)"),
    ]


@pytest.mark.parametrize(
    "address",
    ["/missing?", "/partials/qr?", "/?solver=x", "/?moves=5", "/?step=x", "/?step=" + "9" * 13],
)
def test_no_refusal_is_left_in_english(client, address):
    response = client.get(f"{address}&ui=zh")
    assert response.status_code >= 400
    assert english_in(readable(response.text)) == []
