"""The headers that every response carries: what a page may load, and what a cache may keep."""

from flask import Blueprint, Response, current_app, request

from webapp.views.languages import FILES

blueprint = Blueprint("headers", __name__)

# Export's previews are pictures written into their own address.
POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "object-src 'none'"
)
FOR_GOOD = "public, max-age=31536000, immutable"


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    """Few pages may be framed. Only an address that names this build may be kept for good."""
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "no-referrer"
    if request.endpoint == "pages.embed":
        headers["Content-Security-Policy"] = POLICY
    elif request.endpoint != "sandbox.frame":  # That has a stricter policy of its own.
        headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors 'none'"
        headers["X-Frame-Options"] = "DENY"
    if request.endpoint == "static" and request.path.startswith(_sandbox_scripts()):
        headers["Access-Control-Allow-Origin"] = "*"

    versioned = request.endpoint in FILES or request.args.get("v") == current_app.config["BUILD"]
    keep = versioned and request.method != "POST" and response.status_code < 400
    headers["Cache-Control"] = FOR_GOOD if keep else "no-cache"
    return response


def _sandbox_scripts() -> str:
    """The sandbox has no origin, so to it even our own files are another site's."""
    return f"/static/{current_app.config['BUILD']}/sandbox/"
