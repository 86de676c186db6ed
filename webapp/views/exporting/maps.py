"""The forms that hold only a map."""

from dataclasses import dataclass

from flask import Response, render_template

from webapp.formats import Export
from webapp.formats.reopening import lost_ends, lost_mud
from webapp.maze import Maze
from webapp.trace import solve
from webapp.views import params
from webapp.views.exporting.asked import with_solution
from webapp.views.jobs import stop_if_cancelled, turn
from webapp.views.replay import attachment

LONGEST_PREVIEW = 200_000


@dataclass(frozen=True)
class Map:
    """The bare maze or its final map, as text or as a plain picture."""

    export: Export

    def preview(self) -> str:
        """The text, to copy, or else a word on what it is."""
        maze = params.maze()
        with turn(len(maze.walls)):
            file = self._file(maze) if self.export.is_text else None
            losses = (
                lost_mud(self.export, maze, with_solution()),
                lost_ends(self.export, maze, file),
            )
        text = None if file is None else file.decode()
        too_long = len(text or "") > LONGEST_PREVIEW
        return render_template(
            "partials/exported.html",
            text=text,
            too_long=too_long,
            losses=losses,
            solved=with_solution(),
        )

    def download(self) -> Response:
        """The file."""
        maze = params.maze()
        with turn(len(maze.walls)):
            return attachment(self.export.filename, self.export.mimetype, self._file(maze))

    def _file(self, maze: Maze) -> bytes:
        if not with_solution():
            return self.export.write(maze, None)
        trace = solve(maze, params.solver(), params.order(), params.movement(), stop_if_cancelled)
        return self.export.write(maze, trace.final)
