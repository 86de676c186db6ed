"""The value of a short expression in pasted code. It is worked out from its tree, never run."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache

LONGEST = 160
LARGEST = 10**18
MAX_CONSTANTS = 500

AS_PYTHON = {"&&": " and ", "||": " or ", "===": "==", "!==": "!=", "\n": " "}
SIMPLE = re.compile(r"(?:[A-Za-z_]\w*+|\d++(?!\w)|[-+*/%<>=!() \t])++", re.ASCII)
ASSIGNED = re.compile(r"\b([A-Za-z_]\w{0,40}+) {0,20}+(?:[-+*/]?=(?!=)|\+\+|--)([^,;\n]{0,80})")
DEFINED = re.compile(r"#define +(\w+) +(.{1,80})")
UNPACKED = re.compile(r"^[ \t]*+(\w++), ?(\w++) ?= ?([^,;\n]{1,80}),([^,;\n]{1,80})$", re.MULTILINE)

OPERATORS: Mapping[type[ast.AST], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def evaluate(text: str, names: Mapping[str, int]) -> int | None:
    """A sum or a comparison of whole numbers and known names. Anything else gives None."""
    if len(text) > LONGEST:
        return None
    if text.isascii() and text.isdigit():
        return min(int(text), LARGEST)
    try:
        return _value(_tree(text), names)
    except (LookupError, ZeroDivisionError):
        return None


def find_constants(code: str) -> dict[str, int]:
    """The names that are given a number once, and never changed."""
    code = UNPACKED.sub(r"\1 = \3; \2 = \4", code)
    given = DEFINED.findall(code) + ASSIGNED.findall(code)
    times = Counter(name for name, _ in given)
    constants: dict[str, int] = {}
    for name, text in given[:MAX_CONSTANTS]:
        if times[name] == 1 and (value := evaluate(text, constants)) is not None:
            constants[name] = value
    return constants


@lru_cache(maxsize=256)
def _tree(text: str) -> ast.expr | None:
    for theirs, ours in AS_PYTHON.items():
        text = text.replace(theirs, ours)
    try:
        return ast.parse(text.strip(), mode="eval").body if SIMPLE.fullmatch(text) else None
    except SyntaxError:
        return None


def _value(node: ast.expr | None, names: Mapping[str, int]) -> int:
    match node:
        case ast.Name(name):
            return names[name]
        case ast.Constant(int(number)):
            return min(number, LARGEST)
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, names)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            result = OPERATORS[type(sign)](_value(left, names), _value(right, names))
            return max(-LARGEST, min(result, LARGEST))
        case ast.BoolOp(sign, parts):
            return (any if isinstance(sign, ast.Or) else all)(_value(x, names) for x in parts)
    raise LookupError("not plain arithmetic")
