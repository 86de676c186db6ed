"""The parts of the lowering that declare variables and types in Java, C, C++ and JavaScript."""

from tree_sitter import Node as Syntax

from webapp.formats.source.syntax.lowering import (
    Lowering,
    child,
    inner_declarator,
    node,
    rule,
    text_of,
)
from webapp.formats.source.syntax.tree import NOTHING, THIS, Node, call

PLAIN_TYPES = ("primitive_type", "sized_type_specifier", "integral_type", "boolean_type")


@rule("declaration field_declaration local_variable_declaration")
def _declaration(lower: Lowering, syntax: Syntax) -> Node:
    words = (
        text_of(x) for x in syntax.children if x.type in ("modifiers", "storage_class_specifier")
    )
    is_member = syntax.type == "field_declaration" and "static" not in " ".join(words)
    written = child(syntax, "type")
    parts = [lower(written)] if written and child(written, "body") else []
    for declarator in syntax.children_by_field_name("declarator"):
        target, value = _variable(lower, syntax, declarator)
        parts.append(
            node("assign", declarator, target, value, text="member" if is_member else "local")
        )
    return node("block", syntax, *parts)


def _variable(lower: Lowering, declaration: Syntax, declarator: Syntax) -> tuple[Node, Node]:
    """The name that a declarator declares, and its first value."""
    written = child(declaration, "type")
    kind = _type_name(written)
    # The first value of a C++ field stands beside its declarator, and not inside it.
    after = declarator.next_sibling
    beside = (
        declarator.next_named_sibling if after and after.type in ("=", "initializer_list") else None
    )
    given = child(declarator, "value") or beside
    value = lower(given)
    if given and given.type == "argument_list":
        value = call(kind, *value.parts, line=value.line)
    sizes: list[Node] = []
    is_pointer = False
    while inner := inner_declarator(declarator) or child(declarator, "name"):
        is_pointer |= declarator.type == "pointer_declarator"
        if declarator.type == "array_declarator":
            sizes.insert(0, lower.part(declarator, "size"))
        elif declarator.type == "function_declarator":
            # `Maze m(grid, n);` has the form of a function's declaration, and is parsed as one.
            listed = child(declarator, "parameters")
            types = [child(each, "type") for each in listed.named_children] if listed else []
            if not written or written.type in PLAIN_TYPES or not _are_names(listed):
                return NOTHING, NOTHING
            value = call(kind, *map(lower, types))
        declarator = inner
    target = lower(declarator)
    if sizes:
        return target, node("array", declarator, value, *sizes, text=kind)
    if given or value is not NOTHING or not written:
        return target, value
    if written.type in PLAIN_TYPES:
        # Fields and globals begin as 0, but a local variable holds nothing yet.
        parent = declaration.parent
        is_local = parent and parent.type in ("block", "compound_statement", "for_statement")
        return target, NOTHING if is_local else Node("name", text="default")
    return target, call(kind) if lower.language == "cpp" and not is_pointer else NOTHING


def _are_names(parameters: Syntax | None) -> bool:
    children = parameters.named_children if parameters else []
    return bool(children) and all(text_of(each).isidentifier() for each in children)


def _type_name(syntax: Syntax | None) -> str:
    """`vector` for `std::vector<int>`, and `Point` for `struct Point`."""
    words = text_of(syntax)[:200].split("<")[0].split("{")[0].replace("::", " ").replace(".", " ")
    return words.split()[-1] if words.strip() else ""


@rule("variable_declarator field_definition")
def _untyped_variable(lower: Lowering, syntax: Syntax) -> Node:
    target, value = lower.part(syntax, "name property"), lower.part(syntax, "value")
    is_member = syntax.type == "field_definition" and syntax.children[0].type != "static"
    return node("assign", syntax, target, value, text="member" if is_member else "local")


@rule("formal_parameter parameter_declaration optional_parameter_declaration")
def _parameter(lower: Lowering, syntax: Syntax) -> Node:
    target, default = lower.part(syntax, "name declarator"), lower.part(syntax, "default_value")
    return node("assign", syntax, target, default, text="member")


