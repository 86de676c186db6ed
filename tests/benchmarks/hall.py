"""A lecture hall of students at one default server."""

import asyncio
import re
import time
from itertools import count
from urllib.parse import urlsplit

from tests.benchmarks.measuring import GZIP, Row, percentile, small_maze
from tests.benchmarks.page import downloads
from tests.servers import serving
from webapp.link import encode

STUDENTS = 300
CONNECTIONS_EACH = 6
REQUESTS_EACH = 5
PATIENCE = 120


class Connection:
    """The least that speaks HTTP as a browser does, so that the server is what is measured."""

    def __init__(self, port):
        self.port = port
        self.reader = self.writer = None

    async def get(self, path):
        if self.writer:
            try:
                return await self._exchange(path)
            except (ConnectionError, asyncio.IncompleteReadError):
                self.close()  # A browser too tries again if a kept connection proves closed.
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return await self._exchange(path)

    async def _exchange(self, path):
        headers = f"Host: 127.0.0.1\r\nAccept-Encoding: {GZIP['Accept-Encoding']}"
        self.writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await self.reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))

    def close(self):
        if self.writer:
            self.writer.close()


async def arrive(port, codes, files):
    """All open their links with empty caches, and solve. Gives the waits of those who succeed."""
    browsers = [[Connection(port) for _ in range(CONNECTIONS_EACH)] for _ in codes]
    began = time.perf_counter()

    async def student(connections, code):
        await connections[0].get(f"/?m={code}")
        wanted = iter(files)
        await asyncio.gather(*(get_all(connection, wanted) for connection in connections))
        await connections[0].get(f"/partials/trace?m={code}")
        return time.perf_counter() - began

    visits = (asyncio.wait_for(visit, PATIENCE) for visit in map(student, browsers, codes))
    results = await asyncio.gather(*visits, return_exceptions=True)
    for connections in browsers:
        for connection in connections:
            connection.close()
    return [result for result in results if isinstance(result, float)]


async def rate(port, paths):
    """Answers a second, with every student asking at once."""
    connections = [Connection(port) for _ in range(STUDENTS)]
    began, wanted = time.perf_counter(), iter(paths)
    work = asyncio.gather(*(get_all(connection, wanted) for connection in connections))
    await asyncio.wait_for(work, PATIENCE)
    for connection in connections:
        connection.close()
    return len(paths) / (time.perf_counter() - began)


async def get_all(connection, paths):
    for path in paths:
        await connection.get(path)


def students():
    allow_open_files(STUDENTS * CONNECTIONS_EACH + 256)
    seeds, shared = count(1), encode(small_maze(0))
    halls = {
        "one shared link": lambda size: [shared] * size,
        "each a different maze": lambda size: [
            encode(small_maze(next(seeds))) for _ in range(size)
        ],
    }
    size = STUDENTS * REQUESTS_EACH
    with serving() as server:
        files = [
            urlsplit(url).path for url, _ in downloads(server, "gzip", "en") if "/static/" in url
        ]
        for name, codes in halls.items():
            waits = asyncio.run(arrive(server.port, codes(STUDENTS), files))
            health = solves = 0
            for _ in range(3):
                health = max(health, asyncio.run(rate(server.port, ["/healthz"] * size)))
                paths = [f"/partials/trace?m={code}" for code in codes(size)]
                solves = max(solves, asyncio.run(rate(server.port, paths)))
            yield Row(
                f"{STUDENTS} students open a link and solve at once: {name}",
                "No failure",
                f"{STUDENTS - len(waits)} failures, 95% done in {percentile(waits, 0.95):.0f} s; "
                f"{solves:,.0f} solves a second, beside {health:,.0f} of `/healthz`",
                len(waits) == STUDENTS,
            )


def allow_open_files(wanted):
    import resource  # Windows has none, and can still run the other rows.

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
