"""The translations that a page's script needs. static/js/translations.js reads them."""

from functools import cache

from webapp.translations.catalogues import ENGLISH, catalogue, entries

COUNTED = "webapp/translations/nouns.py"
PAGES_WITH_FOLDERS = ("code", "check")


@cache
def for_scripts(language: str, page: str) -> dict[str, str | dict[str, str]]:
    """The messages of the scripts that all pages share, and those of this page's own."""
    if language == ENGLISH:
        return {}
    found: dict[str, str | dict[str, str]] = {}
    for message in entries(language):
        if message.string and any(_is_used(path, page) for path, _ in message.locations):
            if isinstance(message.id, str):
                found[message.id] = catalogue(language).gettext(message.id)
            else:
                found[message.id[0]] = _forms(language, *message.id)
    return found


def _is_used(path: str, page: str) -> bool:
    for name in PAGES_WITH_FOLDERS:
        if path.startswith((f"static/js/{name}/", f"static/js/pages/{name}.js")):
            return name == page
    return path.startswith("static/") or path == COUNTED


def _forms(language: str, one: str, many: str) -> dict[str, str]:
    """A catalogue numbers its plural forms, and a browser names them: "one", "few", "other"."""
    from babel import Locale

    name_of = Locale.parse(language).plural_form
    return {name_of(n): catalogue(language).ngettext(one, many, n) for n in range(200)}
