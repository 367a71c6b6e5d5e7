"""Writes one thread's calls and returns as a trace, a whole search at a time."""

from __future__ import annotations

import os
from types import CodeType, FrameType
from typing import NamedTuple

from plyscope_finder import Source
from plyscope_positions import Positions
from plyscope_values import Path, find_window, window_text


class Site(NamedTuple):
    """A line of her program; or of a library, which has no source."""

    source: Source | None
    line: int

    def is_in_loop(self) -> bool:
        return self.source is not None and self.line in self.source.loops

    def is_in_loop_over_moves(self) -> bool:
        return self.source is not None and self.source.loops.get(self.line, False)

    def returns_a_move(self) -> bool:
        return self.source is not None and self.line in self.source.move_returns


class Call(NamedTuple):
    code: CodeType
    site: Site
    branches: bool
    window: str
    # The position's text; or all that may be it, until the first calls have shown which it is.
    position: str | dict[Path, object]


class Event(NamedTuple):
    site: Site
    text: str


class Writer:
    """Each line of the trace starts with the number of the site that caused it, which is declared before."""

    def __init__(self, folder: str, name: str) -> None:
        self.events_file = os.path.join(folder, f"events-{name}")
        self.traced_file = os.path.join(folder, f"traced-{name}")
        self.positions = Positions()
        self.windows: dict[CodeType, tuple[Path, Path] | None] = {}
        self.waiting: list[Call | Event] = []
        # What is saved before the position is settled has to be written again then.
        self.unsettled: list[Call | Event] | None = []
        self.sites: dict[Site, int] = {}
        self.described = 0
        self.nodes = 0
        self.calls = 0
        self.letters = 0

    def describe(self, frame: FrameType, call_site: Site, start: Site) -> Call:
        """Returns a call that has just begun. It is not written yet."""
        code = frame.f_code
        if code not in self.windows:
            self.windows[code] = find_window(frame)
        function = start.source.functions.get(code.co_name) if start.source else None
        position = self.positions.at(frame)
        branches = function is None or function.branches
        return Call(code, call_site, branches, window_text(frame, self.windows[code]), position)

    def enter(self, call: Call) -> None:
        self.waiting.append(call)
        self.calls += 1
        self.letters += len(call.position) + 50

    def event(self, site: Site, text: str) -> None:
        """Takes `score VALUE`, `best MOVE`, `chose MARKS MOVE` or `returns its move`. No text ends a search."""
        self.waiting.append(Event(site, text))
        self.letters += len(text)

    def drop_search(self) -> None:
        self.waiting = [Event(Site(None, 0), "interrupted")]

    def end_early(self, is_her_fault: bool) -> None:
        """Keeps the search that has not ended, in the file that is read last."""
        if not is_her_fault:
            self.waiting.append(Event(Site(None, 0), "interrupted"))
        last = self.events_file.replace("events-", "events-last-")
        if os.path.exists(self.events_file):
            os.replace(self.events_file, last)
        self.events_file = last

    def save(self) -> None:
        items, self.waiting = self.waiting, []
        is_anew = self.unsettled is not None
        if self.unsettled is not None:
            items = [*self.unsettled, *items]
            self.unsettled = None if self.positions.settle() else items
            self.sites = {}
            self.nodes = 0
        lines = self._lines(items)
        if self.nodes:
            with open(self.events_file, "w" if is_anew else "a", encoding="utf-8", errors="replace") as file:
                file.writelines(f"{line}\n" for line in (["thread starts", *lines] if is_anew else lines))
        if is_anew or self.described != len(self.windows):
            self.described = len(self.windows)
            with open(self.traced_file, "w", encoding="utf-8") as file:
                file.write(self._description())

    def _description(self) -> str:
        boards = self.positions.names()
        windows = sorted({" and ".join(map(".".join, window)) for window in self.windows.values() if window})
        parts = [f"Traced {' and '.join(sorted({code.co_name for code in self.windows}))}"]
        parts += [f"the position is {' or '.join(boards)}"] if boards else []
        parts += [f"the window is {' or '.join(windows)}"] if windows else []
        return "; ".join(parts) + ". Line numbers are the program's."

    def _lines(self, items: list[Call | Event]) -> list[str]:
        lines: list[str] = []
        # For each open call: the call, its position, and whether it is a node of its own.
        path: list[tuple[Call, str, bool]] = []
        for item in items:
            if isinstance(item, Call):
                position = self.positions.text(item.code, item.position, is_first=self.nodes == 0)
                is_node = not path or not hands_on(path[-1][0], path[-1][1], item, position)
                path.append((item, position, is_node))
                if is_node:
                    self.nodes += 1
                    self._add(lines, item.site, f"enter {position or f'node#{self.nodes}'}{item.window}")
            elif item.text in ("", "interrupted"):
                lines.append(item.text)
            elif item.text.startswith(("best", "chose")) or path.pop()[2]:
                self._add(lines, item.site, item.text)
        return lines

    def _add(self, lines: list[str], site: Site, text: str) -> None:
        if site not in self.sites:
            self.sites[site] = len(self.sites) + 1
            lines.append(f"@ {site.line} {site.source.quote(site.line) if site.source else ''}")
        lines.append(f"{self.sites[site]} {text}")


def hands_on(outer: Call, outer_position: str, inner: Call, position: str) -> bool:
    """Returns whether one function only hands its position on to another, so that the two make one node."""
    if outer.code is inner.code or position != outer_position:
        return False
    if not position:
        return not outer.branches
    return not inner.branches or not inner.site.is_in_loop()
