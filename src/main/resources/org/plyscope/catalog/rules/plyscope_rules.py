"""Loads the rules of a game, finds each of its states once, and writes them as the JSON of a StateGraph.

The arguments are the folder to write to, the file, the depth, the most states, the most moves, and a colon with the
name of the class to take.
"""

from __future__ import annotations

import contextlib
import gc
import io
import itertools
import json
import marshal
import math
import numbers
import os
import re
import sys
import types
from typing import Any, Callable, Hashable

OF_A_MODULE = ("initial_state", "player", "actions", "result", "terminal", "utility")
OF_A_CLASS = ("to_move", "actions", "result", "terminal_test", "utility")
PLAIN = frozenset((int, float, str, bool, bytes, type(None)))
MOST_LINES = 24
LONGEST_LINE = 80


class Fault(Exception):
    """What is wrong with the rules, in the words that follow their file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__((f", line {line}" if line else "") + ": " + cause)


class SeveralGames(Exception):
    """The file has a game in each of these classes."""


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:60] + "…"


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
            is_renamed = name == "terminal_test" and hasattr(game, "is_terminal")
            return getattr(game, name, game.is_terminal if is_renamed else None)

        self.take(method, OF_A_CLASS, line, f"{kind.__name__} has no method")
        if not hasattr(game, "initial"):
            raise Fault(line, f"{kind.__name__} has no initial, the state that the game starts in")
        self.start = game.initial
        self.functions.update(player=self.functions["to_move"], terminal=self.functions["terminal_test"])

    def take(self, find: Callable[[str], Any], needed: tuple[str, ...], line: int, lacks: str) -> None:
        self.functions.update({name: find(name) for name in (*needed, "evaluate", "display") if callable(find(name))})
        missing = [name for name in needed if name not in self.functions]
        if missing and self.warning:
            raise Fault(self.stopped_at, f"it stops here, before it has defined {missing[0]}")
        if missing:
            raise Fault(line, f"{lacks} {missing[0]}; the rules need {', '.join(needed)}")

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


def frozen(value: Any, depth: int = 0) -> Hashable:
    """A copy that cannot change, and is equal for equal states."""
    kind: Any = type(value)
    if kind in PLAIN:
        return (value,)
    if isinstance(value, (list, tuple, set, frozenset, dict)):
        parts = tuple(value.items() if isinstance(value, dict) else value)
        if not is_constant(parts):
            parts = tuple([frozen(part, depth + 1) for part in parts])
        return (kind is dict, parts if isinstance(value, (list, tuple)) else frozenset(parts))
    if hasattr(value, "tolist"):
        return frozen(value.tolist(), depth)
    if kind.__hash__ is not None and (kind.__hash__ is not object.__hash__ or callable(value) or depth > 12):
        return (hash(value), value)
    if hasattr(value, "__iter__") and not hasattr(value, "__dict__"):
        return frozen(list(value), depth)
    slots = {name: getattr(value, name, None) for each in kind.__mro__ for name in getattr(each, "__slots__", ())}
    fields = {**slots, **getattr(value, "__dict__", {})}
    return (kind, frozen(fields, depth + 1)) if fields else (hash(value), value)


def is_constant(parts: tuple[Any, ...]) -> bool:
    """Only what cannot change has a hash, and only Python's own types are marshalled. Both tests are quick."""
    try:
        hash(parts)
        marshal.dumps(parts)
    except (TypeError, ValueError):
        return False
    return True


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
    return ("\n" if any("\n" in part for part in parts) else " ").join(parts)


def cell(value: object) -> str:
    return "." if value is None else str(value).strip() or "."