@rule("array_declarator pointer_declarator reference_declarator parenthesized_declarator")
def _declarator(lower: Lowering, syntax: Syntax) -> Node:
    return lower(inner_declarator(syntax))


@rule("qualified_identifier template_function template_type type_descriptor")
def _qualified(lower: Lowering, syntax: Syntax) -> Node:
    return lower.part(syntax, "name type")


@rule("field_initializer_list")
def _field_initializers(lower: Lowering, syntax: Syntax) -> Node:
    parts = []
    for each in syntax.named_children:
        if len(pair := lower.inside(each)) == 2:
            field, given = Node("field", [THIS], pair[0].text), pair[1].parts
            value = given[0] if len(given) == 1 else call("vector", *given)
            parts.append(node("assign", each, field, value))
    return node("block", syntax, *parts)


@rule("new_expression object_creation_expression array_creation_expression")
def _new(lower: Lowering, syntax: Syntax) -> Node:
    kind = _type_name(child(syntax, "type constructor"))
    if contents := child(syntax, "value"):
        return lower(contents)
    sizes = lower.each(x for x in syntax.named_children if x.type == "dimensions_expr")
    declarator = child(syntax, "declarator")
    while declarator:
        sizes.append(lower.part(declarator, "length"))
        declarator = next((x for x in declarator.children if x.type == "new_declarator"), None)
    if sizes:
        return node("array", syntax, NOTHING, *sizes, text=kind)
    arguments = lower.inside(child(syntax, "arguments"))
    return node("call", syntax, Node("name", text=kind), *arguments, text="new")


@rule("explicit_constructor_invocation")
def _other_constructor(lower: Lowering, syntax: Syntax) -> Node:
    function = Node("field", [lower.part(syntax, "constructor")], "constructor")
    return node("call", syntax, function, *lower.inside(child(syntax, "arguments")))


@rule("pointer_expression")
def _pointer(lower: Lowering, syntax: Syntax) -> Node:
    sign, inner = syntax.children[0].type, lower.part(syntax, "argument")
    if (sign, inner.kind, inner.text, len(inner.parts)) == ("*", "operation", "+", 2):
        # *(row + c) is row[c].
        return node("index", syntax, *inner.parts)
    return node("operation", syntax, inner, text=sign)


@rule("sizeof_expression")
def _sizeof(lower: Lowering, syntax: Syntax) -> Node:
    value = child(syntax, "value")
    return call("sizeof", lower(value)) if value else Node("number", text="1")


@rule("type_definition alias_declaration")
def _typedef(lower: Lowering, syntax: Syntax) -> Node:
    defined, name = lower.part(syntax, "type"), lower.part(syntax, "declarator name").name
    if defined.kind == "name":
        return node("assign", syntax, Node("name", text=name), defined)
    if defined.kind != "class":
        return defined
    return node("block", syntax, defined, node("class", syntax, *defined.parts, text=name))


@rule("enum_specifier enum_declaration")
def _enum(lower: Lowering, syntax: Syntax) -> Node:
    body = child(syntax, "body")
    members: list[Node] = []
    value = Node("number", text="0")
    for each in body.named_children if body else []:
        if each.type in ("enumerator", "enum_constant"):
            name = lower.part(each, "name")
            given = Node("string", text=name.text) if lower.language == "java" else value
            given = lower.part(each, "value") if child(each, "value") else given
            members.append(node("assign", each, name, given, text="local"))
            value = Node("operation", [name, Node("number", text="1")], "+")
    if lower.language == "java":
        return node("class", syntax, *members, text=text_of(child(syntax, "name")))
    return node("block", syntax, *members)


@rule("preproc_def")
def _define(lower: Lowering, syntax: Syntax) -> Node:
    return node("assign", syntax, lower.part(syntax, "name"), lower.part(syntax, "value"))


@rule("preproc_arg")
def _macro_text(lower: Lowering, syntax: Syntax) -> Node:
    """The grammar leaves the text of a macro unparsed."""
    text = text_of(syntax)
    parsed = lower.parse(f"{text}\n;") if len(text) < 400 and "define" not in text else None
    return lower(next(iter(parsed.named_children), None)) if parsed else NOTHING
