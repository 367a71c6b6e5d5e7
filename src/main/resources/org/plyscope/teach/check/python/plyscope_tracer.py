"""Hears of every call of a program, and follows those of its search in each thread."""

from __future__ import annotations

import inspect
import os
import threading
from types import CodeType, FrameType
from typing import Any

from plyscope_finder import Source
from plyscope_values import plain
from plyscope_writer import Site, Writer

DEEPEST = 200
MOST_NODES = 2_000_000
MOST_LETTERS = 200_000_000
INNER_FRAMES = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>", "<lambda>")


class Tracer:
    """Knows her files, and writes into a folder: `notes`, `finished`, and `events` and `traced` for each thread."""

    def __init__(self, program: str, functions: set[str], folder: str) -> None:
        self.home = os.path.dirname(os.path.realpath(program))
        self.functions = functions
        self.folder = folder
        self.sources: dict[str, Source | None] = {}
        self.is_search: dict[CodeType, bool] = {}
        self.followers: list[Follower] = []
        self.here = threading.local()
        self.lock = threading.RLock()
        self.is_on = True
        self.is_writing = False
        self.is_finished = False
        self.has_crashed = False

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        try:
            if not (self.is_on and self.follows(frame.f_code)):
                return None
            if not hasattr(self.here, "follower"):
                with self.lock:
                    self.here.follower = Follower(self, Writer(self.folder, f"{len(self.followers):06}"))
                    self.followers.append(self.here.follower)
            return self.here.follower.enter(frame)
        except Exception as error:  # noqa: BLE001 - Python would raise it in her program
            return self.fail(error)

    def follows(self, code: CodeType) -> bool:
        if code not in self.is_search:
            source = self.source(code.co_filename)
            is_generator = code.co_flags & inspect.CO_GENERATOR
            self.is_search[code] = source is not None and code.co_name in source.traced and not is_generator
        return self.is_search[code]

    def source(self, filename: str) -> Source | None:
        """Returns one of her own files; nothing, for a library's."""
        if filename not in self.sources:
            path = os.path.realpath(filename)
            is_library = "site-packages" in path or path.startswith((os.path.dirname(os.__file__), self.folder))
            self.sources[filename] = None
            if path.startswith(self.home) and not is_library and os.path.isfile(path):
                self.sources[filename] = Source(path, self.functions)
        return self.sources[filename]

    def site(self, frame: FrameType) -> Site:
        source = self.source(frame.f_code.co_filename)
        return Site(source, frame.f_lineno)

    def note(self, sentence: str) -> None:
        with self.lock, open(os.path.join(self.folder, "notes"), "a", encoding="utf-8", errors="replace") as file:
            file.write(" ".join(sentence.split()) + "\n")

    def stop(self, why: str) -> None:
        self.is_on = False
        self.note(why)

    def fail(self, error: Exception) -> None:
        self.stop(
            f"Plyscope's tracer failed ({type(error).__name__}: {str(error)[:200]}), and your program ran on untraced."
            " To check the rest, add the two prints."
        )

    def save(self, writer: Writer) -> None:
        with self.lock:
            self.is_writing = True
            try:
                if not self.is_finished:
                    writer.save()
            finally:
                self.is_writing = False

    def leave_to_parent(self) -> None:
        """A forked process would write to the same files."""
        self.is_on = False
        self.is_finished = True

    def finish(self) -> None:
        if self.is_finished:
            return
        with self.lock:
            self.is_on = False
            self.is_finished = True
            # A trace can hold one search that has not ended, and only as its last.
            unfinished = [each for each in self.followers if each.depth or each.was_left]
            for follower in unfinished[1:]:
                follower.writer.drop_search()
            if unfinished:
                unfinished[0].writer.end_early(is_her_fault=self.has_crashed or unfinished[0].depth >= DEEPEST)
            for follower in self.followers:
                follower.writer.save()
            if not self.followers:
                self.note(self.why_none())
            open(os.path.join(self.folder, "finished"), "w").close()

    def why_none(self) -> str:
        sources = [source for source in self.sources.values() if source is not None]
        found = sorted({name for source in sources for name in source.traced if name in source.functions})
        if found:
            return f"The program never called {' or '.join(found)}; play until the computer has moved."
        if not sources:
            return ""
        if self.functions:
            return f"The program has no function {' or '.join(sorted(self.functions))}."
        return "No function in the program looks like a search; name it with --function NAME."


