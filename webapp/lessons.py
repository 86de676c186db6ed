"""The table of lessons. Their text is in templates/lessons/, and its figures come from solvers."""

from dataclasses import dataclass, field
from typing import Literal

from webapp.examples import EXAMPLES
from webapp.maze import CLASSIC, Maze
from webapp.mistakes import MISTAKES
from webapp.translations import Phrase


@dataclass(frozen=True)
class Lesson:
    """A few paragraphs round one live maze."""

    title: str
    summary: str
    maze: Maze
    settings: dict[str, str] = field(default_factory=dict)
    """The parameters of its player's link."""
    subject: Literal["maze", "code", "lists", "tree"] = "maze"
    """The pane that the text is about, with which a phone opens the player."""


LESSONS = {
    "array": Lesson(
        Phrase("The maze as an array"),
        Phrase("Rows, columns, and five digits that tell the whole story."),
        CLASSIC,
    ),
    "backtracking": Lesson(
        Phrase("Backtracking and the call stack"),
        Phrase("How a function that calls itself finds its way back."),
        CLASSIC,
        {"step": "0"},
        subject="lists",
    ),
    "order": Lesson(
        Phrase("Why the order matters"),
        Phrase("The first route found is seldom the shortest."),
        EXAMPLES["next-door"].maze,
        {"step": "0"},
    ),
    "stack": Lesson(
        Phrase("Your own stack, and cutting detours"),
        Phrase("The same idea without recursion, and a second act."),
        CLASSIC,
        {"solver": "stack", "step": "0"},
        subject="lists",
    ),
    "shortest": Lesson(
        Phrase("All routes, then breadth-first"),
        Phrase("Two ways to the shortest route: one hopeless, one quick."),
        EXAMPLES["room"].maze,
        {"solver": "exhaustive", "step": "0"},
        subject="tree",
    ),
    "cost": Lesson(
        Phrase("When moves have a cost"),
        Phrase("Four searches meet a patch of mud. Only two go round."),
        EXAMPLES["mud"].maze,
        {"solver": "dijkstra", "step": "0"},
    ),
    "wall": Lesson(
        Phrase("A hand on the wall"),
        Phrase("The old trick needs no memory, and that is why it can fail."),
        EXAMPLES["island"].maze,
        {"solver": "wall-follower", "step": "0"},
    ),
    "mistakes": Lesson(
        Phrase("Classic mistakes"),
        Phrase("Six bugs that nearly everyone writes, and how to know them."),
        MISTAKES["keeps-going"].maze,
        {"solver": "keeps-going", "step": "0"},
        subject="code",
    ),
}
