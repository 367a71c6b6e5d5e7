"""Reads the values that a call can see, and finds the window among them."""

from __future__ import annotations

import enum
import math
import numbers
import re
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Tuple

# The steps from a frame to a value: a variable, and then attributes.
Path = Tuple[str, ...]

ALPHA = re.compile(r"_*(a|al|alph?a?|alfa|α|lower)(_?val(ue)?)?", re.IGNORECASE)
BETA = re.compile(r"_*(b|be|bet+a?|β|upper)(_?val(ue)?)?", re.IGNORECASE)
SCALARS = (str, int, float, type(None))
MOST_CELLS = 5000
DEEPEST = 12


def plain(value: object, levels: int = DEEPEST) -> object:
    """Returns a value as lists, dictionaries, strings and numbers."""
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, SCALARS):
        return value
    if levels == 0:
        return None
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, dict):
        return {key: plain(item, levels - 1) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        return plain(value._asdict(), levels)
    if isinstance(value, (list, tuple)):
        return [plain(item, levels - 1) for item in value]
    if isinstance(value, numbers.Real):
        return float(value)
    return plain(attributes(value), 1 if levels > 1 else 0) or None


def attributes(value: object) -> dict[str, object]:
    """Returns an object's own data. Properties are left alone, since reading one runs her code."""
    if isinstance(value, (type, ModuleType, enum.Enum)) or callable(value):
        return {}
    if isinstance(value, tuple):
        return dict(zip(getattr(value, "_fields", ()), value))
    shared = {name: item for name, item in vars(type(value)).items() if isinstance(item, list)}
    slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    return {**shared, **slots, **getattr(value, "__dict__", {})}


def cells(value: object) -> list[object]:
    """Returns the cells of a plain value."""
    if isinstance(value, dict):
        return [cell for item in value.values() for cell in cells(item)]
    if isinstance(value, list):
        return [cell for item in value for cell in cells(item)]
    return list(value) if isinstance(value, str) and len(value) > 2 else [value]


def visible(frame: FrameType) -> Iterator[tuple[Path, object]]:
    """Yields the arguments of a call, then their attributes, and then the globals."""
    variables = frame.f_locals
    local: list[tuple[Path, object]] = [((name,), value) for name, value in variables.items()]
    shared: list[tuple[Path, object]] = [
        ((name,), value)
        for name, value in list(frame.f_globals.items())
        if not name.startswith("__") and name not in variables
    ]
    for level in (local, shared):
        for _ in range(3):
            yield from level
            level = [((*path, name), item) for path, value in level for name, item in members(path, value).items()]


def members(path: Path, value: object) -> dict[str, object]:
    # A decorator's wrapper has the arguments in one tuple.
    if path == ("args",) and isinstance(value, tuple):
        return {str(index): item for index, item in enumerate(value)}
    # A dictionary with a few named entries is a record, and one of them may be the board.
    if isinstance(value, dict) and len(value) < 9:
        return {name: item for name, item in value.items() if isinstance(name, str)}
    return attributes(value)


def follow(frame: FrameType, path: Path) -> object:
    variables = frame.f_locals
    value = variables[path[0]] if path[0] in variables else frame.f_globals.get(path[0])
    for name in path[1:]:
        if isinstance(value, dict):
            value = value.get(name)
        else:
            value = value[int(name)] if isinstance(value, tuple) and name.isdigit() else getattr(value, name, None)
    return value


def snapshot(frame: FrameType) -> dict[Path, object]:
    """Returns a copy of all that may be the board, or the name of a node."""
    return {
        path: plain(value)
        for path, value in visible(frame)
        if isinstance(value, int)
        or (isinstance(value, (str, list, tuple, dict)) and len(value) <= MOST_CELLS and not hasattr(value, "_fields"))
        or (hasattr(value, "tolist") and getattr(value, "size", math.inf) in range(MOST_CELLS))
    }


def find_window(frame: FrameType) -> tuple[Path, Path] | None:
    """Returns where α and β are. Those that are no arguments count only if the function names them."""
    code = frame.f_code
    paths = [
        path
        for path, value in visible(frame)
        if (value is None or isinstance(value, numbers.Real))
        and (
            path[-1] in code.co_varnames if len(path) == 1 and path[0] in frame.f_locals else path[-1] in code.co_names
        )
    ]
    alpha = next((path for path in paths if ALPHA.fullmatch(path[-1])), None)
    beta = next((path for path in paths if BETA.fullmatch(path[-1])), None)
    return (alpha, beta) if alpha and beta else None


def window_text(frame: FrameType, window: tuple[Path, Path] | None) -> str:
    if window is None:
        return ""
    alpha, beta = (plain(follow(frame, path)) for path in window)
    return f" {-math.inf if alpha is None else alpha} {math.inf if beta is None else beta}"
