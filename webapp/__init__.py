"""Mazetrace: draw a maze, watch a search backtrack through it, and share it by its link."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from flask import Flask, Response, request
from flask_compress import Compress

from webapp import settings
from webapp.formats import MAX_BYTES
from webapp.views import register

__all__ = ["create_app"]

PACKAGE = Path(__file__).parent
# A wheel holds static/ and templates/ inside the package; a checkout holds them beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
COMPRESSORS = {"br": lru_cache(brotli.compress), "gzip": lru_cache(gzip.compress)}


class App(Flask):
    """Flask, with each static file compressed once, as tightly as can be."""

    def send_static_file(self, filename: str) -> Response:
        """Flask-Compress would stream it: with no gzip, and closing the connection afterwards."""
        response = super().send_static_file(filename)
        encoding = request.accept_encodings.best_match(COMPRESSORS)
        if encoding and response.status_code == 200:
            response.direct_passthrough = False
            response.set_data(COMPRESSORS[encoding](response.get_data()))
            response.content_encoding = encoding
        return response


def create_app() -> Flask:
    """The WSGI application. Its settings come from the environment: see docs/running.md."""
    build = _fingerprint()
    app = App(__name__, root_path=str(ROOT), static_url_path=f"/static/{build}")
    # The room above the upload limit is for a form's other fields, such as the maze's code.
    largest_request = MAX_BYTES + 512 * 1024
    app.config.update(
        BUILD=build,
        LARGE_JOBS=settings.number("MAZETRACE_LARGE_JOBS", default=1),
        MAX_CONTENT_LENGTH=largest_request,
        MAX_FORM_MEMORY_SIZE=largest_request,
        COMPRESS_ALGORITHM=list(COMPRESSORS),
        COMPRESS_STREAMS=False,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    Compress(app)
    register(app)
    return app


def _fingerprint() -> str:
    """A name for this exact code. Addresses that hold it can be cached for good."""
    digest = sha256()
    for folder in (PACKAGE, ROOT / "static", ROOT / "templates"):
        for path in sorted(folder.rglob("*.*")):
            if path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
