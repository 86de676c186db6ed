"""Serving static/runtime/. A small folder of the same shape stands in for the real one."""

import gzip
from concurrent.futures import ThreadPoolExecutor

import brotli
import pytest

from webapp import create_app
from webapp.views import runtime as view

WASM = "pyodide/pyodide.asm.wasm"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "static/runtime"
    (folder / "pyodide").mkdir(parents=True)
    for name in view.FILES:
        (folder / name).write_text(name * 100)
    (folder / "version.txt").write_text(tmp_path.name)
    monkeypatch.setattr(view, "RUNTIME", folder)
    return folder


@pytest.fixture
def address(app):
    def of(name, **options):
        with app.test_request_context(**options):
            return view.runtime_url(name)

    return of


@pytest.mark.parametrize(
    ("name", "mimetype"),
    [
        ("editor.js", "text/javascript"),
        ("pyodide/pyodide.mjs", "text/javascript"),
        (WASM, "application/wasm"),
    ],
)
@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [
        ("gzip, deflate", "gzip", gzip.decompress),
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
        ("", None, bytes),
    ],
)
def test_a_file_is_served_to_any_origin_for_good(
    client, folder, address, name, mimetype, accepted, encoding, decode
):
    response = client.get(address(name), headers={"Accept-Encoding": accepted})
    assert decode(response.data) == (folder / name).read_bytes()
    assert (response.mimetype, response.content_encoding) == (mimetype, encoding)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert response.headers["Vary"] == "Accept-Encoding"


def test_a_class_that_arrives_together_shares_one_compression(app, folder, address, monkeypatch):
    jobs = []
    (folder / WASM).write_bytes(bytes(5_000_000))
    monkeypatch.setitem(view.COMPRESSORS, "gzip", lambda b: jobs.append(b) or gzip.compress(b))

    def download(_student):
        return app.test_client().get(address(WASM), headers={"Accept-Encoding": "gzip"}).data

    with ThreadPoolExecutor(8) as pool:
        (body,) = set(pool.map(download, range(30)))
    assert (len(gzip.decompress(body)), len(jobs)) == (5_000_000, 1)


def test_a_new_version_has_new_addresses(client, folder, address):
    old = address(WASM)
    client.get(old, headers={"Accept-Encoding": "gzip"})
    (folder / WASM).write_text("newer")
    (folder / "version.txt").write_text("0123456789")
    refusal = client.get(old)
    assert (refusal.status_code, refusal.headers["Cache-Control"]) == (404, "no-cache")
    newer = client.get(address(WASM), headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(newer.data) == b"newer"


def test_addresses_follow_the_prefix(folder, address):
    pyodide = address("pyodide/", base_url="http://localhost/maze")
    assert pyodide == f"/maze/runtime/{(folder / 'version.txt').read_text()}/pyodide/"


def test_what_is_missing_is_named_and_refused(client, folder, address):
    assert view.missing() == []
    (folder / WASM).unlink()
    assert view.missing() == [WASM]
    assert client.get(address(WASM)).status_code == 404
    folder.rename(folder.with_name("gone"))
    assert view.missing() == list(view.FILES)
    assert client.get(address("editor.js")).status_code == 404


def test_nothing_else_is_served_from_there(client, folder, address):
    (folder.parent / "icon.svg").write_text("<svg/>")
    for name in ["../icon.svg", "version.txt", "pyodide/"]:
        assert client.get(address(name)).status_code == 404


def test_the_other_assets_leave_the_folder_alone(folder, monkeypatch):
    monkeypatch.setattr("webapp.app.ROOT", folder.parents[1])
    monkeypatch.setattr("webapp.app.RUNTIME", folder)
    build = create_app().config["BUILD"]
    (folder / "editor.js").write_text("changed")
    assert create_app().config["BUILD"] == build


@pytest.mark.parametrize("path", ["runtime/editor.js", "js/../runtime/editor.js"])
def test_the_other_assets_route_does_not_serve_it(runtime, app, client, path):
    assert client.get(f"/static/{app.config['BUILD']}/{path}").status_code == 404
