"""The player's templates, which the server and a saved page share. This needs no Flask."""

from functools import cache

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from webapp import ROOT
from webapp.link import encode
from webapp.listings import LANGUAGES
from webapp.maze import count, label
from webapp.movement import MUD_COST, amount

GRID_SIDE = 64
"""Up to this many rows and columns the board is a real grid. Beyond, a canvas paints it."""


def equip(templates: Environment) -> Environment:
    """Give an environment the settings, filters and tables that the player's templates use."""
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.filters.update(code=encode, label=label, counted=count, amount=amount)
    templates.globals.update(GRID_SIDE=GRID_SIDE, LANGUAGES=LANGUAGES, MUD_COST=MUD_COST)
    return templates


def render(name: str, **values: object) -> Markup:
    """A template that needs no request. Any value that is not Markup is escaped."""
    return Markup(_environment().get_template(name).render(values))


@cache
def _environment() -> Environment:
    return equip(Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True))
