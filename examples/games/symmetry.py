"""Tic-tac-toe in which a move is left out if it is only a turn or a mirror image of an earlier one.

The estimate is the number of lines that are still open to X, less those that are still open to O.
"""

from __future__ import annotations

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
TURNED = "630741852"
MIRRORED = "210543876"


def pick(board: str, cells: str) -> str:
    return "".join(board[int(cell)] for cell in cells)


def initial_state() -> str:
    return "........."


def player(board: str) -> str:
    return "X" if board.count("X") == board.count("O") else "O"


def actions(board: str) -> list[int]:
    first_of_its_kind: dict[str, int] = {}
    for cell in range(9):
        if board[cell] == ".":
            first_of_its_kind.setdefault(least_image(result(board, cell)), cell)
    return list(first_of_its_kind.values())


def least_image(board: str) -> str:
    images = [board, pick(board, MIRRORED)]
    while len(images) < 8:
        images.append(pick(images[-2], TURNED))
    return min(images)


def result(board: str, cell: int) -> str:
    return board[:cell] + player(board) + board[cell + 1 :]


def terminal(board: str) -> bool:
    return utility(board) != 0 or "." not in board


def utility(board: str) -> int:
    """A win is worth more than any estimate."""
    lines = [pick(board, line) for line in LINES]
    return 10 if "XXX" in lines else -10 if "OOO" in lines else 0


def evaluate(board: str) -> int:
    lines = [pick(board, line) for line in LINES]
    return sum("O" not in line for line in lines) - sum("X" not in line for line in lines)


def display(board: str) -> list[str]:
    return [board[:3], board[3:6], board[6:]]
