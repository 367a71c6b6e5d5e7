"""Othello on four squares by four. The score, and the estimate, is Black's discs less White's."""

from __future__ import annotations

from typing import NamedTuple

SIZE = 4
SQUARES = [column + str(row + 1) for row in range(SIZE) for column in "abcd"]
DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class State(NamedTuple):
    discs: str  # row by row from the top: B, W or a dot
    turn: str


def initial_state() -> State:
    return State(".....WB..BW.....", "Black")


def player(state: State) -> str:
    return state.turn


def opponent(state: State) -> str:
    return "White" if state.turn == "Black" else "Black"


def flipped_by(state: State, square: int) -> list[int]:
    flipped: list[int] = []
    for down, across in DIRECTIONS:
        row, column = square // SIZE + down, square % SIZE + across
        line: list[int] = []
        while 0 <= row < SIZE and 0 <= column < SIZE and state.discs[row * SIZE + column] != ".":
            if state.discs[row * SIZE + column] == state.turn[0]:
                flipped += line
                break
            line.append(row * SIZE + column)
            row, column = row + down, column + across
    return flipped


def actions(state: State) -> list[str]:
    legal = [name for square, name in enumerate(SQUARES) if state.discs[square] == "." and flipped_by(state, square)]
    return legal or ["pass"]


def result(state: State, move: str) -> State:
    won = [] if move == "pass" else [SQUARES.index(move), *flipped_by(state, SQUARES.index(move))]
    discs = "".join(state.turn[0] if square in won else disc for square, disc in enumerate(state.discs))
    return State(discs, opponent(state))


def terminal(state: State) -> bool:
    return actions(state) == ["pass"] and actions(result(state, "pass")) == ["pass"]


def utility(state: State) -> int:
    return state.discs.count("B") - state.discs.count("W")


def evaluate(state: State) -> int:
    return utility(state)


def display(state: State) -> list[str]:
    return [state.discs[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
