"""The player's templates, which the server and a saved page share. This needs no Flask."""

from functools import cache

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from webapp import ROOT
from webapp.link import encode
from webapp.listings import LANGUAGES
from webapp.maze import label
from webapp.movement import MUD_COST, amount
from webapp.translations import sentences, series, spoken
from webapp.translations.catalogues import catalogue
from webapp.translations.nouns import count
from webapp.translations.scripts import for_scripts

GRID_SIDE = 64
"""Up to this many rows and columns the board is a real grid. Beyond, a canvas paints it."""


def equip(templates: Environment) -> Environment:
    """Give an environment the settings, filters and tables that the player's templates use."""
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.policies["ext.i18n.trimmed"] = True
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.filters.update(code=encode, label=label, counted=count, amount=amount)
    templates.filters.update(series=series)
    templates.globals.update(spoken=spoken, sentences=_sentences, for_scripts=for_scripts)
    templates.globals.update(GRID_SIDE=GRID_SIDE, LANGUAGES=LANGUAGES, MUD_COST=MUD_COST)
    return templates


def render(name: str, **values: object) -> Markup:
    """A template that needs no request. Any value that is not Markup is escaped."""
    return Markup(_environment(spoken()).get_template(name).render(values))


def _sentences(*parts: str) -> Markup:
    """Some parts may be HTML already, and must not be escaped again."""
    return Markup(sentences(*map(escape, filter(None, parts))))


@cache
def _environment(language: str) -> Environment:
    loader = FileSystemLoader(ROOT / "templates")
    templates = Environment(loader=loader, autoescape=True, extensions=["jinja2.ext.i18n"])
    templates.install_gettext_translations(catalogue(language), newstyle=True)  # type: ignore[attr-defined]
    return equip(templates)
