"""Finds each state of a game once, and writes them as the JSON of a StateGraph.

The arguments are the file of rules, and the folder that has the JSON of a Request and takes the result.
"""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import sys
from typing import Any, Hashable

from plyscope_loader import Fault, Rules, SeveralGames
from plyscope_pictures import pictures
from plyscope_sides import Sides, title_of
from plyscope_states import frozen


class Explorer:
    """Goes ply by ply, so that a game which is too large can be told the depth that fits."""

    def __init__(self, rules: Rules, request: dict[str, Any]) -> None:
        self.rules = rules
        self.request = request
        self.moves_left: int = request["mostMoves"]
        self.sides = Sides(rules)
        start = self.state_after(request["after"])
        self.found = [(start, frozen(start))]
        self.numbers = {self.found[0][1]: 0}
        self.rows: list[dict[str, Any]] = []
        self.movers: list[Any] = []

    def state_after(self, names: list[str]) -> Any:
        state = self.rules.start
        for played, name in enumerate(names):
            where = f"after {', '.join(names[:played])}" if played else "at the start"
            if self.rules.call("terminal", state):
                raise Fault(0, f"the game is over {where}, so {name} cannot be played")
            self.sides.mover(state)
            moves = {str(move): move for move in self.rules.moves(state, self.moves_left)}
            # (1,2) is easier to type than "(1, 2)".
            meant = [name] if name in moves else [each for each in moves if unspaced(each) == unspaced(name)]
            if len(meant) != 1:
                listed = ", ".join(list(moves)[:12]) + ", …" * (len(moves) > 12)
                raise Fault(0, f"there is no move {name} {where}; the moves are {listed}")
            state = self.result(state, moves[meant[0]])
        return state

    def explore(self, progress: io.BufferedWriter) -> dict[str, Any]:
        cut_at = -1
        ply = 0
        while len(self.rows) < len(self.found) and cut_at < 0:
            for state, key in self.found[len(self.rows) :]:
                self.rows.append(self.describe(state, key, ply < self.request["depth"] and cut_at < 0))
                progress.write(b".")
                if len(self.found) > self.request["mostStates"] or self.moves_left < 0:
                    cut_at = ply
            ply += 1
        game: dict[str, Any] = {
            "warning": self.rules.warning,
            "players": ["MAX", "MIN"],
            "isSideKnown": True,
            "hasEstimates": "evaluate" in self.rules.functions,
            "estimateFault": "",
            "states": self.rows,
            "plies": cut_at,
        }
        if cut_at < 0:
            return {**game, **self.fill_in(self.request["wantsEstimates"] and game["hasEstimates"])}
        # Only the size of what was found counts now, and that of the plies above the cut.
        for row in self.rows:
            if any(target >= len(self.rows) for target in row["targets"]):
                row.update(moves=[], targets=[])
        return game

    def describe(self, state: Any, key: Hashable, goes_on: bool) -> dict[str, Any]:
        is_over = bool(self.rules.call("terminal", state))
        self.movers.append(None if is_over else self.sides.mover(state))
        row: dict[str, Any] = {"picture": "", "isOver": is_over, "moves": [], "targets": [], "odds": []}
        if goes_on and not is_over:
            moves = self.rules.moves(state, self.moves_left)
            key = self.settled(state, key)
            self.moves_left -= len(moves)
            if self.moves_left >= 0:
                row.update(moves=[str(move) for move in moves], targets=self.targets(state, key, moves))
        return row

    def settled(self, state: object, key: Hashable) -> Hashable:
        """A state may keep what was worked out about it. If that is all, to ask again changes nothing more."""
        now = frozen(state)
        if now != key:
            is_alike = not self.rules.call("terminal", state) and self.sides.mover(state) == self.movers[-1]
            self.rules.moves(state, self.moves_left)
            if not is_alike or frozen(state) != now:
                raise self.rules.fault(
                    "actions", "or another function that is only asked about a state has changed it", state
                )
        return now

    def targets(self, state: object, key: Hashable, moves: list[Any]) -> list[int]:
        targets = []
        try:
            for move in moves:
                after = self.result(state, move)
                after_key = frozen(after)
                targets.append(self.numbers.setdefault(after_key, len(self.found)))
                if targets[-1] == len(self.found):
                    self.found.append((after, after_key))
        finally:
            # This is also the cause of an error that a later move runs into.
            if frozen(state) != key:
                raise self.rules.fault("result", "changes the state that it is given; it must change a copy", state)
        return targets

    def result(self, state: object, move: object) -> Any:
        after = self.rules.call("result", state, move)
        if after is None:
            raise self.rules.fault("result", "returns None, and not the state after the move", state)
        return after

    def fill_in(self, with_estimates: bool) -> dict[str, Any]:
        """Adds the values and the pictures. That comes last, since only now are both players known."""
        rules = self.rules
        states = [state for state, _ in self.found]
        ends = [state for state, row in zip(states, self.rows) if row["isOver"]]
        players, is_known = self.sides.choose(self.request["max"], with_estimates, ends)
        estimate_fault = ""
        movers = []
        for state, mover, row in zip(states, self.movers, self.rows):
            if row["isOver"]:
                row["value"] = rules.number("utility", state, *players[: rules.is_class])
                continue
            row["isMax"] = bool(mover == players[0])
            movers.append((state, mover))
            try:
                row["value"] = rules.number("evaluate", state) if with_estimates else None
            except Fault as fault:
                # It matters only if the tree ends at this state.
                estimate_fault = str(fault)
        for row, picture in zip(self.rows, pictures(rules, states, movers)):
            row["picture"] = picture
        return {"players": list(map(title_of, players)), "isSideKnown": is_known, "estimateFault": estimate_fault}


def unspaced(name: str) -> str:
    return "".join(name.split())


def main() -> None:
    path, folder = sys.argv[1:]
    with open(os.path.join(folder, "request.json"), encoding="utf-8") as asked:
        request = json.load(asked)
    sys.stdout = sys.stderr
    # Nearly all that is made is kept, so a search for garbage would only take time.
    gc.set_threshold(1_000_000)
    game: dict[str, Any]
    try:
        explorer = Explorer(Rules(path, request["className"]), request)
        with open(os.path.join(folder, "progress"), "wb") as progress:
            game = explorer.explore(progress)
    except Fault as fault:
        game = {"fault": str(fault)}
    except SeveralGames as several:
        game = {"choices": several.args}
    except Exception as error:  # noqa: BLE001
        game = {"fault": f": Plyscope cannot compare or show its states and moves ({type(error).__name__}: {error})"}
    sys.stderr.flush()
    # Plyscope reads the result as soon as it has its name.
    with open(os.path.join(folder, "result.part"), "w", encoding="ascii") as result:
        result.write(json.dumps({"fault": "", "choices": [], **game}))
    os.replace(result.name, os.path.join(folder, "result.json"))
    # The rules may have started threads.
    os._exit(0)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
