"""Runs a program as `python PROGRAM` would, under the tracer of `plyscope check --run`.

Arguments: the folder for the tracer's files; `stdout` or `stderr`, for the program's output; the names of the search's
functions, each after a comma; the program; and its own arguments.
"""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
import traceback
from types import FrameType, ModuleType

from plyscope_caches import hold_back_caches
from plyscope_tracer import Tracer


def finish_at_every_end(tracer: Tracer) -> None:
    exit_at_once = os._exit

    def finish_and_exit(status: int) -> None:
        tracer.finish()
        exit_at_once(status)

    def interrupted(_signal: int, _frame: FrameType | None) -> None:
        # Plyscope sends a signal of its own after the terminal's.
        if tracer.is_finishing:
            return
        if tracer.is_writing:
            tracer.ask_for_time()
            threading.Timer(0.001, signal.raise_signal, [signal.SIGINT]).start()
            return
        # Ending here, not by an exception, also ends a prompt that catches every exception and asks again.
        sys.settrace(None)
        tracer.note("The program was stopped with Ctrl+C.")
        tracer.finish()
        try:
            sys.stdout.flush()
        finally:
            exit_at_once(0)

    # Python calls this only once her threads and her own exit handlers have ended.
    atexit.register(tracer.finish)
    vars(os)["_exit"] = finish_and_exit
    signal.signal(signal.SIGINT, interrupted)
    signal.signal(signal.SIGTERM, interrupted)
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=tracer.leave_to_parent)


def run(program: str, tracer: Tracer) -> None:
    module = ModuleType("__main__")
    module.__file__ = os.path.abspath(program)
    # The runner stays loaded under another name, and hers is the main module from now on.
    sys.modules["plyscope_runner"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.path[0] = tracer.home
    try:
        with open(program, "rb") as file:
            code = compile(file.read(), module.__file__, "exec", dont_inherit=True)
        threading.settrace(tracer.on_call)
        sys.settrace(tracer.on_call)
        exec(code, vars(module))  # noqa: S102 - running her program is what she asked for
    except SystemExit as ending:
        if ending.code is not None and not isinstance(ending.code, int):
            print(ending.code, file=sys.stderr)
            tracer.note(f"The program ended with the message: {str(ending.code)[:200]}")
    except EOFError:
        tracer.note("The program's input ended before the program did.")
    except BaseException as error:  # noqa: BLE001 - whatever ends her program, its trace is still checked
        sys.settrace(None)
        tracer.has_crashed = True
        tracer.note(crash(error, tracer))


def crash(error: BaseException, tracer: Tracer) -> str:
    """Prints the traceback without the tracer's own frames, and returns a sentence on it."""
    frames = traceback.extract_tb(error.__traceback__)
    hers = [frame for frame in frames if tracer.source(frame.filename)]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(hers[-8:])] if hers else []
    sys.stderr.writelines(lines + traceback.format_exception_only(type(error), error))
    where = f" at line {hers[-1].lineno} of {os.path.basename(hers[-1].filename)}" if hers else ""
    return f"The program crashed{where}: {type(error).__name__}: {str(error)[:200]}."


def main() -> None:
    folder, output, functions, *sys.argv = sys.argv[1:]
    if output == "stderr":
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        if sys.platform == "win32":
            # Before Python 3.10, the old object still writes to the console's handle, which is now closed.
            sys.stdout = sys.stderr
    tracer = Tracer(sys.argv[0], {name.strip().split(".")[-1] for name in functions.split(",") if name}, folder)
    finish_at_every_end(tracer)
    hold_back_caches(tracer)
    run(sys.argv[0], tracer)


if __name__ == "__main__":
    main()
