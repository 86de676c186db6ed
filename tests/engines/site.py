"""The app on loopback, with watch.js at the head of each page."""

from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from flask import request
from werkzeug.serving import make_server

from webapp import create_app

WATCH = Path(__file__).with_name("watch.js")


@contextmanager
def watched_site(errors):
    """Give the site's address. Each error on one of its pages is added to `errors`."""
    app = create_app()

    @app.get("/watch")
    def script():
        return WATCH.read_text("utf-8"), {"Content-Type": "text/javascript"}

    @app.post("/watch")
    def report():
        errors.append(request.get_data(as_text=True))
        return ""

    @app.after_request
    def add_script(response):
        if response.mimetype == "text/html":
            response.data = response.data.replace(
                b"<head>", b'<head><script src="/watch"></script>'
            )
        return response

    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = Thread(target=server.serve_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()
