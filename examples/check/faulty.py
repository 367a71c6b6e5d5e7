"""This alpha-beta finds the right move, and yet it has a mistake. Can you see it?

python3 examples/check/faulty.py | plyscope check "[[3,12,8],[2,4,6],[14,5,2]]" -
"""

from math import inf

TREE = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def search(node, move, alpha, beta, maximising):
    print("enter", move, alpha, beta)
    if not isinstance(node, list):
        best = node
    else:
        best = -inf if maximising else inf
        for index, child in enumerate(node):
            value = search(child, index, alpha, beta, not maximising)
            if maximising:
                best = max(best, value)
                alpha = max(alpha, best)
            else:
                best = min(best, value)
                beta = min(beta, best)
            if alpha >= beta:
                break
    print("score", best)
    return best


values = [search(child, move, -inf, inf, False) for move, child in enumerate(TREE)]
print("The best move is", values.index(max(values)))
