"""Hears of every call of a program, and follows those of its search in each thread."""

from __future__ import annotations

import inspect
import os
import threading
from types import CodeType, FrameType
from typing import Any

from plyscope_choices import RootLoop
from plyscope_finder import Source
from plyscope_values import plain
from plyscope_writer import Call, Site, Writer

DEEPEST = 200
MOST_NODES = 2_000_000
MOST_LETTERS = 200_000_000
INNER_FRAMES = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>", "<lambda>")


class Tracer:
    """Knows her files, and writes `notes`, `finishing`, `finished`, and `events` and `traced` for each thread."""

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
        self.is_finishing = False
        self.is_finished = False
        self.has_crashed = False

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        try:
            if not (self.is_on and self.follows(frame.f_code)):
                return None
            return self.follower().enter(frame)
        except Exception as error:  # noqa: BLE001 - Python would raise it in her program
            return self.fail(error)

    def follower(self) -> Follower:
        """Returns this thread's."""
        if not hasattr(self.here, "follower"):
            with self.lock:
                self.here.follower = Follower(self, Writer(self.folder, f"{len(self.followers):06}"))
                self.followers.append(self.here.follower)
        follower: Follower = self.here.follower
        return follower

    def caller_of(self, frame: FrameType) -> FrameType:
        """Passes over the tracer's stand-in for a cache."""
        caller = frame.f_back or frame
        while caller.f_back is not None and caller.f_code.co_filename.endswith("plyscope_caches.py"):
            caller = caller.f_back
        return caller

    def follows(self, code: CodeType) -> bool:
        if code not in self.is_search:
            source = self.source(code.co_filename)
            # The body of a class runs as a call too, under the name of the class.
            is_function = code.co_flags & (inspect.CO_OPTIMIZED | inspect.CO_GENERATOR) == inspect.CO_OPTIMIZED
            self.is_search[code] = source is not None and code.co_name in source.traced and is_function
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

    def ask_for_time(self) -> None:
        """Tells Plyscope not to kill the program, since a long trace takes seconds to write."""
        open(os.path.join(self.folder, "finishing"), "w").close()

    def finish(self) -> None:
        if self.is_finished:
            return
        with self.lock:
            self.is_finishing = True
            self.ask_for_time()
            self.is_on = False
            self.is_finished = True
            # A trace can hold one search that has not ended, and only as its last.
            unfinished = [each for each in self.followers if each.path or each.was_left]
            for follower in unfinished[1:]:
                follower.writer.drop_search()
            if unfinished:
                unfinished[0].writer.end_early(is_her_fault=self.has_crashed)
            for follower in self.followers:
                follower.writer.save()
            if not self.followers and not self.has_crashed:
                self.note(self.why_none())
            open(os.path.join(self.folder, "finished"), "w").close()
            self.is_finishing = False

    def why_none(self) -> str:
        sources = [source for source in self.sources.values() if source is not None]
        found = sorted({name for source in sources for name in source.traced if name in source.functions})
        if found:
            return f"The program's own process never called {' or '.join(found)}; play until the computer has moved."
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
        # For each open call: what was written of it, and whether the root's loop made it.
        self.path: list[tuple[Call | None, bool]] = []
        self.last_left: Call | None = None
        self.is_raising = False
        # Whether a call of the last search has ended without a score, as one does when the time is up.
        self.was_left = False
        self.caller: FrameType | None = None
        self.loop: RootLoop | None = None
        self.has_matched = False

    def enter(self, frame: FrameType) -> Any:
        if not self.begin(frame, None):
            return None
        frame.f_trace_lines = False
        return self.in_search

    def repeat(self, frame: FrameType, call: Call, result: object) -> None:
        """Takes a call that a cache has answered. It is a node that returns at once."""
        if self.begin(frame, call):
            self.leave(frame, result)

    def begin(self, frame: FrameType, earlier: Call | None) -> bool:
        if len(self.path) >= DEEPEST:
            self.tracer.stop(
                f"The search went {DEEPEST} calls deep, so tracing stopped there: does its recursion ever end?"
            )
            return False
        if self.writer.calls >= MOST_NODES or self.writer.letters >= MOST_LETTERS:
            self.tracer.stop(f"Tracing stopped after {self.writer.calls:,} nodes.")
            return False
        caller = self.tracer.caller_of(frame)
        site = self.tracer.site(caller)
        if not self.path:
            self.start_search(owner_of(caller), site)
        if self.loop is None and site.source and (site.is_in_loop() if self.path else site.is_in_loop_over_moves()):
            self.loop = RootLoop(owner_of(caller), site.source, site.line)
        is_of_root = self.loop is not None and self.loop.frame is owner_of(caller)
        if self.loop is not None and is_of_root:
            self.loop.note_call(caller)
        self.is_raising = False
        call = None
        if not self.was_left:
            start = self.tracer.site(frame)
            call = (
                earlier._replace(site=site)
                if earlier
                else self.writer.describe(frame, site if site.source else start, start)
            )
            self.writer.enter(call)
        self.path.append((call, is_of_root))
        return True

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
        self.last_left, is_of_root = self.path.pop()
        if result is None and (self.is_raising or self.path) and not self.was_left:
            self.was_left = True
            how = "ended by an exception" if self.is_raising else "returned no score"
            self.tracer.note(f"A search was cut short: {frame.f_code.co_name} {how} at line {frame.f_lineno}.")
        self.is_raising = False
        if self.was_left:
            return
        site = self.tracer.site(frame)
        if site.source is None:
            site = self.tracer.site(self.tracer.caller_of(frame))
        value = plain(result)
        is_move = not self.path and (result is None or site.returns_a_move())
        self.writer.event(site, "returns its move" if is_move else f"score {value!r}")
        if self.loop is not None and is_of_root:
            self.loop.results.append(value)
        elif not self.path and result is not None and (is_move or isinstance(value, (list, dict))):
            self.choose(site, result)
        if not self.path:
            self.tracer.save(self.writer)

    def start_search(self, caller: FrameType, site: Site) -> None:
        """Calls from one loop over moves belong together, and the function of that loop often returns its choice."""
        if caller is not self.caller or not site.is_in_loop_over_moves() or self.was_left:
            self.loop = None
            self.has_matched = False
            if self.was_left:
                self.writer.drop_search()
                self.was_left = False
            self.writer.event(site, "")
        self.caller = caller
        if site.source is not None and site.source.chooses_move(caller.f_code.co_name):
            caller.f_trace_lines = False
            caller.f_trace = self.in_caller

    def in_caller(self, frame: FrameType, event: str, result: object) -> Any:
        try:
            has_chosen = event == "return" and result is not None and not isinstance(result, bool)
            # A loop that made one call has left nothing to choose, and that call is read as a search of its own.
            is_forced = self.loop is not None and self.loop.frame is frame and len(self.loop.calls) == 1
            if has_chosen and frame is self.caller and self.tracer.is_on and not self.was_left and not is_forced:
                self.choose(self.tracer.site(frame), result)
                self.tracer.save(self.writer)
        except Exception as error:  # noqa: BLE001 - Python would raise it in her program
            self.tracer.fail(error)
        return self.in_caller

    def choose(self, site: Site, result: object) -> None:
        """Writes the move that a function returns. Once it is matched to a call, no caller replaces it."""
        marks = ""
        if self.loop is not None and site.source is not None:
            marks = self.loop.marks(result, site.source, site.line)
        if not self.has_matched:
            self.writer.event(site, f"chose {marks} {plain(result)!r}" if marks else f"best {plain(result)!r}")
            self.has_matched = bool(marks)


def owner_of(frame: FrameType) -> FrameType:
    """Returns the function's frame that a comprehension or a lambda runs in."""
    while frame.f_back is not None and frame.f_code.co_name in INNER_FRAMES:
        frame = frame.f_back
    return frame
