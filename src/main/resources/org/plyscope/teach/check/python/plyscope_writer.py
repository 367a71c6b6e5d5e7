"""Writes calls and returns as a trace. The first calls wait, until they have shown which value is the board."""

from __future__ import annotations

import re
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import TextIO

from plyscope_values import Path, cells, find_window, follow, plain, snapshot, window_text

SAMPLE_CALLS = 60
BOARD_NAME = re.compile(r"board|state|grid|field|pos|cells|squares|tab|heap|pile|stick|stone", re.IGNORECASE)
HEAP_NAME = re.compile(r"heap|pile|stick|stone|match|coin|counter|token|state", re.IGNORECASE)
NODE_NAME = re.compile(r"name|label|node|id|key|state", re.IGNORECASE)


@dataclass
class Call:
    code: CodeType
    line: int
    window: str
    seen: dict[Path, object]


class Writer:
    """Each line of the trace starts with the number of the line in her program that caused it."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.waiting: list[Call | tuple[int, str]] | None = []
        self.sample: list[Call] = []
        self.windows: dict[CodeType, tuple[Path, Path] | None] = {}
        self.boards: dict[CodeType, Path | None] = {}
        # For each open call: its code, its board, and whether it is a node of its own.
        self.open: list[tuple[CodeType, str, bool]] = []
        self.nodes = 0

    def enter(self, frame: FrameType) -> None:
        code = frame.f_code
        if code not in self.windows:
            self.windows[code] = find_window(frame)
        window = window_text(frame, self.windows[code])
        if self.waiting is None and code in self.boards:
            path = self.boards[code]
            self._enter(Call(code, frame.f_lineno, window, {path: plain(follow(frame, path))} if path else {}))
            return
        call = Call(code, frame.f_lineno, window, snapshot(frame))
        self.sample.append(call)
        if self.waiting is None:
            self.boards[code] = self._choose(code)
            self._enter(call)
        else:
            self.waiting.append(call)
            if len(self.sample) >= SAMPLE_CALLS:
                self.flush()

    def event(self, line: int, text: str) -> None:
        """Takes `score VALUE` or `best MOVE`; or no text, between two searches."""
        if self.waiting is not None:
            self.waiting.append((line, text))
        elif not text:
            self.file.write("\n")
        elif text.startswith("best") or self.open.pop()[2]:
            self.file.write(f"{line} {text}\n")

    def flush(self) -> None:
        waiting, self.waiting = self.waiting, None
        if waiting:
            self.boards = {call.code: self._choose(call.code) for call in self.sample}
            for each in waiting:
                if isinstance(each, Call):
                    self._enter(each)
                else:
                    self.event(*each)
        self.file.flush()

    def interrupt(self) -> None:
        """Notes that the trace ends for no fault of the search."""
        self.flush()
        if self.nodes:
            self.file.write("interrupted\n")

    def describe(self) -> str:
        """Says which functions were traced, and where the board and the window were found."""
        boards = sorted({".".join(path) for path in self.boards.values() if path})
        windows = sorted({" and ".join(map(".".join, window)) for window in self.windows.values() if window})
        names = sorted({code.co_name for code in self.windows})
        parts = [f"Traced {' and '.join(names)}"]
        parts += [f"the position is {' or '.join(boards)}"] if boards else []
        parts += [f"the window is {' or '.join(windows)}"] if windows else []
        return "; ".join(parts) + "."

    def _enter(self, call: Call) -> None:
        path = self.boards[call.code]
        board = self._text(call, path)
        # A function that only hands its position on to another makes no node.
        is_node = not self.open or self.open[-1][0] is call.code or self.open[-1][1] != board
        self.open.append((call.code, board, is_node))
        if is_node:
            self.nodes += 1
            self.file.write(f"{call.line} enter {board}{call.window}\n")

    def _text(self, call: Call, path: Path | None) -> str:
        if path is not None:
            value = call.seen[path]
            return repr([value] if isinstance(value, int) else value)
        # A search that walks a list of leaves by an index has its whole tree at hand.
        trees = [
            value
            for value in call.seen.values()
            if isinstance(value, list)
            and len(value) > 2
            and all(isinstance(cell, (int, float)) for cell in cells(value))
        ]
        return repr(trees[0]) if trees and self.nodes == 0 else f"node{self.nodes}"

    def _choose(self, code: CodeType) -> Path | None:
        paths = [path for call in self.sample if call.code is code for path in call.seen]
        best = max(dict.fromkeys(paths), key=self._rank, default=None)
        return best if best is not None and self._rank(best) > 0 else None

    def _rank(self, path: Path) -> int:
        """Returns how much a value is like the position: a board, heaps, a subtree or a name. 0 is not at all."""
        values = [call.seen[path] for call in self.sample if path in call.seen]
        if len(values) > 1 and all(value == values[0] for value in values):
            return 0
        name = path[-1]
        flat = [cells(value) for value in values]
        sizes = {len(each) for each in flat}
        is_sparse = all(isinstance(value, dict) for value in values) and bool(BOARD_NAME.search(name))
        if is_sparse or (len(sizes) == 1 and min(sizes) >= 9):
            has_few_symbols = len({repr(cell) for each in flat for cell in each}) <= 4
            return 6 + has_few_symbols + bool(BOARD_NAME.search(name))
        are_numbers = all(type(cell) in (int, float) for each in flat for cell in each)
        if are_numbers and len(sizes) == 1 and HEAP_NAME.search(name):
            return 4
        if are_numbers and any(isinstance(value, list) and value and isinstance(value[0], list) for value in values):
            return 3 if any(not isinstance(value, list) for value in values) else 0
        return 2 if NODE_NAME.search(name) and all(isinstance(value, str) for value in values) else 0
