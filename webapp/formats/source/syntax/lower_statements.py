"""The parts of the lowering for statements and functions, in which the four grammars agree."""

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.lowering import (
    Lowering,
    child,
    inner_declarator,
    last_child,
    node,
    rule,
    sign_of,
    text_of,
)
from webapp.formats.source.syntax.tree import CONSTRUCTOR, NOTHING, THIS, Node, call


@rule("""module program translation_unit block compound_statement statement_block ERROR
    constructor_body static_initializer class_body declaration_list field_declaration_list
    lexical_declaration variable_declaration export_statement with_statement try_statement
    try_with_resources_statement namespace_definition template_declaration labeled_statement
    preproc_ifdef decorated_definition comma_expression sequence_expression finally_clause
    enum_body_declarations""")
def _block(lower: Lowering, syntax: Syntax) -> Node:
    return node("block", syntax, *lower.inside(syntax))


@rule("catch_clause except_clause decorator modifiers access_specifier pass_statement")
def _ignored(lower: Lowering, syntax: Syntax) -> Node:
    return NOTHING


@rule("import_statement import_from_statement import_declaration preproc_include")
def _import(lower: Lowering, syntax: Syntax) -> Node:
    return node("import", syntax)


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
    if sign_of(syntax) == "in":
        items = call("range", call("len", items))
    return node("each", syntax, lower.part(syntax, "left name declarator"), items, body)


@rule("while_statement do_statement")
def _while(lower: Lowering, syntax: Syntax) -> Node:
    test, body = lower.part(syntax, "condition"), lower.part(syntax, "body")
    return node("loop", syntax, test, body, NOTHING, text="do" * (syntax.type == "do_statement"))


@rule("return_statement break_statement continue_statement")
def _jump(lower: Lowering, syntax: Syntax) -> Node:
    word = syntax.type.removesuffix("_statement")
    value = last_child(lower, syntax) if word == "return" else NOTHING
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


@rule("default_parameter typed_default_parameter assignment_pattern")
def _default(lower: Lowering, syntax: Syntax) -> Node:
    return node(
        "assign", syntax, lower.part(syntax, "name left"), lower.part(syntax, "value right")
    )
