from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    # Each way of winning some of the rings, with one arrow more than the other player has there.
    plans: list[tuple[int, list[int]]] = [(0, [])]
    for ring, theirs in zip(range(10, 0, -1), info):
        lost = [(gap - ring * (theirs > 0), shots + [0]) for gap, shots in plans]
        won = [(gap + ring, shots + [theirs + 1]) for gap, shots in plans]
        plans = lost + [(gap, shots) for gap, shots in won if sum(shots) <= n]
    gap, lowest_first = max((gap, [n - sum(shots)] + shots[::-1]) for gap, shots in plans)
    return lowest_first[::-1] if gap > 0 else [-1]
