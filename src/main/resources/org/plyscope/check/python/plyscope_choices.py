"""Tells for which of the root's calls a function returns the move, whatever the game."""

from __future__ import annotations

import ast
from types import FrameType

from plyscope_finder import COMPREHENSIONS, MOVE_NAME, Source, name_of
from plyscope_values import cells, plain

POSITION_FINDERS = {"index", "argmax", "argmin"}
HANDS_BACK = {"max", "min", "choice", "tuple", "list", "int"}


class RootLoop:
    """The loop over the root's moves: what its variables held at each call, and what each call returned."""

    def __init__(self, frame: FrameType, source: Source, line: int) -> None:
        self.frame = frame
        self.source = source
        self.line = line
        self.scope = source.scope_at(line)
        loops = [node for node in self.scope if isinstance(node, (ast.For, ast.Lambda, *COMPREHENSIONS))]
        loops = [loop for loop in loops if loop.lineno <= line <= (loop.end_lineno or line)]
        self.targets = [name for loop in loops for name in variables(loop)]
        # Such as `child = play(board, move)`.
        self.derived = {
            node.id
            for loop in loops
            for node in ast.walk(loop)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and loop.lineno < node.lineno < line
        } - set(self.targets)
        # Where the function keeps `moves[i]`, the number that it returns is no `i`.
        keeps_an_item = any(isinstance(value, ast.Subscript) for value in kept(self.scope))
        self.counters = {variables(loop)[0] for loop in loops if keeps_an_item and counts_items(loop)}
        self.calls: list[dict[str, tuple[object, object]]] = []
        self.results: list[object] = []

    def note_call(self, caller: FrameType) -> None:
        """The caller is the loop's own frame, or that of a comprehension in it."""
        held = {**self.frame.f_locals, **caller.f_locals}
        self.calls.append({name: (held.get(name), plain(held.get(name))) for name in {*self.targets, *self.derived}})

    def marks(self, result: object, source: Source, line: int) -> str:
        """Returns a 1 for each call whose move the return at a line may give, and a 0 for each other; or no text."""
        trusts_numbers = not (self._renumbers(self.source, self.line) or self._renumbers(source, line))
        is_move = line in source.move_returns
        found = self._calls_of(result, trusts_numbers) if is_move or not self._is_score(result, None) else set()
        parts = plain(result)
        if not found and isinstance(parts, (list, dict)):
            items = list(result if isinstance(result, (list, tuple)) else values_of(parts))
            for index, item in enumerate(items):
                if self._is_score(item, index):
                    rest = items[:index] + items[index + 1 :]
                    found |= self._calls_of(rest[0] if len(rest) == 1 else rest, trusts_numbers)
        return "".join("01"[call in found] for call in range(len(self.calls))) if found else ""

    def _calls_of(self, move: object, trusts_numbers: bool) -> set[int]:
        text = plain(move)
        is_numbers = len(cells(text)) <= 4 and all(isinstance(cell, (int, float)) for cell in cells(text))
        if text is None or (is_numbers and not trusts_numbers and isinstance(move, (int, float, list, tuple))):
            return set()
        names = [name for name in self.targets if name not in self.counters]
        names += [name for name in self.derived if not is_numbers or MOVE_NAME.match(name)]
        columns: list[list[object]] = [[call[name][1] for call in self.calls] for name in names]
        columns += [[[call[name][1] for name in order] for call in self.calls] for order in self._pairs()]
        found = {column.index(text) for column in columns if column.count(text) == 1}
        # An object may have changed since its call, as a move does that is given its score.
        for name in names if not is_numbers else []:
            same = [index for index, call in enumerate(self.calls) if call[name][0] is move]
            found.update(same if len(same) == 1 else [])
        return found

    def _pairs(self) -> list[list[str]]:
        """Returns the orders in which the loops' variables may make up a move, such as a row and a column."""
        written = [
            [name_of(part) for part in node.elts] for node in self.scope if isinstance(node, (ast.Tuple, ast.List))
        ]
        pairs = [names for names in written if len(names) > 1 and set(names) <= set(self.targets)]
        is_kept_apart = any(
            isinstance(node, ast.Assign) and isinstance(node.value, ast.Name) and node.value.id in self.targets
            for node in self.scope
        )
        return pairs if pairs and not is_kept_apart else [*pairs, self.targets, self.targets[::-1]]

    def _is_score(self, value: object, index: int | None) -> bool:
        """Returns whether a number is the highest or the lowest that came back, alone or at this place."""
        parts = [values_of(each) for each in self.results]
        came_back = [each[index or 0] if len(each) > max(1, index or 0) else each[0] for each in parts if each]
        scores = [each for each in came_back if isinstance(each, (int, float))]
        number = plain(value)
        return isinstance(number, (int, float)) and bool(scores) and abs(number) in (abs(max(scores)), abs(min(scores)))

    def _renumbers(self, source: Source, line: int) -> bool:
        """Returns whether a function may return a move under another number than its loop has, such as `column + 1`."""
        scope = source.scope_at(line)
        # A return further up is that of a leaf.
        returns = [node for node in scope if isinstance(node, ast.Return) and (node.end_lineno or line) >= line]
        subscripts = [node for node in scope if isinstance(node, ast.Subscript)]
        inside = {part for node in subscripts for part in ast.walk(node.slice)}
        returned = [part for node in returns if node.value for part in parts_of(node.value)]
        names = {*self.targets, *(name_of(part) for part in returned)} - {""}
        for node in scope:
            if isinstance(node, ast.BinOp) and node not in inside:
                sides = (node.left, node.right)
                has_constant = any(isinstance(side, ast.Constant) for side in sides)
                if node in returned or (has_constant and any(name_of(side) in names for side in sides)):
                    return True
            elif isinstance(node, ast.Call) and node not in inside:
                is_converted = node in returned and name_of(node) not in HANDS_BACK | source.traced
                if is_converted or (name_of(node) in POSITION_FINDERS and not set(returned) & set(subscripts)):
                    return True
        return False


def variables(loop: ast.AST) -> list[str]:
    if isinstance(loop, ast.Lambda):
        return [each.arg for each in loop.args.args]
    heads = [loop] if isinstance(loop, ast.For) else getattr(loop, "generators", [])
    return [node.id for head in heads for node in ast.walk(head.target) if isinstance(node, ast.Name)]


def counts_items(loop: ast.AST) -> bool:
    """Returns whether a loop's first variable may be a place in a list, as with `enumerate` or `range`."""
    heads = [loop] if isinstance(loop, ast.For) else getattr(loop, "generators", [])
    return any(name_of(head.iter) in ("enumerate", "range") for head in heads[:1])


def kept(scope: list[ast.AST]) -> list[ast.expr]:
    """Returns what a function returns, or gives to a variable that may hold a move."""
    returns = [node.value for node in scope if isinstance(node, ast.Return) and node.value]
    names = {name_of(part) for value in returns for part in parts_of(value)}
    given = [
        node.value
        for node in scope
        if isinstance(node, ast.Assign)
        and any(name_of(part) in names or MOVE_NAME.match(name_of(part)) for part in parts_of(node.targets[0]))
    ]
    return [part for value in returns + given for part in parts_of(value)]


def parts_of(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Dict):
        return node.values
    return node.elts if isinstance(node, (ast.Tuple, ast.List)) else [node]


def values_of(value: object) -> list[object]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else [value]
