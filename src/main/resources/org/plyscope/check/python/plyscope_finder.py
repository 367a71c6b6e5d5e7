"""Finds the functions of a search in a program's source, without running it."""

from __future__ import annotations

import ast
import os
import re
import tokenize
from dataclasses import dataclass

SEARCH_NAME = re.compile(r"min|max|alph|alfa|beta|prun|^_?ab$|search|value|score|eval|best", re.IGNORECASE)
CHOOSER_NAME = re.compile(r"move|best|minimax|negamax|alph|search|cho[oi]|decision|action|pick", re.IGNORECASE)
MOVE_NAME = re.compile(r"(?!.*(val|score|util)).*(move|action|col|index|idx|choice|cell|spot|pos)", re.IGNORECASE)
NO_MOVE_NAME = re.compile(r"depth|ply|level|limit|game|round|turn|test|case|trial|board|^(_|d|n)$", re.IGNORECASE)
LOOPS = (ast.For, ast.While, ast.comprehension)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
PICKS = {"max", "min", "sort", "sorted", "argmax", "argmin"}


@dataclass
class Function:
    """What the source says of all the functions of one name in a file."""

    calls: set[str]
    returns_value: bool
    branches: bool
    compares: bool


class Source:
    """One of her files: its functions, and which of them to trace."""

    def __init__(self, path: str, asked_for: set[str]) -> None:
        self.name = os.path.basename(path)
        self.functions: dict[str, Function] = {}
        self.wrappers: dict[str, set[str]] = {}
        # For each line with a call inside a loop: whether that loop may be one over moves.
        self.loops: dict[int, bool] = {}
        self.move_returns: set[int] = set()
        with tokenize.open(path) as file:
            self.lines = file.readlines()
        self.tree = ast.parse("".join(self.lines))
        self.definitions = definitions = [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]
        self._note_lines(self.tree, None, self.tree)
        for definition in definitions:
            self._add(definition)
            decorators = {name_of(each) for each in definition.decorator_list}
            self.wrappers[definition.name] = {
                inner.name
                for outer in definitions
                if outer.name in decorators
                for inner in ast.walk(outer)
                if isinstance(inner, ast.FunctionDef) and inner is not outer
            }
        # A decorator's wrapper that remembers results is where such a node returns.
        names = asked_for or self._searches()
        self.traced = names.union(*(self.wrappers.get(name, set()) for name in names))

    def quote(self, line: int) -> str:
        return f"{self.name}:{line}: {''.join(self.lines[line - 1 : line]).strip()[:200]}"

    def scope_at(self, line: int) -> list[ast.AST]:
        """Returns the nodes of the innermost function around a line, or else those of the module."""
        around = [each for each in self.definitions if each.lineno <= line <= (each.end_lineno or line)]
        return own_nodes(around[-1] if around else self.tree)

    def _searches(self) -> set[str]:
        """Returns the functions that call themselves, directly or in turn, as a search does."""
        reach = {name: self._reach(name) for name in self.functions}
        found: set[str] = set()
        for name, reached in reach.items():
            cycle = {other for other in reached if name in reach[other]}
            if self._is_search(cycle):
                found |= cycle
        return found

    def chooses_move(self, name: str) -> bool:
        """Returns whether what a caller of the search returns is likely the move that it chose."""
        function = self.functions.get(name)
        return function is not None and "input" not in function.calls and bool(CHOOSER_NAME.search(name))

    def _note_lines(self, node: ast.AST, is_over_moves: bool | None, scope: ast.FunctionDef | ast.Module) -> None:
        if isinstance(node, ast.FunctionDef):
            is_over_moves, scope = None, node
        elif isinstance(node, ast.While):
            is_over_moves = False
        elif isinstance(node, ast.For):
            is_over_moves = may_be_over_moves(node.target, node.iter, scope)
        elif isinstance(node, COMPREHENSIONS):
            is_over_moves = may_be_over_moves(node.generators[-1].target, node.generators[-1].iter, scope)
        elif isinstance(node, ast.Lambda):
            is_over_moves = True
        elif isinstance(node, ast.Call) and is_over_moves is not None:
            self.loops.update(dict.fromkeys(range(node.lineno, (node.end_lineno or node.lineno) + 1), is_over_moves))
        elif isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Call):
            returned = node.value.value if isinstance(node.value, ast.Subscript) else node.value
            if MOVE_NAME.match(name_of(returned)):
                self.move_returns.add(node.lineno)
        for child in ast.iter_child_nodes(node):
            self._note_lines(child, is_over_moves, scope)

    def _is_search(self, cycle: set[str]) -> bool:
        members = [self.functions[name] for name in cycle]
        has_search_name = any(SEARCH_NAME.search(name) for name in cycle)
        return (
            any(each.returns_value for each in members)
            and any(each.branches for each in members)
            and (has_search_name or any(each.compares for each in members))
            # A prompt that asks again calls itself too.
            and not any("input" in each.calls for each in members)
        )

    def _add(self, definition: ast.FunctionDef) -> None:
        nodes = own_nodes(definition)
        calls = [name_of(node) for node in nodes if isinstance(node, ast.Call)]
        function = self.functions.setdefault(definition.name, Function(set(), False, False, False))
        function.calls.update(calls)
        function.returns_value |= any(isinstance(node, ast.Return) and node.value for node in nodes)
        function.branches |= any(isinstance(node, LOOPS) for node in nodes) or calls.count(definition.name) > 1
        function.compares |= bool({"max", "min"} & set(calls)) or any(
            isinstance(node, (ast.Gt, ast.GtE, ast.Lt, ast.LtE)) for node in nodes
        )

    def _reach(self, start: str) -> set[str]:
        reached: set[str] = set()
        waiting = [start]
        while waiting:
            new = (self.functions[waiting.pop()].calls & self.functions.keys()) - reached
            reached |= new
            waiting += new
        return reached


def may_be_over_moves(variable: ast.expr, items: ast.expr, scope: ast.FunctionDef | ast.Module) -> bool:
    """A loop over plain items, of whose results none is picked, rather tries one position after the other."""
    if NO_MOVE_NAME.search(name_of(variable)):
        return False
    if isinstance(items, (ast.Call, ast.Attribute)) and name_of(items) != "range":
        return True
    return any(
        (isinstance(node, ast.Call) and name_of(node) in PICKS)
        or (isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Gt, ast.GtE, ast.Lt, ast.LtE)))
        for node in own_nodes(scope)
        if getattr(node, "end_lineno", 0) >= variable.lineno
    )


def own_nodes(definition: ast.FunctionDef | ast.Module) -> list[ast.AST]:
    """Returns the nodes of a function's body, without those of the functions inside it."""
    nodes: list[ast.AST] = list(definition.body)
    for node in nodes:
        if not isinstance(node, ast.FunctionDef):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def name_of(node: ast.expr) -> str:
    """Returns the name of what is called: `search` for `self.search(board)`."""
    if isinstance(node, ast.Call):
        return name_of(node.func)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""
