"""`mazetrace serve`: the app on this computer, or for a classroom."""

import errno
import logging
import signal
import socket
import sys
import threading
import webbrowser

import click
from waitress.server import TcpWSGIServer

from webapp import create_app, settings
from webapp.maze import MazeError

# On Windows, select() can watch only 512 sockets.
MOST_CONNECTIONS = 500
SPARE_FILES = 64
IDLE_SECONDS = 1


class Server(TcpWSGIServer):
    """waitress, taking back idle connections when they run short.

    A browser keeps up to six open, so a full hall would use them all. A short `channel_timeout`
    is no answer: it also cuts off an upload or a download that stalls on poor wifi.
    """

    def maintenance(self, now: int) -> None:
        """waitress calls this once in each `cleanup_interval`."""
        super().maintenance(now)
        channels = self.active_channels.values()  # type: ignore[attr-defined]  # It is a dict.
        if len(channels) > self.adj.connection_limit // 2:
            for channel in channels:
                busy = channel.request or channel.requests or channel.total_outbufs_len
                if not busy and channel.last_activity < now - IDLE_SECONDS:
                    channel.will_close = True


@click.command()
@click.option("--host", default="127.0.0.1", envvar="MAZETRACE_HOST", show_default=True)
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(0, 65535),
    envvar="MAZETRACE_PORT",
    show_default=True,
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def command(host: str, port: int, no_browser: bool) -> None:
    """Serve the app and open it in the browser."""
    app = create_app()
    listener = _listen(host, port)
    server = Server(
        app,
        _sock=listener,
        bind_socket=False,
        sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
        threads=settings.number("MAZETRACE_THREADS", default=8),
        connection_limit=_connection_limit(),
        backlog=2048,
        ident=None,
        asyncore_use_poll=True,
        cleanup_interval=1,
        # Reading ahead lets a long solve notice that its browser has cancelled.
        channel_request_lookahead=1,
        max_request_body_size=4 * app.config["MAX_CONTENT_LENGTH"],
    )
    # A class that presses Solve together makes queues, and they are nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("waitress").addFilter(lambda note: "connection limit" not in str(note.msg))
    # waitress lets its running requests finish on SystemExit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{name}:{listener.getsockname()[1]}/"
    click.echo(f"Mazetrace is running at {address} (press Ctrl+C to stop)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()


def _connection_limit() -> int:
    """Each connection takes an open file, and one more if its body is too large for memory."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = 2 * MOST_CONNECTIONS + SPARE_FILES
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        # macOS starts a process at 256 files and Linux at 1,024, but both give more when asked.
        wanted = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return (wanted - SPARE_FILES) // 2


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise MazeError(
                f"Port {port} is in use. Stop the program that uses it, or try --port {port + 1}."
            ) from None
        raise MazeError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
