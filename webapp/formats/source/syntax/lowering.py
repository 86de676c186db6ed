"""Turn tree-sitter's tree into ours. The rules for each type of node are in the lower_ files."""

from collections.abc import Callable, Iterable

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.tables import MAX_DEPTH, TOO_DEEP
from webapp.formats.source.syntax.tree import NOTHING, Kind, Node
from webapp.maze import MazeError

SIGNS = {"&&": "and", "||": "or", "!": "not", "===": "==", "!==": "!=", "is": "==", "is not": "!="}

Rule = Callable[["Lowering", Syntax], Node]
RULES: dict[str, Rule] = {}
"""What to do with each type of node."""


def rule(types: str) -> Callable[[Rule], Rule]:
    """Use a function for these types of node."""

    def register(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(types.split(), function))
        return function

    return register


class Lowering:
    """One pass over a tree. `lower(syntax)` gives the node for any part of it."""

    def __init__(self, language: str, parse: Callable[[str], Syntax | None]) -> None:
        self.language, self.parse = language, parse
        self.depth = 0

    def __call__(self, syntax: Syntax | None) -> Node:
        if syntax is None or syntax.is_missing:
            return NOTHING
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise MazeError(TOO_DEEP)
        lowered = RULES.get(syntax.type, _other)(self, syntax)
        self.depth -= 1
        return lowered

    def part(self, syntax: Syntax, fields: str) -> Node:
        """The child in the first of these fields that is there."""
        return self(child(syntax, fields))

    def each(self, children: Iterable[Syntax]) -> list[Node]:
        """Several nodes, without the comments among them."""
        return [self(each) for each in children if "comment" not in each.type]

    def inside(self, syntax: Syntax | None) -> list[Node]:
        """All the children."""
        return self.each(syntax.named_children) if syntax else []


def child(syntax: Syntax, fields: str) -> Syntax | None:
    """The grammars have different names for the same field."""
    return next(filter(None, map(syntax.child_by_field_name, fields.split())), None)


def text_of(syntax: Syntax | None) -> str:
    """A node as it was written."""
    return (syntax.text or b"").decode(errors="replace") if syntax else ""


def sign_of(syntax: Syntax) -> str:
    """A node's operator, as our tree spells it."""
    sign = text_of(child(syntax, "operator"))
    return SIGNS.get(sign, sign)


def inner_declarator(syntax: Syntax) -> Syntax | None:
    """What a C declarator is wrapped round."""
    if syntax.type in ("reference_declarator", "parenthesized_declarator"):
        return next(iter(syntax.named_children), None)
    return child(syntax, "declarator")


def node(kind: Kind, syntax: Syntax, *parts: Node, text: str = "") -> Node:
    """One of our nodes, on the line of one of theirs."""
    return Node(kind, parts, text, syntax.start_point[0] + 1)


def _other(lower: Lowering, syntax: Syntax) -> Node:
    return node("other", syntax, *lower.inside(syntax))


@rule("""expression_statement parenthesized_expression condition_clause else_clause
    cast_expression await_expression await subscript_argument_list dimensions_expr
    compound_literal_expression switch_label""")
def last_child(lower: Lowering, syntax: Syntax) -> Node:
    """What a wrapper holds, such as brackets or a cast."""
    parts = lower.inside(syntax)
    if (
        len(parts) > 1
        and syntax.type in ("expression_statement", "subscript_argument_list")
        and not syntax.has_error
    ):
        return node("list", syntax, *parts)
    return parts[-1] if parts else NOTHING
