"""The option --ui, for the commands that save something for a student to read."""

import os

import click

from webapp.translations.catalogues import SPOKEN, choose

SETTINGS = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""Where gettext looks for the computer's language, in its order."""


def computers_language() -> str:
    """A setting reads like zh_CN.UTF-8, or like zh_CN:en."""
    setting = next(filter(None, map(os.environ.get, SETTINGS)), "")
    return choose([wish.partition(".")[0] for wish in setting.split(":")])


ui_option = click.option(
    "--ui",
    type=click.Choice(SPOKEN, case_sensitive=False),
    default=computers_language,
    help="The language of the replay. By default, the computer's.",
)
