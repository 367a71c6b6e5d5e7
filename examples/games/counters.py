"""Nine counters. Take one, two or three; whoever takes the last one wins."""

from __future__ import annotations

from typing import Tuple

State = Tuple[int, str]  # the counters that are left, and who moves


def initial_state() -> State:
    return 9, "Ann"


def player(state: State) -> str:
    return state[1]


def actions(state: State) -> list[int]:
    return [taken for taken in (1, 2, 3) if taken <= state[0]]


def result(state: State, taken: int) -> State:
    return state[0] - taken, "Bob" if player(state) == "Ann" else "Ann"


def terminal(state: State) -> bool:
    return state[0] == 0


def utility(state: State) -> int:
    return 1 if player(state) == "Bob" else -1
