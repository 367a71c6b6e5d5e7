"""Stands in for a `functools` cache on the search, since a hit there would look like a move that was skipped."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

from plyscope_tracer import Tracer
from plyscope_writer import Call

UNCACHED_CALLS = 100_000
FRAMES_FOR_A_CALL = 4


def hold_back_caches(tracer: Tracer) -> None:
    def replacing(original: Callable[..., Any]) -> Callable[..., Any]:
        def decorate(*arguments: Any, **named: Any) -> Any:
            if not (arguments and callable(arguments[0])):
                return replacing(original(*arguments, **named))
            code = getattr(arguments[0], "__code__", None)
            if code and tracer.follows(code):
                tracer.note(f"{code.co_name} runs without its cache for its first {UNCACHED_CALLS:,} calls.")
                # The stand-in's own frames must not use up her recursion.
                sys.setrecursionlimit(max(sys.getrecursionlimit(), FRAMES_FOR_A_CALL * limit))
                return late_cache(arguments[0], lambda function: original(function, **named), tracer)
            return original(*arguments, **named)

        return decorate

    limit = sys.getrecursionlimit()
    # functools.cache calls it too.
    vars(functools)["lru_cache"] = replacing(functools.lru_cache)


def late_cache(search: Callable[..., Any], cache: Callable[..., Any], tracer: Tracer) -> Callable[..., Any]:
    """The first calls go round the cache, so that every node is seen. A search that needs the cache then gets it."""

    def with_its_call(*arguments: Any, **named: Any) -> tuple[Any, Call | None]:
        return search(*arguments, **named), tracer.follower().last_left

    cached = cache(with_its_call)

    @functools.wraps(search)
    def stand_in(*arguments: Any, **named: Any) -> Any:
        follower = tracer.follower()
        calls = follower.writer.calls
        if tracer.is_on and calls < UNCACHED_CALLS:
            return search(*arguments, **named)
        result, call = cached(*arguments, **named)
        if tracer.is_on and call and follower.writer.calls == calls:
            try:
                follower.repeat(sys._getframe(), call, result)
            except Exception as error:  # noqa: BLE001 - it is not her program's
                tracer.fail(error)
        return result

    vars(stand_in).update({name: getattr(cached, name) for name in dir(cached) if name.startswith("cache_")})
    return stand_in
