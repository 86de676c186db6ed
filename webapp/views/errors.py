"""Every refusal says what happened and what to do: as a page, or as a fragment for htmx."""

from traceback import clear_frames

from flask import Blueprint, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from webapp.formats import MAX_BYTES
from webapp.maze import MazeError

blueprint = Blueprint("errors", __name__)

EXPLANATIONS = {
    404: "There is no page at this address.",
    413: f"That is too large. The limit for a file or a paste is {MAX_BYTES // 2**20} MB.",
    500: "Something went wrong in the server. Your maze is safe in the address bar.",
}


@blueprint.app_errorhandler(MazeError)
def bad_input(error: MazeError) -> Response:
    """The message was written for the user."""
    return _refuse(400, "This link cannot be opened", str(error))


@blueprint.app_errorhandler(MemoryError)
def out_of_memory(error: MemoryError) -> Response:
    """Under a memory cap, one job fails and the server goes on."""
    clear_frames(error.__traceback__)  # They still hold the job's memory, and the page needs some.
    return _refuse(507, "Out of memory", "This server has too little memory for a job this large.")


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    """Keep the error's own headers, such as Retry-After."""
    status = error.code or 500
    response = _refuse(status, error.name, EXPLANATIONS.get(status, error.description or ""))
    response.headers.update(error.get_headers())
    return response


def _refuse(status: int, title: str, message: str) -> Response:
    fragment = "HX-Request" in request.headers and request.path.startswith("/partials/")
    template = "partials/problem.html" if fragment else "error.html"
    return make_response(render_template(template, title=title, message=message), status)
