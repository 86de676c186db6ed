"""Each request is answered in one language: that of `ui`, or else the browser's."""

from contextlib import ExitStack
from gettext import NullTranslations

from babel.support import Translations
from flask import Blueprint, Response, g, request
from flask.blueprints import BlueprintSetupState
from flask_babel import Babel, Domain, get_locale

from webapp.translations import speaking
from webapp.translations.catalogues import ENGLISH, catalogue, choose

blueprint = Blueprint("languages", __name__)

FILES = ("static", "runtime.serve")
"""These are the same in every language."""


class Catalogues(Domain):  # type: ignore[misc]
    """Flask-Babel would look for compiled files. Ours are compiled as they are read."""

    def get_translations(self) -> NullTranslations:
        """For the request's language."""
        language = str(get_locale())
        return Translations() if language == ENGLISH else catalogue(language)


@blueprint.record_once
def add_babel(state: BlueprintSetupState) -> None:
    """Flask-Babel keeps the request's language, and translates the templates."""
    Babel(state.app, locale_selector=wished_for).domain_instance = Catalogues()


def wished_for() -> str:
    """An unknown `ui` is passed over, since the link may come from a server that speaks more."""
    accepted = [tag for tag, quality in request.accept_languages if quality]
    return choose([request.args.get("ui", ""), *accepted])


@blueprint.before_app_request
def speak() -> None:
    """Tell the code that knows no Flask."""
    g.speaking = ExitStack()
    g.speaking.enter_context(speaking(str(get_locale())))


@blueprint.teardown_app_request
def fall_silent(_error: BaseException | None) -> None:
    """The thread goes on to another request."""
    g.pop("speaking", ExitStack()).close()


@blueprint.after_app_request
def name_the_language(response: Response) -> Response:
    """So that no cache gives this answer to a reader of another language."""
    if request.endpoint not in FILES:
        response.vary.add("Accept-Language")
        response.content_language = str(get_locale()).replace("_", "-")
    return response
