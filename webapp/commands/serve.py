"""`mazetrace serve`: the app on this computer, or for a classroom."""

import errno
import logging
import signal
import socket
import threading
import webbrowser

import click
from waitress.server import create_server

from webapp import create_app, settings
from webapp.maze import MazeError

# On Windows select() can watch 512 sockets. Elsewhere poll() lifts its limit of 1,024, but a
# process is often allowed no more open files than that.
CONNECTIONS = 500 if hasattr(errno, "WSAEINTR") else 900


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
    server = create_server(
        app,
        sockets=[listener],
        threads=settings.number("MAZETRACE_THREADS", default=8),
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        # Browsers hold idle connections open. A full hall needs them back soon.
        channel_timeout=2,
        cleanup_interval=1,
        # Reading ahead lets a long solve notice that its browser has cancelled.
        channel_request_lookahead=1,
        max_request_body_size=4 * app.config["MAX_CONTENT_LENGTH"],
    )
    # A class that presses Solve together makes a queue, and that is nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # waitress stops cleanly on KeyboardInterrupt, so let SIGTERM raise that too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{name}:{listener.getsockname()[1]}/"
    click.echo(f"Mazetrace is running at {address} (press Ctrl+C to stop)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()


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
