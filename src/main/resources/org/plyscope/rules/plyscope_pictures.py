"""Makes a few lines of text for each state."""

from __future__ import annotations

import contextlib
import io
import re
from typing import Any

from plyscope_loader import Rules

MOST_LINES = 24
LONGEST_LINE = 80


def pictures(rules: Rules, states: list[Any], movers: list[tuple[Any, Any]]) -> list[str]:
    """The movers are the unfinished states, each with the player who moves there."""
    if "display" in rules.functions:
        return [fitted(displayed(rules, state)) for state in states]
    turn = part_that_is_the_turn(states, movers)
    return [fitted(as_text(state if turn is None else without(state, turn))) for state in states]


def displayed(rules: Rules, state: object) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        returned = rules.call("display", state)
    is_lines = isinstance(returned, list) and all(isinstance(line, str) for line in returned)
    return printed.getvalue() if returned is None else "\n".join(returned) if is_lines else as_text(returned)


def fitted(text: str) -> str:
    # A terminal's colours would be only clutter in a picture.
    lines = re.sub(r"\x1b\[[\d;]*m", "", text).strip("\n").expandtabs().splitlines()
    shown = [line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…" for line in lines[:MOST_LINES]]
    return "\n".join(shown + ["…"] * (len(lines) > MOST_LINES)) or " "


def part_that_is_the_turn(states: list[Any], movers: list[tuple[Any, Any]]) -> int | None:
    """Each row of the tree says who moves, so the pictures need not."""
    if not movers or any(not isinstance(each, (list, tuple)) or not 1 < len(each) == len(states[0]) for each in states):
        return None
    for i in reversed(range(len(states[0]))):
        if all(type(state[i]) is type(mover) and state[i] == mover for state, mover in movers):
            return i
    return None


def without(state: Any, index: int) -> Any:
    parts = [part for i, part in enumerate(state) if i != index]
    return parts[0] if len(parts) == 1 else parts


def as_text(value: Any) -> str:
    """Rows of equal length become a grid, and anything else short text."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(value, (list, tuple)):
        is_bare = str(value) == object.__repr__(value)
        return as_text(list(vars(value).values())) if is_bare and hasattr(value, "__dict__") else str(value)
    if len(value) > 1 and all(isinstance(row, (list, tuple, str)) and len(row) == len(value[0]) > 1 for row in value):
        return "\n".join(" ".join(cell(each) for each in row) for row in value)
    parts = [
        as_text(part) if isinstance(part, (list, tuple)) or hasattr(part, "shape") else cell(part) for part in value
    ]
    line = " ".join(parts)
    return "\n".join(parts) if "\n" in line else line


def cell(value: object) -> str:
    return "." if value is None else str(value).strip() or "."
