"""Loads a file of rules, and calls its functions so that every fault names its line."""

from __future__ import annotations

import itertools
import math
import numbers
import os
import re
import sys
import types
from typing import Any, Callable

OF_A_MODULE = ("initial_state", "player", "actions", "result", "terminal", "utility")
OF_A_CLASS = ("to_move", "actions", "result", "terminal_test", "utility")
OPTIONAL = ("evaluate", "display", "winner")
OF_CHANCE = ("chances", "outcome", "probability")


class Fault(Exception):
    """What is wrong with the rules, in the words that follow their file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__((f", line {line}" if line else "") + ": " + cause)


class SeveralGames(Exception):
    """The file has a game in each of these classes."""


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:60] + "…"


def to_move(state: Any) -> Any:
    """Stands in for the method, if a class leaves it to the state to say who moves."""
    player = state["to_move"] if isinstance(state, dict) and "to_move" in state else state.to_move
    return player() if callable(player) else player


class Rules:
    """The functions of either form, under the names that a module gives them."""

    def __init__(self, path: str, class_name: str) -> None:
        self.path = path
        self.warning = ""
        self.stopped_at = 0
        self.functions: dict[str, Callable[..., Any]] = {}
        names = self.load()
        classes = [
            each
            for each in names.values()
            if isinstance(each, type)
            and (each.__name__ == class_name or (not class_name and each.__module__ == names["__name__"]))
            and (class_name or sum(callable(getattr(each, name, None)) for name in OF_A_CLASS) > 1)
        ]
        if class_name and not classes:
            raise Fault(0, f"it has no class {class_name}")
        self.is_class = bool(classes) and bool(class_name or "initial_state" not in names)
        if self.is_class:
            self.take_class(classes)
        else:
            self.take(names.get, OF_A_MODULE, 0, "it has no function")
            self.start = self.call("initial_state")

    def load(self) -> dict[str, Any]:
        name = os.path.splitext(os.path.basename(self.path))[0]
        module = types.ModuleType("rules" if name in sys.modules else name)
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        sys.path[:1] = [os.path.dirname(self.path), os.getcwd()]
        sys.argv = [self.path]
        try:
            with open(self.path, "rb") as source:
                exec(compile(source.read(), self.path, "exec"), vars(module))  # noqa: S102
        except (EOFError, SystemExit) as stop:
            # Many files go on to play the game once they have stated its rules.
            what = "asks for input" if isinstance(stop, EOFError) else "exits"
            self.stopped_at = self.line_in(stop)
            self.warning = str(Fault(self.stopped_at, f"it {what} here, so only what stands above was run."))
        except Exception as error:  # noqa: BLE001
            raise Fault(self.line_in(error), f"{type(error).__name__}: {getattr(error, 'msg', error)}") from None
        return vars(module)

    def take_class(self, classes: list[type]) -> None:
        last = {each for each in classes if not any(each in other.__mro__[1:] for other in classes)}
        if len(last) > 1:
            games = [each for each in classes if each in last or {"initial", "__init__"} & set(vars(each))]
            raise SeveralGames(*(each.__name__ for each in games))
        kind = last.pop()
        line = self.line_matching(rf"\s*class\s+{kind.__name__}\b")
        self.functions[kind.__name__] = kind
        game = self.call(kind.__name__, line=line)

        def method(name: str) -> Any:
            if name == "to_move" and not hasattr(game, name):
                return to_move
            is_renamed = name == "terminal_test" and hasattr(game, "is_terminal")
            return getattr(game, name, game.is_terminal if is_renamed else None)

        self.take(method, OF_A_CLASS, line, f"{kind.__name__} has no method")
        if not hasattr(game, "initial"):
            raise Fault(line, f"{kind.__name__} has no initial, the state that the game starts in")
        self.start = game.initial
        if self.functions["to_move"] is to_move:
            try:
                self.call("to_move", self.start)
            except Fault:
                raise Fault(
                    line, f"{kind.__name__} has no method to_move, and its initial state has no to_move either"
                ) from None
        self.functions.update(player=self.functions["to_move"], terminal=self.functions["terminal_test"])

    def take(self, find: Callable[[str], Any], needed: tuple[str, ...], line: int, lacks: str) -> None:
        self.functions.update({name: find(name) for name in (*needed, *OPTIONAL) if callable(find(name))})
        self.refuse_chance([name for name in OF_CHANCE if callable(find(name))], line)
        missing = [name for name in needed if name not in self.functions]
        if missing and self.warning:
            raise Fault(self.stopped_at, f"it stops here, before it has defined {missing[0]}")
        if missing:
            raise Fault(line, f"{lacks} {missing[0]}; the rules need {', '.join(needed)}")

    def refuse_chance(self, found: list[str], line: int) -> None:
        """Without its chance it would be another game. Alone, outcome or probability is a common name for a helper."""
        if "chances" in found or len(found) > 1:
            raise Fault(
                line or self.line_matching(rf"def\s+{found[0]}\b"),
                f"the game has chance ({', '.join(found)}), which is not read from Python;"
                " write its rules in Java, with isChanceNode, or type its tree",
            )

    def number(self, name: str, state: object, *more: object) -> float:
        value = self.call(name, state, *more)
        if isinstance(value, bool) or not isinstance(value, numbers.Real) or math.isnan(value):
            raise self.fault(name, f"returns {brief(value)}, which is no number", state)
        return float(value)

    def moves(self, state: object, most: int) -> list[Any]:
        """Gives one more than the most if there are too many, since they may never end."""
        given = self.call("actions", state)
        try:
            moves = list(itertools.islice(() if given is None else given, most + 1))
        except Exception as error:  # noqa: BLE001
            raise self.raised("actions", error, (state,)) from None
        if isinstance(given, (set, frozenset)):
            try:
                moves.sort()
            except TypeError:
                moves.sort(key=str)
        if not moves:
            raise self.fault("actions", "gives no move, though the game is not over; a pass is a move too", state)
        names = sorted(map(str, moves))
        for name, following in zip(names, names[1:]):
            if name == following:
                raise self.fault("actions", f"gives two moves that are both called {name[:60]}", state)
        return moves

    def call(self, name: str, *arguments: object, line: int = 0) -> Any:
        try:
            return self.functions[name](*arguments)
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self.raised(name, error, arguments, line) from None

    def raised(self, name: str, error: BaseException, arguments: tuple[object, ...], line: int = 0) -> Fault:
        called = f"{self.own_name(name)}({', '.join(map(brief, arguments))})"
        return Fault(
            self.line_in(error) or line or self.line_of(name), f"{called} raised {type(error).__name__}: {error}"
        )

    def fault(self, name: str, cause: str, state: object) -> Fault:
        return Fault(self.line_of(name), f"{self.own_name(name)} {cause}. The state is {brief(state)}")

    def own_name(self, name: str) -> str:
        return str(getattr(self.functions[name], "__name__", name))

    def line_of(self, name: str) -> int:
        function = self.functions[name]
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.path else 0

    def line_in(self, error: BaseException) -> int:
        """The last line of the file's own on the way to an error."""
        line = error.lineno if isinstance(error, SyntaxError) and error.filename == self.path else 0
        step = error.__traceback__
        while step:
            line = step.tb_lineno if step.tb_frame.f_code.co_filename == self.path else line
            step = step.tb_next
        return line or 0

    def line_matching(self, pattern: str) -> int:
        with open(self.path, "rb") as source:
            return next((number for number, line in enumerate(source, 1) if re.match(pattern.encode(), line)), 0)
