"""All that a program's replay says and does. Her own text fills the blanks, and is never here."""

from dataclasses import replace

from webapp.programs.events import How
from webapp.programs.replay.script import Saying
from webapp.runs.operations import Call, Local, Point, Print, Return, Set
from webapp.translations import Phrase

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

RUNS = Saying(Phrase("Line {number} runs."), rank=0)
EQUAL = Saying(Phrase("Compare {name} with {value}: they are equal."), rank=1)
UNEQUAL = Saying(Phrase("Compare {name} with {value}: they differ."), rank=1)
ASSIGNS = Saying(Phrase("{name} is now {value}."), rank=2)
ASSIGNS_SEVERAL = Saying(Phrase("Now {value}."), rank=2)
LOOKS = Saying(Phrase("Look at {cell}: it holds {value}."), rank=3)
LOOKS_ACROSS = Saying(Phrase("Look {detail}: {cell} holds {value}."), rank=3)
AT_A_WALL = {
    LOOKS: Saying(Phrase("Look at {cell}: it holds {value}, which is wall."), rank=3),
    LOOKS_ACROSS: Saying(Phrase("Look {detail}: {cell} holds {value}, which is wall."), rank=3),
}
LOOKS_ASIDE = Saying(Phrase("Look at {cell} in {name}: it holds {value}."), rank=3)
LOOKS_ROUND = Saying(
    Phrase("Look at {name}{detail}. A negative index counts from the far side, so that is {cell}."),
    rank=3,
)
OUTSIDE = Saying(Phrase("Ask for {name}{detail}, which is outside the grid."), rank=4)
STORES = Saying(Phrase("Store {value} at {cell} in {name}."), rank=4)
CHANGED_IN_COPY = Saying(Phrase("In this {name}, {cell} holds {value}."), rank=4)
ADDS = Saying(Phrase("Add {value} to {name}."), rank=4)
TAKES = Saying(Phrase("Take {value} out of {name}."), rank=4)
PRINTS = Saying(Phrase("Print “{value}”."), rank=5)
PRINTS_SPACE = Saying(Phrase("Print blank space."), rank=5)
ENDS_LINE = Saying(Phrase("End the line of output."), rank=5)
CALLS = Saying(Phrase("Call {name}."), rank=6)
TRIES = Saying(Phrase("Try {cell}, in a new call."), rank=7)
TRIES_OUTSIDE = Saying(Phrase("Try {detail}, which is outside the maze."), rank=7)
PASSES = Saying(Phrase("Take up {cell}, but go no further from it."), rank=7)
STAYS = Saying(Phrase("The search is still on {cell}."), rank=7)

# What happened to a cell.

BEGINS = Saying(
    Phrase("The search begins at {cell}."),
    Phrase("Start at {cell}"),
    "enter",
    Phrase("The search begins there."),
)
BEGINS_TOO = replace(
    BEGINS,
    says=Phrase("A second search begins at {cell}."),
    then=Phrase("A second search begins there."),
)
BEGINS_BADLY = Saying(
    Phrase("The search tries to begin at {detail}."), Phrase("Try {detail}"), "other"
)
GOES = Saying(
    Phrase("Go {detail} to {cell}."),
    Phrase("Go {detail} to {cell}"),
    "enter",
    Phrase("Go {detail} to it."),
)
GOES_AGAIN = Saying(
    Phrase("Go {detail} to {cell} again."),
    Phrase("{cell} again"),
    "enter",
    Phrase("Go {detail} to it again."),
)
JUMPS = Saying(Phrase("Go to {cell}."), Phrase("Go to {cell}"), "enter", Phrase("Go there."))
COMES_OUT = Saying(
    Phrase("{cell} leaves {detail}, and the search stands on it."),
    Phrase("Visit {cell}"),
    "enter",
    Phrase("Visit it."),
)
GOES_BACK = Saying(
    Phrase("Back out of {other}, and go back to {cell}."), Phrase("Back to {cell}"), "other"
)
REACHES = Saying(
    Phrase("Go to {cell}. It is the {detail}!"),
    Phrase("Reach the {detail}"),
    "enter",
    Phrase("It is the {detail}!"),
)

