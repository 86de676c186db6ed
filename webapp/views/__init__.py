"""The routes. Besides `app.py`, this is the only code that knows Flask."""

from flask import Flask

from webapp.views import (
    assets,
    check,
    code,
    compare,
    dialogs,
    errors,
    exporting,
    headers,
    jobs,
    languages,
    pages,
    pictures,
    recordings,
    replay,
    runtime,
    sandbox,
    teaching,
)


def register(app: Flask) -> None:
    """Add every route, filter and hook to the app."""
    for module in (
        languages,
        pages,
        replay,
        compare,
        teaching,
        check,
        code,
        recordings,
        sandbox,
        dialogs,
        exporting,
        pictures,
        assets,
        runtime,
        errors,
        headers,
        jobs,
    ):
        app.register_blueprint(module.blueprint)
