"""Turn tree-sitter's tree into ours. These are the parts in which the four grammars agree."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.tables import MAX_DEPTH, PLACEHOLDER, TOO_DEEP, unquoted
from webapp.formats.source.syntax.tree import CONSTRUCTOR, NOTHING, THIS, Kind, Node, call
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


def node(kind: Kind, syntax: Syntax, *parts: Node, text: str = "") -> Node:
    """One of our nodes, on the line of one of theirs."""
    return Node(kind, parts, text, syntax.start_point[0] + 1)


def _other(lower: Lowering, syntax: Syntax) -> Node:
    return node("other", syntax, *lower.inside(syntax))


@rule("""module program translation_unit block compound_statement statement_block ERROR
    constructor_body static_initializer class_body declaration_list field_declaration_list
    lexical_declaration variable_declaration export_statement with_statement try_statement
    try_with_resources_statement namespace_definition template_declaration labeled_statement
    preproc_ifdef decorated_definition comma_expression sequence_expression finally_clause
    enum_body_declarations""")
def _block(lower: Lowering, syntax: Syntax) -> Node:
    return node("block", syntax, *lower.inside(syntax))


@rule("""expression_statement parenthesized_expression condition_clause else_clause
    cast_expression await_expression await subscript_argument_list dimensions_expr
    compound_literal_expression""")
def _last_child(lower: Lowering, syntax: Syntax) -> Node:
    parts = lower.inside(syntax)
    if (
        len(parts) > 1
        and syntax.type in ("expression_statement", "subscript_argument_list")
        and not syntax.has_error
    ):
        return node("list", syntax, *parts)
    return parts[-1] if parts else NOTHING


@rule("catch_clause except_clause decorator modifiers access_specifier pass_statement")
def _ignored(lower: Lowering, syntax: Syntax) -> Node:
    return NOTHING


@rule("import_statement import_from_statement import_declaration preproc_include")
def _import(lower: Lowering, syntax: Syntax) -> Node:
    return node("import", syntax)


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
    return node("spread", syntax, _last_child(lower, syntax))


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
    sign, operands, left = _sign(syntax), [], syntax
    while left.type == syntax.type and _sign(left) == sign and (inner := child(left, "left")):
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
    return node("operation", syntax, operand, text=_sign(syntax) or "not")


def _sign(syntax: Syntax) -> str:
    sign = text_of(child(syntax, "operator"))
    return SIGNS.get(sign, sign)


@rule("assignment assignment_expression augmented_assignment augmented_assignment_expression")
@rule("named_expression")
def _assignment(lower: Lowering, syntax: Syntax) -> Node:
    target, value = lower.part(syntax, "left name"), lower.part(syntax, "right value")
    if sign := _sign(syntax).removesuffix("="):
        return node("step", syntax, target, value, text=sign)
    return node("assign", syntax, target, value, text="local" * (lower.language == "python"))


@rule("update_expression")
def _update(lower: Lowering, syntax: Syntax) -> Node:
    first, last = syntax.children[0], syntax.children[-1]
    sign = f"{last.type[0]}after" if first.is_named else first.type[0]
    return node("step", syntax, _last_child(lower, syntax), Node("number", text="1"), text=sign)


@rule("if_statement ternary_expression conditional_expression")
def _if(lower: Lowering, syntax: Syntax) -> Node:
    if not child(syntax, "condition"):
        then, test, otherwise, *_ = [*lower.inside(syntax), NOTHING, NOTHING, NOTHING]
        return node("if", syntax, test, then, otherwise)
    otherwise = NOTHING
    for branch in reversed([syntax, *syntax.children_by_field_name("alternative")]):
        if branch is syntax or branch.type == "elif_clause":
            test, then = lower.part(branch, "condition"), lower.part(branch, "consequence")
            otherwise = _joined(node("if", branch, test, then, otherwise))
        else:
            otherwise = lower(branch)
    return otherwise


def _joined(outer: Node) -> Node:
    """`if (r == 6) { if (c == 5) … }` is one test, if neither has an else."""
    inner = outer.parts[1]
    while inner.kind == "block" and len(inner.parts) == 1:
        inner = inner.parts[0]
    ifs = (outer, inner)
    if not all(x.kind == "if" and x.parts[0].text == "==" and x.parts[2] is NOTHING for x in ifs):
        return outer
    both = Node("operation", [x.parts[0] for x in ifs], "and", outer.line)
    return Node("if", [both, *inner.parts[1:]], line=outer.line)


@rule("switch_statement switch_expression")
def _switch(lower: Lowering, syntax: Syntax) -> Node:
    cases = [each for each in lower.inside(child(syntax, "body")) if each.kind == "case"]
    return node("switch", syntax, lower.part(syntax, "condition value"), *cases)


@rule("case_statement switch_case switch_default switch_block_statement_group switch_rule")
def _case(lower: Lowering, syntax: Syntax) -> Node:
    parts = lower.inside(syntax)
    if lower.language != "java" and not child(syntax, "value"):
        parts.insert(0, NOTHING)
    if syntax.type == "switch_rule":
        parts.append(Node("jump", [NOTHING], "break"))
    return node("case", syntax, *parts or [NOTHING])


RULES["switch_label"] = _last_child


@rule("for_statement for_in_statement enhanced_for_statement for_range_loop")
def _for(lower: Lowering, syntax: Syntax) -> Node:
    def all_in(fields: str) -> Node:
        found = (each for name in fields.split() for each in syntax.children_by_field_name(name))
        return node("block", syntax, *lower.each(found))

    body = lower.part(syntax, "body")
    if not child(syntax, "right value"):
        test = lower.part(syntax, "condition")
        loop = node("loop", syntax, test, body, all_in("update increment"))
        return node("block", syntax, all_in("init initializer"), loop)
    items = lower.part(syntax, "right value")
    if _sign(syntax) == "in":
        items = call("range", call("len", items))
    return node("each", syntax, lower.part(syntax, "left name declarator"), items, body)


@rule("while_statement do_statement")
def _while(lower: Lowering, syntax: Syntax) -> Node:
    test, body = lower.part(syntax, "condition"), lower.part(syntax, "body")
    return node("loop", syntax, test, body, NOTHING, text="do" * (syntax.type == "do_statement"))


@rule("return_statement break_statement continue_statement")
def _jump(lower: Lowering, syntax: Syntax) -> Node:
    word = syntax.type.removesuffix("_statement")
    value = _last_child(lower, syntax) if word == "return" else NOTHING
    return node("jump", syntax, value, text=word)


@rule("class_definition class_declaration class_specifier struct_specifier record_declaration")
def _class(lower: Lowering, syntax: Syntax) -> Node:
    if not (body := child(syntax, "body")):
        return NOTHING
    name = text_of(child(syntax, "name"))
    members: list[Node] = []
    for member in lower.inside(child(syntax, "parameters")) + lower.inside(body):
        if member.kind == "function" and member.text in (name, "__init__"):
            member.text = CONSTRUCTOR
        members += member.parts if member.kind == "block" else [member]
    return node("class", syntax, *members, text=name)


@rule("""function_definition method_declaration constructor_declaration function_declaration
    method_definition function_expression arrow_function lambda lambda_expression
    generator_function_declaration preproc_function_def""")
def _function(lower: Lowering, syntax: Syntax) -> Node:
    # C wraps the name and the parameters in a declarator for each * of the result.
    head = syntax
    while not child(head, "parameters parameter") and (inner := inner_declarator(head)):
        head = inner
    title = child(head, "name declarator")
    name = lower(title).name
    if title and text_of(child(title, "scope")) == name:
        name += CONSTRUCTOR
    listed = child(head, "parameters parameter")
    given = [lower(listed)] if listed and listed.type == "identifier" else lower.inside(listed)
    parameters = [x if x.kind == "assign" else Node("assign", [x, NOTHING]) for x in given]
    parameters = [each for each in parameters if each.parts[0] not in (THIS, NOTHING)]

    written = child(syntax, "body value")
    body = lower(written)
    if written and written.type not in ("block", "constructor_body") and body.kind != "block":
        body = node("jump", written, body, text="return")
    first = (each for each in syntax.children if each.type == "field_initializer_list")
    return node(
        "function", syntax, Node("block", [*lower.each(first), body]), *parameters, text=name
    )


def inner_declarator(syntax: Syntax) -> Syntax | None:
    """What a C declarator is wrapped round."""
    if syntax.type in ("reference_declarator", "parenthesized_declarator"):
        return next(iter(syntax.named_children), None)
    return child(syntax, "declarator")


@rule("default_parameter typed_default_parameter assignment_pattern")
def _default(lower: Lowering, syntax: Syntax) -> Node:
    return node(
        "assign", syntax, lower.part(syntax, "name left"), lower.part(syntax, "value right")
    )
