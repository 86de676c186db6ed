"""The files in deploy/, running on free loopback ports from a temporary folder."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from urllib.request import urlopen

from tests.servers import ROOT

PREFIX = "/maze"

# What Debian's /etc/nginx/nginx.conf is to a school: the frame round deploy/nginx.conf.
FRAME = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    log_format replicas '$request_method $status $upstream_addr';
    access_log access.log replicas;
    client_body_temp_path bodies;
    proxy_temp_path answers;
    fastcgi_temp_path unused;
    scgi_temp_path unused;
    uwsgi_temp_path unused;
    include site.conf;
}
"""


class School:
    """nginx in front of two replicas. Whatever it starts ends when `running` is closed."""

    def __init__(self, folder, running):
        self.folder, self.running = folder, running
        front, *self.ports = free_ports(3)
        self.url = f"http://127.0.0.1:{front}{PREFIX}"
        self.replicas = {}
        for port in self.ports:
            self.start_replica(port)

        site = (ROOT / "deploy/nginx.conf").read_text()
        for documented, ours in [
            ("listen 80;", f"listen 127.0.0.1:{front};"),
            ("127.0.0.1:8001 ", f"127.0.0.1:{self.ports[0]} "),
            ("127.0.0.1:8002 ", f"127.0.0.1:{self.ports[1]} "),
        ]:
            assert documented in site, f"deploy/nginx.conf no longer holds {documented!r}"
            site = site.replace(documented, ours)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(FRAME)
        self._start(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"], self.url)

    def start_replica(self, port):
        gunicorn = os.environ.get("GUNICORN", "gunicorn")
        command = [gunicorn, "--config", "deploy/gunicorn.conf.py", "--bind", f"127.0.0.1:{port}"]
        self.replicas[port] = self._start(command, f"http://127.0.0.1:{port}{PREFIX}")

    def log(self):
        """For each request: its method, its status, and the replicas that were tried."""
        return (self.folder / "access.log").read_text().splitlines()

    def _start(self, command, url):
        process = self.running.enter_context(started(command))
        wait_until(lambda: is_healthy(url))
        return process


@contextmanager
def started(command):
    with subprocess.Popen(command, cwd=ROOT) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_ports(count):
    with ExitStack() as held:
        listeners = [
            held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [listener.getsockname()[1] for listener in listeners]


def is_healthy(url):
    with suppress(OSError), urlopen(f"{url}/healthz", timeout=5) as response:
        return response.read() == b"ok\n"
    return False


def wait_until(holds, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "The wait was in vain."
        time.sleep(0.05)
