"""Her source files: the main one, and those of hers that it imports."""

from __future__ import annotations

import ast
import builtins
import codecs
import io
import linecache
import sys
import tokenize
import warnings
from contextlib import ExitStack, suppress
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Sequence

from .kinds import HOOKS
from .log import Log
from .outline import Outline
from .rewriting import Rewriter, Site
from .surroundings import swap

# Big5 is seldom valid GB2312, but nearly always valid GBK, which is part of GB18030.
CHINESE = ("gb2312", "cp950", "gb18030")


def decode(data: bytes) -> str:
    """UTF-8 comes first, since a pasted program keeps a coding line that is no longer true."""
    encodings = ["utf-16" if data[:2] in (codecs.BOM_LE, codecs.BOM_BE) else "utf-8-sig"]
    with suppress(SyntaxError):
        ascii_only = data[:1000].decode("ascii", "ignore").encode()
        encodings.append(tokenize.detect_encoding(io.BytesIO(ascii_only).readline)[0])
    for encoding in (*encodings, *CHINESE):
        with suppress(UnicodeError, LookupError):
            return io.TextIOWrapper(io.BytesIO(data), encoding).read()
    return io.TextIOWrapper(io.BytesIO(data), "latin-1").read()


class Sources:
    """Compiles her files with the hooks in them. It is also the finder of her modules."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.hooks: object = None
        self.sites: list[Site] = []
        self.texts: dict[str, str] = {}
        self.starts: dict[str, int] = {}
        """For each file, how many lines the files before it take."""
        self.outlines: dict[str, Outline] = {}
        self.codes: dict[str, CodeType] = {}
        self.folder = Path()
        self.libraries = {Path(entry).resolve() for entry in sys.path}

    def install(self, undo: ExitStack, path: str) -> ModuleType:
        """Set imports up as `python path` would, and make her `__main__`."""
        self.folder = Path(path).resolve().parent
        self.libraries.discard(self.folder)
        swap(undo, sys, "path", [str(self.folder), *sys.path])
        place = sys.meta_path.index(PathFinder)
        swap(undo, sys, "meta_path", [*sys.meta_path[:place], self, *sys.meta_path[place:]])
        invalidate_caches()
        # Her queue.py hides the library's, though the recorder has already loaded that.
        names = {file.stem for file in self.folder.glob("*.py")} - {*sys.builtin_module_names}
        hidden = {name: sys.modules.pop(name) for name in {"__main__", *names} & {*sys.modules}}
        undo.callback(self._forget, hidden, {*sys.modules})
        main = sys.modules["__main__"] = ModuleType("__main__")
        file = path if sys.version_info < (3, 9) else str(Path(path).absolute())
        vars(main).update(__file__=file, __builtins__=builtins, __cached__=None)
        vars(main)[HOOKS] = self.hooks
        return main

    def _forget(self, hidden: dict[str, ModuleType], earlier: set[str]) -> None:
        for name in {*sys.modules} - earlier:
            contents = getattr(sys.modules[name], "__dict__", {})
            is_bare_folder = "__path__" in contents and not contents.get("__file__")
            if HOOKS in contents or is_bare_folder:
                del sys.modules[name]
        sys.modules.update(hidden)
        for file in self.texts:
            linecache.cache.pop(file, None)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """A module is hers unless it comes from where Python looked before her program began."""
        spec = PathFinder.find_spec(name, path, target)
        if not (spec and spec.origin and type(spec.loader) is SourceFileLoader):
            return None
        file = Path(spec.origin)
        root = file.parents[name.count(".") + (file.name == "__init__.py")]
        if root.resolve() in self.libraries or "site-packages" in file.parts:
            return None
        spec.loader = _Loader(name, spec.origin, self)
        return spec

    def compile(self, file: str) -> CodeType:
        """Add a file to the recording. Raises her SyntaxError."""
        if file not in self.texts:
            self._add(file, decode(Path(file).read_bytes()))
        if file not in self.codes:
            text = self.texts[file]
            # Errors and warnings are to be about the program that she wrote.
            compile(text, file, "exec", dont_inherit=True)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse(text, file)
                self.outlines[file] = Outline(tree, self.starts[file])
                uses_arrays = any("numpy" in each for each in self.texts.values())
                tree = Rewriter(text, self.sites, uses_arrays).visit(tree)
                self.codes[file] = compile(tree, file, "exec", dont_inherit=True)
        return self.codes[file]

    def _add(self, file: str, text: str) -> None:
        self.starts[file] = sum(each.count("\n") + 1 for each in self.texts.values())
        self.texts[file] = text
        linecache.cache[file] = (len(text), None, io.StringIO(text).readlines(), file)
        name = Path(file).name
        with suppress(ValueError):
            name = Path(file).relative_to(self.folder).as_posix()
        self.log.event("file", name, text)
        self.log.flush()


class _Loader(SourceFileLoader):
    """Loads a module of hers, and writes no __pycache__."""

    def __init__(self, name: str, path: str, sources: Sources) -> None:
        super().__init__(name, path)
        self.sources = sources

    def get_code(self, fullname: str) -> CodeType:
        return self.sources.compile(self.path)

    def exec_module(self, module: Any) -> None:
        vars(module)[HOOKS] = self.sources.hooks
        super().exec_module(module)
