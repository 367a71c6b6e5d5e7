"""Runs a program as `python PROGRAM` would, and records the calls of its search for `plyscope check --run`.

Arguments: the folder for the files `events` and `notes`; `stdout` or `stderr`, for the program's output; the names of
the search's functions with commas between them, or none; and the program.
"""

from __future__ import annotations

import functools
import os
import runpy
import signal
import sys
import threading
import traceback
from types import CodeType, FrameType
from typing import Any, Callable

from plyscope_finder import Source
from plyscope_values import plain
from plyscope_writer import Writer

DEEPEST = 200
MOST_NODES = 2_000_000


class Tracer:
    """Hears of every call, and follows those of the search."""

    def __init__(self, program: str, functions: set[str], folder: str) -> None:
        self.home = os.path.dirname(os.path.abspath(program))
        self.functions = functions
        self.folder = folder
        self.writer = Writer(open(os.path.join(folder, "events"), "w", encoding="utf-8"))  # noqa: SIM115
        self.sources: dict[str, tuple[Source, set[str]] | None] = {}
        self.is_search: dict[CodeType, bool] = {}
        self.notes: list[str] = []
        self.depth = 0
        self.is_on = True
        self.is_raising = False
        self.caller: FrameType | None = None

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code not in self.is_search:
            known = self.source(code.co_filename)
            self.is_search[code] = known is not None and code.co_name in known[1]
        if not (self.is_search[code] and self.is_on):
            return None
        if self.depth >= DEEPEST:
            self.stop(f"The search went {DEEPEST} calls deep, so tracing stopped there: does its recursion ever end?")
        elif self.writer.nodes >= MOST_NODES:
            self.stop(f"Tracing stopped after {MOST_NODES:,} nodes.")
            self.writer.interrupt()
        else:
            if self.depth == 0:
                self.watch_caller(frame)
            self.depth += 1
            self.is_raising = False
            self.writer.enter(frame)
            frame.f_trace_lines = False
            return self.in_search
        return None

    def in_search(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "exception":
            self.is_raising = True
        elif event == "return" and self.is_on:
            if self.is_raising and result is None:
                self.stop(
                    f"An exception left {frame.f_code.co_name} at line {frame.f_lineno}, so tracing stopped there."
                )
                return None
            self.is_raising = False
            self.depth -= 1
            value = plain(result)
            self.writer.event(frame.f_lineno, f"score {value!r}")
            if self.depth == 0 and isinstance(value, (list, dict)):
                self.writer.event(frame.f_lineno, f"best {value!r}")
        return self.in_search

    def watch_caller(self, frame: FrameType) -> None:
        """The function that starts a search often returns the move that it chose."""
        caller = frame.f_back
        while caller is not None and caller.f_code.co_name in ("<listcomp>", "<genexpr>", "<dictcomp>", "<lambda>"):
            caller = caller.f_back
        if caller is None or caller is self.caller:
            return
        self.caller = caller
        self.writer.event(0, "")
        known = self.source(caller.f_code.co_filename)
        if known is not None and known[0].chooses_move(caller.f_code.co_name):
            caller.f_trace_lines = False
            caller.f_trace = self.in_caller

    def in_caller(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "return" and self.is_on and result is not None and not isinstance(result, bool):
            self.writer.event(frame.f_lineno, f"best {plain(result)!r}")
        return self.in_caller

    def source(self, filename: str) -> tuple[Source, set[str]] | None:
        """Returns one of her own files with the functions to trace there; nothing, for a library's file."""
        if filename not in self.sources:
            path = os.path.abspath(filename)
            is_library = "site-packages" in path or path.startswith((os.path.dirname(os.__file__), self.folder))
            self.sources[filename] = None
            if path.startswith(self.home) and not is_library and os.path.isfile(path):
                source = Source(path)
                self.sources[filename] = (source, source.with_wrappers(self.functions or source.searches()))
        return self.sources[filename]

    def stop(self, why: str) -> None:
        self.is_on = False
        self.notes.append(why)
        self.writer.flush()

    def finish(self, ending: str) -> None:
        self.is_on = False
        self.writer.flush()
        notes = [self.writer.describe() + " Line numbers are the program's." if self.writer.nodes else self.why_none()]
        with open(os.path.join(self.folder, "notes"), "w", encoding="utf-8") as file:
            file.writelines(f"{' '.join(note.split())}\n" for note in [*notes, *self.notes, ending] if note)

    def why_none(self) -> str:
        sources = [known for known in self.sources.values() if known is not None]
        found = sorted({name for source, names in sources for name in names if name in source.functions})
        if found:
            return f"The program never called {' or '.join(found)}; play until the computer has moved."
        if not sources:
            return ""
        if self.functions:
            return f"The program has no function {' or '.join(sorted(self.functions))}."
        return "No function in the program looks like a search; name it with --function NAME."


def without_cache(function: Any = None, *_options: object, **_named: object) -> Any:
    """Stands in for `functools.lru_cache`, whose hits never reach the function and would look like skipped moves."""
    if not callable(function):
        return without_cache
    function.cache_clear = function.cache_info = lambda: None
    return function


def leave_out_caches(tracer: Tracer) -> None:
    def replacing(original: Callable[..., Any]) -> Callable[..., Any]:
        def decorate(*arguments: Any, **named: Any) -> Any:
            if not (arguments and callable(arguments[0])):
                return replacing(original(*arguments, **named))
            code = getattr(arguments[0], "__code__", None)
            known = tracer.source(code.co_filename) if code else None
            if code and known and code.co_name in known[1]:
                tracer.notes.append(f"{code.co_name} ran without its cache, so that every node could be seen.")
                return without_cache(arguments[0])
            return original(*arguments, **named)

        return decorate

    # functools.cache calls it too.
    vars(functools)["lru_cache"] = replacing(functools.lru_cache)


def run(program: str, tracer: Tracer) -> str:
    """Runs the program, and returns a sentence on its end unless that was orderly."""
    sys.argv = [program]
    sys.path[0] = tracer.home
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        runpy.run_path(program, run_name="__main__")
    except SystemExit:
        pass
    except EOFError:
        return "The program's input ended before the program did."
    except BaseException as error:  # noqa: BLE001 - whatever ends her program, its trace is still checked
        sys.settrace(None)
        return crash(error, tracer)
    finally:
        sys.settrace(None)
    return ""


def crash(error: BaseException, tracer: Tracer) -> str:
    """Prints the traceback without the tracer's own frames, and returns a sentence on it."""
    frames = traceback.extract_tb(error.__traceback__)
    hers = [frame for frame in frames if tracer.sources.get(frame.filename)]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(hers[-8:])] if hers else []
    sys.stderr.writelines(lines + traceback.format_exception_only(type(error), error))
    where = f" at line {hers[-1].lineno} of {os.path.basename(hers[-1].filename)}" if hers else ""
    return f"The program crashed{where}: {type(error).__name__}: {str(error)[:200]}."


def is_tracing(frame: FrameType | None) -> bool:
    """Returns whether a frame is at work for the writer."""
    while frame is not None and frame.f_code.co_filename != Writer.flush.__code__.co_filename:
        frame = frame.f_back
    return frame is not None


def main() -> None:
    folder, output, functions, program = sys.argv[1:]
    if output == "stderr":
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    tracer = Tracer(program, {name.strip().split(".")[-1] for name in functions.split(",") if name}, folder)

    def interrupted(_signal: int, frame: FrameType | None) -> None:
        if is_tracing(frame):
            # The writer may be in the middle of a line, so ask again in a moment.
            threading.Timer(0.001, signal.raise_signal, [signal.SIGINT]).start()
            return
        # Ending here, not by an exception, also ends a prompt that catches every exception and asks again.
        sys.settrace(None)
        tracer.writer.interrupt()
        tracer.finish("The program was stopped with Ctrl+C.")
        sys.stdout.flush()
        os._exit(0)

    signal.signal(signal.SIGINT, interrupted)
    signal.signal(signal.SIGTERM, interrupted)
    leave_out_caches(tracer)
    tracer.finish(run(program, tracer))


if __name__ == "__main__":
    main()
