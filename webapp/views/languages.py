"""Each request is answered in one language: that of `ui`, or else the browser's.

Nothing is stored, so a `ui` lasts only because every address on the page carries it on.
"""

from contextlib import ExitStack
from gettext import NullTranslations
from urllib.parse import quote, urlencode

from babel import Locale
from babel.support import Translations
from flask import Blueprint, Response, g, request
from flask.blueprints import BlueprintSetupState
from flask_babel import Babel, Domain, get_locale

from webapp.translations import speaking, spoken
from webapp.translations.catalogues import ENGLISH, SPOKEN, catalogue, choose

blueprint = Blueprint("languages", __name__)

FILES = ("static", "runtime.serve")
"""These are the same in every language."""
UNTRANSLATED = Translations()


class Catalogues(Domain):  # type: ignore[misc]
    """Flask-Babel would look for compiled files. Ours are compiled as they are read."""

    def get_translations(self) -> NullTranslations:
        """For the request's language."""
        return UNTRANSLATED if spoken() == ENGLISH else catalogue(spoken())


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
    if request.endpoint not in FILES or response.status_code >= 400:
        response.vary.add("Accept-Language")
        response.content_language = str(get_locale()).replace("_", "-")
    return response


@blueprint.app_template_global()
def chosen_language() -> str | None:
    """The page's language, if it was `ui` that chose it."""
    wish = request.args.get("ui", "").strip().lower().replace("-", "_")
    return spoken() if wish.partition("_")[0] == spoken().partition("_")[0] else None


@blueprint.app_url_defaults
def carry_the_choice(endpoint: str, values: dict[str, object]) -> None:
    """What is kept for good always names its language, since a cache may ignore Vary."""
    if endpoint not in FILES:
        values.setdefault("ui", spoken() if "v" in values else chosen_language())


@blueprint.app_template_global()
def this_page_in(language: str) -> str:
    """A link that changes nothing but `ui`."""
    others = [pair for pair in request.args.items(multi=True) if pair[0] != "ui"]
    query = urlencode([("ui", language), *others])
    return f"{quote(request.script_root + request.path)}?{query}"


@blueprint.app_template_global()
def language_names() -> dict[str, str]:
    """Each language as it calls itself, so that a reader who is lost can find her own."""
    return {language: Locale.parse(language).display_name or language for language in SPOKEN}
