from __future__ import annotations


def check(given: str, expected: str, actual: str) -> bool | str:
    n, target, *numbers = map(int, given.split())
    words = actual.split()
    if words == ["-1"]:
        return expected.split() == words or "there is such a pair"
    if len(words) != 2 or not all(word.isdecimal() and 1 <= int(word) <= n for word in words):
        return f"expected two positions from 1 to {n}"
    first, second = map(int, words)
    if first == second:
        return "the two positions are the same"
    total = numbers[first - 1] + numbers[second - 1]
    return total == target or f"these add up to {total}, not {target}"
