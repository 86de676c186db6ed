"""Static files, under an address that names the build, each compressed once."""

import gzip
import posixpath
from functools import lru_cache
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from flask import Blueprint, Response, abort, current_app, request, send_from_directory
from flask.blueprints import BlueprintSetupState

from webapp.joining import join

blueprint = Blueprint("assets", __name__)

COMPRESSORS = {"br": brotli.compress, "gzip": gzip.compress}


@blueprint.record_once
def add_route(state: BlueprintSetupState) -> None:
    """This takes the place of Flask's own route, which Flask-Compress would stream uncached."""
    state.app.add_url_rule(f"/static/{state.app.config['BUILD']}/<path:filename>", "static", serve)


def serve(filename: str) -> Response:
    """A file from static/. Those of runtime/ have their own route: here they would be slow."""
    if posixpath.normpath(filename).lower().startswith("runtime/"):
        abort(404)
    folder = Path(current_app.root_path, "static")
    # This refuses whatever is not a file in the folder, and knows the file's type.
    with send_from_directory(folder, filename) as found:
        response = Response(content_type=found.content_type)
    if encoding := request.accept_encodings.best_match(COMPRESSORS):
        response.content_encoding = encoding
    response.set_data(_body((folder / filename).resolve(), encoding))
    return response


@lru_cache
def _body(path: Path, encoding: str | None) -> bytes:
    body = join(path).encode() if path.parent.name == "pages" else path.read_bytes()
    return COMPRESSORS[encoding](body) if encoding else body