class Explorer:
    """Goes ply by ply, so that a game which is too large can be told the depth that fits."""

    def __init__(self, rules: Rules, most_states: int, most_moves: int) -> None:
        self.rules = rules
        self.most_states = most_states
        self.moves_left = most_moves
        self.players = [rules.call("player", rules.start)]
        self.found = [(rules.start, frozen(rules.start))]
        self.numbers = {self.found[0][1]: 0}
        self.states: list[dict[str, Any]] = []

    def explore(self, depth: int, progress: io.BufferedWriter) -> dict[str, Any]:
        cut_at = -1
        ply = 0
        while len(self.states) < len(self.found) and cut_at < 0:
            for state, key in self.found[len(self.states) :]:
                self.states.append(self.describe(state, key, ply < depth and cut_at < 0))
                progress.write(b".")
                if len(self.found) > self.most_states or self.moves_left < 0:
                    cut_at = ply
            ply += 1
        if cut_at < 0:
            self.draw()
        else:
            # Only the size of what was found counts now, and that of the plies above the cut.
            for state in self.states:
                if any(target >= len(self.states) for target in state["targets"]):
                    state.update(moves=[], targets=[])
        names = [self.name(player) for player in self.players] + ["the other player"]
        return {"warning": self.rules.warning, "players": names[:2], "states": self.states, "plies": cut_at}

    def describe(self, state: Any, key: Hashable, goes_on: bool) -> dict[str, Any]:
        rules = self.rules
        row = {"picture": "", "isMax": True, "isOver": True, "value": None, "moves": [], "targets": [], "odds": []}
        if rules.call("terminal", state):
            return {**row, "value": self.number("utility", state, *self.players[: rules.is_class])}
        row.update(isOver=False, isMax=self.is_max(state))
        if "evaluate" in rules.functions and (goes_on or len(self.found) <= self.most_states):
            row["value"] = self.number("evaluate", state)
        if goes_on:
            moves = self.moves(state)
            if frozen(state) != key:
                raise rules.fault(
                    "actions", "or another function that is only asked about a state has changed it", state
                )
            row.update(moves=[str(move) for move in moves], targets=self.targets(state, key, moves))
        return row

    def is_max(self, state: object) -> bool:
        player = self.rules.call("player", state)
        if player not in self.players:
            self.players.append(player)
        if len(self.players) > 2:
            raise self.rules.fault("player", f"names three players, {brief(self.players)}, but two take part", state)
        return bool(player == self.players[0])

    def number(self, name: str, state: object, *more: object) -> float:
        value = self.rules.call(name, state, *more)
        if isinstance(value, bool) or not isinstance(value, numbers.Real) or math.isnan(value):
            raise self.rules.fault(name, f"returns {brief(value)}, which is no number", state)
        return float(value)

    def moves(self, state: object) -> list[Any]:
        given = self.rules.call("actions", state)
        try:
            moves = list(itertools.islice(() if given is None else given, self.moves_left + 1))
        except Exception as error:  # noqa: BLE001
            raise self.rules.raised("actions", error, (state,)) from None
        self.moves_left -= len(moves)
        if isinstance(given, (set, frozenset)):
            try:
                moves.sort()
            except TypeError:
                moves.sort(key=str)
        if not moves:
            raise self.rules.fault("actions", "gives no move, though the game is not over; a pass is a move too", state)
        names = sorted(map(str, moves))
        for name, following in zip(names, names[1:]):
            if name == following:
                raise self.rules.fault("actions", f"gives two moves that are both called {name[:60]}", state)
        return moves if self.moves_left >= 0 else []

    def targets(self, state: object, key: Hashable, moves: list[Any]) -> list[int]:
        targets = []
        try:
            for move in moves:
                after = self.rules.call("result", state, move)
                if after is None:
                    raise self.rules.fault("result", "returns None, and not the state after the move", state)
                after_key = frozen(after)
                targets.append(self.numbers.setdefault(after_key, len(self.found)))
                if targets[-1] == len(self.found):
                    self.found.append((after, after_key))
        finally:
            # This is also the cause of an error that a later move runs into.
            if frozen(state) != key:
                raise self.rules.fault("result", "changes the state that it is given; it must change a copy", state)
        return targets

    def draw(self) -> None:
        turn = self.part_that_is_the_turn()
        for row, (state, _) in zip(self.states, self.found):
            if "display" in self.rules.functions:
                with contextlib.redirect_stdout(io.StringIO()) as printed:
                    returned = self.rules.call("display", state)
                is_lines = isinstance(returned, list) and all(isinstance(line, str) for line in returned)
                text = (
                    printed.getvalue() if returned is None else "\n".join(returned) if is_lines else as_text(returned)
                )
            else:
                parts = state if turn is None else [part for i, part in enumerate(state) if i != turn]
                text = as_text(parts[0] if turn is not None and len(parts) == 1 else parts)
            # A terminal's colours would be only clutter in a picture.
            lines = re.sub(r"\x1b\[[\d;]*m", "", text).strip("\n").expandtabs().splitlines()
            shown = [line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…" for line in lines[:MOST_LINES]]
            row["picture"] = "\n".join(shown + ["…"] * (len(lines) > MOST_LINES)) or " "

    def part_that_is_the_turn(self) -> int | None:
        """Each row of the tree says who moves, so the pictures need not."""
        start = self.rules.start
        if not isinstance(start, (list, tuple)) or len(start) < 2:
            return None
        pairs = [(state, row) for (state, _), row in zip(self.found, self.states)]
        if any(not isinstance(state, (list, tuple)) or len(state) != len(start) for state, _ in pairs):
            return None
        movers = [(state, self.players[0 if row["isMax"] else 1]) for state, row in pairs if not row["isOver"]]
        for i in reversed(range(len(start))):
            if all(type(state[i]) is type(mover) and state[i] == mover for state, mover in movers):
                return i
        return None

    @staticmethod
    def name(player: object) -> str:
        """A number alone would be taken for a score."""
        name = str(getattr(player, "name", player))
        return name if re.search(r"[^\W\d]", name) and not isinstance(player, bool) else "player " + name


def main() -> None:
    folder, path, depth, most_states, most_moves, class_name = sys.argv[1:]
    sys.stdout = sys.stderr
    # Nearly all that is made is kept, so a search for garbage would only take time.
    gc.set_threshold(1_000_000)
    game: dict[str, Any]
    try:
        explorer = Explorer(Rules(path, class_name[1:]), int(most_states), int(most_moves))
        with open(os.path.join(folder, "progress"), "wb") as progress:
            game = explorer.explore(int(depth), progress)
    except Fault as fault:
        game = {"fault": str(fault)}
    except SeveralGames as several:
        game = {"choices": several.args}
    except Exception as error:  # noqa: BLE001
        game = {"fault": f": Plyscope cannot compare or show its states and moves ({type(error).__name__}: {error})"}
    with open(os.path.join(folder, "result.json"), "w", encoding="ascii") as result:
        result.write(json.dumps({"fault": "", "choices": [], **game}))
    sys.stderr.flush()
    # The rules may have started threads.
    os._exit(0)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