MARKS = Saying(
    Phrase("Mark {cell} with {value}."),
    Phrase("Mark {cell}"),
    "mark",
    Phrase("Mark it with {value}."),
    8,
)
MARKS_ASIDE = Saying(
    Phrase("Store {value} at {cell} in {name}."),
    Phrase("Mark {cell}"),
    "mark",
    Phrase("Store {value} for it in {name}."),
    8,
)
MARKS_IN_BOX = Saying(
    Phrase("Add {cell} to {name}."), Phrase("Mark {cell}"), "mark", Phrase("Add it to {name}."), 8
)
MARKS_AGAIN = replace(MARKS, deed="unmark")
CHANGED = Saying(Phrase("{cell} now holds {value}."), Phrase("{cell} changes"), "other", rank=8)
DRAWS = Saying(
    Phrase("The search is over. Mark {cell} with {value}."),
    Phrase("Draw on {cell}"),
    "other",
    rank=8,
)
ERASES = Saying(
    Phrase("Erase the mark: {cell} holds {value} again."),
    Phrase("Erase {cell}"),
    "unmark",
    Phrase("Erase its mark."),
    8,
)
ERASES_ASIDE = Saying(
    Phrase("Erase the mark of {cell} in {name}."),
    Phrase("Erase {cell}"),
    "unmark",
    Phrase("Erase its mark in {name}."),
    8,
)
ERASES_IN_BOX = Saying(
    Phrase("Take {cell} out of {name}."),
    Phrase("Erase {cell}"),
    "unmark",
    Phrase("Take it out of {name}."),
    8,
)
PUSHES = Saying(
    Phrase("Add {cell} to {detail}."),
    Phrase("Add {cell}"),
    "push",
    Phrase("Add it to {detail}."),
    8,
)

# The end of a call. Its frame shows `detail` as it goes.

_ENDS = (Return("{detail}"),)
RETURNS = Saying(Phrase("{name} {detail}."), does=_ENDS)
TURNS_AWAY = Saying(Phrase("Turn away from {cell}: the call {detail}."), does=_ENDS)
BACKS_OUT = Saying(
    Phrase("Back out of {cell} to {other}: the call {detail}."),
    Phrase("Back out of {cell}"),
    "leave",
    Phrase("Go back to {other}: the call {detail}."),
    does=_ENDS,
)
HANDS_BACK = replace(
    BACKS_OUT,
    says=Phrase("The call at {cell} {detail}, back to {other}."),
    log=Phrase("Return from {cell}"),
)
LEAVES_START = Saying(
    Phrase("The first call, at {cell}, {detail}."),
    Phrase("Return from {cell}"),
    "leave",
    Phrase("The first call {detail}."),
    does=_ENDS,
)

# The run as a whole.

STARTS = Saying(Phrase("The program starts here."), Phrase("The program starts"))
STARTS_FOLDED = replace(
    STARTS,
    says=Phrase("The program starts here. Line by line shows what it does before the search."),
)
FINDING = Saying("{value}", "✗ {name}", faulty=True)
FINISHED = {
    True: Saying(Phrase("The program has ended. It reached the goal."), Phrase("The end")),
    False: Saying(Phrase("The program has ended, and did not reach the goal."), Phrase("The end")),
    None: Saying(Phrase("The program has ended."), Phrase("The end")),
}
_STOPPED = Phrase("Stopped")
_FAILED = Saying(
    Phrase("The program stopped with an error: {value}"), Phrase("Stopped by an error")
)
CUT_SHORT: dict[How, Saying] = {
    "budget": Saying(
        Phrase("The program was still running, so it was cut off here."), Phrase("Cut off")
    ),
    "stopped": Saying(Phrase("The program was stopped here, before its end."), _STOPPED),
    "syntax": Saying(
        Phrase("The program did not run, because it does not compile."), Phrase("It did not run")
    ),
    "module": Saying(Phrase("The program stopped here, because a module is missing."), _STOPPED),
    "input": Saying(Phrase("The program stopped here, because its input is missing."), _STOPPED),
    "stack": Saying(
        Phrase("The program stopped here: its calls went too deep."), Phrase("Too many calls")
    ),
    "index": _FAILED,
    "raised": _FAILED,
    "error": _FAILED,
}
