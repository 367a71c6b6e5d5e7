"""Finds the two players, and which of them is MAX: the one from whose side the scores are."""

from __future__ import annotations

import re
from typing import Any

from plyscope_loader import Fault, Rules, brief

# By custom, the scores are from the side of the first of such a pair.
PAIRS = (("X", "O"), ("MAX", "MIN"))


def name_of(player: object) -> str:
    return str(getattr(player, "name", player))


def title_of(player: object) -> str:
    """A number alone would be taken for a score."""
    name = name_of(player)
    return name if re.search(r"[^\W\d]", name) and not isinstance(player, bool) else "player " + name


class Sides:
    """The players in the order in which they first move."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players = [rules.call("player", rules.start)]

    def mover(self, state: object) -> Any:
        player = self.rules.call("player", state)
        if player not in self.players:
            self.players.append(player)
        if len(self.players) > 2:
            raise self.rules.fault("player", f"names three players, {brief(self.players)}, but two take part", state)
        return player

    def choose(self, named: str, has_estimates: bool, ends: list[Any]) -> tuple[list[Any], bool]:
        """Returns MAX and MIN, and whether that is certain. The ends are the states in which the game is over."""
        first, second = self.both()
        if named:
            return ([first, second] if self.is_named(first, second, named) else [second, first]), True
        if (name_of(second).upper(), name_of(first).upper()) not in PAIRS:
            return [first, second], True
        if self.rules.is_class and not has_estimates:
            # This utility is told whose side to take, so either can be MAX. A player who is called so must be.
            return ([second, first] if name_of(second).upper() == "MAX" else [first, second]), True
        return [second, first], not self.rules.is_class and self.winner_confirms(second, first, ends)

    def both(self) -> list[Any]:
        """The game may be over before the second player has had a turn."""
        first = name_of(self.players[0])
        partners = {one: other for pair in PAIRS for one, other in (pair, pair[::-1])}
        partners.update({one.lower(): other.lower() for one, other in partners.items()})
        partners.update({one.title(): other.title() for one, other in partners.items()})
        return [*self.players, partners.get(first, "the other player")][:2]

    @staticmethod
    def is_named(first: object, second: object, named: str) -> bool:
        """Whether the name is the first player's. Case counts only if nothing else tells the two apart."""
        for spelled in (str, str.casefold):
            for player in (first, second):
                if spelled(named) in (spelled(name_of(player)), spelled(title_of(player))):
                    return player is first
        raise Fault(0, f"{brief(named)} cannot be MAX; the players are {title_of(first)} and {title_of(second)}")

    def winner_confirms(self, high: object, low: object, ends: list[Any]) -> bool:
        """Whether someone wins, and every win of the one scores above 0, and every win of the other below."""
        if "winner" not in self.rules.functions:
            return False
        try:
            winners = [(name_of(self.rules.call("winner", state)), state) for state in ends]
        except Fault:
            # The rules do not need a winner, so this may be any helper of that name.
            return False
        signs = {name_of(high): 1, name_of(low): -1}
        gains = [signs[name] * self.rules.number("utility", state) for name, state in winners if name in signs]
        return bool(gains) and min(gains) > 0
