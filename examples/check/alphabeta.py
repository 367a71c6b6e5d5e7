"""Alpha-beta on a small tree, with the two prints that a trace needs.

python3 examples/check/alphabeta.py | plyscope check "[[3,12,8],[2,4,6],[14,5,2]]" -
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


print("The value is", search(TREE, "root", -inf, inf, True))
