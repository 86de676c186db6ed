"""Pyodide and the editor, under an address that names their version, each compressed once."""

import gzip
from collections.abc import Callable
from functools import lru_cache, partial
from threading import Lock

import brotli  # type: ignore[import-untyped]
from flask import Blueprint, Response, abort, request, url_for

from webapp import RUNTIME

blueprint = Blueprint("runtime", __name__)

# The types are spelt out because the system's table may lack them, and browsers insist on them.
FILES = {
    "editor.js": "text/javascript",
    "pyodide/pyodide.mjs": "text/javascript",
    "pyodide/pyodide.asm.mjs": "text/javascript",
    "pyodide/pyodide.asm.wasm": "application/wasm",
    "pyodide/python_stdlib.zip": "application/zip",
    "pyodide/pyodide-lock.json": "application/json",
    "LICENSES.txt": "text/plain",
}
# At their hardest settings these would keep the first student waiting, to save little.
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5),
    "gzip": partial(gzip.compress, compresslevel=6),
}
# A class arrives together. One request compresses a file, and the others wait for its result.
_compressing = Lock()


def runtime_url(name: str) -> str:
    """The address, from the site's root, of a file such as "editor.js" or a folder: "pyodide/"."""
    return url_for("runtime.serve", version=_version(), name=name)


def missing() -> list[str]:
    """The files that this copy of Mazetrace lacks. /code needs them all."""
    return [name for name in FILES if not (RUNTIME / name).is_file()]


@blueprint.get("/runtime/<version>/<path:name>")
def serve(version: str, name: str) -> Response:
    """One of FILES. Any origin may read it, since the sandbox that runs programs has none."""
    if version != _version() or name not in FILES or name in missing():
        abort(404)
    response = Response(mimetype=FILES[name], headers={"Access-Control-Allow-Origin": "*"})
    if encoding := request.accept_encodings.best_match(COMPRESSORS):
        response.content_encoding = encoding
        with _compressing:
            response.set_data(_compressed(version, name, encoding))
    else:
        response.set_data((RUNTIME / name).read_bytes())
    return response


def _version() -> str:
    """Read each time, so that a runtime fetched while the server runs needs no restart."""
    stamp = RUNTIME / "version.txt"
    return stamp.read_text() if stamp.is_file() else "none"


@lru_cache(maxsize=len(FILES) * len(COMPRESSORS))
def _compressed(_of_version: str, name: str, encoding: str) -> bytes:
    return COMPRESSORS[encoding]((RUNTIME / name).read_bytes())
