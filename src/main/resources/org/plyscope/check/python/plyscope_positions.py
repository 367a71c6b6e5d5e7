"""Tells which of the values that a call can see is its position."""

from __future__ import annotations

import re
from types import CodeType, FrameType

from plyscope_values import Path, cells, follow, plain, snapshot

BOARD_NAME = re.compile(r"board|state|grid|field|pos|cells|squares|tab|heap|pile|stick|stone", re.IGNORECASE)
HEAP_NAME = re.compile(r"heap|pile|stick|stone|match|coin|counter|token|state", re.IGNORECASE)
NODE_NAME = re.compile(r"name|label|node|id|key|state", re.IGNORECASE)
PLACE_NAME = re.compile(r"_*(x|y|i|j|row|col|column|pos|position|index|id|rect)", re.IGNORECASE)
SAMPLE_CALLS = 60


class Positions:
    """Learns from the first calls which value is the position, and then writes that."""

    def __init__(self) -> None:
        self.sample: list[tuple[CodeType, dict[Path, object]]] = []
        self.paths: dict[CodeType, Path | None] = {}
        self.pieces: dict[str, str] = {}

    def at(self, frame: FrameType) -> str | dict[Path, object]:
        """Returns the text of a call's position; or while that is not settled, all that may be it."""
        code = frame.f_code
        if len(self.sample) >= SAMPLE_CALLS and code in self.paths:
            path = self.paths[code]
            return "" if path is None else self._written(plain(follow(frame, path)))
        seen = snapshot(frame)
        self.sample.append((code, seen))
        if len(self.sample) >= SAMPLE_CALLS:
            self.settle()
        return seen

    def settle(self) -> bool:
        """Chooses by the calls so far, and returns whether those are enough."""
        if len(self.sample) <= SAMPLE_CALLS:
            self.paths = {}
        for code, _ in self.sample:
            if code not in self.paths:
                paths = dict.fromkeys(path for other, seen in self.sample if other is code for path in seen)
                best = max(paths, key=self._rank, default=None)
                self.paths[code] = best if best is not None and self._rank(best) > 0 else None
        return len(self.sample) >= SAMPLE_CALLS

    def text(self, code: CodeType, seen: str | dict[Path, object], is_first: bool) -> str:
        if isinstance(seen, str):
            return seen
        path = self.paths[code]
        if path is not None:
            return self._written(seen.get(path))
        # A search that walks a list of leaves by an index has its whole tree at hand.
        trees = [
            value
            for value in seen.values()
            if isinstance(value, list)
            and len(value) > 2
            and all(isinstance(cell, (int, float)) for cell in cells(value))
        ]
        return repr(trees[0]) if trees and is_first else ""

    def names(self) -> list[str]:
        return sorted({".".join(path) for path in self.paths.values() if path})

    def _written(self, position: object) -> str:
        text = repr([position] if isinstance(position, int) else position)
        return repr(self._with_symbols(position)) if isinstance(position, list) and "{" in text else text

    def _with_symbols(self, board: object) -> object:
        """Pieces that are objects get a letter for each kind, so that the board can be drawn."""
        if isinstance(board, list):
            return [self._with_symbols(part) for part in board]
        if not isinstance(board, dict):
            return board
        traits = [trait for name, trait in board.items() if not PLACE_NAME.fullmatch(str(name))]
        if len(traits) == 1:
            return traits[0]
        return self.pieces.setdefault(repr(traits), chr(ord("A") + len(self.pieces) % 26))

    def _rank(self, path: Path) -> int:
        """Returns how much a value is like the position: a board, heaps, a subtree or a name. 0 is not at all."""
        values = [seen[path] for _, seen in self.sample if path in seen]
        if len(values) > 1 and all(value == values[0] for value in values):
            return 0
        # A table of results only ever grows, where a board loses a mark whenever a move is undone.
        lengths = [len(value) for value in values if isinstance(value, dict)]
        if (
            len(lengths) == len(values)
            and lengths == sorted(lengths)
            and lengths[0] < lengths[-1]
            and len(set(lengths)) < len(lengths)
        ):
            return 0
        name = path[-1]
        is_named_so = bool(BOARD_NAME.search(name))
        flat = [cells(self._with_symbols(value) if isinstance(value, list) else value) for value in values]
        sizes = {len(each) for each in flat}
        is_sparse = all(isinstance(value, dict) for value in values) and is_named_so
        if is_sparse or (len(sizes) == 1 and min(sizes) >= 9):
            has_few_symbols = len({repr(cell) for each in flat for cell in each}) <= 4
            return 6 + has_few_symbols + is_named_so
        are_numbers = all(type(cell) in (int, float) for each in flat for cell in each)
        if are_numbers and len(sizes) == 1 and HEAP_NAME.search(name):
            return 4
        if are_numbers and any(isinstance(value, list) and value and isinstance(value[0], list) for value in values):
            return 3 if any(not isinstance(value, list) for value in values) or is_named_so else 0
        if NODE_NAME.search(name) and all(isinstance(value, str) for value in values):
            return 2
        return int(is_named_so and min(sizes) > 1)
