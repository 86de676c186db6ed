"""The Export dialog: a preview of each form, and its file."""

from typing import Protocol

from flask import Blueprint, Response

from webapp.formats import EXPORTS
from webapp.saving.slides import SLIDE_FORMS
from webapp.views import params
from webapp.views.exporting.maps import Map
from webapp.views.exporting.page import WebPage
from webapp.views.exporting.pictures import Animation, Slide

blueprint = Blueprint("exporting", __name__, url_prefix="/partials")


class Form(Protocol):
    """One entry of the dialog's menu. It reads what it needs from the request."""

    def preview(self) -> str:
        """What the dialog shows."""

    def download(self) -> Response:
        """The file."""


FORMS: dict[str, Form] = {
    **{name: Map(export) for name, export in EXPORTS.items()},
    **{f"slide-{ending}": Slide(ending, form) for ending, form in SLIDE_FORMS.items()},
    "gif": Animation(),
    "html": WebPage(),
}


@blueprint.post("/export")
def preview() -> str:
    """What the chosen form holds."""
    return params.choice("format", FORMS).preview()


@blueprint.post("/download")
def download() -> Response:
    """The chosen form as a file."""
    return params.choice("format", FORMS).download()