class Follower:
    """Follows the searches of one thread."""

    def __init__(self, tracer: Tracer, writer: Writer) -> None:
        self.tracer = tracer
        self.writer = writer
        self.depth = 0
        self.is_raising = False
        # Whether a call of the last search has ended without a score, as one does when the time is up.
        self.was_left = False
        self.caller: FrameType | None = None

    def enter(self, frame: FrameType) -> Any:
        if self.depth >= DEEPEST:
            self.tracer.stop(
                f"The search went {DEEPEST} calls deep, so tracing stopped there: does its recursion ever end?"
            )
            return None
        if self.writer.calls >= MOST_NODES or self.writer.letters >= MOST_LETTERS:
            self.tracer.stop(f"Tracing stopped after {self.writer.calls:,} nodes.")
            return None
        caller = frame.f_back or frame
        site = self.tracer.site(caller)
        if self.depth == 0:
            self.start_search(caller, site)
        self.depth += 1
        self.is_raising = False
        if not self.was_left:
            self.writer.enter(frame, site if site.source else self.tracer.site(frame), self.tracer.site(frame))
        frame.f_trace_lines = False
        return self.in_search

    def in_search(self, frame: FrameType, event: str, result: object) -> Any:
        try:
            if event == "exception":
                self.is_raising = True
            elif event == "return" and self.tracer.is_on:
                self.leave(frame, result)
        except Exception as error:  # noqa: BLE001 - Python would raise it in her program
            self.tracer.fail(error)
        return self.in_search

    def leave(self, frame: FrameType, result: object) -> None:
        if result is None and (self.is_raising or self.depth > 1) and not self.was_left:
            self.was_left = True
            how = "ended by an exception" if self.is_raising else "returned no score"
            self.tracer.note(f"A search was cut short: {frame.f_code.co_name} {how} at line {frame.f_lineno}.")
        self.is_raising = False
        if not self.was_left:
            site = self.tracer.site(frame)
            value = plain(result)
            is_move = self.depth == 1 and (result is None or site.returns_a_move())
            self.writer.event(site, "returns its move" if is_move else f"score {value!r}")
            if result is not None and (is_move or (self.depth == 1 and isinstance(value, (list, dict)))):
                self.writer.event(site, f"best {value!r}")
        self.depth -= 1
        if self.depth == 0 and not self.was_left:
            self.tracer.save(self.writer)

    def start_search(self, caller: FrameType, site: Site) -> None:
        """Calls from one loop over moves belong together, and the function of that loop often returns its choice."""
        if self.was_left:
            self.writer.drop_search()
            self.was_left = False
        while caller.f_back is not None and caller.f_code.co_name in INNER_FRAMES:
            caller = caller.f_back
        if caller is not self.caller or not site.is_in_loop_over_moves():
            self.writer.event(site, "")
        self.caller = caller
        if site.source is not None and site.source.chooses_move(caller.f_code.co_name):
            caller.f_trace_lines = False
            caller.f_trace = self.in_caller

    def in_caller(self, frame: FrameType, event: str, result: object) -> Any:
        try:
            has_chosen = event == "return" and result is not None and not isinstance(result, bool)
            if has_chosen and self.tracer.is_on and not self.was_left:
                self.writer.event(self.tracer.site(frame), f"best {plain(result)!r}")
                self.tracer.save(self.writer)
        except Exception as error:  # noqa: BLE001 - Python would raise it in her program
            self.tracer.fail(error)
        return self.in_caller
