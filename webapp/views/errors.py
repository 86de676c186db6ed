"""Every refusal says what happened and what to do: as a page, or as a fragment for htmx."""

from traceback import clear_frames

from flask import Blueprint, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from webapp.formats import MAX_BYTES
from webapp.maze import MazeError
from webapp.translations import Phrase, tr

blueprint = Blueprint("errors", __name__)

TITLES = {
    400: Phrase("Bad Request"),
    404: Phrase("Not Found"),
    405: Phrase("Method Not Allowed"),
    408: Phrase("Request Timeout"),
    413: Phrase("Request Entity Too Large"),
    500: Phrase("Internal Server Error"),
    503: Phrase("Service Unavailable"),
}
EXPLANATIONS = {
    400: Phrase("The browser (or proxy) sent a request that this server could not understand."),
    404: Phrase("There is no page at this address."),
    405: Phrase("The method is not allowed for the requested URL."),
    413: Phrase(
        "That is too large. The limit for a file or a paste is {megabytes} MB.",
        megabytes=MAX_BYTES // 2**20,
    ),
    500: Phrase("Something went wrong in the server. Your maze is safe in the address bar."),
}
"""For the errors that Flask raises. Ours bring their own."""


@blueprint.app_errorhandler(MazeError)
def bad_input(error: MazeError) -> Response:
    """The message was written for the user."""
    return _refuse(400, tr("This link cannot be opened"), str(error))


@blueprint.app_errorhandler(MemoryError)
def out_of_memory(error: MemoryError) -> Response:
    """Under a memory cap, one job fails and the server goes on."""
    clear_frames(error.__traceback__)  # They still hold the job's memory, and the page needs some.
    message = tr("This server has too little memory for a job this large.")
    return _refuse(507, tr("Out of memory"), message)


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    """Keep the error's own headers, such as Retry-After."""
    status = error.code or 500
    title = TITLES.get(status, error.name)
    response = _refuse(status, title, EXPLANATIONS.get(status, error.description or ""))
    response.headers.update(error.get_headers())
    return response


def _refuse(status: int, title: str, message: str) -> Response:
    fragment = "HX-Request" in request.headers and request.path.startswith("/partials/")
    template = "partials/problem.html" if fragment else "error.html"
    return make_response(render_template(template, title=title, message=message), status)
