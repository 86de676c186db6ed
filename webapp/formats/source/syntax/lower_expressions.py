"""The parts of the lowering for values and operations, in which the four grammars agree."""

from itertools import pairwise

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.lowering import (
    Lowering,
    child,
    last_child,
    node,
    rule,
    sign_of,
    text_of,
)
from webapp.formats.source.syntax.tables import PLACEHOLDER, unquoted
from webapp.formats.source.syntax.tree import NOTHING, THIS, Node, call


@rule("""identifier field_identifier type_identifier property_identifier this
    shorthand_property_identifier shorthand_property_identifier_pattern""")
def _name(lower: Lowering, syntax: Syntax) -> Node:
    text = text_of(syntax)
    if text.startswith(PLACEHOLDER):
        return node("table", syntax, text=text.removeprefix(PLACEHOLDER))
    return THIS if text == "self" else node("name", syntax, text=text)


@rule("true false none null null_literal undefined")
def _constant(lower: Lowering, syntax: Syntax) -> Node:
    return node("name", syntax, text=syntax.type if syntax.type in ("true", "false") else "null")


@rule("""integer float number number_literal decimal_integer_literal hex_integer_literal
    decimal_floating_point_literal""")
def _number(lower: Lowering, syntax: Syntax) -> Node:
    return node("number", syntax, text=text_of(syntax))


@rule("string string_literal char_literal character_literal template_string")
def _string(lower: Lowering, syntax: Syntax) -> Node:
    if any(each.type in ("interpolation", "template_substitution") for each in syntax.children):
        return node("other", syntax)
    return node("string", syntax, text=unquoted(text_of(syntax)))


@rule("concatenated_string raw_string_literal")
def _joined_strings(lower: Lowering, syntax: Syntax) -> Node:
    raw = (text_of(each) for each in syntax.children if each.type == "raw_string_content")
    return node("string", syntax, text="".join([*raw, *(x.text for x in lower.inside(syntax))]))


@rule("""list tuple set array array_initializer initializer_list expression_list pattern_list
    tuple_pattern list_pattern array_pattern structured_binding_declarator""")
def _list(lower: Lowering, syntax: Syntax) -> Node:
    items = lower.inside(syntax)
    if items and all(item.kind == "pair" for item in items):
        return node("record", syntax, *items)
    types = [each.type for each in syntax.children]
    has_hole = (",", ",") in pairwise(types)
    is_row = all(item.kind not in ("list", "table") for item in items)
    is_damaged = has_hole or (syntax.has_error and is_row)
    return node("list", syntax, *items, text="damaged" * is_damaged)


@rule("dictionary object object_pattern")
def _record(lower: Lowering, syntax: Syntax) -> Node:
    pairs = [x if x.kind == "pair" else Node("pair", [x], x.text) for x in lower.inside(syntax)]
    return node("record", syntax, *pairs)


@rule("pair pair_pattern keyword_argument initializer_pair")
def _pair(lower: Lowering, syntax: Syntax) -> Node:
    key = text_of(child(syntax, "key name designator")).strip(".\"'")
    return node("pair", syntax, lower.part(syntax, "value"), text=key)


@rule("list_splat spread_element")
def _spread(lower: Lowering, syntax: Syntax) -> Node:
    return node("spread", syntax, last_child(lower, syntax))


@rule("subscript subscript_expression array_access")
def _index(lower: Lowering, syntax: Syntax) -> Node:
    places = lower.each(syntax.children_by_field_name("subscript"))
    places = places or [lower.part(syntax, "index indices")]
    place = places[0] if len(places) == 1 else node("list", syntax, *places)
    return node("index", syntax, lower.part(syntax, "value object array argument"), place)


@rule("attribute member_expression field_access field_expression")
def _field(lower: Lowering, syntax: Syntax) -> Node:
    name = text_of(child(syntax, "attribute property field"))
    return node("field", syntax, lower.part(syntax, "object argument"), text=name)


@rule("call call_expression method_invocation")
def _call(lower: Lowering, syntax: Syntax) -> Node:
    function = lower.part(syntax, "function name")
    if owner := child(syntax, "object"):
        function = node("field", syntax, lower(owner), text=function.text)
    given = child(syntax, "arguments")
    is_one = given and given.type == "generator_expression"
    return node("call", syntax, function, *([lower(given)] if is_one else lower.inside(given)))


@rule("binary_operator boolean_operator binary_expression")
def _binary(lower: Lowering, syntax: Syntax) -> Node:
    # A long chain such as "a" + "b" + "c" nests to the left, but it is not deep in any real sense.
    sign, operands, left = sign_of(syntax), [], syntax
    while left.type == syntax.type and sign_of(left) == sign and (inner := child(left, "left")):
        operands.append(lower.part(left, "right"))
        left = inner
    first = lower(left) if operands else NOTHING
    if sign == ">>" and first.name == "cin":
        return call("scanf", *operands, line=first.line)
    if sign == "/" and lower.language in ("java", "cpp"):
        sign = "//"
    return node("operation", syntax, first, *reversed(operands), text=sign)


@rule("unary_operator not_operator unary_expression")
def _unary(lower: Lowering, syntax: Syntax) -> Node:
    operand = lower.part(syntax, "argument operand")
    return node("operation", syntax, operand, text=sign_of(syntax) or "not")


@rule("""assignment assignment_expression augmented_assignment augmented_assignment_expression
    named_expression""")
def _assignment(lower: Lowering, syntax: Syntax) -> Node:
    target, value = lower.part(syntax, "left name"), lower.part(syntax, "right value")
    if sign := sign_of(syntax).removesuffix("="):
        return node("step", syntax, target, value, text=sign)
    return node("assign", syntax, target, value, text="local" * (lower.language == "python"))


@rule("update_expression")
def _update(lower: Lowering, syntax: Syntax) -> Node:
    first, last = syntax.children[0], syntax.children[-1]
    sign = f"{last.type[0]}after" if first.is_named else first.type[0]
    return node("step", syntax, last_child(lower, syntax), Node("number", text="1"), text=sign)
