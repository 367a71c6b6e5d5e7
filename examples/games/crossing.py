"""A and B start at the ends of a bridge of five squares, and each wants to reach the other end first.

A move is one square forward or back, or a jump over the other player. So a position can come again.
"""

from __future__ import annotations

from typing import NamedTuple

SQUARES = 5


class State(NamedTuple):
    a: int
    b: int
    turn: str


class Crossing:
    initial = State(a=0, b=SQUARES - 1, turn="A")

    def to_move(self, state: State) -> str:
        return state.turn

    def actions(self, state: State) -> list[str]:
        return [way for way in ("forward", "back") if 0 <= self.landing(state, way) < SQUARES]

    def result(self, state: State, way: str) -> State:
        square = self.landing(state, way)
        return State(square, state.b, "B") if state.turn == "A" else State(state.a, square, "A")

    def is_terminal(self, state: State) -> bool:
        return state.a == SQUARES - 1 or state.b == 0

    def utility(self, state: State, player: str) -> int:
        winner = "B" if state.b == 0 else "A"
        return 1 if player == winner else -1

    def display(self, state: State) -> str:
        return "".join({state.a: "A", state.b: "B"}.get(square, ".") for square in range(SQUARES))

    def landing(self, state: State, way: str) -> int:
        step = 1 if (way == "forward") == (state.turn == "A") else -1
        square = (state.a if state.turn == "A" else state.b) + step
        return square + step if square in (state.a, state.b) else square
