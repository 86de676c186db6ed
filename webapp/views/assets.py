"""Static files, under an address that names the build, each compressed once."""

import gzip
import re
from functools import lru_cache
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from flask import Blueprint, Response, current_app, request, send_from_directory
from flask.blueprints import BlueprintSetupState

blueprint = Blueprint("assets", __name__)

COMPRESSORS = {"br": brotli.compress, "gzip": gzip.compress}
IMPORT = re.compile(r'^(?:@import |import (?:\{[^}]*\} from )?)"(\.[^"]+)";\n', re.MULTILINE)


@blueprint.record_once
def add_route(state: BlueprintSetupState) -> None:
    """This takes the place of Flask's own route, which Flask-Compress would stream uncached."""
    state.app.add_url_rule(f"/static/{state.app.config['BUILD']}/<path:filename>", "static", serve)


def serve(filename: str) -> Response:
    """A file from static/."""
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
    body = with_imports(path, set()).encode() if path.parent.name == "pages" else path.read_bytes()
    return COMPRESSORS[encoding](body) if encoding else body


def with_imports(path: Path, included: set[Path]) -> str:
    """A script or stylesheet with all that it imports written in, each file once.

    So a page costs one request for each, not forty. The modules then share one scope, and no two
    may declare the same name: a browser refuses the script if they do.
    """
    if path in included:
        return ""
    included.add(path)
    text = path.read_text(encoding="utf-8")
    imported = [(path.parent / name).resolve() for name in IMPORT.findall(text)]
    return "".join(with_imports(each, included) for each in imported) + IMPORT.sub("", text)
