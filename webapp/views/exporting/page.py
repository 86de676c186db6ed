"""The form that is a saved page."""

from flask import Response, render_template

from webapp.saving.built import built_page
from webapp.saving.page import Opening
from webapp.saving.solved import left_out, solved_page
from webapp.views import params
from webapp.views.exporting.asked import size_of, stem_of, trace_of, with_solution
from webapp.views.jobs import stop_if_cancelled, turn
from webapp.views.replay import attachment


class WebPage:
    """The whole run with its player."""

    def preview(self) -> str:
        """How it will open."""
        link = params.link()
        lack = "" if link.build else left_out(trace_of(link))
        return render_template(
            "partials/exported-page.html",
            title=link.build.title if link.build else link.solver.title,
            lack=lack,
            solved=with_solution(),
            exercise=link.predict and link.solver.has_questions and not lack,
        )

    def download(self) -> Response:
        """The file."""
        link = params.link()
        return attachment(f"{stem_of(link)}.html", "text/html", self._page(link))

    def _page(self, link: params.Link) -> bytes:
        if link.build:
            return built_page(link.build, at_end=with_solution(), digits=link.digits)
        trace = trace_of(link)
        opening = Opening(
            language=link.language,
            step=len(trace) if with_solution() else 0,
            predict=link.predict,
            textbook=link.textbook,
            distances=link.distances,
            line_by_line=link.line_by_line,
            digits=link.digits,
        )
        with turn(size_of(trace)):
            return solved_page(trace, opening, stop_if_cancelled)
