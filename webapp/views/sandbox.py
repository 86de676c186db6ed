"""The frame in which a browser runs a student's program, and the policy that fences it in."""

from functools import cache

from flask import Blueprint, Response, abort, make_response, render_template, request, url_for

from webapp import PACKAGE, RUNTIME
from webapp.views.runtime import missing, runtime_url

blueprint = Blueprint("sandbox", __name__)

LARGE_FILES = ("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "pyodide/pyodide-lock.json")


def large_files() -> dict[str, int]:
    """The address and size of each file that the page fetches, since the sandbox gets no cache."""
    return {runtime_url(name): (RUNTIME / name).stat().st_size for name in LARGE_FILES}


@blueprint.get("/partials/sandbox")
def frame() -> Response:
    """Python can call any JavaScript, so the browser is the fence.

    The frame has no origin, and may load nothing but Pyodide and its own two scripts.
    """
    if missing():
        abort(404)
    site = request.host_url.removesuffix("/")
    pyodide, scripts = runtime_url("pyodide/"), url_for("static", filename="sandbox/")
    setup = {"pyodide": pyodide, "modules": _modules()}
    response = make_response(render_template("code/sandbox.html", scripts=scripts, setup=setup))
    # Behind a proxy that adds HTTPS these say http:, which a policy takes to allow https: too.
    folders = f"{site}{pyodide} {site}{scripts}"
    response.headers["Content-Security-Policy"] = (
        f"sandbox allow-scripts; default-src 'none'; script-src {folders} 'wasm-unsafe-eval'; "
        f"connect-src {site}{pyodide}; worker-src data: {folders}; frame-ancestors 'self'"
    )
    return response


@cache
def _modules() -> dict[str, str]:
    """The Python that the sandbox needs, by path."""
    programs = PACKAGE / "programs"
    paths = [programs / "sandboxed.py", *(programs / "recorders" / "python").rglob("*.py")]
    return {x.relative_to(PACKAGE.parent).as_posix(): x.read_text("utf-8") for x in paths}
