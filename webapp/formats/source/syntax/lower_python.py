"""The parts of the lowering that only Python needs."""

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.lowering import SIGNS, Lowering, node, rule
from webapp.formats.source.syntax.tree import NOTHING, Node


@rule("comparison_operator")
def _comparison(lower: Lowering, syntax: Syntax) -> Node:
    operands = lower.inside(syntax)
    signs = [SIGNS.get(x.type, x.type) for x in syntax.children_by_field_name("operators")]
    tests = [
        node("operation", syntax, left, right, text=sign)
        for left, sign, right in zip(operands, signs, operands[1:], strict=False)
    ]
    return tests[0] if len(tests) == 1 else node("operation", syntax, *tests, text="and")


@rule("slice")
def _slice(lower: Lowering, syntax: Syntax) -> Node:
    bounds = [NOTHING]
    for each in syntax.children:
        if each.type == ":":
            bounds.append(NOTHING)
        else:
            bounds[-1] = lower(each)
    return node("slice", syntax, *[*bounds, NOTHING, NOTHING][:3])


@rule("list_comprehension set_comprehension generator_expression")
def _comprehension(lower: Lowering, syntax: Syntax) -> Node:
    inner = node("yield", syntax, lower.part(syntax, "body"))
    for clause in reversed(syntax.named_children):
        if clause.type == "for_in_clause":
            target, items = lower.part(clause, "left"), lower.part(clause, "right")
            inner = node("each", clause, target, items, inner)
        elif clause.type == "if_clause":
            inner = node("if", clause, _first_child(lower, clause), inner, NOTHING)
    return node("collect", syntax, inner)


@rule("yield yield_expression")
def _yield(lower: Lowering, syntax: Syntax) -> Node:
    return node("yield", syntax, _first_child(lower, syntax))


@rule("global_statement nonlocal_statement")
def _global(lower: Lowering, syntax: Syntax) -> Node:
    return node("global", syntax, *lower.inside(syntax))


@rule("typed_parameter")
def _first_child(lower: Lowering, syntax: Syntax) -> Node:
    return lower(next(iter(syntax.named_children), None))
