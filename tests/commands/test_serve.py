import gzip
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from html import unescape
from http.client import HTTPConnection

import brotli
import pytest

from tests.deployment.school import wait_until
from tests.deployment.visitor import fetch
from tests.servers import ROOT, serving

SERVE = [sys.executable, "-m", "webapp", "serve"]

posix = pytest.mark.skipif(os.name != "posix", reason="It needs signals or a shell.")


@pytest.fixture
def browser_settings(tmp_path):
    """A stand-in for the user's browser, which writes down the address that it is given."""
    browser = tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/part && mv {tmp_path}/part {tmp_path}/opened'
    )
    browser.chmod(0o755)
    return {"BROWSER": str(browser)}


def refusal(*words, **settings):
    done = subprocess.run(
        [*SERVE, "--no-browser", *words],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line


@posix
def test_it_listens_on_loopback_and_opens_the_browser_unless_told_not_to(
    browser_settings, tmp_path
):
    opened = tmp_path / "opened"
    with serving(**browser_settings) as server:
        assert fetch(server.url).status == 200
    assert not opened.exists()

    settings = os.environ | browser_settings | {"MAZETRACE_PORT": "0"}
    with subprocess.Popen(
        SERVE, cwd=ROOT, env=settings, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            wait_until(opened.exists)
            assert opened.read_text() == f"{address}\n"
            assert fetch(f"{address}healthz").text == "ok\n"
        finally:
            process.terminate()


def test_a_port_in_use_gets_one_plain_line(server):
    assert refusal("--port", str(server.port)).startswith(
        f"mazetrace: Port {server.port} is in use."
    )


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("MAZETRACE_THREADS", "0", "MAZETRACE_THREADS must be a whole number from 1 up"),
        ("MAZETRACE_LARGE_JOBS", "many", "MAZETRACE_LARGE_JOBS must be a whole number from 1 up"),
        ("MAZETRACE_PORT", "70000", "70000 is not in the range"),
    ],
)
def test_a_bad_setting_is_named(name, value, cause):
    assert cause in refusal(**{"MAZETRACE_PORT": "0", name: value})


@posix
def test_sigterm_stops_it_cleanly(capfd):
    with serving() as server:
        assert fetch(server.url).status == 200
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(timeout=30) == 0
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("encoding", "unpack"), [("gzip", gzip.decompress), ("br", brotli.decompress)]
)
def test_files_and_solves_are_compressed_and_cacheable(server, encoding, unpack):
    page = fetch(server.url).text
    paths = re.findall(r'"(/static/.*?\.(?:css|js)|/partials/trace\?v=.*?)"', unescape(page))
    assert {path.split("/")[1] for path in paths} == {"static", "partials"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": encoding})
            response = connection.getresponse()
            assert unpack(response.read()).decode() == fetch(server.url + path).text
            assert response.headers["Content-Encoding"] == encoding
            language = "Accept-Language, " if path.startswith("/partials/") else ""
            assert response.headers["Vary"] == f"{language}Accept-Encoding"
            assert "immutable" in response.headers["Cache-Control"]
            assert not response.will_close


@posix
def test_a_crowd_of_idle_connections_makes_way_but_a_stalled_upload_is_kept():
    few_files = ["sh", "-c", 'ulimit -n 128 && exec "$@"', "sh", *SERVE]
    with serving(command=few_files) as server, ExitStack() as crowd:
        upload = crowd.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=30)))
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": "10"}
        upload.request("POST", "/partials/trace", b"solver", headers)
        time.sleep(0.1)  # So that the upload has been silent for longer than any of the crowd.
        for _ in range(50):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))

        assert fetch(f"{server.url}/healthz").status == 200
        upload.send(b"=bfs")
        assert "A route of 9 moves" in upload.getresponse().read().decode()
