"""Put the Flask application together."""

from hashlib import sha256

from flask import Flask
from flask_compress import Compress

from webapp import PACKAGE, ROOT, RUNTIME, settings
from webapp.formats import MAX_BYTES
from webapp.views import register


def build_app() -> Flask:
    """The app with its settings, its compression and its routes."""
    app = Flask("webapp", root_path=str(ROOT), static_folder=None)
    # The room above the upload limit is for a form's other fields, such as the maze's code.
    largest_request = MAX_BYTES + 512 * 1024
    app.config.update(
        BUILD=_fingerprint(),
        LARGE_JOBS=settings.number("MAZETRACE_LARGE_JOBS", default=1),
        MAX_CONTENT_LENGTH=largest_request,
        MAX_FORM_MEMORY_SIZE=largest_request,
        COMPRESS_ALGORITHM=["br", "gzip"],
    )
    Compress(app)
    register(app)
    return app


def _fingerprint() -> str:
    """A name for this exact code. Addresses that hold it can be cached for good."""
    digest = sha256()
    for folder in (PACKAGE, ROOT / "static", ROOT / "templates"):
        for path in sorted(folder.rglob("*.*")):
            if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(RUNTIME):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
