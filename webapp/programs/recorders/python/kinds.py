"""What sort of thing an object is, found without running any code of hers.

Even `isinstance` and `len` may run her methods. So objects are sorted by their class, and a
container is read through the built-in class that it descends from.
"""

from __future__ import annotations

import sys
from collections import deque
from enum import Enum
from functools import lru_cache, partial
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

# The name by which her rewritten code reaches the hooks. Only her modules have it.
HOOKS = "__mazetrace__"
BUILT_IN = (Enum, bool, int, float, str, type(None), tuple, list, deque, set, frozenset, dict)
CODE = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType, partial)
PLAIN = frozenset(BUILT_IN[:6])


class Array:
    """The kind of numpy's arrays and numbers."""


class Record:
    """The kind of her own objects, which are shown by their fields."""


class Code:
    """The kind of functions, classes and modules."""


@lru_cache(maxsize=None)
def kind_of(cls: Any) -> Any:
    """One of `BUILT_IN`, one of the kinds above, or `object`."""
    hers = HOOKS in getattr(sys.modules.get(cls.__module__), "__dict__", ())
    if not hers and all(hasattr(cls, name) for name in ("ndim", "shape", "tolist", "item")):
        return Array
    for kind in BUILT_IN:
        if issubclass(cls, kind):
            return kind
    if (hers and not issubclass(cls, type)) or cls is SimpleNamespace:
        return Record
    wraps_code = hasattr(cls, "cache_info") or cls.__module__ == "typing"
    return Code if wraps_code or issubclass(cls, CODE) else object


def kind(thing: object) -> Any:
    """The kind of an object's class."""
    return kind_of(type(thing))  # type: ignore[arg-type]


def whole(thing: Any) -> int | None:
    """The whole number that an index stands for, if it is one."""
    if type(thing) is int:
        return thing
    if kind(thing) is Array and thing.ndim == 0:
        thing = thing.item()
    return int.__index__(thing) + 0 if issubclass(type(thing), int) else None


def fields_of(thing: Any) -> dict[str, Any]:
    """What an object holds, in its `__dict__` or its slots."""
    try:
        fields: dict[str, Any] = object.__getattribute__(thing, "__dict__")
    except AttributeError:
        fields = {}
    for slot in slots_of(type(thing)):  # type: ignore[arg-type]
        try:
            fields = {**fields, slot.__name__: slot.__get__(thing)}
        except AttributeError:
            continue
    return fields


@lru_cache(maxsize=None)
def slots_of(cls: Any) -> list[Any]:
    """A class keeps its slots in alphabetical order, so this goes by the order that she wrote."""
    slots = []
    for base in reversed(cls.__mro__):
        members = vars(base)
        names = members.get("__slots__", ())
        slots += [members.get(name) for name in ([names] if type(names) is str else names)]
    return [slot for slot in slots if type(slot) is MemberDescriptorType]


def forget_classes() -> None:
    """Let go of her classes when her program is over."""
    kind_of.cache_clear()
    slots_of.cache_clear()
