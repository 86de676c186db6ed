"""All that a program's replay says and does. Her own text fills the blanks, and is never here."""

from dataclasses import replace

from webapp.programs.events import How
from webapp.programs.replay.script import Saying
from webapp.runs.operations import Call, Local, Point, Print, Return, Set

# Changes, which say nothing.

SET_SYMBOL = Saying(does=(Set("symbol", "number"),))
SET_NUMBER = Saying(does=(Set("number", "number"),))
SET_OUTLINE = Saying(does=(Set("outline", "number"),))
MOVE = Saying(does=(Point("head"), Point("tip")))
MOVE_AND_LINK = Saying(does=(Set("parent", "other"), *MOVE.does))
MOVE_HEAD = Saying(does=(Point("head"),))
MOVE_TIP = Saying(does=(Point("tip"),))
SET_LOCAL = Saying(does=(Local("{name}", "{name} = {value}"),))
PUSH_FRAME = Saying(does=(Call("{name}", in_full="{value}"),))
NEW_LINE = Saying(does=(Print("{value}"),))
SAME_LINE = Saying(does=(Print("{value}", joins=True),))

# What a line did.

RUNS = Saying("Line {number} runs.", rank=0)
EQUAL = Saying("Compare {name} with {value}: they are equal.", rank=1)
UNEQUAL = Saying("Compare {name} with {value}: they differ.", rank=1)
ASSIGNS = Saying("{name} is now {value}.", rank=2)
ASSIGNS_SEVERAL = Saying("Now {value}.", rank=2)
LOOKS = Saying("Look at {cell}: it holds {value}.", rank=3)
LOOKS_ACROSS = Saying("Look {detail}: {cell} holds {value}.", rank=3)
AT_A_WALL = {
    look: replace(look, says=look.says.removesuffix(".") + ", which is wall.")
    for look in (LOOKS, LOOKS_ACROSS)
}
LOOKS_ASIDE = Saying("Look at {cell} in {name}: it holds {value}.", rank=3)
LOOKS_ROUND = Saying(
    "Look at {name}{detail}. A negative index counts from the far side, so that is {cell}.", rank=3
)
OUTSIDE = Saying("Ask for {name}{detail}, which is outside the grid.", rank=4)
STORES = Saying("Store {value} at {cell} in {name}.", rank=4)
CHANGED_IN_COPY = Saying("In this {name}, {cell} holds {value}.", rank=4)
ADDS = Saying("Add {value} to {name}.", rank=4)
TAKES = Saying("Take {value} out of {name}.", rank=4)
PRINTS = Saying("Print “{value}”.", rank=5)
PRINTS_SPACE = Saying("Print blank space.", rank=5)
ENDS_LINE = Saying("End the line of output.", rank=5)
CALLS = Saying("Call {name}.", rank=6)
TRIES = Saying("Try {cell}, in a new call.", rank=7)
TRIES_OUTSIDE = Saying("Try {detail}, which is outside the maze.", rank=7)
PASSES = Saying("Take up {cell}, but go no further from it.", rank=7)
STAYS = Saying("The search is still on {cell}.", rank=7)

# What happened to a cell.

BEGINS = Saying(
    "The search begins at {cell}.", "Start at {cell}", "enter", "The search begins there."
)
BEGINS_TOO = replace(
    BEGINS, says="A second search begins at {cell}.", then="A second search begins there."
)
BEGINS_BADLY = Saying("The search tries to begin at {detail}.", "Try {detail}", "other")
GOES = Saying("Go {detail} to {cell}.", "Go {detail} to {cell}", "enter", "Go {detail} to it.")
GOES_AGAIN = Saying(
    "Go {detail} to {cell} again.", "{cell} again", "enter", "Go {detail} to it again."
)
JUMPS = Saying("Go to {cell}.", "Go to {cell}", "enter", "Go there.")
COMES_OUT = Saying(
    "{cell} leaves {detail}, and the search stands on it.", "Visit {cell}", "enter", "Visit it."
)
GOES_BACK = Saying("Back out of {other}, and go back to {cell}.", "Back to {cell}", "other")
REACHES = Saying(
    "Go to {cell}. It is the {detail}!", "Reach the {detail}", "enter", "It is the {detail}!"
)

MARKS = Saying("Mark {cell} with {value}.", "Mark {cell}", "mark", "Mark it with {value}.", 8)
MARKS_ASIDE = Saying(
    "Store {value} at {cell} in {name}.",
    "Mark {cell}",
    "mark",
    "Store {value} for it in {name}.",
    8,
)
MARKS_IN_BOX = Saying("Add {cell} to {name}.", "Mark {cell}", "mark", "Add it to {name}.", 8)
MARKS_AGAIN = replace(MARKS, deed="unmark")
CHANGED = Saying("{cell} now holds {value}.", "{cell} changes", "other", rank=8)
DRAWS = Saying("The search is over. Mark {cell} with {value}.", "Draw on {cell}", "other", rank=8)
ERASES = Saying(
    "Erase the mark: {cell} holds {value} again.", "Erase {cell}", "unmark", "Erase its mark.", 8
)
ERASES_ASIDE = Saying(
    "Erase the mark of {cell} in {name}.", "Erase {cell}", "unmark", "Erase its mark in {name}.", 8
)
ERASES_IN_BOX = Saying(
    "Take {cell} out of {name}.", "Erase {cell}", "unmark", "Take it out of {name}.", 8
)
PUSHES = Saying("Add {cell} to {detail}.", "Add {cell}", "push", "Add it to {detail}.", 8)

# The end of a call. Its frame shows `detail` as it goes.

_ENDS = (Return("{detail}"),)
RETURNS = Saying("{name} {detail}.", does=_ENDS)
TURNS_AWAY = Saying("Turn away from {cell}: the call {detail}.", does=_ENDS)
BACKS_OUT = Saying(
    "Back out of {cell} to {other}: the call {detail}.",
    "Back out of {cell}",
    "leave",
    "Go back to {other}: the call {detail}.",
    does=_ENDS,
)
HANDS_BACK = replace(
    BACKS_OUT, says="The call at {cell} {detail}, back to {other}.", log="Return from {cell}"
)
LEAVES_START = Saying(
    "The first call, at {cell}, {detail}.",
    "Return from {cell}",
    "leave",
    "The first call {detail}.",
    does=_ENDS,
)

# The run as a whole.

STARTS = Saying("The program starts here.", "The program starts")
STARTS_FOLDED = replace(
    STARTS, says="The program starts here. Line by line shows what it does before the search."
)
FINDING = Saying("{value}", "✗ {name}", faulty=True)
FINISHED = {
    True: Saying("The program has ended. It reached the goal.", "The end"),
    False: Saying("The program has ended, and did not reach the goal.", "The end"),
    None: Saying("The program has ended.", "The end"),
}
_FAILED = Saying("The program stopped with an error: {value}", "Stopped by an error")
CUT_SHORT: dict[How, Saying] = {
    "budget": Saying("The program was still running, so it was cut off here.", "Cut off"),
    "stopped": Saying("The program was stopped here, before its end.", "Stopped"),
    "syntax": Saying("The program did not run, because it does not compile.", "It did not run"),
    "module": Saying("The program stopped here, because a module is missing.", "Stopped"),
    "input": Saying("The program stopped here, because its input is missing.", "Stopped"),
    "stack": Saying("The program stopped here: its calls went too deep.", "Too many calls"),
    "index": _FAILED,
    "raised": _FAILED,
    "error": _FAILED,
}
