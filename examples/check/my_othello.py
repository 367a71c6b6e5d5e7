"""Othello on a small board, with alpha-beta. Plyscope does not know this game, and checks the search all the same.

plyscope check --run examples/check/my_othello.py --show
"""

from __future__ import annotations

from math import inf

SIZE = 4
WAYS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def after(board: list[str], row: int, column: int, mark: str) -> list[str]:
    """Returns the board after a move, or the same board if the move turns no disc."""
    cells = [list(line) for line in board]
    for down, right in WAYS:
        line = [(row + i * down, column + i * right) for i in range(1, SIZE)]
        marks = "".join(board[r][c] for r, c in line if 0 <= r < SIZE and 0 <= c < SIZE)
        turned = marks.find(mark)
        if turned > 0 and "." not in marks[:turned]:
            for r, c in [(row, column), *line[:turned]]:
                cells[r][c] = mark
    return ["".join(line) for line in cells]


def children(board: list[str], mark: str) -> list[list[str]]:
    boards = [after(board, r, c, mark) for r in range(SIZE) for c in range(SIZE) if board[r][c] == "."]
    return [child for child in boards if child != board]


def search(board: list[str], mark: str, depth: int, alpha: float, beta: float) -> float:
    other = "O" if mark == "X" else "X"
    if not children(board, mark):
        mark, other = other, mark  # a player without a move passes
    if depth == 0 or not children(board, mark):
        return "".join(board).count("X") - "".join(board).count("O")
    best = -inf if mark == "X" else inf
    for child in children(board, mark):
        value = search(child, other, depth - 1, alpha, beta)
        if mark == "X":
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best


def best_move(board: list[str]) -> list[str]:
    chosen, alpha = board, -inf
    for child in children(board, "X"):
        value = search(child, "O", 4, alpha, inf)
        if value > alpha:
            chosen, alpha = child, value
    return chosen


print("X moves to:", *best_move(["....", ".OX.", ".XO.", "...."]), sep="\n")
