"""How her symbols read: in a cell, in the legend and in a sentence."""

from collections import Counter
from collections.abc import Collection, Mapping

from webapp.formats import Role
from webapp.formats.wording import ROLE_WORDS
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL
from webapp.programs.replay.script import cut
from webapp.runs.model import Symbol
from webapp.translations import Phrase, tr

VISITED, BACKED_OUT, DRAWN, NOT_DRAWN = ROUTE, DEAD_END, 4, 5
"""With ROAD, WALL and GOAL, these are the states of a cell."""
COLOURS = {DRAWN: ROUTE, NOT_DRAWN: DEAD_END}
MEANINGS: dict[int, str] = {
    ROAD: Phrase("road"),
    WALL: Phrase("wall"),
    VISITED: Phrase("visited"),
    BACKED_OUT: Phrase("backed out of"),
    DRAWN: Phrase("marked afterwards"),
    NOT_DRAWN: Phrase("only searched"),
    GOAL: Phrase("goal reached"),
}
LONGEST_WORD, LONGEST_NUMBER, MOST_IN_LEGEND = 3, 4, 3


def legend_symbols(
    numbers: Mapping[tuple[str, int], int], roles: Mapping[str, Role], meanings: Mapping[int, str]
) -> dict[int, Symbol]:
    """A symbol for each text in each state. The first few of a state are named."""
    short = _shortened({text for text, _ in numbers})
    unexplained = {text for text in short if short[text] != text}
    ends = {text: role for text, role in roles.items() if role in ("start", "goal")}
    named: Counter[int] = Counter()
    symbols = {}
    for text, state in sorted(numbers, key=lambda key: (key[1], key[0] in ends)):
        named[state] += 1
        meaning = meanings[state] if named[state] <= MOST_IN_LEGEND else ""
        # An end's letter is named as that end, and in another state only if nothing else is.
        if text in ends and named[state] > 1:
            meaning = ROLE_WORDS[ends[text]] if state == ROAD else ""
        if meaning and text in unexplained:
            unexplained.remove(text)
            meaning = tr("{meaning} ({symbol})", meaning=meaning, symbol=cut(text, 16))
        colour = COLOURS.get(state, state)
        symbols[numbers[text, state]] = Symbol(short[text], colour, meaning)
    return symbols


def _shortened(texts: Collection[str]) -> dict[str, str]:
    """A word is cut to the fewest letters that tell it from the others: True is T."""
    lengths = range(1, LONGEST_WORD + 1)
    shared = Counter(start for text in texts for start in {text[:length] for length in lengths})
    short = {}
    for text in texts:
        if len(text) > LONGEST_WORD and text[0].isalpha():
            starts = (text[:length] for length in lengths)
            short[text] = next((x for x in starts if shared[x] == 1), text[:LONGEST_WORD])
        else:
            short[text] = cut(text, LONGEST_NUMBER)
    return short


def in_a_sentence(symbol: str) -> str:
    """A symbol as a sentence has it."""
    if symbol.isalnum() or symbol[1:].isdigit():
        return symbol
    if symbol.strip():
        return f"“{symbol}”"
    return tr("a blank") if symbol else tr("nothing")
