"""Tells whether two states are the same, by all that they hold.

A state's own == is not enough. A list that has the turn as an attribute equals one with the other turn.
"""

from __future__ import annotations

import collections
import enum
import functools
import marshal
import types
from typing import Any, Hashable

PLAIN = frozenset((int, float, str, bool, bytes, type(None)))
IN_ORDER = (list, tuple, collections.deque, collections.OrderedDict)
CONTAINERS = (list, tuple, set, frozenset, dict, collections.deque)
BARE_CONTAINERS = frozenset(CONTAINERS)
NEVER_COPIED = (enum.Enum, type, types.FunctionType, types.MethodType, types.ModuleType)
# Objects may refer to each other in a circle.
DEEPEST = 12


def frozen(value: Any, depth: int = 0) -> Hashable:
    """A copy that cannot change, and is equal only for states that hold the same."""
    kind: Any = type(value)
    if kind in PLAIN:
        return (value,)
    if kind in BARE_CONTAINERS:
        return (kind is dict, items_of(value, depth))
    if isinstance(value, tuple) and not kind.__dictoffset__:
        # A named tuple can have no attributes but its items.
        return (kind, items_of(value, depth))
    if isinstance(value, NEVER_COPIED):
        return (kind, value)
    if depth > DEEPEST:
        return id(value)
    attributes = attributes_of(value)
    content = content_of(value, depth, bool(attributes))
    return (kind, content, items_of(attributes, depth + 1) if attributes else None)


def items_of(container: Any, depth: int) -> Hashable:
    parts = tuple(container.items() if isinstance(container, dict) else container)
    if not PLAIN.issuperset(map(type, parts)) and not is_constant(parts):
        parts = tuple([frozen(part, depth + 1) for part in parts])
    return parts if isinstance(container, IN_ORDER) else frozenset(parts)


def content_of(value: Any, depth: int, has_attributes: bool) -> Hashable:
    """What an object holds besides its attributes."""
    kind: Any = type(value)
    if isinstance(value, CONTAINERS):
        return items_of(value, depth)
    if hasattr(kind, "tolist"):
        return frozen(value.tolist(), depth)
    if kind.__hash__ not in (None, object.__hash__):
        return (hash(value), value)
    if has_attributes:
        return None
    if hasattr(kind, "__iter__") and not hasattr(value, "__dict__"):
        return items_of(list(value), depth)
    return (hash(value), value)


def attributes_of(value: Any) -> dict[str, Any]:
    kind: Any = type(value)
    attributes: dict[str, Any] = vars(value) if kind.__dictoffset__ else {}
    slots = slots_of(kind)
    return {**attributes, **{name: getattr(value, name, None) for name in slots}} if slots else attributes


@functools.lru_cache(maxsize=None)
def slots_of(kind: type) -> list[str]:
    return [
        name
        for each in kind.__mro__
        if "__slots__" in vars(each)
        for name, member in vars(each).items()
        if isinstance(member, types.MemberDescriptorType)
    ]


def is_constant(parts: tuple[Any, ...]) -> bool:
    """Only what cannot change has a hash, and only Python's own types are marshalled. Both tests are quick."""
    try:
        hash(parts)
        marshal.dumps(parts)
    except (TypeError, ValueError):
        return False
    return True
