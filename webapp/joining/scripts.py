"""Join ES modules into one, by dropping their imports and letting them share a scope.

They are written in the order in which a browser runs them, so a cycle of imports does no harm.
Their comments are left out: those are for whoever reads the source, and a fifth of a first load.
"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from webapp.joining.errors import JoinError

JAVASCRIPT = Language(tree_sitter_javascript.language())

REFUSED = {
    "[(ERROR) (MISSING)] @it": "this is not valid JavaScript",
    "(import_specifier alias: (_)) @it": "an import cannot be renamed",
    "(import_clause [(identifier) (namespace_import)]) @it": "import each name, in braces",
    "(import_attribute) @it": "only scripts can be imported",
    '(export_statement "default") @it': "export by name, not by default",
    "(export_statement !declaration !value) @it": "write `export` only before a declaration",
    "(call_expression function: (import)) @it": "import() would load a second copy of a module",
    '(meta_property "import") @it': "import.meta would speak of the joined script",
    '"var" @it': "a `var` can leak out of its block, so use `let`",
}
"""Patterns in tree-sitter's query language, each with the reason to give."""
FAULTS = Query(JAVASCRIPT, "\n".join(REFUSED))
IMPORTED = Query(JAVASCRIPT, "(import_specifier name: (_) @it)")
COMMENTS = Query(JAVASCRIPT, "(comment) @it")
USES = Query(JAVASCRIPT, "[(identifier) (shorthand_property_identifier)] @it")
BINDINGS = Query(
    JAVASCRIPT,
    """[
        (import_specifier name: (_) @it)
        (variable_declarator name: (_) @it)
        (function_declaration name: (_) @it)
        (generator_function_declaration name: (_) @it)
        (class_declaration name: (_) @it)
        (formal_parameters (_) @it)
        (arrow_function parameter: (_) @it)
        (catch_clause parameter: (_) @it)
        (for_in_statement left: (_) @it)
    ]""",
)


class Module:
    """One file of JavaScript, parsed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.source = path.read_text(encoding="utf-8").encode()
        self.root = Parser(JAVASCRIPT).parse(self.source).root_node
        for number, found in QueryCursor(FAULTS).matches(self.root):
            raise self.refusal(found["it"][0], list(REFUSED.values())[number])
        self.imports = self._statements("import_statement")
        self.declared = _names(self.root.named_children)
        self.exported = _names(self._statements("export_statement"))

    def target(self, statement: Node) -> Path:
        """The file that an import names."""
        name = _text(statement.children_by_field_name("source")[0])[1:-1]
        path = (self.path.parent / name).resolve()
        if not (name.startswith(("./", "../")) and path.is_file()):
            raise self.refusal(statement, f"{name} is not the relative path of a file")
        return path

    def outside_names(self) -> dict[str, Node]:
        """The names that it uses, but nowhere declares or imports: the browser's globals."""
        bound = _names(_find(BINDINGS, self.root))
        return {_text(use): use for use in _find(USES, self.root) if _text(use) not in bound}

    def as_joined(self) -> str:
        """Its text, less each import with the end of its line, and less its comments."""
        source = self.source
        for node in reversed(self._left_out()):
            after = source[node.end_byte :]
            if node.type == "import_statement":
                after = after.removeprefix(b"\n")
            else:  # A comment parts two words, and one with a line break can end a statement.
                after = (b"\n" if "\n" in _text(node) else b" ") + after
            source = source[: node.start_byte] + after
        return source.decode().removesuffix("\n") + "\n"

    def refusal(self, node: Node, reason: str) -> JoinError:
        """An error that points at this place in the file."""
        return JoinError(self.path, self.source.count(b"\n", 0, node.start_byte) + 1, reason)

    def _left_out(self) -> list[Node]:
        """In the order of the text. A comment inside an import goes with that."""
        comments = [
            comment
            for statement in self.root.children
            if statement not in self.imports
            for comment in _find(COMMENTS, statement)
        ]
        return sorted(self.imports + comments, key=lambda node: node.start_byte)

    def _statements(self, kind: str) -> list[Node]:
        return [node for node in self.root.named_children if node.type == kind]


def join_script(path: Path) -> str:
    """The module after all that it imports, each once."""
    modules = {module.path: module for module in _in_running_order(path, set())}
    _check_imports(modules)
    _check_names(modules.values())
    return "".join(module.as_joined() for module in modules.values())


def _in_running_order(path: Path, seen: set[Path]) -> Iterator[Module]:
    if path not in seen:
        seen.add(path)
        module = Module(path)
        for statement in module.imports:
            yield from _in_running_order(module.target(statement), seen)
        yield module


def _check_imports(modules: dict[Path, Module]) -> None:
    """Once an import is dropped, the browser can no longer tell that it was wrong."""
    for module in modules.values():
        for statement in module.imports:
            target = modules[module.target(statement)]
            for name in _find(IMPORTED, statement):
                if _text(name) not in target.exported:
                    raise module.refusal(name, f"{target.path} does not export `{_text(name)}`")


def _check_names(modules: Collection[Module]) -> None:
    """In one scope, a module's name must neither clash with another's nor hide a global."""
    owners: dict[str, Path] = {}
    for module in modules:
        for name, node in module.declared.items():
            if name in owners:
                raise module.refusal(node, f"`{name}` is declared in {owners[name]} too")
            owners[name] = module.path
    for module in modules:
        for name, node in module.outside_names().items():
            if name in owners:
                raise module.refusal(node, f"`{name}` would mean the one in {owners[name]}")


def _names(nodes: Iterable[Node]) -> dict[str, Node]:
    """The names that these statements or patterns declare, and where."""
    names = {}
    for node in nodes:
        match node.type:
            case "identifier" | "shorthand_property_identifier_pattern":
                names[_text(node)] = node
            case "lexical_declaration" | "array_pattern" | "object_pattern" | "rest_pattern":
                names |= _names(node.named_children)
            case "export_statement":
                names |= _names(node.children_by_field_name("declaration"))
            case "pair_pattern":
                names |= _names(node.children_by_field_name("value"))
            case "assignment_pattern" | "object_assignment_pattern":
                names |= _names(node.children_by_field_name("left"))
            case _:  # A variable, a function or a class has a name. Other statements have none.
                names |= _names(node.children_by_field_name("name"))
    return names


def _find(query: Query, within: Node) -> list[Node]:
    found = QueryCursor(query).captures(within).get("it", [])
    return sorted(found, key=lambda node: node.start_byte)


def _text(node: Node) -> str:
    return (node.text or b"").decode()
